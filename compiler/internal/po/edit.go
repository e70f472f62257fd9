package po

import (
	"slices"
	"strings"
)

// IsUnicode reports whether the file can be edited in place. Any other must be written anew, by Bytes.
func (f *File) IsUnicode() bool { return !f.legacyCharset }

// Replace returns the text of the file with one entry in place of another. Every other line
// stays as it is, and so do the entry's own where only its translation differs.
func (f *File) Replace(old, new *Entry) string {
	text := f.Source.Text
	start, written := old.StringSpan.Start, &writer{}
	at := slices.IndexFunc(f.Entries, func(e *Entry) bool { return e.stringEnd == old.stringEnd })
	if was := f.Entries[at]; was.Original == new.Original && was.Previous == new.Previous && !was.Obsolete &&
		slices.Equal(was.Comments, new.Comments) && slices.Equal(was.Flags, new.Flags) {
		written.field("", "msgstr", new.Translation())
	} else {
		start = f.startOf(old)
		written.entry(new)
	}
	return text[:start] + strings.TrimSuffix(written.String(), "\n") + text[old.stringEnd:]
}

// Insert returns the text of the file with a new entry after another, or after the header where that is nil.
func (f *File) Insert(after, new *Entry) string {
	var written writer
	written.entry(new)
	text := f.Source.Text
	if after == nil {
		after = f.Header
	}
	if after == nil {
		return written.String() + "\n" + text
	}
	return text[:after.stringEnd] + "\n\n" + strings.TrimSuffix(written.String(), "\n") + text[after.stringEnd:]
}

// startOf returns the offset of an entry's first line: all since the entry before belongs to it.
func (f *File) startOf(e *Entry) (start int) {
	for _, other := range append([]*Entry{f.Header}, f.Entries...) {
		if other != nil && other.stringEnd < e.stringEnd {
			start = max(start, other.stringEnd)
		}
	}
	rest := f.Source.Text[start:]
	return start + len(rest) - len(strings.TrimLeftFunc(rest, isPadding))
}
