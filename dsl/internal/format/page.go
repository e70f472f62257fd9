package format

import "github.com/rulec-lang/rulec/internal/phrase"

const (
	// A wider cell overflows its column, or one long cell would pad every other row.
	widestAligned = 80
	deepestIndent = 20
)

// A page holds lines back until they can be aligned with those below them.
type page struct {
	out     []byte
	padding int // spaces that may still be spent on alignment

	text       []byte // of the lines held back
	cellEnds   []int  // offsets in text
	lines      []line
	lineIndent int // of the current line

	inBlock          bool
	blockStart       int  // index in lines
	widenToLastCells bool // a line's last cell also widens its column
}

// A line's cells are those from firstCell up to the next line's.
type line struct {
	indent, firstCell int32
	block             *block // nil outside one
	comment           string
}

// A block is the lines between a pair of braces, whose cells line up.
type block struct{ widths []int }

func (p *page) write(text string) { p.text = append(p.text, text...) }

func (p *page) atCellStart() bool { return len(p.text) == p.cellStart(len(p.cellEnds)) }

func (p *page) space() {
	if !p.atCellStart() {
		p.write(" ")
	}
}

func (p *page) endCell() { p.cellEnds = append(p.cellEnds, len(p.text)) }

func (p *page) trail(comment string) { p.lines[len(p.lines)-1].comment = comment }

func (p *page) cellStart(cell int) int {
	if cell == 0 {
		return 0
	}
	return p.cellEnds[cell-1]
}

func (p *page) cell(i int) []byte { return p.text[p.cellStart(i):p.cellEnds[i]] }

// cellsOf returns the range of a line's cells. Every line must have been ended.
func (p *page) cellsOf(line int) (first, end int) {
	if line+1 < len(p.lines) {
		return int(p.lines[line].firstCell), int(p.lines[line+1].firstCell)
	}
	return int(p.lines[line].firstCell), len(p.cellEnds)
}

func (p *page) endLine() {
	if n := len(p.lines); n > 0 && (len(p.cellEnds) == int(p.lines[n-1].firstCell) || !p.atCellStart()) {
		p.endCell()
	}
}

func (p *page) startLine(indent int, emptyLineBefore bool) {
	if n := len(p.lines); n > 0 && !p.inBlock && p.lines[n-1].comment == "" {
		p.flush()
	}
	if emptyLineBefore {
		p.startLine(0, false)
	}
	p.endLine()
	p.lineIndent = min(indent, deepestIndent)
	p.lines = append(p.lines, line{indent: int32(p.lineIndent), firstCell: int32(len(p.cellEnds))})
}

// beginBlock makes the lines that follow share their columns, up to alignBlock.
func (p *page) beginBlock() {
	p.inBlock, p.blockStart, p.widenToLastCells = true, len(p.lines), false
}

func (p *page) alignBlock() {
	p.endLine()
	var widths []int
	for i := p.blockStart; i < len(p.lines); i++ {
		first, end := p.cellsOf(i)
		if !p.widenToLastCells || end-first == 1 {
			end--
		}
		for column := 0; first+column < end; column++ {
			if column == len(widths) {
				widths = append(widths, 0)
			}
			widths[column] = max(widths[column], alignedWidth(string(p.cell(first+column))))
		}
	}
	shared := &block{widths: widths}
	for i := p.blockStart; i < len(p.lines); i++ {
		p.lines[i].block = shared
	}
	p.inBlock = false
}

// flush writes the lines held back. Comments at the ends of successive lines start in one column.
func (p *page) flush() {
	p.endLine()
	var scratch []byte
	commentColumn := 0
	for i, line := range p.lines {
		if line.comment != "" && (i == 0 || p.lines[i-1].comment == "") {
			commentColumn = 0
			for j := i; j < len(p.lines) && p.lines[j].comment != ""; j++ {
				padding := p.padding
				scratch = p.appendLine(scratch[:0], j)
				commentColumn, p.padding = max(commentColumn, alignedWidth(string(scratch))), padding
			}
		}
		start := len(p.out)
		p.out = p.appendLine(p.out, i)
		if line.comment != "" {
			p.out = append(p.pad(p.out, p.out[start:], commentColumn), line.comment...)
		}
		p.out = append(p.out, '\n')
	}
	p.text, p.cellEnds, p.lines = p.text[:0], p.cellEnds[:0], p.lines[:0]
}

func (p *page) appendLine(out []byte, i int) []byte {
	for range p.lines[i].indent {
		out = append(out, "  "...)
	}
	first, end := p.cellsOf(i)
	for cell := first; cell < end; cell++ {
		out = append(out, p.cell(cell)...)
		if cell < end-1 {
			out = p.pad(out, p.cell(cell), p.lines[i].block.widths[cell-first])
		}
	}
	return out
}

// pad appends the spaces that fill a column after text, and one more.
func (p *page) pad(out, text []byte, column int) []byte {
	for n := column - phrase.Width(string(text)); n > 0 && p.padding > 0; n-- {
		out = append(out, ' ')
		p.padding--
	}
	return append(out, ' ')
}

// alignedWidth is how wide text asks its column to be.
func alignedWidth(text string) int {
	if w := phrase.Width(text); w <= widestAligned {
		return w
	}
	return 0
}
