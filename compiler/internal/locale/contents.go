package locale

import (
	"maps"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
)

// The contents of a PO file are the texts that it speaks of, and their entries.
type contents struct {
	texts   []*model.Text // in the order of the file
	entries []*po.Entry
	pairs   map[*model.Text]pairing
	forms   *formList
}

// expects reports whether a file should hold a text: one of its own rule set, that no base translates for it.
// In the source language those are only the ones that the rule files give no words for.
func (b *book) expects(c *catalog, t *model.Text) bool {
	if strings.TrimSpace(t.Source) == "" || b.unread[t] || b.isGiven(t, c.language) {
		return false
	}
	if b.isPhrase(t) {
		_, shipped := b.shipped(t, c.language)
		return !shipped || b.rs.Bases == nil
	}
	return b.isForm(t) || b.rs.BaseOf(t.Span) == c.set && (c.language != t.Language || t.Unnamed)
}

// privateNames returns the bare names of private constants and rules. The sheet writes those out where they are used.
func privateNames(rs *model.RuleSet) map[*model.Text]bool {
	names := map[*model.Text]bool{}
	for _, d := range rs.Decls {
		c, isConst := d.(*model.Const)
		f, isFunc := d.(*model.Func)
		label := d.Heading().Label
		if (isConst && c.Private || isFunc && f.Private && f.Table == nil) && label != nil && label.Unnamed {
			names[label] = true
		}
	}
	return names
}

// mayReword reports whether an entry counts for a text that is not expected.
func (b *book) mayReword(c *catalog, t *model.Text) bool {
	return strings.TrimSpace(t.Source) != "" && (c.language != t.Language || t.Unnamed ||
		b.isPhrase(t) || b.isForm(t) || b.isAbove(c.set, b.rs.BaseOf(t.Span)))
}

func (b *book) contentsOf(c *catalog) contents {
	in := contents{entries: b.followRenames(c.Entries), forms: b.sourceForms(c.language)}
	written := map[string]bool{}
	byForm := map[string][]*po.Entry{}
	for _, e := range in.entries {
		written[e.Context] = written[e.Context] || !e.Obsolete && holdsWork(e)
		suffix := ""
		if strings.Contains(e.Context, "#") {
			suffix = formSuffix.FindString(e.Context)
		}
		byForm[suffix] = append(byForm[suffix], e)
	}
	holds := func(t *model.Text) bool { return b.expects(c, t) || written[t.Key] && b.mayReword(c, t) }
	for _, t := range b.texts {
		if holds(t) {
			in.texts = append(in.texts, t)
		}
	}
	in.pairs = match(in.texts, byForm[""])

	// A draft asks for its forms too, so that they can be filled in together with it.
	for _, t := range in.texts {
		if e := in.pairs[t].entry; e != nil && strings.Contains(e.Translation(), "form") {
			m, _ := message.Parse(e.Translation())
			b.gatherForms(in.forms, t, m)
		}
	}
	// Forms have the words of their label, so each is matched by itself.
	formsByName := map[string][]*model.Text{}
	for _, t := range in.forms.texts {
		if suffix := "#" + b.forms[t].name; holds(t) {
			in.texts, formsByName[suffix] = append(in.texts, t), append(formsByName[suffix], t)
		}
	}
	for suffix, texts := range formsByName {
		maps.Copy(in.pairs, match(texts, byForm[suffix]))
	}
	return in
}
