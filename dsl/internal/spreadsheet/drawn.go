package spreadsheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

var (
	// A ruler has a run of dashes for each column, and a border is that of a table in boxes.
	ruler    = lazy.Regexp(`(?m)^ *(?:(?:-{2,} +)+-{2,}|(?:={2,} +)+={2,}) *$`)
	border   = lazy.Regexp(`(?m)^ *\+(?::?[-=]+:?\+){2,} *$`)
	fullRule = lazy.Regexp(`^ *-{3,} *$`)
	// otherBlock is a heading or a fence.
	otherBlock = lazy.Regexp("^ *(?:#+ |```|~~~)")
)

// A drawing is a table that is laid out in plain text, as Pandoc and reStructuredText have it.
type drawing struct {
	diag.Span
	header   []diag.Span   // its lines
	body     [][]diag.Span // the lines of each row
	starts   []int         // the place in a line of each column; nil where bars part them
	width    int
	isFenced bool
}

type textLines []diag.Span

func (ls textLines) is(at int, pattern lazy.Pattern) bool {
	return at >= 0 && at < len(ls) && pattern().MatchString(ls[at].Text())
}

func (ls textLines) isBlank(at int) bool { return at >= len(ls) || isBlankLine(ls[at]) }

func isBlankLine(line diag.Span) bool { return strings.TrimSpace(line.Text()) == "" }

// ends reports whether no row can stand at a line.
func (ls textLines) ends(at int) bool {
	return at >= len(ls) || ls.is(at, ruler) || ls.is(at, fullRule) || ls.is(at, otherBlock)
}

func isDrawn(text string) bool { return ruler().MatchString(text) || border().MatchString(text) }

// findDrawings returns the tables under a ruler or in boxes, which Markdown takes for prose.
func findDrawings(source *diag.Source) (found []drawing) {
	if !isDrawn(source.Text) {
		return nil
	}
	var ls textLines
	lines(source, func(line diag.Span) *diag.Diagnostic {
		ls = append(ls, line)
		return nil
	})
	for at, free, isFenced := 0, 0, false; at < len(ls); at++ {
		var d drawing
		end := at
		switch text := strings.TrimSpace(ls[at].Text()); {
		case strings.HasPrefix(text, "```"), strings.HasPrefix(text, "~~~"):
			isFenced = !isFenced
		case ls.is(at, border):
			d, end = ls.boxed(at)
			at = end - 1 // even if there are only borders
		case ls.is(at, ruler):
			d, end = ls[free:].ruled(at - free)
			end += free
		}
		if len(d.body) > 0 {
			d.isFenced = isFenced
			found, at, free = append(found, d), end-1, end
		}
	}
	return found
}

// boxed reads the table whose top border is at a line, and returns the line after it.
func (ls textLines) boxed(top int) (d drawing, end int) {
	var boxes [][]diag.Span
	hasHeader := false
	for end = top; end < len(ls); end++ {
		text := strings.TrimSpace(ls[end].Text())
		if strings.HasPrefix(text, "+") && strings.Trim(text, "+-=: ") == "" {
			hasHeader = hasHeader || len(boxes) == 1 && strings.Contains(text, "=")
			boxes = append(boxes, nil)
		} else if strings.HasPrefix(text, "|") {
			boxes[len(boxes)-1] = append(boxes[len(boxes)-1], ls[end])
		} else {
			break
		}
	}
	d.Span, d.width = ls[top].To(ls[end-1]), strings.Count(ls[top].Text(), "+")-1
	d.body = slices.DeleteFunc(boxes, func(box []diag.Span) bool { return box == nil })
	if len(d.body) == 2 || len(d.body) > 2 && hasHeader {
		d.header, d.body = d.body[0], d.body[1:]
	}
	if len(d.body) == 1 { // with no borders between them, each line is a row
		d.body = d.rowsOf(d.body[0])
	}
	return d, end
}

// ruled reads the table that has its first ruler at a line, and returns the line after it.
func (ls textLines) ruled(at int) (d drawing, end int) {
	top := at
	for top > 0 && !ls.isBlank(top-1) && !ls.ends(top-1) {
		top--
	}
	if top == at-1 && strings.HasSuffix(ls[top].Text(), ":") { // a sentence that leads up to the table
		top = at
	}
	d.header, d.starts = slices.Clone(ls[top:at]), startsOf(ls[at])
	isFramed := top == at || ls.is(top-1, fullRule) && (top == 1 || ls.isBlank(top-2))
	if isFramed && top < at {
		top--
	}
	var rows []diag.Span
	for last := at; ; last = end {
		end = ls.endOfRows(last+1, isFramed)
		rows = append(rows, ls[last+1:end]...)
		if !ls.is(end, ruler) || ls.isBlank(end+1) || ls.ends(end+1) || captionBelow().MatchString(ls[end+1].Text()) {
			break
		}
		// A ruler in the middle ends the header, or underlines a part of it, or else only parts rows.
		if starts := startsOf(ls[end]); len(d.header) == 0 || !slices.Equal(starts, startsOf(ls[last])) {
			d.header, d.starts, rows = append(d.header, rows...), starts, nil
		}
	}
	d.width = len(d.starts)
	if strings.Contains(ls[at].Text(), "-") && slices.ContainsFunc(rows, isBlankLine) {
		d.body = paragraphsOf(rows)
	} else {
		d.body = d.rowsOf(rows)
	}
	if ls.is(end, ruler) || ls.is(end, fullRule) {
		end++
	}
	d.Span = ls[top].To(ls[end-1])
	return d, end
}

func startsOf(ruler diag.Span) (starts []int) {
	text := ruler.Text()
	for i := range text {
		if text[i] != ' ' && (i == 0 || text[i-1] == ' ') {
			starts = append(starts, i)
		}
	}
	return starts
}

// endOfRows goes on past blank lines only to the rule that closes a frame.
func (ls textLines) endOfRows(first int, isFramed bool) int {
	end := first
	for !ls.ends(end) && !ls.isBlank(end) {
		end++
	}
	closing := end
	for isFramed && end > first && !ls.ends(closing) {
		closing++
	}
	if ls.is(closing, ruler) || ls.is(closing, fullRule) {
		return closing
	}
	return end
}

func paragraphsOf(lines []diag.Span) (rows [][]diag.Span) {
	for i, line := range lines {
		switch {
		case isBlankLine(line):
		case i == 0 || isBlankLine(lines[i-1]):
			rows = append(rows, []diag.Span{line})
		default:
			rows[len(rows)-1] = append(rows[len(rows)-1], line)
		}
	}
	return rows
}

// rowsOf makes a row of each line, unless it only goes on with the words of one cell of the line above.
func (d drawing) rowsOf(lines []diag.Span) (rows [][]diag.Span) {
	for _, line := range lines {
		pieces, _ := d.cut(line)
		filled := slices.DeleteFunc(slices.Clone(pieces), isBlankLine)
		switch {
		case isBlankLine(line):
		case rows != nil && len(filled) == 1 && filled[0] != pieces[0] && d.width > 1:
			rows[len(rows)-1] = append(rows[len(rows)-1], line)
		default:
			rows = append(rows, []diag.Span{line})
		}
	}
	return rows
}
