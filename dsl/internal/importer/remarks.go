package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

var (
	footnote = lazy.Regexp(`^[*†‡¹²³⁴-⁹]`)
	goesOn   = lazy.Regexp(`(?i)^(?:(?:\. ?\. ?\.|…|etc|and so on|atd|usw)[. …]*$|(?:each|per) \pL+(?:\.\.\.|…)$|` +
		`(?:each|every|per|je|jede[rs]?|pro|za každ\pL+|každ\pL+) (?:\+|\d|additional|further|extra|weitere|další))`)
	bareIncrement   = lazy.Regexp(`^\(\+\d`)
	statedIncrement = lazy.Regexp(`(?i)^\+\d.*(?: per | each | pro | je | za |/)\pL`)
)

func isLone(row spreadsheet.Row) bool { return len(row.Cells) == 1 }

// dropRemarks takes the titles above the table and the footnotes below it out of rows. It also returns
// what the markup had in place of a header.
func (im *importer) dropRemarks(t *table, rows []spreadsheet.Row) (_ []spreadsheet.Row, above topping) {
	remark := func(row spreadsheet.Row) {
		t.remarks = append(t.remarks, strings.TrimLeft(strings.Join(texts(row.Cells), " "), "# "))
	}
	if im.sheet.BlankHeader {
		above = blankAbove
	}
	isList := !slices.ContainsFunc(rows, func(row spreadsheet.Row) bool { return !isLone(row) })
	for hasTitle := false; len(rows) > 0 && im.isTitle(rows, isList); rows = rows[1:] {
		if rows[0].Header {
			above = titleAbove
		}
		if hasTitle || !isLone(rows[0]) || isComment(rows[0]) {
			remark(rows[0])
			continue
		}
		t.title, hasTitle = spreadsheet.CaptionOf(rows[0].Cells[0].Text), true
		im.assume("row %d is the title", rows[0].Number)
	}
	end := len(rows)
	for end > 2 && isLone(rows[end-1]) && (rows[end-1].Banner || im.isSentence(rows[end-1].Cells[0].Text)) {
		end--
	}
	// Without a gap above it, a lone cell is a row that lacks its result.
	isApart := func(i int) bool {
		hasGap := rows[i].Number > rows[i-1].Number+1 && !rows[i-1].Header
		text := rows[i].Cells[0].Text
		return hasGap || rows[i].Banner || footnote().MatchString(text) || im.sheet.OnPage && !isList && !isName(text)
	}
	for end < len(rows) && !isApart(end) {
		end++
	}
	if end > 3 && im.saysHowItGoesOn(texts(rows[end-1].Cells), texts(rows[end-2].Cells)) {
		end--
		im.assume("row %d says how the table goes on, which is for you to write as a rule", rows[end].Number)
	}
	for _, row := range rows[end:] {
		remark(row)
	}
	if len(t.remarks) > 0 {
		im.assume("the text around the table (%s) is kept as a comment", phrase.Count(len(t.remarks), "line"))
	}
	return rows[:end], above
}

// saysHowItGoesOn reports whether the last row begins such as `Each additional 5`, or `+10` after `29`,
// or is open and gives such as `(+2)` under a total.
func (im *importer) saysHowItGoesOn(last, before []string) bool {
	step, _ := im.oneBand(last[0])
	reached, _ := im.oneBand(before[0])
	isStep := last[0][0] == '+' && before[0][0] != '+' && step.From > 0 && step.From <= reached.To
	for i := 1; i < min(len(last), len(before)) && step.Op == ast.Ge; i++ {
		isTotal := before[i][0] != '+' && im.isFigure(before[i])
		isStep = isStep || isTotal && bareIncrement().MatchString(last[i])
	}
	isSaid := goesOn().MatchString(last[0]) && !goesOn().MatchString(before[0])
	return isStep || isSaid && (printed.HasDigit(before[0]) || !strings.Contains(last[0], " ")) // else it is an item
}

// startBeyond reads a last row such as `9+` with `+2 per level` as beginning after the row for 9.
func (im *importer) startBeyond(t *table, c *column) {
	last := len(c.bands) - 1
	adds := func(result *column) bool { return statedIncrement().MatchString(result.cells[last].Text) }
	if open, before := c.openEnd(); open != nil && open.From == before.To && t.across == nil &&
		slices.ContainsFunc(t.results, adds) {
		im.assume("%s adds to the row above it, and so begins after that", phrase.Quote(c.cells[last].Text))
		open.Op = ast.Gt
	}
}

// withoutUnrolled makes remarks of the rows with a dash for their roll, or nothing in the last row, where the others
// have all the rolls.
func (im *importer) withoutUnrolled(t *table, columns []*column) []*column {
	roll := columns[0]
	lacksRoll := func(cell spreadsheet.Cell) bool {
		isOnlyEmpty := cell == roll.cells[len(roll.cells)-1] && roll.hasNoHole() && im.Empty == ""
		return isBlank(cell.Text) && (isFilled(cell) || isOnlyEmpty)
	}
	isRolled := func(row int) bool { return !lacksRoll(roll.cells[row]) }
	dice, hasDice, _ := printed.FindRoll(roll.header.Text)
	if !hasDice { // bands up to 100 are a roll under any header
		dice.Dice = printed.Die(100)
	}
	if !im.sheet.OnPage || im.Conditions > 1 || !slices.ContainsFunc(roll.cells, lacksRoll) ||
		im.highestRoll(roll) < printed.Number(dice.High)*printed.One {
		return columns
	}
	for row := range roll.cells {
		if isRolled(row) {
			continue
		}
		var cells []string
		for _, c := range columns {
			cells = append(cells, c.cells[row].Text)
		}
		im.assume("no roll gives a row with a dash or nothing under %s, so it is kept as a comment", roll.called())
		t.remarks = append(t.remarks, strings.Join(cells, " "))
	}
	return rowsOf(columns, isRolled)
}

func isComment(row spreadsheet.Row) bool { return strings.HasPrefix(row.Cells[0].Text, "# ") }

// isTitle reports whether the first of rows stands above the table.
func (im *importer) isTitle(rows []spreadsheet.Row, isList bool) bool {
	row := rows[0]
	if len(rows) == 1 {
		return isLone(row)
	}
	next := rows[1]
	setApart, narrowerBy := next.Number > row.Number+1 && !row.Header, len(next.Cells)-len(row.Cells)
	switch {
	case isList:
		return setApart
	case row.Banner:
		return true
	case im.Header == TwoRows && !setApart && (!isLone(row) || row.Cells[0].Column > next.Cells[0].Column):
		return false
	case row.Header:
		return isLone(row) && row.Cells[0].Column <= next.Cells[0].Column && !isLone(next)
	case isComment(row) && (isComment(next) || narrowerBy > 0): // else it is a header such as `# of hits`
		return true
	case !isLone(row):
		headsGroups := !setApart && row.Cells[0].Column != next.Cells[0].Column
		nextHeadsFigures := len(rows) > 2 && rows[2].Number == next.Number+1 && !im.allWords(rows[2].Cells)
		isNarrow := narrowerBy > 1 && !headsGroups && nextHeadsFigures || narrowerBy > 1 && setApart
		return im.allWords(next.Cells) && (isNarrow || narrowerBy >= 0 && setApart && nextHeadsFigures)
	}
	// A lone cell over the results is a header with an empty corner.
	return len(next.Cells) != 2 || row.Cells[0].Column != next.Cells[1].Column || setApart
}
