package lsp

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A view is a place in an open rule file, with what is known of its rule set.
type view struct {
	*compiler.Result
	project *project
	file    *ast.File
	offset  int
}

// view returns nil for anything but an open rule file that can be read.
func (s *server) view(params documentParams) *view {
	path := pathOf(params.TextDocument.URI)
	p := s.projectOf(path)
	if p == nil {
		return nil
	}
	v := &view{Result: p.current(), project: p}
	i := slices.IndexFunc(v.Files, func(file *ast.File) bool { return file.Source.Name == path })
	if i < 0 {
		return nil
	}
	v.file, v.offset = v.Files[i], s.offsetOf(v.Files[i].Source, params.Position)
	return v
}

func (s *server) projectOf(path string) *project {
	open := s.documents[path]
	if open == nil || s.projects[open.project] == nil || s.projects[open.project].set == nil {
		return nil
	}
	return s.projects[open.project]
}

// liesIn reports whether the offset touches a span.
func (v *view) liesIn(span diag.Span) bool {
	return span.Source == v.file.Source && span.Start <= v.offset && v.offset <= span.End
}

// around returns the nodes that touch the offset, the outermost first.
func (v *view) around() (nodes []ast.Node) {
	for _, decl := range v.file.Decls {
		ast.Inspect(decl, func(node ast.Node) bool {
			_, isTable := node.(*ast.Table) // whose place is only its header
			touches := v.liesIn(node.Where())
			if touches {
				nodes = append(nodes, node)
			}
			return touches || isTable
		})
	}
	return nodes
}

// before returns the tokens that begin before the offset.
func (v *view) before() []dsl.Token {
	return slices.DeleteFunc(dsl.Tokens(v.file), func(t dsl.Token) bool { return t.Span.Start >= v.offset })
}

func (s *server) offsetOf(source *diag.Source, p position) int {
	return source.Offset(p.Line+1, p.Character+1, s.unit)
}

func (s *server) positionOf(source *diag.Source, offset int) position {
	line, column := source.SavedPosition(offset, s.unit)
	return position{line - 1, column - 1}
}

func (s *server) rangeOf(span diag.Span) textRange {
	return textRange{s.positionOf(span.Source, span.Start), s.positionOf(span.Source, span.End)}
}

func (s *server) locationOf(span diag.Span) location {
	return location{s.uriOf(span.File()), s.rangeOf(span)}
}

func (s *server) workspaceEdit(edits []diag.Edit) workspaceEdit {
	changes := map[documentURI][]textEdit{}
	for _, edit := range edits {
		uri, text := s.uriOf(edit.Span.File()), edit.Text
		if strings.Contains(edit.Span.Source.Saved, "\r\n") {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		changes[uri] = append(changes[uri], textEdit{s.rangeOf(edit.Span), text})
	}
	return workspaceEdit{changes}
}

var lineEnd = regexp.MustCompile(`\r\n?|\n`)

// linesOf returns the lines with their ends, as the protocol counts them. The last has none, and may be empty.
func linesOf(text string) (lines []string) {
	start := 0
	for _, end := range lineEnd.FindAllStringIndex(text, -1) {
		lines, start = append(lines, text[start:end[1]]), end[1]
	}
	return append(lines, text[start:])
}

// rewrite returns the edit that turns a file into another text, and keeps its kind of line end.
// It leaves the equal lines at both ends alone, so that cursors and marks stay.
func (s *server) rewrite(old, new []byte) []textEdit {
	ending := cmp.Or(string(lineEnd.Find(old)), "\n")
	was, now := linesOf(string(old)), linesOf(lineEnd.ReplaceAllString(string(new), ending))
	if slices.Equal(was, now) {
		return []textEdit{}
	}
	first, end := 0, len(was)
	for first < min(len(was), len(now)) && was[first] == now[first] {
		first++
	}
	for end > first && len(now) > first && was[end-1] == now[len(now)-1] {
		end, now = end-1, now[:len(now)-1]
	}
	changed := textRange{position{Line: first}, position{Line: end}}
	if end == len(was) {
		changed.End = position{end - 1, s.length(was[end-1])}
	}
	return []textEdit{{changed, strings.Join(now[first:], "")}}
}

// length counts a text as positions do.
func (s *server) length(text string) int {
	if s.unit == diag.UTF8Bytes {
		return len(text)
	}
	return len(utf16.Encode([]rune(text)))
}

func (s *server) format(params documentParams) ([]textEdit, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	old := s.documents[v.file.Source.Name].text
	formatted, _ := dsl.Format(v.file.Source.Name, old)
	if formatted == nil { // its diagnostics say why
		return nil, nil
	}
	return s.rewrite(old, formatted), nil
}
