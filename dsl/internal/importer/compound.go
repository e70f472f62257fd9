package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A compound is a way of printing several figures in one cell. Each gets a field, so nothing is worked out or lost.
type compound struct {
	meaning      string
	names, marks []string // follow the column's name and its label; without them, the parts are numbered
	// split returns the figures as cells of their own, or nil.
	split func(im *importer, text string) []string
	// alone does so for any other cell of the column.
	alone func(im *importer, text string) []string
}

var ends = []string{"min", "max"}

var compounds = []compound{
	{"a figure and its multiplier", []string{"", "times"}, []string{"", "×"}, splitProduct, followedBy("1")},
	{"a figure and what is added to it", []string{"", "plus"}, []string{"", "+"}, splitSum, followedBy("0")},
	{"the two ends of a band", ends, ends, splitBand, endsOfOne},
	{"the least and the most dice", ends, ends, splitDiceBand, endsOfOne},
	{"several figures", nil, nil, splitSlashed, followedBy("")},
}

const oneUnit = `( ?(?:%|/?\pL+\.?))?`

var (
	product = lazy.Regexp(`(?i)^(\d*[dkw]?\d+|\(\d*[dkw]\d+ ?[-+–−] ?\d+\)) ?[x×*] ?(\d+(?:[., ]\d{3})*)` +
		oneUnit + `$`)
	sum     = lazy.Regexp(`^(\d+) ?\+ ?(\d+` + oneUnit + `)$`)
	twoDice = lazy.Regexp(`^(\d*[dkw]\d+) ?(?:-|to|až|bis) ?(\d*[dkw]\d+)$`)
)

func followedBy(second string) func(*importer, string) []string {
	return func(_ *importer, text string) []string { return []string{text, second} }
}

// splitProduct leaves `1d6+1 × 10` alone, which may multiply the sum or the 1.
func splitProduct(_ *importer, text string) []string {
	match := product().FindStringSubmatch(text)
	if match == nil || isMagnitude(match[3]) {
		return nil
	}
	return []string{strings.Trim(match[1], "()") + match[3], match[2]}
}

// isMagnitude reports whether a unit may belong to the last figure alone, as in `1-5k`, or make dice, as in `1-2d`.
func isMagnitude(unit string) bool {
	return slices.Contains([]string{"k", "K", "M", "d", "D", "w", "W", "x"}, unit)
}

func splitSum(_ *importer, text string) []string {
	match := sum().FindStringSubmatch(text)
	if match == nil || isMagnitude(match[3]) {
		return nil
	}
	return match[1:3]
}

// splitBand takes only figures that rise: `1-1` hit dice are a difference.
func splitBand(im *importer, text string) []string {
	text, isOpen := strings.CutSuffix(text, "+")
	text, isRough := strings.CutPrefix(text, "~")
	band, q := im.oneBand(text)
	if band.Op != ast.In || band.From >= band.To || isMagnitude(q.Unit) && !strings.Contains(text, " "+q.Unit) {
		return nil
	}
	from, to := printed.Ends(q.Figure)
	if isRough {
		from, to = "~"+from, "~"+to
	}
	if isOpen {
		to += "+"
	}
	return []string{q.Around(from), strings.TrimSpace(q.Around(to) + " " + q.Aside)}
}

// endsOfOne gives a single figure both ends, and a bound such as `11+` the one that it has.
func endsOfOne(im *importer, text string) []string {
	band, q := im.oneBand(text)
	figure, _ := printed.Ends(q.Figure)
	switch {
	case q.Aside != "", band.Op == "" && strings.Contains(text, " ") && printed.HasDigit(text):
		// The words may say where it ends.
		return nil
	case band.Op == ast.Ge:
		return []string{q.Around(figure), ""}
	case band.Op == ast.Le:
		return []string{"", q.Around(figure)}
	case band.Op == ast.Lt:
		return []string{"", text}
	case band.Op == ast.Gt || !printed.HasDigit(text):
		return []string{text, ""}
	}
	return []string{text, text}
}

// oneBand returns the band that a cell is, if any.
func (im *importer) oneBand(text string) (band printed.Band, q printed.Quantity) {
	q, _ = printed.Measure(text, func(text string) bool {
		bands, refusal := im.scratch().Bands(text)
		if len(bands) != 1 || refusal != nil {
			return false
		}
		band = bands[0]
		return true
	})
	return band, q
}

// splitSlashed reads `20/60`, `+6/+1` and `5 by 10`, but not `5/day`.
func splitSlashed(_ *importer, text string) []string {
	parts := strings.Split(strings.ReplaceAll(text, " by ", "/"), "/")
	if len(parts) < 2 {
		return nil
	}
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
		if !printed.HasDigit(part) && !isBlank(parts[i]) {
			return nil
		}
	}
	return parts
}

// risingDice finds `1d6-2d6` in simplified text. Nobody prints a difference that is mostly below zero.
func risingDice(text string) (least, most string, ok bool) {
	match := twoDice().FindStringSubmatch(text)
	if match == nil {
		return "", "", false
	}
	low, isLow, _ := printed.ReadDice(match[1])
	high, isHigh, _ := printed.ReadDice(match[2])
	return match[1], match[2], isLow && isHigh && low.High < high.High
}

// splitDiceBand takes dice of one kind only, as `1d6-1d8` could still be a difference.
func splitDiceBand(_ *importer, text string) []string {
	const digits = "0123456789"
	least, most, ok := risingDice(printed.Simplify(text))
	if !ok || strings.TrimLeft(least, digits) != strings.TrimLeft(most, digits) {
		return nil
	}
	return []string{least, most}
}

// readCompounds makes several columns of one whose cells are of one compound, or single figures. Else it returns nil.
func (im *importer) readCompounds(t *table, c *column) (columns []*column) {
	for _, form := range compounds {
		parts, example := im.divide(c, form)
		looks := make([]readings, len(parts))
		for i, part := range parts {
			looks[i] = im.lookAtWorded(part)
		}
		if parts == nil || slices.ContainsFunc(looks, func(rs readings) bool { return rs == nil }) {
			continue
		}
		im.assume("a cell such as %s is %s, in %d fields; `--text %s` keeps the column as printed",
			phrase.Quote(example), form.meaning, len(parts), c.letter)
		if im.isFigure(example) {
			im.assume("%s is a result; if it is a condition, raise `--conditions`", c.called())
		}
		for i, part := range parts {
			name, mark := strconv.Itoa(i+1), strconv.Itoa(i+1)
			if form.names != nil {
				name, mark = form.names[i], form.marks[i]
			}
			if name != "" {
				part.name = im.names.local(c.name+" "+name, "result")
				part.header.Text = strings.TrimSpace(c.header.Text + " " + mark)
			}
			columns = append(columns, im.readWorded(t, part, looks[i])...)
		}
		return columns
	}
	return nil
}

// divide returns a column for each part of the cells, and a cell that has several. Without one it returns nil.
func (im *importer) divide(c *column, form compound) (parts []*column, example string) {
	const mostParts = 10
	rows, width := make([][]string, len(c.cells)), 0
	for i, cell := range c.cells {
		rows[i] = form.split(im, cell.Text)
		switch {
		case rows[i] != nil && isFraction(cell.Text): // it is two figures only beside such as `2/15`
		case rows[i] != nil:
			example, width = cmp.Or(example, cell.Text), max(width, len(rows[i]))
		case isBlank(cell.Text) || isVague(cell.Text):
			rows[i] = []string{cell.Text}
		default:
			rows[i] = form.alone(im, cell.Text)
		}
		if rows[i] == nil || width > mostParts {
			return nil, ""
		}
	}
	for at := range width {
		part := c.clone()
		for i, row := range rows {
			part.cells[i].Text = ""
			if at < len(row) {
				part.cells[i].Text = row[at]
			}
		}
		parts = append(parts, part)
	}
	if parts != nil && im.isFigure(example) && im.holdsDice(parts[0]) { // beside dice, `2-8` stands for 2d4
		return nil, ""
	}
	return parts, example
}
