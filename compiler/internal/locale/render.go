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
	tag          string
	translations map[*model.Text]message.Message
	done         map[*model.Text]string
	open         []*model.Text // being rendered, outermost first
	inserted     int
	overLimit    bool
	found        []diag.Diagnostic
}

// render must be called for the source language first.
func (b *book) render(language string, translations map[*model.Text]message.Message) []diag.Diagnostic {
	r := renderer{book: b, tag: language, translations: translations, done: map[*model.Text]string{}}
	for _, t := range b.texts {
		r.words(t)
	}
	return r.found
}

func (r *renderer) words(t *model.Text) string {
	if words, ok := r.done[t]; ok {
		return words
	}
	m, translated := r.translations[t]
	if !translated {
		if words, ok := r.shipped(t, r.tag); ok {
			m = message.Message{{Words: words}}
		} else if r.tag != r.language || r.isPhrase(t) {
			return t.In(r.language)
		} else if source, sound := r.sources[t]; sound {
			m = source
		} else {
			return t.Source
		}
	}
	if !r.enter(t) {
		return ""
	}
	// Every name is visited, so that a cycle shows even in a plural form that is not in use.
	values := map[string]string{}
	for _, name := range m.Names() {
		values[name] = r.insert(t, constantIn(r.rs, r.consts[name], r.tag, r.words))
	}
	words := m.Render(r.context(r.tag), func(name string) string { return r.insert(t, values[name]) })
	r.open = r.open[:len(r.open)-1]
	r.done[t], t.Words[r.tag] = words, words
	return words
}

func (r *renderer) enter(t *model.Text) bool {
	if start := slices.Index(r.open, t); start >= 0 {
		if _, sound := r.sources[t]; sound && r.tag == r.language {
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

// constantIn returns what the placeholder of a constant stands for in a language.
func constantIn(rs *model.RuleSet, c *model.Const, language string, words func(*model.Text) string) string {
	switch v := c.Value.(type) {
	case model.Rat:
		if c.Signed && v.Num() >= 0 {
			return "+" + v.In(language)
		}
		return v.In(language)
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
		var labels []string
		for _, member := range v.Members() {
			labels = append(labels, words(member.(*model.Member).Label))
		}
		if labels != nil {
			return strings.Join(labels, ", ")
		}
	case model.None, nil:
	default: // checkNames has refused a record, and no constant is a list
		panic(unhandled.Case(v))
	}
	return words(rs.Phrase(model.PhraseNone))
}
