package diag

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Unit is what a column counts.
type Unit int

// The units.
const (
	CodePoints Unit = iota
	UTF16Units
	UTF8Bytes
)

// SavedOffset returns the byte offset in the saved file of a byte offset in Text.
// An offset among letters that decoding has composed or reordered gives their start.
func (s *Source) SavedOffset(offset int) int {
	if s.Saved == "" {
		return max(0, min(offset, len(s.Text)))
	}
	line, before := s.savedBefore(offset)
	saved := s.savedIndex()
	return saved.lines[line-1].offset + saved.size(before)
}

// SavedPosition returns the line and column that an editor shows for a byte
// offset in Text. Both start at 1; a byte order mark takes no column.
func (s *Source) SavedPosition(offset int, unit Unit) (line, column int) {
	line, before := s.savedBefore(offset)
	return line, 1 + unit.count(before)
}

// Offset returns the byte offset in Text of a position as SavedPosition gives it.
// A column past its line gives the line's end, and a line past the file the file's end.
func (s *Source) Offset(line, column int, unit Unit) int {
	starts := s.starts()
	switch {
	case line < 1:
		return 0
	case line > len(starts):
		return len(s.Text)
	}
	saved, at := s.savedLine(line), 0
	for left := column - 1; at < len(saved); {
		_, size := utf8.DecodeRuneInString(saved[at:])
		left -= unit.count(saved[at : at+size])
		if left < 0 {
			break
		}
		at += size
	}
	return starts[line-1] + align(saved, s.Line(line), func(p place) bool { return p.saved > at }).decoded
}

func (u Unit) count(text string) (n int) {
	switch u {
	case CodePoints:
		return utf8.RuneCountInString(text)
	case UTF8Bytes:
		return len(text)
	case UTF16Units:
		for _, r := range text {
			n++
			if r > 0xffff {
				n++
			}
		}
		return n
	default:
		panic(unhandled.Case(u))
	}
}

// savedBefore returns the line of an offset, and the saved text of that line up to it.
func (s *Source) savedBefore(offset int) (line int, before string) {
	offset = max(0, min(offset, len(s.Text)))
	line = s.lineOf(offset)
	saved, at := s.savedLine(line), offset-s.starts()[line-1]
	return line, saved[:align(saved, s.Line(line), func(p place) bool { return p.decoded > at }).saved]
}

// savedLine relies on decoding to keep the number of lines.
func (s *Source) savedLine(line int) string {
	if s.Saved == "" {
		return s.Line(line)
	}
	return s.savedIndex().lines[line-1].text
}

// A place is one point of a line, as byte offsets in its two forms.
type place struct{ saved, decoded int }

// align returns the last place that the two forms of a line share before one that is past the goal.
func align(saved, decoded string, past func(place) bool) place {
	var at, last place
	for at.saved < len(saved) && at.decoded < len(decoded) {
		letter := firstLetter(saved[at.saved:])
		composed := norm.NFC.String(letter)
		next := place{saved: at.saved + len(letter), decoded: at.decoded}
		// Code points are counted, not bytes: in a refused file, one may stand in for another.
		for i := range composed {
			inside := place{saved: at.saved + i, decoded: next.decoded}
			if composed == letter && !past(inside) {
				last = inside
			}
			_, size := utf8.DecodeRuneInString(decoded[next.decoded:])
			next.decoded += size
		}
		if past(next) {
			break
		}
		at, last = next, next
	}
	return last
}

// firstLetter returns the first code point of text and all that may combine with it.
func firstLetter(text string) string {
	for i := range text {
		if i > 0 && norm.NFC.PropertiesString(text[i:]).BoundaryBefore() {
			return text[:i]
		}
	}
	return text
}

// A savedFile is Source.Saved cut into lines.
type savedFile struct {
	isUTF16 bool
	lines   []savedLine
}

type savedLine struct {
	offset int    // in the saved bytes
	text   string // in UTF-8, without its line end
}

// size returns how many bytes text takes in the file.
func (f *savedFile) size(text string) int {
	if f.isUTF16 {
		return 2 * UTF16Units.count(text)
	}
	return len(text)
}

func (s *Source) savedIndex() *savedFile {
	s.savedOnce.Do(func() {
		text := s.Saved
		switch {
		case strings.HasPrefix(text, "\xff\xfe"):
			text, s.saved.isUTF16 = fromUTF16(text, binary.LittleEndian), true
		case strings.HasPrefix(text, "\xfe\xff"):
			text, s.saved.isUTF16 = fromUTF16(text, binary.BigEndian), true
		}
		rest := strings.TrimLeft(text, "\ufeff")
		offset := s.saved.size(text[:len(text)-len(rest)])
		for range s.starts() {
			end := strings.IndexAny(rest, "\r\n")
			next := end + 1
			switch {
			case end < 0:
				end, next = len(rest), len(rest)
			case strings.HasPrefix(rest[end:], "\r\n"):
				next++
			}
			s.saved.lines = append(s.saved.lines, savedLine{offset: offset, text: rest[:end]})
			offset, rest = offset+s.saved.size(rest[:next]), rest[next:]
		}
	})
	return &s.saved
}

func fromUTF16(data string, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16([]byte{data[2*i], data[2*i+1]})
	}
	return string(utf16.Decode(units))
}
