package parse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/grammar"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

type modifiers struct{ replace, private, random bool }

// modifiers returns those that the declaration may have. Wrong ones are reported, and spoil nothing else.
func (p *parser) modifiers(d *grammar.Declaration) modifiers {
	written, keyword := d.Tokens[:len(d.Modifiers)], &d.Tokens[len(d.Modifiers)]
	var right []string
	var unfit string
	for _, word := range grammar.Modifiers {
		switch {
		case !slices.ContainsFunc(written, func(t scan.Token) bool { return t.Value == word }):
		case d.Func != nil || d.Const != nil && word != "random":
			right = append(right, word)
		default:
			unfit = word
		}
	}
	if !slices.EqualFunc(written, right, func(t scan.Token, word string) bool { return t.Value == word }) {
		span, words := p.between(&written[0], keyword), strings.Join(append(right, keyword.Value), " ")
		message := "`replace`, `private` and `random` stand in this order, each at most once"
		if unfit != "" {
			message = fmt.Sprintf("`%s` cannot stand before `%s`", unfit, keyword.Value)
		}
		hint, fixes := "write `"+words+"`", []diag.Fix{write(span, words)}
		p.record(diag.Diagnostic{Code: diag.Syntax, Span: span, Message: message, Hint: hint, Fixes: fixes})
	}
	has := func(word string) bool { return slices.Contains(right, word) }
	return modifiers{replace: has("replace"), private: has("private"), random: has("random")}
}
