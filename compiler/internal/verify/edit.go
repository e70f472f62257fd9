package verify

import (
	"regexp"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func fix(title string, edits ...diag.Edit) diag.Fix { return diag.Fix{Title: title, Edits: edits} }

func insert(source *diag.Source, at int, text string) diag.Edit {
	return diag.Edit{Span: diag.Span{Source: source, Start: at, End: at}, Text: text}
}

// A line is a line of a table, without its line end and without a brace that closes the table.
type line struct {
	diag.Span
	bars []int // the offset of each `|`
}

// lineOf returns the line on which a part of a table starts.
func lineOf(part diag.Span) line {
	text := part.Source.Text
	l := line{Span: diag.Span{Source: part.Source, Start: strings.LastIndexByte(text[:part.Start], '\n') + 1}}
	whole, _, _ := strings.Cut(text[l.Start:], "\n")
	l.End = l.Start + len(whole)
	braces := 0
	for _, at := range lineToken.FindAllStringIndex(whole, -1) {
		switch offset := l.Start + at[0]; {
		case text[offset] == '|':
			l.bars, braces = append(l.bars, offset), 0
		case text[offset] == '{':
			braces++
		case text[offset] == '}' && braces > 0:
			braces--
		case text[offset] == '}' && offset > part.Start:
			l.End = offset
			return l
		}
	}
	return l
}

// lineToken finds bars and braces, and the texts and comments in which they do not count.
var lineToken = regexp.MustCompile(`[|{}]|#.*|"(?:\\.|[^"\\])*"|[„“](?:\\.|[^“”"\\])*[“”"]`)

// remove takes out the line, with its comment.
func (l line) remove() diag.Edit {
	if strings.HasPrefix(l.Source.Text[l.End:], "\n") {
		l.End++
	}
	return diag.Edit{Span: l.Span}
}

// align writes cells as a line whose bars stand under those of l, as far as the cells leave room. The
// cell between the bars of `||` is empty.
func (l line) align(cells []string) string {
	text := l.Text()
	aligned := text[:len(text)-len(strings.TrimLeft(text, " \t"))] + "|"
	for i, cell := range cells {
		if cell != "" {
			aligned += " " + cell + " "
		}
		if cell != "" && i+1 < len(l.bars) {
			aligned += strings.Repeat(" ", max(0, phrase.Width(text[:l.bars[i+1]-l.Start])-phrase.Width(aligned)))
		}
		aligned += "|"
	}
	return aligned
}

// addCell puts a cell after the last bar.
func (l line) addCell(cell string, width int) diag.Edit {
	return insert(l.Source, l.bars[len(l.bars)-1]+1, " "+cell+strings.Repeat(" ", width-phrase.Width(cell))+" |")
}
