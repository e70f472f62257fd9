package locale

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Texts may hold other texts, so a few lines could double their way to any size.
const (
	maxInserted = 16 << 20 // bytes, over all texts of one language
	maxNesting  = 200
)

// A renderer fills in the Words of one language.
type renderer struct {
	*book
	tag       string
	others    map[string]*renderer // of every language, for the texts that this one lacks
	done      map[*model.Text]string
	open      []*model.Text // being rendered, outermost first
	inserted  int
	overLimit bool
	found     []diag.Diagnostic
}

// render fills in every text in each language of the rule set.
func (b *book) render() (found []diag.Diagnostic) {
	renderers := map[string]*renderer{}
	for _, language := range b.rs.Languages {
		renderers[language] = &renderer{book: b, tag: language, others: renderers, done: map[*model.Text]string{}}
	}
	for _, t := range b.texts {
		t.Words = map[string]string{}
	}
	for _, language := range b.rs.Languages {
		for _, t := range b.texts {
			renderers[language].words(t)
		}
	}
	for _, m := range b.rs.Messages {
		m.Text.Wordings = map[string]*model.Wording{}
		for _, language := range b.rs.Languages {
			m.Text.Wordings[language] = renderers[language].wording(m.Text)
		}
	}
	for _, language := range b.rs.Languages {
		found = append(found, renderers[language].found...)
	}
	return found
}

// messageOf returns a text in the renderer's language. Failing that, it returns the renderer to ask instead, if any.
func (r *renderer) messageOf(t *model.Text) (m message.Message, instead *renderer, ok bool) {
	if m, ok := r.given[r.tag][t]; ok {
		return m, nil, true
	}
	if words, ok := r.shipped(t, r.tag); ok {
		return message.Message{{Words: words}}, nil, true
	}
	source := t.Language
	if r.isPhrase(t) {
		source = r.language
	}
	if r.tag != source && !r.unread[t] {
		return nil, r.others[source], false
	}
	m, sound := r.sources[t]
	return m, nil, sound && !r.isPhrase(t)
}

func (r *renderer) words(t *model.Text) string {
	if words, ok := r.done[t]; ok {
		return words
	}
	m, instead, ok := r.messageOf(t)
	switch {
	case instead != nil:
		return instead.words(t)
	case !ok:
		return t.Source
	case !r.enter(t):
		return ""
	}
	// Every name is visited, so that a cycle shows even in a plural form that is not in use.
	values := map[[2]string]string{}
	m.Walk(func(p message.Part) {
		if _, known := values[[2]string{p.Name, p.Form}]; !known {
			values[[2]string{p.Name, p.Form}] = r.insert(t, r.placeholder(t, p))
		}
	})
	words := m.Render(r.context(t, r.tag, nil), func(p message.Part) string {
		return r.insert(t, values[[2]string{p.Name, p.Form}])
	})
	r.open = r.open[:len(r.open)-1]
	r.done[t], t.Words[r.tag] = words, words
	return words
}

// placeholder returns the words for a constant. An input stays in its braces.
func (r *renderer) placeholder(t *model.Text, p message.Part) string {
	c := r.operandOf(t, p.Name).constant
	if c == nil {
		return "{" + p.Name + "}"
	}
	if member, ok := c.Value.(*model.Member); ok {
		return r.label(member, p.Form)
	}
	return valueIn(r.rs, c.Value, c.Signed, r.tag, r.words)
}

// label returns a form of a member's label, or the label itself where that is missing.
func (r *renderer) label(member *model.Member, form string) string {
	t := r.formTexts[labelForm{member, form}]
	if t == nil {
		return r.words(member.Label)
	}
	if member.Label.Forms == nil {
		member.Label.Forms = map[model.Form]string{}
	}
	asked := model.Form{Language: r.tag, Name: form}
	if !r.isGiven(t, r.tag) {
		member.Label.Forms[asked] = ""
		return r.words(member.Label)
	}
	words := r.words(t)
	member.Label.Forms[asked] = words
	return words
}

func (r *renderer) enter(t *model.Text) bool {
	if start := slices.Index(r.open, t); start >= 0 {
		if _, sound := r.sources[t]; sound && r.tag == t.Language {
			var keys []string
			for _, inner := range r.open[start:] {
				keys = append(keys, inner.Key)
			}
			r.found = append(r.found, diag.Diagnostic{Code: diag.Cycle, Span: t.Span,
				Message: fmt.Sprintf("this text contains itself: %s → %s", strings.Join(keys, " → "), t.Key),
				Hint:    "write out the words in place of one of these placeholders"})
			delete(r.sources, t)
		}
		return false
	}
	if len(r.open) == maxNesting {
		r.exceed(t, fmt.Sprintf("this text lies more than %d placeholders deep in other texts", maxNesting))
		return false
	}
	r.open = append(r.open, t)
	return true
}

func (r *renderer) insert(into *model.Text, words string) string {
	r.inserted += len(words)
	if r.inserted > maxInserted {
		language := cause.LanguageName(r.tag)
		r.exceed(into, "with their placeholders filled in, the "+language+" texts grow too long to keep")
		return ""
	}
	return words
}

func (r *renderer) exceed(t *model.Text, message string) {
	if !r.overLimit {
		r.found = append(r.found, diag.Diagnostic{Code: diag.Limit, Span: t.Span, Message: message,
			Hint: "put fewer texts inside other texts"})
	}
	r.overLimit = true
}

// valueIn returns what the placeholder of a constant stands for in a language.
func valueIn(rs *model.RuleSet, v model.Value, signed bool, language string, words func(*model.Text) string) string {
	switch v := v.(type) {
	case model.Rat:
		if signed && v.Num() >= 0 {
			return "+" + v.In(language)
		}
		return v.In(language)
	case *model.DiceValue:
		return v.Spell(words(rs.Phrase(model.PhraseDie)))
	case model.Bool:
		if v {
			return words(rs.Phrase(model.PhraseYes))
		}
		return words(rs.Phrase(model.PhraseNo))
	case *model.Text:
		return words(v)
	case *model.Member:
		return words(v.Label)
	case model.SetValue:
		return valueIn(rs, v.Members(), false, language, words)
	case model.ListValue:
		var items []string
		for _, item := range v {
			items = append(items, valueIn(rs, item, false, language, words))
		}
		if items != nil {
			return strings.Join(items, ", ")
		}
	case model.None, nil:
	default: // checkNames has refused records
		panic(unhandled.Case(v))
	}
	return words(rs.Phrase(model.PhraseNone))
}
