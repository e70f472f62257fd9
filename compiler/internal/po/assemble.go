package po

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// finish files the current entry and starts the next.
func (r *reader) finish() {
	defer func() { r.current = draft{} }()
	d := &r.current
	if d.broken || !r.assemble() {
		return
	}
	entry := new(Entry)
	*entry = d.Entry
	if !entry.Obsolete {
		key := Original{Context: entry.Context, ID: entry.ID}
		if earlier := r.seen[key]; earlier != nil {
			r.failTwice(entry, earlier)
			return
		}
		r.seen[key] = entry
		if key == (Original{}) {
			r.file.Header = entry
			return
		}
	}
	r.file.Entries = append(r.file.Entries, entry)
}

func (r *reader) failTwice(entry, earlier *Entry) {
	note := diag.Note{Span: earlier.IDSpan, Message: "the first one is here"}
	name := phrase.Quote(entry.ID)
	if entry.ID == "" || entry.Context != "" || strings.Contains(r.file.Source.Text, "msgctxt") {
		r.fail(entry.IDSpan, "the entry "+name+" is in the file twice",
			"keep the better translation and remove the other entry", note)
		return
	}
	r.fail(entry.IDSpan, "this file has lost its contexts (the msgctxt lines), so "+name+" seems to be in it twice",
		"go back to the last good file, and edit it with a program that keeps contexts, such as Poedit; "+
			"or run gettext's `msguniq --use-first` on this one, and then `rulec translate`", note)
	r.stopped = true
}

// assemble moves the fields of the draft into its entry, and reports whether they make one.
func (r *reader) assemble() bool {
	d := &r.current
	for _, f := range slices.Concat(d.previous, d.fields) {
		if !utf8.Valid(f.text) || slices.Contains(f.text, 0) {
			r.fail(f.span, "the codes after \\ in this text do not make letters", "write the letters themselves")
			return false
		}
	}
	d.Previous, _, _ = takeOriginal(d.previous)
	original, id, rest := takeOriginal(d.fields)
	const order = "an entry is a msgctxt, a msgid and a msgstr, in this order"
	switch {
	case id == nil:
		r.fail(d.first.span, "this entry has no msgid", order)
	case len(rest) == 0 || !strings.HasPrefix(rest[0].keyword, "msgstr"):
		r.fail(id.span, "this entry has no msgstr", `add the line msgstr "" below its msgid`)
	}
	for i, f := range rest {
		expected := i == 0 && f.keyword == "msgstr"
		if original.Plural != "" {
			expected = f.keyword == "msgstr["+strconv.Itoa(i)+"]"
		}
		if !expected {
			r.fail(f.span, fmt.Sprintf("%q is not expected here", f.keyword), order)
		}
		d.Strings = append(d.Strings, f.value())
	}
	if d.broken {
		return false
	}
	d.Original, d.IDSpan, d.StringSpan, d.stringEnd = original, id.span, rest[0].span, rest[0].end
	return true
}

func takeOriginal(fields []*field) (o Original, id *field, rest []*field) {
	take := func(keyword string, into *string) (f *field) {
		if len(fields) > 0 && fields[0].keyword == keyword {
			f, fields = fields[0], fields[1:]
			*into = f.value()
		}
		return f
	}
	take("msgctxt", &o.Context)
	id = take("msgid", &o.ID)
	take("msgid_plural", &o.Plural)
	return o, id, fields
}

// value composes again, since a line may have been wrapped between a letter and its accent.
func (f *field) value() string { return norm.NFC.String(string(f.text)) }
