// Package po reads and writes gettext PO files. It keeps everything that a
// translator or an editor put into one: comments, flags, previous texts,
// header fields, gettext's own plurals and obsolete entries.
package po

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// A File is a PO file.
type File struct {
	Source  *diag.Source
	Header  *Entry // the entry without context and msgid; nil where there is none
	Entries []*Entry
	// Trailer holds the comment lines after the last entry, as written.
	Trailer []string

	legacyCharset bool
}

// An Entry is one message with its comments.
type Entry struct {
	Comments   []string // `# `, the translator's
	Extracted  []string // `#.`
	References []string // `#:`
	Flags      []string // `#,`
	Previous   Original // `#|`: what a fuzzy translation was made for
	Original
	Strings  []string // msgstr, or msgstr[0], msgstr[1], … where there is a Plural
	Obsolete bool     // `#~`

	IDSpan, StringSpan diag.Span // the first lines of msgid and msgstr
	stringEnd          int       // of the last line of msgstr
}

// An Original is the source side of an entry.
type Original struct{ Context, ID, Plural string }

// Translation returns the first msgstr.
func (e *Entry) Translation() string { return e.Strings[0] }

// Translated reports whether any msgstr holds anything that can be seen.
func (e *Entry) Translated() bool {
	visible := func(r rune) bool { return !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) }
	return slices.ContainsFunc(e.Strings, func(s string) bool { return strings.ContainsFunc(s, visible) })
}

// Fuzzy reports whether the entry is marked as needing work.
func (e *Entry) Fuzzy() bool { return slices.Contains(e.Flags, "fuzzy") }

// SetFlag adds or removes a flag. As in gettext, `fuzzy` comes first.
func (e *Entry) SetFlag(flag string, on bool) {
	switch at := slices.Index(e.Flags, flag); {
	case on && at < 0 && flag == "fuzzy":
		e.Flags = append([]string{flag}, e.Flags...)
	case on && at < 0:
		e.Flags = append(slices.Clip(e.Flags), flag)
	case !on && at >= 0:
		e.Flags = slices.Delete(slices.Clone(e.Flags), at, at+1)
	}
}

// Field returns a field of the header, and whether it is there.
func (f *File) Field(name string) (string, bool) {
	lines, at := f.findField(name)
	if at < 0 {
		return "", false
	}
	_, value, _ := strings.Cut(lines[at], ":")
	return strings.TrimSpace(value), true
}

// SetField changes a field of the header in its place, or adds it at the end.
func (f *File) SetField(name, value string) {
	lines, at := f.findField(name)
	if at < 0 {
		lines = append(lines, name+": "+value)
	} else {
		lines[at] = name + ": " + value
	}
	f.setFields(lines)
}

// RemoveField takes a field out of the header.
func (f *File) RemoveField(name string) {
	if lines, at := f.findField(name); at >= 0 {
		f.setFields(slices.Delete(lines, at, at+1))
	}
}

func (f *File) setFields(lines []string) {
	var header Entry
	if f.Header != nil {
		header = *f.Header
	}
	header.Strings = []string{strings.Join(lines, "\n") + "\n"}
	f.Header = &header
}

func (f *File) findField(name string) (lines []string, at int) {
	if f.Header != nil {
		lines = strings.FieldsFunc(f.Header.Translation(), func(r rune) bool { return r == '\n' })
	}
	return lines, slices.IndexFunc(lines, func(line string) bool {
		key, _, _ := strings.Cut(line, ":")
		return strings.EqualFold(strings.TrimSpace(key), name)
	})
}
