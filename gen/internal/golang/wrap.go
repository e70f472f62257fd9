package golang

import (
	"bytes"
	"go/scanner"
	"go/token"
	"unicode/utf8"

	"github.com/dave/jennifer/jen"
)

// maxLineWidth leaves room for the indentation that gofmt adds.
const maxLineWidth = 112

// breakLongLines opens up the composite literals of long lines, which gofmt never does.
// It takes jennifer's source, in which no block opens and closes on one line, and no string spans two.
func breakLongLines(source []byte) []byte {
	out := make([]byte, 0, len(source)+len(source)/16)
	for _, line := range bytes.SplitAfter(source, []byte("\n")) {
		out = appendBroken(out, line)
	}
	return out
}

func appendBroken(out, line []byte) []byte {
	if len(line) <= maxLineWidth {
		return append(out, line...)
	}
	cuts, width := widestLiteral(line)
	if width <= maxLineWidth || cuts == nil {
		return append(out, line...)
	}
	out = appendBroken(out, line[:cuts[0]+1])
	used := maxLineWidth
	for i, cut := range cuts[1:] {
		element := bytes.TrimSpace(line[cuts[i]+1 : cut])
		size := utf8.RuneCount(element) + len(", ")
		used += size
		if used > maxLineWidth {
			out, used = append(out, '\n'), size
		}
		out = append(appendBroken(out, element), ',')
	}
	return appendBroken(append(out, '\n'), line[cuts[len(cuts)-1]:])
}

// widestLiteral returns where a composite literal has its braces and the commas
// between its elements, and about how wide gofmt makes the line without its comment.
func widestLiteral(line []byte) (widest []int, width int) {
	const minLiteral = 24 // breaking a shorter one gains nothing
	var tokens scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(line))
	tokens.Init(file, line, nil, 0)
	var open [][]int // the cuts of each bracket that is open
	span := minLiteral
	for {
		position, kind, text := tokens.Scan()
		if kind == token.EOF {
			return widest, width
		}
		width += widthOf(kind, text)
		at, last := file.Offset(position), len(open)-1
		switch {
		case kind == token.LBRACE, kind == token.LPAREN, kind == token.LBRACK:
			open = append(open, []int{at})
		case last < 0:
		case kind == token.COMMA:
			open[last] = append(open[last], at)
		case kind == token.RBRACE && at-open[last][0] > span:
			widest, span, open = append(open[last], at), at-open[last][0], open[:last]
		case kind == token.RBRACE, kind == token.RPAREN, kind == token.RBRACK:
			open = open[:last]
		}
	}
}

func widthOf(kind token.Token, text string) int {
	switch {
	case kind.IsLiteral():
		return utf8.RuneCountInString(text)
	case kind.IsKeyword(), kind == token.COMMA, kind == token.COLON:
		return len(kind.String()) + 1
	case kind.Precedence() > token.LowestPrec, kind == token.DEFINE, kind == token.ASSIGN:
		return len(kind.String()) + 2
	}
	return len(kind.String())
}

// filledLines returns string literals for a list, with a new line wherever one is full.
func filledLines(texts []string) []jen.Code {
	used := 0
	return mapped(texts, func(text string) jen.Code {
		size := utf8.RuneCountInString(text) + len(`"", `)
		used += size
		if used > maxLineWidth && used > size {
			used = size
			return jen.Line().Lit(text)
		}
		return jen.Lit(text)
	})
}
