package importer

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var endsInDash = lazy.Regexp(`^(\d[\d., ]*?) ?[-–—]+$`)

// readTrailingDash writes `81+` for a `81-` that stands beyond the highest range. Elsewhere it is 81 or less.
func (im *importer) readTrailingDash(c *column) {
	last := len(c.cells) - 1
	if last < 1 || im.isKeptAsPrinted(c) {
		return
	}
	for _, at := range [][2]int{{0, 1}, {last, last - 1}} {
		cell := &c.cells[at[0]]
		match := endsInDash().FindStringSubmatch(cell.Text)
		if match == nil {
			continue
		}
		end, _ := im.oneBand(match[1])
		if next, _ := im.oneBand(c.cells[at[1]].Text); isRange(next) && end.From >= max(next.From, next.To) {
			im.assume("%s under %s is open upwards", phrase.Quote(cell.Text), c.called())
			cell.Text = match[1] + "+"
		}
	}
}

// readLeadingDash writes `≤3` for a `--3` above `4--5`, where the dash is no minus.
func (im *importer) readLeadingDash(c *column) {
	figure, hasDash := strings.CutPrefix(c.cells[0].Text, "--")
	if !hasDash || len(c.cells) < 2 || im.isKeptAsPrinted(c) {
		return
	}
	if im.hasNoGap([]spreadsheet.Cell{{Text: figure}, c.cells[1]}) {
		im.assume("%s under %s is open downwards", phrase.Quote(c.cells[0].Text), c.called())
		c.cells[0].Text = "≤" + figure
	}
}
