package diff

import (
	"regexp"
	"strings"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Expects compares the `expect` lines of two versions as written, so they need
// neither hold nor have types. An edited one is one that is gone and one that is new.
func Expects(old, new []*ast.File) []Change {
	before, after := expectsOf(old), expectsOf(new)
	gone, added := lacking(before, after), lacking(after, before)
	var changes []Change
	for _, e := range gone {
		changes = append(changes, e.change(Expect, "this `expect` is gone, or says something else"))
	}
	for _, e := range added {
		changes = append(changes, e.change(Text, "this `expect` is new"))
	}
	return changes
}

type expect struct {
	node    *ast.Expect
	tokens  string // the same however it is laid out or typed
	oneLine string
}

func (e expect) change(kind Kind, message string) Change {
	return Change{Kind: kind, Name: phrase.Shorten(e.oneLine), Message: message, Span: e.node.Span}
}

var (
	stringOrComment = regexp.MustCompile(`"(?:\\.|[^"\\])*"|#.*`)
	expectToken     = regexp.MustCompile(`"(?:\\.|[^"\\])*"|[\pL\pM\pN_]+|\S`)
	lastComma       = strings.NewReplacer(",\n)", ")", ",\n]", "]", ",\n}", "}")
)

func expectsOf(files []*ast.File) (expects []expect) {
	for _, file := range files {
		for _, decl := range file.Decls {
			if node, ok := decl.(*ast.Expect); ok {
				expects = append(expects, readExpect(node))
			}
		}
	}
	return expects
}

func readExpect(node *ast.Expect) expect {
	written := node.Span.Text()
	return expect{node, expectTokens(written), strings.Join(strings.Fields(bare(written)), " ")}
}

func expectTokens(written string) string {
	return lastComma.Replace(strings.Join(expectToken.FindAllString(bare(written), -1), "\n"))
}

// bare returns an `expect` formatted, and without comments.
func bare(written string) string {
	if formatted, diags := dsl.Format("", []byte(written)); len(diags) == 0 {
		written = string(formatted)
	}
	return stringOrComment.ReplaceAllStringFunc(written, func(match string) string {
		if match[0] == '#' {
			return ""
		}
		return match
	})
}

// lacking returns the expects that have no twin among others.
func lacking(expects, others []expect) (lone []expect) {
	known := map[string]bool{}
	for _, e := range others {
		known[e.tokens] = true
	}
	for _, e := range expects {
		if !known[e.tokens] {
			lone = append(lone, e)
		}
	}
	return lone
}
