package importer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

var (
	slashed  = lazy.Regexp(`^[-+]?\d+(?:(?: ?/ ?[-+]?\d+)+|/\pL+)$`)
	hands    = lazy.Regexp(`(?i)^(?:hands?|hände|ruce)$`)
	twoNames = lazy.Regexp(`\pL\.? ?/ ?\pL`)
	rate     = lazy.Regexp(`(?i)^\d/\d+ ?(?:(?:round|turn|minute|hour|day|week|month|year|level)s|` +
		`runden|stunden|tage|kola|dny)$`)
)

// holdsPairs reports whether the header says that `1/2` is two figures, as `Hands` and `Hit/Miss` do.
func (c *column) holdsPairs() bool {
	isSingle := func(cell spreadsheet.Cell) bool {
		return printed.HasDigit(cell.Text) && !slashed().MatchString(cell.Text)
	}
	return hands().MatchString(c.header.Text) ||
		twoNames().MatchString(c.header.Text) && !slices.ContainsFunc(c.cells, isSingle)
}

// isFraction leaves out `2 / 3` on a page, where spaces set two figures apart.
func (im *importer) isFraction(text string) bool {
	_, ok := printed.MeasureWithBound(text, func(text string) bool {
		_, _, ok := printed.Fraction(strings.Trim(text, "x"))
		return ok
	})
	return ok && !(im.sheet.OnPage && strings.Contains(text, " / "))
}

// slashesDivide reports whether `1/3` is a fraction in a column. Beside `8/20`, `2/day` or `1/2 rounds` it is not.
func (im *importer) slashesDivide(c *column) bool {
	return !c.holdsPairs() && !slices.ContainsFunc(c.cells, func(cell spreadsheet.Cell) bool {
		return slashed().MatchString(cell.Text) && !im.isFraction(cell.Text) || rate().MatchString(cell.Text)
	})
}

var outOfDie = lazy.Regexp(`(?i)^(\d{1,3})(?: ?/ ?|[- ](in|ze?|von|aus)[- ])(4|6|8|10|12|20|100)$`)

// readChances reads a column such as `1 in 6`, `2 in 6`, all on one die, which goes to the label as a unit does.
func (im *importer) readChances(t *table, c *column) bool {
	chances, outOf, count, isPlain := c.clone(), "", 0, false
	for i, cell := range c.cells {
		if isBlank(cell.Text) || isVague(cell.Text) {
			continue
		}
		match := outOfDie().FindStringSubmatch(cell.Text)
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
	im.readPlainFigures(t, chances, im.lookAtResults(chances))
	*c = *chances
	im.takeUnit(c, outOf)
	return true
}
