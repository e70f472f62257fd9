package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A compound is a way of printing two figures in one cell. Each gets a field, so nothing is worked out or lost.
type compound struct {
	meaning      string
	names, marks [2]string // follow the column's name and its label
	// split returns the two as cells of their own.
	split func(im *importer, text string) (parts [2]string, ok bool)
	// alone is the second part of a cell that has one figure only; "" repeats that figure.
	alone string
}

var compounds = []compound{
	{"dice and their multiplier", [2]string{"", "times"}, [2]string{"", "×"}, splitProduct, "1"},
	{"a figure and what is added to it", [2]string{"", "plus"}, [2]string{"", "+"}, splitSum, "0"},
	{"the two ends of a band", [2]string{"min", "max"}, [2]string{"min", "max"}, splitBand, ""},
	{"the least and the most dice", [2]string{"min", "max"}, [2]string{"min", "max"}, splitDiceBand, ""},
}

const oneUnit = `( ?(?:%|/?\pL+\.?))?`

var (
	product = regexp.MustCompile(`(?i)^(\d*[dkw]\d+|\(\d*[dkw]\d+ ?[-+–−] ?\d+\)) ?[x×*] ?(\d+(?:[., ]\d{3})*)` +
		oneUnit + `$`)
	sum      = regexp.MustCompile(`^(\d+) ?\+ ?(\d+` + oneUnit + `)$`)
	twoEnds  = regexp.MustCompile(`^(\d[\d.,]*) ?(?:[-–—]|to|až|bis) ?(\d[\d.,]*)` + oneUnit + `$`)
	twoDice  = regexp.MustCompile(`^(\d*[dkw]\d+) ?(?:-|to|až|bis) ?(\d*[dkw]\d+)$`)
	outOfDie = regexp.MustCompile(`(?i)^(\d{1,3})(?: ?/ ?|[- ](in|ze?|von|aus)[- ])(4|6|8|10|12|20|100)$`)
)

// splitProduct leaves `1d6+1 × 10` alone, which may multiply the sum or the 1.
func splitProduct(_ *importer, text string) (parts [2]string, ok bool) {
	match := product.FindStringSubmatch(text)
	if match == nil || isMagnitude(match[3]) {
		return parts, false
	}
	return [2]string{strings.Trim(match[1], "()") + match[3], match[2]}, true
}

// isMagnitude reports whether a unit may belong to the last figure alone, as in `1-5k`, or make dice, as in `1-2d`.
func isMagnitude(unit string) bool {
	return slices.Contains([]string{"k", "K", "M", "d", "D", "w", "W", "x"}, unit)
}

func splitSum(_ *importer, text string) (parts [2]string, ok bool) {
	match := sum.FindStringSubmatch(text)
	if match == nil || isMagnitude(match[3]) {
		return parts, false
	}
	return [2]string{match[1], match[2]}, true
}

// splitBand takes only figures that rise: `1-1` hit dice are a difference.
func splitBand(im *importer, text string) (parts [2]string, ok bool) {
	match := twoEnds.FindStringSubmatch(text)
	if match == nil || isMagnitude(match[3]) {
		return parts, false
	}
	low, isLow, _ := im.scratch().Number(match[1])
	high, isHigh, _ := im.scratch().Number(match[2])
	return [2]string{match[1] + match[3], match[2] + match[3]}, isLow && isHigh && low < high
}

// risingDice finds `1d6-2d6` in simplified text. Nobody prints a difference that is mostly below zero.
func risingDice(text string) (least, most string, ok bool) {
	match := twoDice.FindStringSubmatch(text)
	if match == nil {
		return "", "", false
	}
	low, isLow, _ := printed.ReadDice(match[1])
	high, isHigh, _ := printed.ReadDice(match[2])
	return match[1], match[2], isLow && isHigh && low.High < high.High
}

// splitDiceBand takes dice of one kind only, as `1d6-1d8` could still be a difference.
func splitDiceBand(_ *importer, text string) (parts [2]string, ok bool) {
	const digits = "0123456789"
	least, most, ok := risingDice(printed.Simplify(text))
	return [2]string{least, most}, ok && strings.TrimLeft(least, digits) == strings.TrimLeft(most, digits)
}

// readCompounds makes two columns of one whose cells are all of one compound, or single figures. Else it returns nil.
func (im *importer) readCompounds(t *table, c *column) []*column {
	if t.across != nil { // a grid's cell has room for one value
		return nil
	}
	for _, form := range compounds {
		halves, example := im.halve(c, form)
		if example == "" || !im.isAllFigures(halves[0]) || !im.isAllFigures(halves[1]) {
			continue
		}
		im.assume("a cell such as %s is %s, in two fields; `--text %s` keeps the column as printed",
			phrase.Quote(example), form.meaning, c.letter)
		if twoEnds.MatchString(example) {
			im.assume("%s is a result; if it is a condition, raise `--conditions`", c.called())
		}
		var columns []*column
		for i, half := range halves {
			if form.names[i] != "" {
				half.name = im.names.local(c.name+" "+form.names[i], "result")
				half.header.Text = strings.TrimSpace(c.header.Text + " " + form.marks[i])
			}
			readDice := im.diceReader(half)
			columns = append(columns, im.readFigures(t, half, im.lookAtResults(half, readDice), readDice)...)
		}
		return columns
	}
	return nil
}

// halve also returns a cell that has two parts, or "".
func (im *importer) halve(c *column, form compound) (halves [2]*column, example string) {
	halves = [2]*column{c.clone(), c.clone()}
	for i, cell := range c.cells {
		parts, ok := form.split(im, cell.Text)
		switch {
		case ok && example == "":
			example = cell.Text
		case ok:
		case isBlank(cell.Text) || isVague(cell.Text):
			parts = [2]string{cell.Text, ""}
		case form.alone != "":
			parts = [2]string{cell.Text, form.alone}
		case strings.ContainsAny(cell.Text, "(*["): // the remark may say where it ends
			return halves, ""
		default:
			parts = [2]string{cell.Text, cell.Text}
		}
		halves[0].cells[i].Text, halves[1].cells[i].Text = parts[0], parts[1]
	}
	if twoEnds.MatchString(example) && im.holdsDice(halves[0]) { // beside dice, `2-8` stands for 2d4
		return halves, ""
	}
	return halves, example
}

func (c *column) clone() *column {
	twin := *c
	twin.cells, twin.written = slices.Clone(c.cells), make([]string, len(c.cells))
	return &twin
}

func (im *importer) isAllFigures(c *column) bool {
	rs := im.lookAtResults(c, im.diceReader(c))
	rs.settleUnits(true)
	return rs.count(figure, dash, empty) == len(rs)
}

// readChances reads a column such as `1 in 6`, `2 in 6`, all on one die, which goes to the label as a unit does.
func (im *importer) readChances(t *table, c *column) bool {
	chances, outOf, count, isPlain := c.clone(), "", 0, false
	for i, cell := range c.cells {
		if isBlank(cell.Text) || isVague(cell.Text) {
			continue
		}
		match := outOfDie.FindStringSubmatch(cell.Text)
		if match == nil {
			return false
		}
		faces, _ := strconv.Atoi(match[1])
		sides, _ := strconv.Atoi(match[3])
		this := "/" + match[3]
		if match[2] != "" {
			this = strings.ToLower(match[2]) + " " + match[3]
		}
		if faces > sides || count > 0 && this != outOf {
			return false
		}
		chances.cells[i].Text, outOf, count = match[1], this, count+1
		isPlain = isPlain || match[2] != "" || faces == 1 // `5/20` and `10/20` alone could be two ranges each
	}
	if !isPlain {
		return false
	}
	readDice := im.diceReader(chances)
	im.readFigures(t, chances, im.lookAtResults(chances, readDice), readDice)
	*c = *chances
	im.takeUnit(c, outOf)
	return true
}
