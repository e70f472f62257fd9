package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"
)

// A Scanner reads tokens one by one. A copy of it reads ahead without moving it.
type Scanner struct {
	text      string
	at        int
	line      int
	lineStart int
}

// New returns a scanner of all of text.
func New(text string) *Scanner { return &Scanner{text: text, line: 1} }

// Between returns a scanner of text[start:end] whose tokens keep their offsets in text.
func Between(text string, start, end int) Scanner {
	return Scanner{text: text[:end], at: start, line: 1, lineStart: start}
}

// Next returns the next token that is not a comment. The error is always nil.
func (s *Scanner) Next() (Token, error) { return s.Code(), nil }

// Code returns the next token that is not a comment.
func (s *Scanner) Code() Token {
	for {
		if t := s.Scan(); t.Type != Comment {
			return t
		}
	}
}

// Scan returns the next token, which may be a comment.
func (s *Scanner) Scan() Token {
	s.skipSpace()
	start := s.at
	kind, size := classify(s.text[start:])
	s.at += size
	return Token{
		Type:  kind,
		Value: s.text[start:s.at],
		Pos:   lexer.Position{Offset: start, Line: s.line, Column: start - s.lineStart + 1},
	}
}

// Row widens the bar just scanned to the rest of its line, or to the brace
// that closes the table there. So a long table costs one token a row until it is read.
func (s *Scanner) Row(bar Token) Token {
	rest := restOfLine(s.text[s.at:])
	end := s.at + len(rest)
	if strings.Contains(rest, "}") {
		line, depth := Between(s.text, s.at, end), 0
		for t := line.Code(); t.Type != EOF; t = line.Code() {
			depth += BraceStep(t.Type)
			if depth < 0 {
				if next := line.Code(); next.Type != Bar && next.Type != DoubleBar {
					end = t.Pos.Offset
				}
				break
			}
		}
	}
	s.at = end
	return Token{Type: Row, Value: s.text[bar.Pos.Offset:end], Pos: bar.Pos}
}

// BraceStep returns what a token adds to the number of open braces.
func BraceStep(kind Kind) int {
	switch kind {
	case OpenBrace:
		return 1
	case CloseBrace:
		return -1
	}
	return 0
}

// IsSpace reports whether r is a space within a line.
func IsSpace(r rune) bool {
	return r == ' ' || r == '\t' || r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r)
}

func (s *Scanner) skipSpace() {
	for s.at < len(s.text) {
		switch c := s.text[s.at]; {
		case c == ' ' || c == '\t':
			s.at++
		case c == '\n':
			s.at++
			s.line, s.lineStart = s.line+1, s.at
		case c < utf8.RuneSelf:
			return
		default:
			r, size := utf8.DecodeRuneInString(s.text[s.at:])
			if !IsSpace(r) {
				return
			}
			s.at += size
		}
	}
}

func restOfLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// classify returns the kind and length of the token that text starts with.
func classify(text string) (Kind, int) {
	if text == "" {
		return EOF, 0
	}
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case isDigit(r):
		return number(text)
	case startsName(r):
		size = wordLength(text)
		if IsReserved(text[:size]) {
			return Reserved, size
		}
		if bangLength(text[size:]) > 0 && isDie(text[:size]) {
			return Dice, size + len("!")
		}
		return Name, size
	case r == '#':
		return Comment, len(restOfLine(text))
	case r == '"' || r == '„' || r == '“':
		return quoted(text)
	case IsMinus(r) && strings.HasPrefix(text[size:], ">"):
		return Arrow, size + 1
	case IsMinus(r):
		return Minus, size
	}
	if len(text) >= 2 {
		if kind := pairSign(text[:2]); kind != 0 {
			return kind, 2
		}
	}
	return singleSign(r), size
}

func pairSign(pair string) Kind {
	switch pair {
	case "||":
		return DoubleBar
	case "..":
		return DotDot
	case "<=":
		return LessEqual
	case ">=":
		return GreaterEqual
	case "==":
		return Equal
	case "!=":
		return NotEqual
	case "??":
		return Coalesce
	case "&&", "<>", "=<", "=>", "//", "/*", "**", ":=":
		return Stray
	}
	return 0
}

var asciiSigns = func() (kinds [utf8.RuneSelf]Kind) {
	for kind, sign := range signs {
		if len(sign) == 1 {
			kinds[sign[0]] = Kind(kind)
		}
	}
	return kinds
}()

func singleSign(r rune) Kind {
	switch {
	case r < utf8.RuneSelf && asciiSigns[r] != 0:
		return asciiSigns[r]
	case r == '≤':
		return LessEqual
	case r == '≥':
		return GreaterEqual
	case r == '≠':
		return NotEqual
	case r == '×':
		return Times
	}
	return Stray
}

// IsMinus reports whether r is a hyphen, a minus sign or a short dash.
func IsMinus(r rune) bool { return r == '-' || r == '−' || '\u2010' <= r && r <= '–' }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// startsName reports whether a name may begin with r.
func startsName(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '_' || 'a' <= r|0x20 && r|0x20 <= 'z'
	}
	return unicode.IsLetter(r) && !IsInvisible(r)
}

// ContinuesName reports whether a name may hold r after its first letter.
func ContinuesName(r rune) bool {
	return startsName(r) || isDigit(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Mn, unicode.Mc) && !IsInvisible(r)
}

// IsInvisible reports whether r leaves no mark on the screen.
func IsInvisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func wordLength(text string) int {
	for i, r := range text {
		if !ContinuesName(r) {
			return i
		}
	}
	return len(text)
}

func digitsLength(text string) (n int) {
	for n < len(text) && isDigit(rune(text[n])) {
		n++
	}
	return n
}

// number takes `1.000.000` whole, so that the parser can say what is wrong with it.
func number(text string) (Kind, int) {
	whole := digitsLength(text)
	size := whole
	for size+1 < len(text) && text[size] == '.' && isDigit(rune(text[size+1])) {
		size += 1 + digitsLength(text[size+1:])
	}
	suffix := text[size : size+wordLength(text[size:])]
	switch {
	case suffix == "":
		return Number, size
	case size == whole && isDie(suffix):
		size += len(suffix)
		return Dice, size + bangLength(text[size:])
	}
	return BadNumber, size + len(suffix)
}

func quoted(text string) (Kind, int) {
	opener, start := utf8.DecodeRuneInString(text)
	escaped := false
	for i, r := range text[start:] {
		switch {
		case r == '\n':
			return OpenString, start + i + wrappedEnd(text[start+i:])
		case escaped:
			escaped = false
		case r == '\\':
			escaped = true
		case opener == '"' && r == '"', opener != '"' && r == '”', opener == '„' && r == '“':
			return String, start + i + utf8.RuneLen(r)
		case r == opener: // a second string begins, so the first was closed with the wrong mark
			return OpenString, start + i
		}
	}
	return OpenString, len(text)
}

// wrappedEnd returns the length of the line after an open string, with its line
// break, if it holds the rest of that string. So the two lines get one error.
func wrappedEnd(text string) int {
	line := restOfLine(text[1:])
	if at := strings.IndexByte(line, '"'); at < 0 || at != len(line)-1 {
		return 0
	}
	return 1 + len(line)
}

// Inside returns a String token without its quotation marks, and where that starts in it.
func Inside(quoted string) (text string, offset int) {
	_, first := utf8.DecodeRuneInString(quoted)
	_, last := utf8.DecodeLastRuneInString(quoted)
	return quoted[first : len(quoted)-last], first
}
