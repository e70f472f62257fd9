package importer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func standsOut(row spreadsheet.Row) bool { return row.Header || row.Stressed || row.Banner }

// noItem names a row that rightly has no values.
var noItem = lazy.Regexp(`(?i)^(?:none|nothing|normal|naked|un(?:armed|armou?red)|(?:no|ohne|bez) .*|kein.*|žádn.*)$`)

// takeGroups takes out the rows that head a group of rows. It returns for each other row the heading above it,
// if the print shows where the groups end; else the headings become remarks.
func (im *importer) takeGroups(t *table, body []spreadsheet.Row) (rows []spreadsheet.Row, groups []spreadsheet.Cell) {
	if !body[0].Banner {
		body = im.withoutDescriptions(t, body)
	}
	heads := im.findHeadings(body)
	if !slices.Contains(heads, true) {
		return body, nil
	}
	dividesAll := heads[0] && (slices.Contains(heads[1:], true) || standsOut(body[0])) || partsTwins(body, heads)
	none := body[0].Cells[0]
	none.Text = "-"
	group, opener, hasGroups := none, body[0], false
	for i, row := range body {
		switch {
		case heads[i] && i > 0 && heads[i-1] && group.Text != none.Text:
			group.Text += ": " + row.Cells[0].Text
		case heads[i] && (dividesAll || row.Banner || isSetIn(body[i+1])):
			group, hasGroups = row.Cells[0], true
		case heads[i] && im.Empty != EmptyIsNone:
			im.assume("%s heads rows whose end is not shown, and is kept as a comment; `--empty none` makes it a row",
				phrase.Quote(row.Cells[0].Text))
			t.remarks, group = append(t.remarks, row.Cells[0].Text+": "+body[i+1].Cells[0].Text+", …"), none
		default:
			if i > 0 && heads[i-1] {
				opener = row
			} else if im.leavesGroup(row, opener) {
				group = none
			}
			if group.Text != none.Text {
				row = withoutBullet(row)
			}
			rows, groups = append(rows, row), append(groups, group)
		}
	}
	if !hasGroups {
		return rows, nil
	}
	return rows, groups
}

// partsTwins reports whether a name comes again after a heading, which alone then tells the two rows apart.
func partsTwins(body []spreadsheet.Row, heads []bool) bool {
	groupOf, group := map[string]int{}, 1
	for i, row := range body {
		switch name := row.Cells[0].Text; {
		case heads[i]:
			group++
		case name != "" && groupOf[name] > 0 && groupOf[name] < group:
			return true
		default:
			groupOf[name] = group
		}
	}
	return false
}

// findHeadings tells the headings among the cells that stand alone in their rows from items without values.
func (im *importer) findHeadings(body []spreadsheet.Row) []bool {
	if heads := im.headingsAmongFigures(body); heads != nil {
		return heads
	}
	width := len(body[0].Cells)
	isAlone := func(row spreadsheet.Row) bool {
		name := row.Cells[0].Text
		return name != "" && width > 1 && !slices.ContainsFunc(row.Cells[1:], isFilled) && !im.isFigure(name)
	}
	// Where the first heading is not marked, the others need not be.
	arePlain := width > 2 && isAlone(body[0]) && !standsOut(body[0]) &&
		!noItem().MatchString(body[0].Cells[0].Text) && needValues(body)
	heads := make([]bool, len(body))
	for i := len(body) - 2; i >= 0; i-- {
		row, next := body[i], body[i+1]
		isMarked := standsOut(row) && (standsOut(body[0]) || !next.Cells[0].Stressed) || isSetIn(next) && !isSetIn(row)
		heads[i] = row.Banner || isAlone(row) && (isMarked || arePlain && (heads[i+1] || !isAlone(next)))
	}
	return heads
}

// headingsAmongFigures is for rows of bare figures, which two or more lone cells with words divide from the first on.
// Else it returns nil.
func (im *importer) headingsAmongFigures(body []spreadsheet.Row) []bool {
	heads := make([]bool, len(body))
	for i, row := range body {
		hasWords := strings.ContainsFunc(row.Cells[0].Text, unicode.IsLetter)
		heads[i] = hasWords && i < len(body)-1 && !slices.ContainsFunc(row.Cells[1:], isFilled)
		if !heads[0] || !heads[i] && (hasWords || !im.isFigure(row.Cells[0].Text)) {
			return nil
		}
	}
	if !slices.Contains(heads[1:], true) {
		return nil
	}
	return heads
}

// needValues reports whether a row without values would be odd among these. Among gaps or modifiers it is not.
func needValues(body []spreadsheet.Row) bool {
	values, gaps, modifiers := 0, 0, 0
	for _, row := range body[:min(len(body), sampled)] {
		if !slices.ContainsFunc(row.Cells[1:], isFilled) {
			continue
		}
		for _, cell := range row.Cells[1:] {
			switch {
			case !isFilled(cell):
				gaps++
			case modifier().MatchString(cell.Text):
				modifiers++
			default:
				values++
			}
		}
	}
	return values > 0 && 2*gaps < values+modifiers
}

var bullet = lazy.Regexp(`^[-–—•·↳»›└├~] ?(\pL)`)

func withoutBullet(row spreadsheet.Row) spreadsheet.Row {
	row.Cells = slices.Clone(row.Cells)
	row.Cells[0].Text = bullet().ReplaceAllString(row.Cells[0].Text, "$1")
	return row
}

func isSetIn(row spreadsheet.Row) bool {
	return isFilled(row.Cells[0]) && (row.Cells[0].Indented || bullet().MatchString(row.Cells[0].Text))
}

// leavesGroup reports whether a row is set off from the group that begins with another.
func (im *importer) leavesGroup(row, opener spreadsheet.Row) bool {
	return isSetIn(opener) && !isSetIn(row) || im.followsEmptyRow(row) && !im.followsEmptyRow(opener)
}

func (im *importer) followsEmptyRow(row spreadsheet.Row) bool {
	_, found := slices.BinarySearchFunc(im.sheet.Rows, row.Number-1, func(above spreadsheet.Row, number int) int {
		return above.Number - number
	})
	return !found
}

// withoutDescriptions makes remarks of the sentences across a table, which may be about the row above or those below.
func (im *importer) withoutDescriptions(t *table, body []spreadsheet.Row) (rows []spreadsheet.Row) {
	for _, row := range body {
		if text := row.Cells[0].Text; row.Banner && !row.Header && !row.Stressed && !isName(text) {
			im.assume("a sentence across the table is kept as a comment")
			t.remarks = append(t.remarks, text)
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}

// withGroups makes a column of the groups: a result, or a condition where the rows need it to differ.
func (im *importer) withGroups(columns []*column, groups []spreadsheet.Cell) []*column {
	if groups == nil {
		return columns
	}
	c := &column{header: groups[0], letter: columns[0].letter, cells: groups}
	c.header.Text = "Group"
	im.assume("a cell that stands alone in its row heads the rows below it, and goes to the column `Group`")
	if repeatedKeys(columns[:1]) > 0 {
		for i := range c.cells {
			c.cells[i].Covered = true
		}
		return slices.Insert(columns, 0, c)
	}
	return slices.Insert(columns, min(len(columns), max(1, im.Conditions)), c)
}

// withoutSideLabel moves a word that is merged down the whole left side, as `Attacker`, to the next column's header.
func (im *importer) withoutSideLabel(columns []*column) []*column {
	side := columns[0]
	isOwn := func(cell spreadsheet.Cell) bool { return !cell.Covered }
	isMerged := len(side.cells) > 1 && isFilled(side.cells[0]) && !slices.ContainsFunc(side.cells[1:], isOwn)
	if !isMerged || len(columns) < 3 || isFilled(side.header) || isFilled(columns[1].header) {
		return columns
	}
	im.assume("%s stands beside all rows, and so heads column %s", phrase.Quote(side.cells[0].Text), columns[1].letter)
	columns[1].header.Text = side.cells[0].Text
	return columns[1:]
}
