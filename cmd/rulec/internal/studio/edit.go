package studio

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/splice"
	"github.com/rulec-lang/rulec/internal/workbench"
)

// A tableEdit does one of three things to a table of some Version.
type tableEdit struct {
	ID, Version string
	Slot, Text  string
	CopyRow     *int
	RemoveRow   *int
}

func editTable(now *snapshot, r tableEdit) (step, error) {
	d, err := now.definition(r.ID)
	if err != nil || !d.IsTable {
		return step{}, errGone
	}
	if d.version() != r.Version {
		return step{}, errConflict
	}
	g := gridOf(d)
	var edit diag.Edit
	switch row := cmp.Or(r.CopyRow, r.RemoveRow); {
	case g.slots[r.Slot] != nil:
		edit, err = g.slots[r.Slot].edit(r.Text)
		if err == nil && !d.keepsRows(edit, len(g.Rows)) {
			err = errShape
		}
	case row == nil || *row < 0 || *row >= len(g.Rows):
		err = errGone
	case r.CopyRow != nil:
		edit = g.Rows[*row].copied()
	default:
		edit = g.Rows[*row].removed()
	}
	if err != nil {
		return step{}, err
	}
	return now.edited(d.Title, []diag.Edit{edit})
}

// keepsRows reports whether a table can still be shown whole after an edit, so that a slip can be mended in it.
func (d definition) keepsRows(edit diag.Edit, rows int) bool {
	file, _ := dsl.Parse(d.file.Source.Name, []byte(splice.Apply(d.file.Source.Text, []diag.Edit{edit})))
	return slices.ContainsFunc(definitionsOf([]*ast.File{file}), func(after definition) bool {
		return after.ID == d.ID && after.IsTable && len(gridOf(after).Rows) == rows
	})
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func (s *slot) edit(text string) (diag.Edit, error) {
	edit := diag.Edit{Span: s.span, Text: strings.TrimSpace(text)}
	switch {
	case s.optional && edit.Text == "":
		edit.Span.Start = len(strings.TrimRight(s.span.Source.Text[:s.span.Start], " \t"))
		return edit, nil
	case s.Words:
		edit.Text = `"` + escapes.Replace(text) + `"`
	}
	if !staysInCell(edit.Text) {
		return edit, errShape
	}
	if s.span.Start == s.span.End {
		edit.Text = " " + edit.Text
	}
	return edit, nil
}

// staysInCell reports whether a text between two bars leaves the bars as they are, and adds none.
func staysInCell(text string) bool {
	file, _ := dsl.Parse("", []byte("| "+text+" |"))
	tokens := dsl.Tokens(file)
	if len(tokens) < 3 || strings.ContainsFunc(file.Source.Text, unicode.IsControl) {
		return false
	}
	return slices.IndexFunc(tokens[1:], isBar) == len(tokens)-2
}

// line returns the span of the row's line, without its end.
func (r *gridRow) line() diag.Span {
	span, text := r.bars, r.bars.Source.Text
	span.Start = strings.LastIndexByte(text[:span.Start], '\n') + 1
	span.End = span.Start + len(span.Source.Line(r.Line))
	return span
}

// copied adds the row's cells again below it, for the author to change.
func (r *gridRow) copied() diag.Edit {
	end := r.line()
	cells := end.To(r.bars).Text()
	end.Start = end.End
	return diag.Edit{Span: end, Text: "\n" + cells}
}

// removed leaves a comment that stands on the row's line.
func (r *gridRow) removed() diag.Edit {
	line := r.line()
	comment := strings.TrimSpace(line.Source.Text[r.Note.span.End:line.End])
	if comment != "" {
		line.Start = r.bars.Start
		return diag.Edit{Span: line, Text: comment}
	}
	line.Start-- // there is a line above: the header
	return diag.Edit{Span: line}
}

// edited returns the step that makes edits in the rule set's own files.
func (now *snapshot) edited(subject string, edits []diag.Edit) (step, error) {
	bySource := map[*diag.Source][]diag.Edit{}
	for _, edit := range edits {
		if !isOwnRuleFile(now.set, edit.Span.File()) {
			return step{}, errOutside
		}
		bySource[edit.Span.Source] = append(bySource[edit.Span.Source], edit)
	}
	st := step{subject: subject}
	for source, edits := range bySource {
		text := tidied(source.Text, splice.Apply(source.Text, edits))
		st.replace(now.set, source.Name, workbench.Rewrite(source, text))
	}
	return st, nil
}

// tidied formats those declarations of an edited text that the old one does not hold, each by itself.
func tidied(old, edited string) string {
	parse := func(text string) *ast.File {
		file, _ := dsl.Parse("", []byte(text))
		return file
	}
	untouched := map[string]bool{}
	for _, decl := range parse(old).Decls {
		untouched[decl.Where().Text()] = true
	}
	file := parse(edited)
	var edits []diag.Edit
	for _, decl := range file.Decls {
		if untouched[decl.Where().Text()] {
			continue
		}
		if tidy, _ := dsl.Format("", []byte(decl.Where().Text())); tidy != nil {
			edits = append(edits, diag.Edit{Span: decl.Where(), Text: strings.TrimSpace(string(tidy))})
		}
	}
	return splice.Apply(file.Source.Text, edits)
}
