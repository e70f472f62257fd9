package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var noteHeaders = strings.Fields(`note notes comment comments remark remarks
	poznámka poznámky pozn.
	anmerkung anmerkungen bemerkung bemerkungen hinweis notiz`)

func (c *column) holdsNotes() bool {
	return slices.Contains(noteHeaders, strings.ToLower(c.header.Text))
}

// assignRoles sorts the columns into conditions, results and notes.
func (im *importer) assignRoles(t *table, columns []*column) {
	columns = im.withoutUnrolled(t, columns)
	t.rows = len(columns[0].cells)
	if t.rows == 0 {
		im.refuse(columns[0].header, unreadable("heads a table that has no rows", "add them, or delete its columns"))
	}
	if t.rows > limit.Rows {
		im.record(*spreadsheet.PastLimit(columns[0].cells[limit.Rows].Span, limit.Rows, "rows"))
	}
	if im.errors > 0 {
		return
	}
	t.notes = make([][]string, t.rows)
	im.fillFromAbove(columns)
	columns, conditions := im.findConditions(columns)
	im.emptyMergedResults(columns, conditions)
	for i := len(columns) - 1; i >= conditions && len(columns) > conditions+1; i-- {
		if !slices.ContainsFunc(columns[i].cells, isFilled) {
			im.assume("%s has nothing under it, and is left out", columns[i].called())
			columns = slices.Delete(columns, i, i+1)
		}
	}
	if last := len(columns) - 1; last > conditions && columns[last].holdsNotes() {
		im.assume("column %s holds notes on the rows", columns[last].letter)
		for i, cell := range columns[last].cells {
			if !isBlank(cell.Text) {
				t.notes[i] = []string{cell.Text}
			}
		}
		columns = columns[:last]
	}
	if conditions >= len(columns) {
		im.record(diag.Diagnostic{
			Code: diag.WrongColumns,
			Span: columns[len(columns)-1].header.Span,
			Message: fmt.Sprintf("the table has %s, so %s would leave none for a result",
				phrase.Count(len(columns), "column"), phrase.Count(conditions, "condition")),
			Hint: "give `--conditions` the number of columns, from the left, that are conditions",
		})
		return
	}
	if first := columns[conditions]; im.sheet.OnPage && !slices.ContainsFunc(first.cells, isFilled) {
		const hint = "fill it in; in Markdown, put a `|` between the cells of each row"
		im.refuse(first.header, unreadable("has nothing under it, so the table has no results", hint))
		return
	}
	t.conditions, t.results = columns[:conditions:conditions], columns[conditions:]
	if im.isInsideOut(t) {
		im.turnInsideOut(t)
	} else {
		im.findGrid(t)
	}
}

func (im *importer) isKeptAsPrinted(c *column) bool {
	return c.asPrinted || slices.ContainsFunc(im.Text, c.isCalled)
}

func (c *column) isCalled(name string) bool {
	return strings.EqualFold(name, c.letter) || strings.EqualFold(name, c.header.Text)
}

func (im *importer) refuseUnknownColumns(columns []*column) {
	for _, name := range im.Text {
		if !im.All && !slices.ContainsFunc(columns, func(c *column) bool { return c.isCalled(name) }) {
			im.record(diag.Diagnostic{
				Code:    diag.WrongColumns,
				Span:    columns[0].header.Span,
				Message: "the table has no column " + phrase.Quote(name),
				Hint:    "give `--text` the letters of columns, such as `B,D`, or their headers",
			})
		}
	}
}

// findConditions returns the columns with the conditions first, and how many those are.
func (im *importer) findConditions(columns []*column) (_ []*column, conditions int) {
	switch {
	case len(columns) == 1:
		return []*column{im.numbered(columns[0]), columns[0]}, 1
	case im.Conditions > 0:
		return columns, im.Conditions
	case len(columns) > 2 && im.joinEnds(columns[0], columns[1]):
		columns = slices.Delete(columns, 1, 2)
	}
	columns = im.withRollFirst(columns)
	if rolls := im.splitRolls(columns[0]); len(rolls) > 1 {
		return slices.Concat(rolls, columns[1:]), len(rolls)
	}
	const mostConditions = 4
	// One repeated roll, or one row in a long table, is a misprint, for check to find.
	isMerged := slices.ContainsFunc(columns[0].cells, isCovered)
	repeats := repeatedKeys(columns[:1])
	isOften := 4*repeats >= len(columns[0].cells)
	isGrouped := repeats > 0 && isMerged || repeats > 1 && isOften
	isResult := (isGrouped || isOften) && len(columns) > 2 || im.holdsModifiers(columns[0]) ||
		repeats > 1 && im.holdsCodes(columns[0]) ||
		priceHeader().MatchString(columns[0].header.Text) && (repeats > 0 || im.mixesUnits(columns[0]))
	hasSteps := im.namesSteps(columns) && (!columns[0].isFull() || isGrouped && im.hasNoGap(columns[1].cells))
	if hasSteps || isResult && !columns[0].hasRollHeader() && im.namesRows(columns[1]) {
		const format = "%s tells the rows apart, so it is the condition; `--conditions` changes that"
		im.assume(format, columns[1].called())
		return slices.Concat(columns[1:2], columns[:1], columns[2:]), 1
	}
	if isGrouped || repeats > 0 && len(columns) > 2 && im.allWords(columns[0].cells) && im.holdsBands(columns[1]) {
		for n := 2; n < min(len(columns), mostConditions+1); n++ {
			if repeatedKeys(columns[:n]) == 0 {
				im.assume("it takes the first %d columns to tell the rows apart, so they are the conditions; "+
					"`--conditions` changes that", n)
				return columns, n
			}
		}
	}
	columns = im.withoutRepeats(columns)
	if len(columns) > 2 {
		im.assume("%s is the only condition; `--conditions` changes that", columns[0].called())
	}
	return columns, 1
}

var (
	modifier    = lazy.Regexp(`^[-+−–]\d+$`)
	priceHeader = lazy.Regexp(`(?i)(?:^| )(?:costs?|price|modifier|mod\.?|bonus|penalty|dc|kosten|preis|malus|cena)$`)
)

// holdsModifiers reports whether a column has signed figures in no order, which books print left of their causes.
func (im *importer) holdsModifiers(c *column) bool {
	isOther := func(cell spreadsheet.Cell) bool { return !modifier().MatchString(cell.Text) }
	return len(c.cells) > 2 && !slices.ContainsFunc(c.cells, isOther) && im.run(c.cells) == nil
}

// holdsCodes reports whether all cells have digits, as `1/1d4` has, and yet are no figures.
func (im *importer) holdsCodes(c *column) bool {
	lacksDigit := func(cell spreadsheet.Cell) bool { return !printed.HasDigit(cell.Text) }
	return !slices.ContainsFunc(c.cells, lacksDigit) && !im.holdsFigures(c.cells)
}

// mixesUnits reports whether a column has amounts such as `5 sp` and `2 gp`, which make no scale.
func (im *importer) mixesUnits(c *column) bool {
	rs := im.lookAtResults(c)
	isAmounts := rs.count(figure) == len(rs)
	rs.settleUnits(false)
	return isAmounts && rs.count(figure) < len(rs)
}

// holdsBands reports whether most cells of a column are ranges or comparisons.
func (im *importer) holdsBands(c *column) bool {
	return 2*len(slices.DeleteFunc(slices.Clone(c.cells), im.isBand)) < len(c.cells)
}

// namesRows reports whether a column has a name of its own for each row.
func (im *importer) namesRows(c *column) bool {
	const mostWords = 12
	isOther := func(cell spreadsheet.Cell) bool {
		return isBlank(cell.Text) || strings.Count(cell.Text, " ") >= mostWords
	}
	return !im.holdsFigures(c.cells) && !slices.ContainsFunc(c.cells, isOther) && repeatedKeys([]*column{c}) == 0
}

// repeatedKeys counts the rows that are, in these columns, the same as one above.
func repeatedKeys(columns []*column) int {
	keys := map[string]bool{}
	for row := range columns[0].cells {
		var key strings.Builder
		for _, c := range columns {
			key.WriteString(strings.ToLower(c.cells[row].Text) + "\n")
		}
		keys[key.String()] = true
	}
	return len(columns[0].cells) - len(keys)
}

// holdsRolls reports whether a column has the rolls of its header in order: ranges, or the lowest roll to the
// highest. The figures to beat under `Save (d20)` are neither.
func (im *importer) holdsRolls(c *column) bool {
	if im.isKeptAsPrinted(c) || !c.hasRollHeader() {
		return false
	}
	roll, hasDice, _ := printed.FindRoll(c.header.Text)
	if !hasDice {
		return im.highestRoll(c) > 0
	}
	run := im.run(withoutBlanks(c.cells))
	reaches := func(face int) bool {
		total := printed.Number(face) * printed.One
		return slices.ContainsFunc(run, func(band printed.Band) bool {
			return !liesOutside(band, total, total) || band.Zeros || band.To == 0 && face == 10
		})
	}
	return slices.ContainsFunc(run, isRange) || reaches(roll.Low) && reaches(roll.High)
}

// withRollFirst is for books that print the roll right of what it gives.
func (im *importer) withRollFirst(columns []*column) []*column {
	at := slices.IndexFunc(columns, im.holdsRolls)
	if at < 1 || im.holdsFigures(columns[0].cells) || slices.ContainsFunc(columns[at+1:], im.holdsRolls) {
		return columns
	}
	im.assume("the roll %s is the condition, though it is not first; `--conditions` changes that", columns[at].called())
	return slices.Concat(columns[at:at+1], columns[:at], columns[at+1:])
}

// withoutRepeats leaves out the conditions where a wide table prints them again.
func (im *importer) withoutRepeats(columns []*column) []*column {
	for i := len(columns) - 2; i > 1; i-- {
		if columns[i].repeats(columns[0]) {
			im.assume("column %s repeats the conditions, and is left out", columns[i].letter)
			columns = slices.Delete(columns, i, i+1)
		}
	}
	return columns
}
