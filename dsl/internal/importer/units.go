package importer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
)

// times is the unit of a multiplier.
const times = "×"

var (
	// betweenAmounts keeps, in its groups, the end of one amount and the start of the next. A lone x is no unit.
	betweenAmounts = lazy.Regexp(`,? (?:\+|and|a|und) |[,;:] | ?/ ?([x×])|` +
		`(\pLx|[^\PLx]|[%.'’])(?: ?/ ?| )([-+]?\d)|(['’′] ?|%)(\d\d?(?:["”″]|'')|\d*[dkw]\d)`)
	measureOfTime = lazy.Regexp(`(?i)^(?:min\.?|(?:minute|hour|day|week|month|year)s?|minuten|stunden?|tage?|` +
		`minut[ay]?|hodin[ay]?)$`)
	amountsUnit = lazy.Regexp(`^([x×])?.*[\d½¼¾]\+? ?([^\pN()*†‡]*?)(?: ?\(\D*\))?[*†‡]*$`)
)

// An amount is a piece of a cell.
type amount struct{ text, unit string }

// amountsIn cuts a cell such as `1 gp 5 sp` or `19-20/x2`. It returns nil unless each piece has a figure.
func amountsIn(text string) (amounts []amount) {
	for _, piece := range strings.Split(betweenAmounts().ReplaceAllString(text, "$2$4\n$1$3$5"), "\n") {
		match := amountsUnit().FindStringSubmatch(piece)
		if match == nil {
			return nil
		}
		if match[1] != "" {
			match[2] = times
		}
		amounts = append(amounts, amount{piece, match[2]})
	}
	return amounts
}

// divideByUnit gives each unit a part, so that `20 wood` is in one field wherever it stands in its cell.
func divideByUnit(_ *importer, c *column) *division {
	d := &division{meaning: "amounts of different kinds"}
	rows := make([][]amount, len(c.cells))
	for i, cell := range c.cells {
		rows[i] = amountsIn(cell.Text)
		if rows[i] == nil && printed.HasDigit(cell.Text) {
			return nil
		}
		if slices.ContainsFunc(rows[i], func(a amount) bool { return !printed.SameUnit(a.unit, rows[i][0].unit) }) {
			d.example = cmp.Or(d.example, cell.Text)
		}
	}
	units := unitsIn(rows)
	if d.example == "" || units == nil {
		return nil
	}
	for at, unit := range units {
		p := part{column: c.clone(), suffix: snakeCase(unit, "")}
		if unit == times {
			p.mark(times)
		}
		for i, row := range rows {
			var pieces []string
			for _, a := range row {
				if printed.SameUnit(a.unit, unit) {
					pieces = append(pieces, a.text)
				}
			}
			if row != nil || at > 0 { // a word in place of amounts stays with the first
				p.cells[i].Text = strings.Join(pieces, "/")
			}
		}
		d.parts = append(d.parts, p)
	}
	return d
}

// unitsIn returns the units in their order, or nil if some word may join figures, as in `1 per 2 days`,
// or belong to several, as in `5, 10 gp`.
func unitsIn(rows [][]amount) (units []string) {
	const mostUnits = 6
	var endsCell [mostUnits]bool
	for _, row := range rows {
		for i, a := range row {
			at := slices.IndexFunc(units, func(unit string) bool { return printed.SameUnit(unit, a.unit) })
			if at < 0 {
				at, units = len(units), append(units, a.unit)
			}
			if at == mostUnits {
				return nil
			}
			endsCell[at] = endsCell[at] || i == len(row)-1
		}
	}
	isSign := func(unit string) bool { return unit == times || unit == "%" }
	for at, unit := range units {
		mayJoin := strings.ContainsFunc(unit, unicode.IsLetter) && !endsCell[at] && !measureOfTime().MatchString(unit)
		if mayJoin || unit == "" && !slices.ContainsFunc(units, isSign) {
			return nil
		}
	}
	return units
}
