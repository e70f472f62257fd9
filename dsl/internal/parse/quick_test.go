package parse

import (
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/scan"
)

func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "3000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// shapes says what each capital may become. The first of each holds no capital that leads back to it.
var shapes = map[string][]string{
	"C": {"-", "A", "not A", "A .. A", "A , A", "> A", "≥ A and < A , A", "not A .. A , A", "has a , A and A", "not has a"},
	"E": {"A", "A == A", "not E", "A and E", "A or not A", "A in A", "A not in A .. A", "if E then E else E"},
	"A": {"T", "T", "T + A", "T × T – A", "T ?? T"},
	"T": {
		"a", "1", "0.5", `"t"`, "true", "none", "- T", "+ T", "T . x", "( E )", "[ ]", "[ E , E , ]",
		"f ( )", "f ( E , x : E )", "R { x : E , y : E }", "f(1,5)", "T with { x : E }", "4d6kh3", "has", "with",
	},
}

var noise = strings.Fields(`( ) [ ] { } , : . .. = == - * ?? if then else not in and a 1 1,5 3-4 1.000 0d6 has for ; "\x"`)

func expand(t *rapid.T, shape string, depth int) (words []string) {
	for _, word := range strings.Fields(shape) {
		switch options := shapes[word]; {
		case options == nil:
			words = append(words, word)
		case depth <= 0:
			words = append(words, expand(t, options[0], 0)...)
		default:
			words = append(words, expand(t, rapid.SampledFrom(options).Draw(t, word), depth-1)...)
		}
	}
	return words
}

// sentence returns a text of some shape, which half of the time is spoilt in one place.
func sentence(t *rapid.T, shape string) string {
	words := expand(t, shape, rapid.IntRange(1, 5).Draw(t, "depth"))
	at := rapid.IntRange(1, max(1, len(words)-2)).Draw(t, "at")
	if rapid.Bool().Draw(t, "spoilt") && words[at][0] != '|' {
		end := at + rapid.IntRange(0, 1).Draw(t, "replaced")
		words = slices.Replace(words, at, end, rapid.SampledFrom(noise).Draw(t, "noise"))
	}
	return strings.Join(words, " ")
}

func TestQuickExpectsAreThoseOfTheGrammar(t *testing.T) {
	quick := 0
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Replace(sentence(t, "expect E"), " ", "\n", rapid.IntRange(0, 6).Draw(t, "breaks"))
		p := &parser{source: &diag.Source{Text: text}}
		var got *ast.Expect
		var want ast.Decl
		p.cursor = newChunker(text).next()
		passed := p.try(func() { got = p.expectQuickly() })
		p.cursor = newChunker(text).next()
		switch sound := p.try(func() { want = p.declarationByGrammar() }); {
		case passed && got == nil:
		case passed != sound || sound && !reflect.DeepEqual(got, want):
			t.Fatalf("%s: sound when read quickly: %v; by the grammar: %v, with other nodes", text, passed, sound)
		case sound:
			quick++
		}
	})
	if quick == 0 {
		t.Error("no line was read quickly")
	}
}

func TestQuickRowsAreThoseOfTheGrammar(t *testing.T) {
	wholeRow, quick, left := whole[row](), 0, 0
	columns := []*ast.Column{{Expr: &ast.Ident{}}, {}}
	rapid.Check(t, func(t *rapid.T) {
		text := sentence(t, "| C | E || E |")
		p := &parser{source: &diag.Source{Text: text}}
		tokens := appendTokens(nil, scan.New(text))
		newRow := func() *ast.Row { return &ast.Row{Cells: make([]*ast.Cell, 2), Results: make([]ast.Expr, 1)} }
		got, want, finished := newRow(), newRow(), false
		passed := p.try(func() { finished = p.readQuickly(got, columns, tokens) })
		sound := p.try(func() { p.readByGrammar(want, columns, tokens) })
		switch {
		case passed && !finished:
			if sound && !strings.Contains(text, "1,5") {
				left++
			}
		case passed != sound || sound && !reflect.DeepEqual(got, want):
			t.Fatalf("%s: sound when read quickly: %v; by the grammar: %v, with other nodes", text, passed, sound)
		case sound:
			quick++
			if err := readWhole(wholeRow, text); err != nil {
				t.Fatalf("%s: %v", text, err)
			}
		}
	})
	if quick < 20*max(1, left) {
		t.Errorf("%d sound rows were read quickly, and %d were left to the grammar", quick, left)
	}
}
