package lsp

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
)

func (s *server) diagnose(p *project, diags []diag.Diagnostic) {
	old := p.diagnostics
	p.diagnostics, p.diagnosed = diags, p.edition
	s.publish(p, old...)
}

// publish brings up to date the open files of a rule set, and those that it has or had diagnostics in.
func (s *server) publish(p *project, old ...diag.Diagnostic) {
	var paths []string
	for _, d := range slices.Concat(old, p.diagnostics) {
		paths = append(paths, d.Span.File())
	}
	for path, open := range s.documents {
		if open.project == p.path {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		if path != "" {
			s.publishFile(path)
		}
	}
}

// publishFile merges what the rule sets say of a file, for a base is also part of its users.
func (s *server) publishFile(path string) {
	params := publishDiagnosticsParams{URI: s.uriOf(path), Diagnostics: []diagnostic{}}
	seen := map[string]bool{}
	for _, p := range s.sortedProjects() {
		for _, d := range p.diagnostics {
			if d.Span.File() != path {
				continue
			}
			if shown := s.diagnostic(d); !seen[string(encode(shown))] {
				seen[string(encode(shown))], params.Diagnostics = true, append(params.Diagnostics, shown)
			}
		}
	}
	all := string(encode(params.Diagnostics))
	if s.published[path] == all {
		return
	}
	s.published[path] = all
	if open := s.documents[path]; open != nil {
		params.Version = &open.version
	}
	s.send(outgoing{Method: "textDocument/publishDiagnostics", Params: encode(params)})
}

func (s *server) sortedProjects() (projects []*project) {
	for _, p := range s.projects {
		projects = append(projects, p)
	}
	slices.SortFunc(projects, func(a, b *project) int { return strings.Compare(a.path, b.path) })
	return projects
}

var severities = map[diag.Severity]int{
	diag.Error: severityError, diag.Warning: severityWarning, diag.Advice: severityInformation,
}

func (s *server) diagnostic(d diag.Diagnostic) diagnostic {
	shown := diagnostic{Range: s.rangeOf(d.Span), Severity: severities[d.Severity()], Source: "rulec"}
	shown.Code = string(d.Code)
	lines := []string{d.Message}
	if d.Example != nil {
		var inputs []string
		for _, binding := range d.Example {
			inputs = append(inputs, binding.Name+": "+binding.Text)
		}
		lines = append(lines, "example: "+strings.Join(inputs, ", "))
	}
	for _, note := range d.Notes {
		if note.Span.Source == nil {
			lines = append(lines, "note: "+note.Message)
		} else {
			shown.Related = append(shown.Related, relatedInformation{s.locationOf(note.Span), note.Message})
		}
	}
	if d.Hint != "" {
		lines = append(lines, "hint: "+d.Hint)
	}
	if d.Code == diag.UnreachableRow {
		shown.Tags = []int{tagUnnecessary}
	}
	shown.Message = strings.Join(lines, "\n")
	return shown
}

// codeActions offers the fixes of the diagnostics on the lines asked about.
func (s *server) codeActions(params documentParams) ([]codeAction, error) {
	path := pathOf(params.TextDocument.URI)
	p := s.projectOf(path)
	if p == nil {
		return nil, nil
	}
	diags := p.diagnostics
	if p.diagnosed != p.edition {
		diags = p.current().Diagnostics
	}
	var actions []codeAction
	for _, d := range diags {
		if d.Span.File() != path || d.Fixes == nil {
			continue
		}
		shown := s.diagnostic(d)
		if shown.Range.End.Line < params.Range.Start.Line || shown.Range.Start.Line > params.Range.End.Line {
			continue
		}
		for _, fix := range d.Fixes {
			edit := s.workspaceEdit(fix.Edits)
			actions = append(actions, codeAction{fix.Title, "quickfix", []diagnostic{shown}, len(d.Fixes) == 1, edit})
		}
	}
	return actions, nil
}
