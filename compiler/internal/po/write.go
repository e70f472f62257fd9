package po

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// Bytes returns the file in UTF-8. Texts are broken only after "\n", so that
// a changed word is one changed line in a review.
func (f *File) Bytes() []byte {
	var w writer
	if f.Header != nil {
		w.entry(f.Header)
	}
	for _, e := range f.Entries {
		w.entry(e)
	}
	if len(f.Trailer) > 0 {
		w.WriteString("\n" + strings.Join(f.Trailer, "\n") + "\n")
	}
	return w.Bytes()
}

// Retranslate returns the edits that give an entry another msgstr. There are
// none for a file that is not saved in Unicode, since they would damage it.
func (f *File) Retranslate(e *Entry, translation string) []diag.Edit {
	if f.legacyCharset {
		return nil
	}
	var w writer
	w.field("", "msgstr", translation)
	span := e.StringSpan
	span.End = e.stringEnd
	return []diag.Edit{{Span: span, Text: strings.TrimSuffix(w.String(), "\n")}}
}

type writer struct{ bytes.Buffer }

func (w *writer) entry(e *Entry) {
	if w.Len() > 0 {
		w.WriteByte('\n')
	}
	w.comments("#", e.Comments)
	w.comments("#.", e.Extracted)
	w.comments("#:", e.References)
	if len(e.Flags) > 0 {
		w.comments("#,", []string{strings.Join(e.Flags, ", ")})
	}
	prefix, previousPrefix := "", "#| "
	if e.Obsolete {
		prefix, previousPrefix = "#~ ", "#~| "
	}
	if e.Previous != (Original{}) {
		w.original(previousPrefix, e.Previous)
	}
	w.original(prefix, e.Original)
	for i, s := range e.Strings {
		if e.Plural == "" {
			w.field(prefix, "msgstr", s)
		} else {
			w.field(prefix, fmt.Sprintf("msgstr[%d]", i), s)
		}
	}
}

// comments writes each line of each comment behind the mark, so that none can pass for an entry.
func (w *writer) comments(mark string, comments []string) {
	for _, comment := range comments {
		for _, line := range strings.Split(lineEnds.Replace(comment), "\n") {
			// gettext joins a line that ends with a backslash to the next.
			line = strings.TrimFunc(mark+" "+line, isPadding)
			if strings.HasSuffix(line, `\`) {
				line += " "
			}
			w.WriteString(line + "\n")
		}
	}
}

func (w *writer) original(prefix string, o Original) {
	if o.Context != "" {
		w.field(prefix, "msgctxt", o.Context)
	}
	w.field(prefix, "msgid", o.ID)
	if o.Plural != "" {
		w.field(prefix, "msgid_plural", o.Plural)
	}
}

func (w *writer) field(prefix, keyword, text string) {
	w.WriteString(prefix + keyword + " ")
	if !strings.Contains(strings.TrimSuffix(text, "\n"), "\n") {
		w.WriteString(quote(text) + "\n")
		return
	}
	w.WriteString("\"\"\n")
	for _, line := range strings.SplitAfter(text, "\n") {
		if line != "" {
			w.WriteString(prefix + quote(line) + "\n")
		}
	}
}
