package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var offset = lazy.Regexp(`^ ?([-+−–—]) ?(\d+)$`)

// readOffsets leaves the figures of a column such as `Level - 1`, `Level`, `Level + 1`, with the word in its header.
func (im *importer) readOffsets(c *column) {
	base := slices.MinFunc(c.cells, func(a, b spreadsheet.Cell) int { return len(a.Text) - len(b.Text) }).Text
	if !isName(base) || printed.HasDigit(base) || im.isKeptAsPrinted(c) {
		return
	}
	offsets, hasSum := slices.Clone(c.cells), false
	for i, cell := range c.cells {
		rest, hasBase := strings.CutPrefix(cell.Text, base)
		switch match := offset().FindStringSubmatch(rest); {
		case cell.Text == base:
			offsets[i].Text = "+0"
		case hasBase && match != nil:
			offsets[i].Text, hasSum = printed.Simplify(match[1])+match[2], hasSum || match[1] == "+" || rest[0] == ' '
		default:
			return
		}
	}
	if hasSum { // `Pilot-1` alone may be a name
		im.assume("the figures under %s are added to %s; `--text %s` keeps the column as printed",
			c.called(), phrase.Quote(base), c.letter)
		c.cells, c.header.Text = offsets, strings.TrimSpace(c.header.Text+" ("+base+" + …)")
	}
}
