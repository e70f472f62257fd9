package po

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/diag"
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
