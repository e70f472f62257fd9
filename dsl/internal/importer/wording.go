package importer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// slot stands for a figure in a wording. No cell has a line break.
const slot = "\n"

var (
	// figureInWords has, in its groups, what stands before a figure, its sign, and the figure.
	figureInWords = lazy.Regexp(`(?i)(|\pL+)([-+−–]?)(` + someDice + `(?:[-+−–]\d+\b)?|` +
		`\d+(?:[.,]\d+| \d{3}\b)*(?:[½¼¾]|(?:st|nd|rd|th)\b)?|[½¼¾])`)
	// aWord is a sign of length, or more than the k of `1-5k` and the x of `1d6+1 x 10`, which may belong to one
	// figure or to all.
	aWord       = lazy.Regexp(`\pL{2}|['"’”′″]`)
	signInWords = lazy.Regexp(`(?i)^m[ií]nus `)
	addsToWord  = lazy.Regexp(`\pL\+\d`)
	// runTogether finds figures that may be pieces of one.
	runTogether = lazy.Regexp(slot + `[ .,]?` + slot + `|\.` + slot)
	// noAmount finds the figures that only tell things apart: in a reference, or with a zero that a number would lose.
	noAmount = lazy.Regexp(`(?i)\b(?:see|page|pp?|table|chapter|viz|strana|siehe|seite)\b|(?:^|[^\d., ]|\D )0\d`)
)

// cutFigures returns a cell's wording and the figures in it, or none where one is part of a code such as `H2`.
// Only the first figure takes its sign, as a later dash may join two, and after a word only if the column hasSigns.
func cutFigures(text string, hasSigns bool) (wording string, figures []string) {
	end := 0
	for _, at := range figureInWords().FindAllStringSubmatchIndex(text, -1) {
		word, hasSign, start := text[at[2]:at[3]], at[5] > at[4], at[4]
		switch {
		case hasSign && (figures != nil || word != "" && !hasSigns):
			start = at[5]
		case !hasSign && len(word) == 1 && !strings.EqualFold(word, "x"):
			return "", nil
		}
		wording += text[end:start] + slot
		figures, end = append(figures, text[start:at[1]]), at[1]
	}
	if runTogether().MatchString(wording) || noAmount().MatchString(text) {
		return "", nil
	}
	return wording + text[end:], figures
}

// sharedWording returns the wording that two thirds of the cells have, and their figures by row.
func (c *column) sharedWording() (wording string, rows [][]string) {
	const mostWords = 8
	hasSigns, wordings := c.hasCell(addsToWord), make([]string, len(c.cells))
	rows = make([][]string, len(c.cells))
	isSame := func(a, b string) bool {
		return printed.SameUnit(strings.ReplaceAll(a, slot, " # "), strings.ReplaceAll(b, slot, " # "))
	}
	lead := 0 // a majority is found in one pass, by letting the others cancel it
	for i, cell := range c.cells {
		wordings[i], rows[i] = cutFigures(cell.Text, hasSigns)
		switch {
		case rows[i] == nil:
		case lead == 0:
			wording, lead = wordings[i], 1
		case isSame(wording, wordings[i]):
			lead++
		default:
			lead--
		}
	}
	count, values := 0, 0
	for i, cell := range c.cells {
		if !isBlank(cell.Text) && !isVague(cell.Text) {
			values++
		}
		if rows[i] != nil && isSame(wording, wordings[i]) && len(rows[i]) == strings.Count(wording, slot) {
			count++
		} else {
			rows[i] = nil
		}
	}
	if count < 2 || 3*count < 2*values || strings.Count(wording, " ") >= mostWords ||
		!aWord().MatchString(wording) || signInWords().MatchString(wording) {
		return "", nil
	}
	return wording, rows
}

// readWording writes a column whose cells differ only in their figures, as `10 + level` and `15 + level` do.
// The figures that differ get a field each, the wording goes to the label, and other cells go to a field of text.
// Else it returns nil.
func (im *importer) readWording(t *table, c *column) (columns []*column) {
	const mostFigures = 4 // as in `5'2"–6'4"`
	wording, rows := c.sharedWording()
	example := slices.IndexFunc(rows, func(row []string) bool { return row != nil })
	if example < 0 {
		return nil
	}
	var parts []part
	for at, shown := range rows[example] {
		p := part{column: c.clone(), suffix: strconv.Itoa(len(parts) + 1)}
		differs := false
		for i, row := range rows {
			p.cells[i].Text = ""
			if row != nil {
				p.cells[i].Text, differs = row[at], differs || row[at] != shown
			}
		}
		if differs {
			p.readings = im.lookAtResults(p.column)
			if p.readings.count(figure, empty) < len(rows) {
				return nil
			}
			parts, shown = append(parts, p), "["+p.suffix+"]"
			if im.holdsDice(p.column) && strings.HasPrefix(rows[example][at], "+") { // which dice do not keep
				shown = "+" + shown
			}
		}
		wording = strings.Replace(wording, slot, shown, 1)
	}
	if len(parts) == 0 || len(parts) > mostFigures {
		return nil
	}
	if len(parts) == 1 {
		wording = strings.Replace(wording, "[1]", "…", 1)
	}
	im.assume("the cells under %s read %s, so the figures are the results; `--text %s` keeps the column as printed",
		c.called(), phrase.Quote(wording), c.letter)
	for _, p := range parts {
		if len(parts) > 1 {
			p.name = im.names.local(c.name+" "+p.suffix, "result")
			p.mark(p.suffix)
		}
		p.mark("(" + wording + ")")
		columns = append(columns, im.writeWithUnits(t, p.column, p.readings)...)
	}
	rest := c.clone()
	for i, row := range rows {
		if row != nil {
			rest.cells[i].Text = ""
		}
	}
	if len(withoutBlanks(rest.cells)) > 0 {
		columns = append(columns, im.textBeside(rest))
	}
	return columns
}
