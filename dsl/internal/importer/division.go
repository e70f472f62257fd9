package importer

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A division is a way to give each figure in a column's cells a field, so that nothing is worked out or lost.
type division struct {
	meaning string
	example string // a cell with several figures
	parts   []part
}

// A part is a column with one figure of each cell.
type part struct {
	*column
	suffix   string // follows the name of the whole column
	readings readings
}

func (p part) mark(mark string) { p.header.Text = strings.TrimSpace(p.header.Text + " " + mark) }

// dividers are tried in this order. Each returns nil where no cell is of its form.
var dividers = []func(*importer, *column) *division{
	enclosed.divide, products.divide, sums.divide, bandEnds.divide, diceEnds.divide, brackets.divide,
	divideByUnit, rates.divide, choices.divide, sizes.divide, series.divide,
}

// readCompounds makes several columns of one whose cells have several figures. Else it returns nil.
func (im *importer) readCompounds(t *table, c *column) (columns []*column) {
	const levels = 2 // as in `19-20/x2`, a band and a multiplier
	d := im.divide(c, levels)
	if d == nil {
		return nil
	}
	im.assume("a cell such as %s is %s, in %d fields; `--text %s` keeps the column as printed",
		phrase.Quote(d.example), d.meaning, len(d.parts), c.letter)
	if bands, _ := im.scratch().Bands(printed.Simplify(d.example)); bands != nil {
		im.assume("%s is a result; if it is a condition, raise `--conditions`", c.called())
	}
	isNameFree := true
	for _, p := range d.parts {
		if p.suffix != "" || !isNameFree {
			p.name = im.names.local(c.name+" "+p.suffix, "result")
		}
		isNameFree = isNameFree && p.suffix != ""
		columns = append(columns, im.writeWithUnits(t, p.column, p.readings)...)
	}
	return columns
}

// divide returns the first division whose parts all hold figures, perhaps when they are divided in turn.
func (im *importer) divide(c *column, levels int) *division {
	if levels == 0 {
		return nil
	}
	for _, divider := range dividers {
		if d := divider(im, c); d != nil && im.lookAtParts(d, levels-1) {
			return d
		}
	}
	return nil
}

func (im *importer) lookAtParts(d *division, levels int) bool {
	var parts []part
	for _, p := range d.parts {
		p.readings = im.lookAtWorded(p.column)
		if p.readings != nil {
			parts = append(parts, p)
			continue
		}
		inner := im.divide(p.column, levels)
		if inner == nil {
			return false
		}
		for _, piece := range inner.parts {
			piece.suffix = strings.TrimSpace(p.suffix + " " + piece.suffix)
			parts = append(parts, piece)
		}
	}
	d.parts = parts
	return true
}
