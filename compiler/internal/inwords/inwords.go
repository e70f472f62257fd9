// Package inwords gives advice on the texts that the sheet prints in place of a
// rule's formulas. Nothing can prove that they are right, but a figure that the
// rule does not have is most likely wrong, and so are words without a rule.
package inwords

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/figure"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/convention"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Advice looks at the rule set's own words. It needs a model without errors, and with its texts filled in.
func Advice(rs *model.RuleSet) (advice []diag.Diagnostic) {
	funcs, texts, names := map[string]*model.Func{}, map[string]*model.Text{}, []string(nil)
	for _, f := range rs.Funcs() {
		funcs[f.Name], names = f, append(names, f.Name)
	}
	for _, d := range rs.Decls {
		if text := convention.TextOf(d); text != nil {
			texts[d.Heading().Name] = text
		}
	}
	for _, d := range rs.Decls {
		name, isWords := strings.CutSuffix(d.Heading().Name, convention.InWords)
		switch words := convention.TextOf(d); {
		case !isWords || words == nil || rs.BaseOf(d.Heading().Span) != nil:
		case funcs[name] == nil:
			advice = append(advice, withoutRule(d.Heading(), name, names))
		default:
			advice = append(advice, strayFigures(d.(*model.Const), funcs[name], ownWords(words, texts))...)
		}
	}
	return advice
}

func withoutRule(words *model.Head, name string, rules []string) diag.Diagnostic {
	d := diag.Diagnostic{
		Code:    diag.WordsWithoutRule,
		Span:    words.Span,
		Message: fmt.Sprintf("there is no rule or table `%s`, so these words are printed on their own", name),
		Hint:    "name them after the rule that they say, or take `" + convention.InWords + "` off the name",
	}
	if closest := phrase.Closest(name, rules...); closest != "" {
		meant := closest + convention.InWords
		d.Hint = "did you mean `" + meant + "`?"
		d.Fixes = []diag.Fix{{Title: "Write `" + meant + "`", Edits: []diag.Edit{{Span: words.Span, Text: meant}}}}
	}
	return d
}

// ownWords reads a text with its numbers filled in, but without the other texts that it cites.
func ownWords(t *model.Text, texts map[string]*model.Text) *figure.Text {
	words := t.In(t.Language)
	for _, placeholder := range message.Placeholders(t.Source, t.Span) {
		if cited := texts[placeholder.Name]; cited != nil {
			words = strings.Replace(words, cited.In(t.Language), " ", 1)
		}
	}
	return figure.Read(figure.Plain(words), t.Language)
}

func strayFigures(words *model.Const, f *model.Func, text *figure.Text) []diag.Diagnostic {
	amounts := text.Amounts()
	if amounts == nil {
		return nil
	}
	has, stray := figuresOf(f), []string(nil)
	for _, amount := range amounts {
		if spelled := phrase.Quote(amount.Spelling); !has.include(amount) && !slices.Contains(stray, spelled) {
			stray = append(stray, spelled)
		}
	}
	if stray == nil {
		return nil
	}
	return []diag.Diagnostic{{
		Code:    diag.WordsDisagree,
		Span:    words.From.Where(),
		Message: fmt.Sprintf("these words say %s, which `%s` does not have", strings.Join(stray, ", "), f.Name),
		Hint:    "correct the words or the rule; with the figure in a constant, `{name}` keeps both in step",
		Notes:   []diag.Note{{Span: f.Span, Message: "the sheet prints them in place of this"}},
	}}
}
