package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
)

// A compound is a way of printing several figures in one cell, where each has its place.
type compound struct {
	meaning      string
	names, marks []string // follow the column's name and its label; without them, the parts are numbered
	// split returns the figures as cells of their own, or nil.
	split func(im *importer, text string) []string
	// alone does so for any other cell of the column.
	alone func(im *importer, text string) []string
}

var (
	ends = []string{"min", "max"}

	products = compound{
		"a figure and its multiplier", []string{"", "times"}, []string{"", times}, splitProduct, followedBy("1"),
	}
	sums = compound{
		"a figure and what is added to it", []string{"", "plus"}, []string{"", "+"}, splitSum, followedBy("0"),
	}
	brackets = compound{
		"a figure and another in brackets", []string{"", "2"}, []string{"", "2"}, splitBrackets, followedBy(""),
	}
	rates = compound{
		"a figure for every so many", []string{"", "per"}, []string{"", "/"}, splitAt(" per ", " pro ", " za "),
		followedBy(""),
	}
	bandEnds = compound{"the two ends of a band", ends, ends, splitBand, endsOfOne}
	diceEnds = compound{"the least and the most dice", ends, ends, splitDiceBand, endsOfOne}
	// Each of these keeps its own fields, or `5 or 3` and `5/3` in one column would be the same.
	choices  = compound{"a choice of figures", nil, nil, splitAt(" or ", " nebo ", " oder "), followedBy("")}
	sizes    = compound{"the sides of a shape", nil, nil, splitAt(" by "), followedBy("")}
	series   = compound{"several figures", nil, nil, splitSeries, followedBy("")}
	enclosed = compound{"several figures", nil, nil, splitEnclosed, splitEnclosed}
)

var (
	product = lazy.Regexp(`(?i)^([-+−–]?\d+|` + someDice + `|\(` + someDice + ` ?[-+–−] ?\d+\)) ?[x×*] ?` +
		`(\d+(?:[., ]\d{3})*)(\D*)$`)
	timesDice    = lazy.Regexp(`(?i)^(\d+) ?[x×] ?(` + someDice + `)\b`)
	sum          = lazy.Regexp(`^(\d+) ?\+ ?(\d+(\D*))$`)
	bracketed    = lazy.Regexp(`^([^(\[]*\d[^(\[]*?) ?[(\[]([^()\[\]]*\d[^()\[\]]*)[)\]](\D*)$`)
	twoUnits     = lazy.Regexp(`^([\d.,]+ ?(\pL+)\.?)(?: ?[-–] ?| to | až | bis )([\d.,]+ ?(\pL+)\.?)$`)
	dividedDice  = lazy.Regexp(`(?i)[dkw]\d+ ?/ ?[2-9](?:$| )`)
	unitAndSlash = lazy.Regexp(`(\pL\.?)/(\d)`)
	goesFurther  = lazy.Regexp(`(?i)(?:^| )(?:to|or|and|až|do|nebo|a|bis|oder|und) `)
	mayEndBand   = lazy.Regexp(`(?i)^\((?:\PL|(?:up|to|or|max|až|do|nebo|bis|oder)\PL)`)
	bonusTo      = lazy.Regexp(`^\+\d+ to \d+ \pL`) // as in `+1 to 3 skills`
	diceToDice   = lazy.Regexp(`^(` + modifiedDice + `) (?:to|až|bis) (` + modifiedDice + `)$`)
	countsOfDice = lazy.Regexp(`^([1-9]) ?- ?([1-9])([dkw]\d+)$`)
	twoDice      = lazy.Regexp(`^(` + someDice + `) ?(?:-|to|až|bis) ?(` + someDice + `)$`)
)

func followedBy(second string) func(*importer, string) []string {
	return func(_ *importer, text string) []string { return []string{text, second} }
}

// splitProduct leaves `1d6+1 × 10` alone, which may multiply the sum or the 1.
func splitProduct(_ *importer, text string) []string {
	match := product().FindStringSubmatch(timesDice().ReplaceAllString(text, "$2 x $1"))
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

func splitBrackets(_ *importer, text string) []string {
	match := bracketed().FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	unit := strings.TrimRight(match[3], "*†‡") // as in `5 (8) gp`
	return []string{match[1] + match[3], match[2] + unit}
}

// splitBand takes figures in two units, as in `5 cp – 2 sp`, or else ones that rise: `1-1` hit dice are a difference.
func splitBand(im *importer, text string) []string {
	if match := twoUnits().FindStringSubmatch(text); match != nil && !printed.SameUnit(match[2], match[4]) {
		return []string{match[1], match[3]}
	}
	text, isOpen := strings.CutSuffix(text, "+")
	text, isRough := strings.CutPrefix(text, "~")
	band, q := im.oneBand(text)
	fallsBelowZero := band.From <= 0 && band.To < band.From // as in `-2 to -4`
	if band.Op != ast.In || band.LacksAnEnd() || band.From >= band.To && !fallsBelowZero ||
		bonusTo().MatchString(text) ||
		isMagnitude(q.Unit) && !strings.Contains(text, " "+q.Unit) {
		return nil
	}
	from, to := printed.Ends(q.Figure)
	if fallsBelowZero {
		from, to = to, from
	}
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
	case mayEndBand().MatchString(q.Aside), goesFurther().MatchString(q.Unit), q.Aside != "" && band.Op != ast.Eq,
		band.LacksAnEnd(), band.Op == "" && strings.Contains(text, " ") && printed.HasDigit(text):
		// The words may say where it ends.
		return nil
	case q.Aside != "":
		return []string{q.Around(figure), text}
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

var splitSeries = splitAt("; ", ", ", "|", " / ", "/")

// splitAt cuts at the first of separators that parts figures, but not `1d6/2` or `/2`, which may be half.
// Words stay with the figure before them, as in `5/day`.
func splitAt(separators ...string) func(*importer, string) []string {
	return func(_ *importer, text string) []string {
		spaced := unitAndSlash().ReplaceAllString(text, "$1 / $2") // this parts more than the slash of a fraction
		for _, separator := range separators {
			var parts []string
			for _, piece := range strings.Split(spaced, separator) {
				if last := len(parts) - 1; last >= 0 && !printed.HasDigit(piece) && !isBlank(piece) {
					parts[last] += separator + piece
				} else {
					parts = append(parts, strings.TrimSpace(piece))
				}
			}
			hasFirst := printed.HasDigit(parts[0]) || parts[0] != "" && isBlank(parts[0])
			if len(parts) > 1 && hasFirst && !dividedDice().MatchString(text) {
				return withSharedUnit(parts)
			}
		}
		return nil
	}
}

var figuresAndUnit = lazy.Regexp(`^(?:\d+\n){2,}\d+( \pL+\.?)$`)

// withSharedUnit gives all of `2/5/10 m` the unit. Of only two figures, the first may be a count, as in `2/10 days`.
func withSharedUnit(parts []string) []string {
	if match := figuresAndUnit().FindStringSubmatch(strings.Join(parts, "\n")); match != nil {
		for i := range parts[1:] {
			parts[i] += match[1]
		}
	}
	return parts
}

// splitEnclosed reads `(5/7)`, where the brackets hold a series together.
func splitEnclosed(im *importer, text string) []string {
	inner, opens := strings.CutPrefix(text, "(")
	inner, closes := strings.CutSuffix(inner, ")")
	if !opens || !closes {
		return nil
	}
	return splitSeries(im, inner)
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

// splitDiceBand takes `2-3d6` and `1d6 to 1d8+1`. Around a dash the dice must be of one kind, as `1d6-1d8` could still
// be a difference.
func splitDiceBand(_ *importer, text string) []string {
	const digits = "0123456789"
	text = printed.Simplify(text)
	if match := diceToDice().FindStringSubmatch(text); match != nil {
		return match[1:]
	}
	if match := countsOfDice().FindStringSubmatch(text); match != nil && match[1] < match[2] {
		return []string{match[1] + match[3], match[2] + match[3]}
	}
	least, most, ok := risingDice(text)
	if !ok || strings.TrimLeft(least, digits) != strings.TrimLeft(most, digits) {
		return nil
	}
	return []string{least, most}
}

func (form compound) divide(im *importer, c *column) *division {
	const mostParts = 10
	d := &division{meaning: form.meaning}
	rows, width, holdsPairs := make([][]string, len(c.cells)), 0, c.holdsPairs()
	for i, cell := range c.cells {
		rows[i] = form.split(im, cell.Text)
		switch {
		case rows[i] != nil && !holdsPairs && im.isFraction(cell.Text): // it is two only beside such as `2/15`
		case rows[i] != nil:
			d.example, width = cmp.Or(d.example, cell.Text), max(width, len(rows[i]))
		case isBlank(cell.Text) || isVague(cell.Text):
			rows[i] = []string{cell.Text}
		default:
			rows[i] = form.alone(im, cell.Text)
		}
		if rows[i] == nil || width > mostParts || form.names != nil && width > len(form.names) {
			return nil
		}
	}
	for at := range width {
		suffix, mark := strconv.Itoa(at+1), strconv.Itoa(at+1)
		if form.names != nil {
			suffix, mark = form.names[at], form.marks[at]
		}
		p := part{column: c.clone(), suffix: suffix}
		p.mark(mark)
		for i, row := range rows {
			p.cells[i].Text = ""
			if at < len(row) {
				p.cells[i].Text = row[at]
			}
		}
		d.parts = append(d.parts, p)
	}
	if width == 0 {
		return nil
	}
	if band, _ := im.oneBand(d.example); band.Op == ast.In && im.holdsDice(d.parts[0].column) {
		return nil // beside dice, `2-8` stands for 2d4
	}
	return d
}
