package diag

import (
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// A Source is a decoded file: UTF-8 in NFC, with "\n" ending its lines.
type Source struct {
	Name string // the path as the caller gave it
	Text string
	// Saved holds the bytes of the file where they are not those of Text: it may be in
	// UTF-16, or have a byte order mark, other line ends or decomposed accents.
	Saved string

	savedOnce  sync.Once
	saved      savedFile
	indexOnce  sync.Once
	lineStarts []int
}

func (s *Source) starts() []int {
	s.indexOnce.Do(func() {
		s.lineStarts = []int{0}
		for i := 0; i < len(s.Text); i++ {
			if s.Text[i] == '\n' {
				s.lineStarts = append(s.lineStarts, i+1)
			}
		}
	})
	return s.lineStarts
}

// Position returns the line and column of a byte offset. Both start at 1, and
// columns count Unicode code points.
func (s *Source) Position(offset int) (line, column int) {
	offset = max(0, min(offset, len(s.Text)))
	line = s.lineOf(offset)
	return line, 1 + utf8.RuneCountInString(s.Text[s.starts()[line-1]:offset])
}

func (s *Source) lineOf(offset int) int { return sort.SearchInts(s.starts(), offset+1) }

// Line returns a line without its line end, or "" where there is no such line.
func (s *Source) Line(line int) string {
	starts := s.starts()
	if line < 1 || line > len(starts) {
		return ""
	}
	text, _, _ := strings.Cut(s.Text[starts[line-1]:], "\n")
	return text
}

// A Span is a stretch of a source, in byte offsets with End excluded.
// The zero Span stands for no place.
type Span struct {
	Source     *Source
	Start, End int
}

// Text returns the text that the span covers.
func (s Span) Text() string {
	if s.Source == nil {
		return ""
	}
	return s.Source.Text[s.Start:s.End]
}

// File returns the name of the span's source, or "" for the zero Span.
func (s Span) File() string {
	if s.Source == nil {
		return ""
	}
	return s.Source.Name
}

// Position returns where the span starts, or 0, 0 for the zero Span.
func (s Span) Position() (line, column int) {
	if s.Source == nil {
		return 0, 0
	}
	return s.Source.Position(s.Start)
}

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span {
	return Span{Source: s.Source, Start: s.Start, End: last.End}
}
