package importer

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

// footnoteMark keeps, in its groups, what stands around the mark. `m²` has none, and `D*` is a code of its own.
var footnoteMark = lazy.Regexp(`(?:(.{2}\pL)[*†‡]+|(\pL{3})[¹²³⁴-⁹])($|[,)]| [\pL(])`)

// withoutFootnoteMarks returns a copy of the column in which `Fast*` is `Fast`, and the rows that had a mark.
func (c *column) withoutFootnoteMarks() (bare *column, marked []int) {
	bare = c.clone()
	for i, cell := range c.cells {
		if strings.ContainsAny(cell.Text, "*†‡¹²³⁴⁵⁶⁷⁸⁹") && footnoteMark().MatchString(cell.Text) {
			bare.cells[i].Text, marked = footnoteMark().ReplaceAllString(cell.Text, "$1$2$3"), append(marked, i)
		}
	}
	return bare, marked
}
