package diff

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/textkey"
)

// keys reports each key that a program may have stored and that no longer
// parses, and each field or input that has taken another's label.
func (c *comparison) keys() {
	for _, entry := range textkey.Entries(c.old) {
		was, text := entry.Text, c.texts.newKeys.Lookup(entry.Key)
		if text == nil {
			c.lostKey(entry)
		} else if c.texts.was[text] != was {
			c.otherText(entry.Key, was, text)
		}
	}
}

func (c *comparison) lostKey(entry textkey.Entry) {
	if c.removed[entry.Key] || c.removed[owner(entry.Key)] || c.isPrivateLabel(entry) {
		return
	}
	was, cause := entry.Text, "the text was removed, so its key no longer parses in Go"
	switch {
	case was.Key != entry.Key, was.Unnamed:
		cause = "the name is gone, so the key of its label no longer parses in Go"
	case c.texts.rekeyed[was]:
		return // the change of its words says so
	case !c.texts.kept[was]:
	case strings.Contains(entry.Key, "["):
		cause = "the text stands at another condition, so this key no longer parses in Go"
	default:
		cause = "the text has another key, so this one no longer parses in Go; a text constant would keep its key"
	}
	change := c.add(Interface, &model.Head{Name: entry.Key, Span: was.Span}, "%s", cause)
	change.Breaking = true
	if !was.Unnamed {
		change.Old = was
	}
}

// isPrivateLabel reports whether a key is that of a private declaration's label, or of one of its inputs or steps.
// Its results and notes are another matter, as a caller hands them on.
func (c *comparison) isPrivateLabel(entry textkey.Entry) bool {
	decl := c.oldDecls[owner(entry.Key)]
	if !isPrivate(decl) {
		return false
	}
	var vars []*model.Var
	if f, isFunc := decl.(*model.Func); isFunc {
		vars = append(labelledSteps(f), f.Params...)
	}
	isLabelled := func(v *model.Var) bool { return v.Label == entry.Text }
	return entry.Text == decl.Heading().Label || slices.ContainsFunc(vars, isLabelled)
}

func (c *comparison) otherText(key string, was, text *model.Text) {
	for _, language := range c.sharedLanguages() {
		if was.In(language) != text.In(language) {
			change := c.add(Text, &model.Head{Name: key, Span: text.Span}, "the key stands for other words")
			change.Old, change.New, change.Language = was, text, language
		}
	}
}
