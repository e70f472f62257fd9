package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

var ignoreComment = regexp.MustCompile(`^#\s*rulec:\s*ignore\s(.*)`)

// Ignored reports whether a comment `# rulec: ignore CODE` stands above the declaration that d lies in.
func Ignored(d diag.Diagnostic, files []*ast.File) bool {
	for _, file := range files {
		if file.Source != d.Span.Source {
			continue
		}
		for _, decl := range file.Decls {
			if span := decl.Where(); span.Start <= d.Span.Start && d.Span.Start < span.End {
				return slices.Contains(ignoredAbove(span), string(d.Code))
			}
		}
	}
	return false
}

func ignoredAbove(decl diag.Span) (codes []string) {
	first, _ := decl.Position()
	for line := first - 1; line > 0; line-- {
		text := strings.TrimSpace(decl.Source.Line(line))
		if !strings.HasPrefix(text, "#") {
			break
		}
		if match := ignoreComment.FindStringSubmatch(text); match != nil {
			codes = append(codes, strings.Fields(strings.ReplaceAll(match[1], ",", " "))...)
		}
	}
	return codes
}
