package po

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const (
	maxErrors = 20
	maxFlags  = 100 // of one entry
)

// Read parses a PO file. The file is nil where there are diagnostics.
func Read(name string, data []byte) (*File, []diag.Diagnostic) {
	file, unreadable := decode(name, data)
	if unreadable != nil {
		return nil, []diag.Diagnostic{*unreadable}
	}
	source := file.Source
	r := reader{file: file, seen: map[Original]*Entry{}}
	for start := 0; start < len(source.Text) && !r.stopped; {
		line, _, _ := strings.Cut(source.Text[start:], "\n")
		trimmed := strings.TrimFunc(line, isPadding)
		indent := len(line) - len(strings.TrimLeftFunc(line, isPadding))
		r.span = diag.Span{Source: source, Start: start + indent, End: start + indent + len(trimmed)}
		r.line(trimmed)
		start += len(line) + 1
	}
	if r.current.first == nil {
		r.file.Trailer = r.current.commentLines
	} else if !r.stopped {
		r.finish()
	}
	if r.errors != nil {
		return nil, r.errors
	}
	return r.file, nil
}

func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

type reader struct {
	file    *File
	span    diag.Span // of the line being read
	current draft
	seen    map[Original]*Entry
	errors  []diag.Diagnostic
	stopped bool
}

// A draft is an entry being read.
type draft struct {
	Entry
	commentLines     []string
	previous, fields []*field
	first            *field // of fields
	broken           bool   // an error has been reported, so its other lines earn none
}

var keywords = []string{"msgctxt", "msgid", "msgid_plural", "msgstr"}

// A field is a keyword and the strings after it.
type field struct {
	keyword string
	text    []byte
	span    diag.Span // of its first line
	end     int       // of its last line
}

func (d *draft) hasTranslation() bool {
	return len(d.fields) > 0 && strings.HasPrefix(d.fields[len(d.fields)-1].keyword, "msgstr")
}

func (r *reader) fail(span diag.Span, message, hint string, notes ...diag.Note) {
	if r.current.broken {
		return
	}
	r.current.broken = true
	r.stopped = len(r.errors) == maxErrors
	if r.stopped {
		message, hint, notes = "this file has more errors from here on", "mend those above first; is it a PO file?", nil
	}
	d := malformed(message, hint)
	d.Span, d.Notes = span, notes
	r.errors = append(r.errors, *d)
}

func (r *reader) line(line string) {
	switch {
	case line == "":
		if r.current.broken {
			r.finish()
		}
	case strings.HasPrefix(line, "<<<<<<<"):
		r.current.broken = false
		r.fail(r.span, "this file holds an unfinished merge of two versions",
			"keep one version, and remove the lines with <<<<<<<, ======= and >>>>>>>")
		r.stopped = true
	case strings.HasPrefix(line, "#~") && isContent(line[2:]):
		r.content(strings.TrimSpace(line[2:]), true)
	case line[0] == '#':
		r.comment(line)
	default:
		r.content(line, false)
	}
}

func isContent(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "msg") || strings.HasPrefix(line, `"`)
}

func (r *reader) comment(line string) {
	if r.current.hasTranslation() {
		r.finish()
	}
	d := &r.current
	d.commentLines = append(d.commentLines, line)
	if strings.HasPrefix(line, "#~|") {
		line = "#" + line[2:]
	}
	rest := strings.TrimSpace(line[min(2, len(line)):])
	switch line[:min(2, len(line))] {
	case "#.":
		d.Extracted = append(d.Extracted, rest)
	case "#:":
		d.References = append(d.References, rest)
	case "#,":
		r.flags(rest)
	case "#|":
		r.addField(&d.previous, rest)
	default:
		d.Comments = append(d.Comments, strings.TrimPrefix(line[1:], " "))
	}
}

// flagPattern matches one flag. As in gettext, a space ends it like a comma; as in Weblate, not between quotes.
var flagPattern = regexp.MustCompile(`(?:[^\s,":]|: *|"(?:[^"\\]|\\.)*"|")+`)

func (r *reader) flags(line string) {
	d := &r.current
	for _, flag := range flagPattern.FindAllString(line, maxFlags+1) {
		if strings.EqualFold(flag, "fuzzy") {
			d.SetFlag("fuzzy", true)
		} else {
			d.Flags = append(d.Flags, flag)
		}
	}
	if len(d.Flags) > maxFlags {
		r.fail(r.span, fmt.Sprintf("this entry has more than %d flags", maxFlags),
			"a line that starts with #, holds flags such as fuzzy; start a comment with # and a space")
	}
}

func (r *reader) content(line string, obsolete bool) {
	if r.current.hasTranslation() && (strings.HasPrefix(line, "msgctxt") || strings.HasPrefix(line, "msgid")) {
		r.finish()
	}
	d := &r.current
	if d.first != nil && d.Obsolete != obsolete {
		r.fail(r.span, "only a part of this entry is marked as obsolete", "start either all its lines with #~ or none")
	}
	d.Obsolete = obsolete
	r.addField(&d.fields, line)
	if d.first == nil && len(d.fields) > 0 {
		d.first = d.fields[0]
	}
}

// addField reads `keyword "text"`, or a further `"text"` of the last field.
func (r *reader) addField(fields *[]*field, line string) {
	end := strings.IndexFunc(line, func(r rune) bool { return r == '"' || unicode.IsSpace(r) })
	if end < 0 {
		end = len(line)
	}
	switch keyword := line[:end]; {
	case slices.Contains(keywords, keyword), strings.HasPrefix(keyword, "msgstr["):
		*fields = append(*fields, &field{keyword: keyword, span: r.span})
	case keyword != "" || len(*fields) == 0:
		r.fail(r.span, "this line does not belong to any entry",
			`a line starts with msgctxt, msgid, msgstr or #, or continues a text between straight quotes: "…"`)
		return
	}
	last := (*fields)[len(*fields)-1]
	text, wrong := appendStrings(last.text, strings.TrimSpace(line[end:]))
	last.text, last.end = text, r.span.End
	if wrong != nil {
		r.fail(r.span, wrong.Message, wrong.Hint)
	}
}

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
