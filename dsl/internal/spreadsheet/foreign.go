package spreadsheet

import (
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

// foreignMarkups would pass for a list of lines, or for rows between bars whose header is lost.
var foreignMarkups = []struct {
	name string
	mark lazy.Pattern
}{
	{"MediaWiki's markup", lazy.Regexp(`(?m)^\{\|`)},
	{"DokuWiki's markup", lazy.Regexp(`(?m)^\^ .*\^.*\^ *$`)},
	{"a wiki's markup", lazy.Regexp(`(?m)^\|\|[^|\n]+\|\|[^|\n]+\|\|`)},
	{"AsciiDoc", lazy.Regexp(`(?m)^\|={3,} *$`)},
	{"LaTeX", lazy.Regexp(`\\begin\{(?:tabular|longtable)`)},
	{"BBCode", lazy.Regexp(`(?im)^ *\[tr\]`)},
}

var boxCharacters = lazy.Regexp(`[│║┃].*\n.*[│║┃┼╬╋]`)

// refuseForeign looks at the start of a file for a table in a form that is not read.
func refuseForeign(source *diag.Source, head string) *diag.Diagnostic {
	for _, markup := range foreignMarkups {
		if at := markup.mark().FindStringIndex(head); at != nil {
			return &diag.Diagnostic{
				Code:    diag.UnreadableCell,
				Span:    diag.Span{Source: source, Start: at[0], End: at[1]},
				Message: "this is the source code of a table, in " + markup.name,
				Hint:    "save the page from a browser as HTML, and import that",
			}
		}
	}
	if at := boxCharacters().FindStringIndex(head); at != nil {
		return &diag.Diagnostic{
			Code:    diag.UnreadableCell,
			Span:    diag.Span{Source: source, Start: at[0], End: at[0] + len("│")},
			Message: "this table is drawn with box characters",
			Hint:    "put a `|` for each upright line, and delete the lines across",
		}
	}
	return nil
}
