package report

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// The encodings of a file that a fix can be given for, under their IANA names.
const (
	utf8Encoding    = "utf-8"
	utf16LEEncoding = "utf-16le"
	utf16BEEncoding = "utf-16be"
)

// encodingOf returns "" for a file that is not Unicode.
func encodingOf(source *diag.Source) string {
	switch {
	case strings.HasPrefix(source.Saved, "\xff\xfe"):
		return utf16LEEncoding
	case strings.HasPrefix(source.Saved, "\xfe\xff"):
		return utf16BEEncoding
	case utf8.ValidString(source.Saved):
		return utf8Encoding
	}
	return ""
}

// savedFixes returns the fixes that a tool can apply to the files as they were
// saved. Their edits are in order, and end their lines as those files do.
func savedFixes(d diag.Diagnostic) []diag.Fix {
	unsafe := func(e diag.Edit) bool { return e.Span.Source == nil || encodingOf(e.Span.Source) == "" }
	var fixes []diag.Fix
	for _, fix := range d.Fixes {
		if len(fix.Edits) == 0 || slices.ContainsFunc(fix.Edits, unsafe) {
			continue
		}
		edits := slices.Clone(fix.Edits)
		slices.SortStableFunc(edits, func(a, b diag.Edit) int {
			return cmp.Or(cmp.Compare(a.Span.File(), b.Span.File()), a.Span.Start-b.Span.Start, a.Span.End-b.Span.End)
		})
		for i, edit := range edits {
			edits[i].Text = strings.ReplaceAll(edit.Text, "\n", savedLineEnd(edit.Span.Source, 0))
		}
		fixes = append(fixes, diag.Fix{Title: fix.Title, Edits: edits})
	}
	return fixes
}

// savedLineEnd returns the characters that end the line of an offset in the saved file.
func savedLineEnd(source *diag.Source, offset int) string {
	rest := strings.IndexByte(source.Text[offset:], '\n')
	if rest < 0 || source.Saved == "" {
		return "\n"
	}
	saved := source.Saved[source.SavedOffset(offset+rest):source.SavedOffset(offset+rest+1)]
	return strings.ReplaceAll(saved, "\x00", "") // without its zero bytes, UTF-16 reads as ASCII
}

// savedRegionOf counts the code points of the saved file, where an accent may be one of its own.
func savedRegionOf(span diag.Span) region {
	var r region
	if span.Source != nil {
		r.line, r.column = span.Source.SavedPosition(span.Start, diag.CodePoints)
		r.endLine, r.endColumn = span.Source.SavedPosition(max(span.Start, span.End), diag.CodePoints)
	}
	return r
}
