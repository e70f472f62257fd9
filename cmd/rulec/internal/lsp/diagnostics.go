package lsp

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// A publication is what the editor shows of a file.
type publication struct {
	uri         documentURI
	diagnostics string // as JSON
}

func (s *server) diagnose(p *project, diags []diag.Diagnostic) {
	old := p.byFile
	p.diagnostics, p.diagnosed, p.byFile = diags, p.edition, byFile(diags)
	s.publish(p, old)
}

// byFile groups diagnostics by the resolved paths of their files.
func byFile(diags []diag.Diagnostic) map[string][]diag.Diagnostic {
	groups := map[string][]diag.Diagnostic{}
	name, path := "", ""
	for _, d := range diags {
		if d.Span.File() == "" {
			continue
		}
		if d.Span.File() != name {
			name, path = d.Span.File(), resolve(d.Span.File())
		}
		groups[path] = append(groups[path], d)
	}
	return groups
}

// publish brings up to date the open files of a rule set, and those that it has or had diagnostics in.
func (s *server) publish(p *project, old map[string][]diag.Diagnostic) {
	var paths []string
	for _, groups := range []map[string][]diag.Diagnostic{old, p.byFile} {
		for path := range groups {
			paths = append(paths, path)
		}
	}
	for path, open := range s.documents {
		if open.project == p.path {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		s.publishFile(path)
	}
}

// publishFile merges what the rule sets say of a file, for a base is also part of its users.
func (s *server) publishFile(path string) {
	params := publishDiagnosticsParams{URI: s.uriOf(path), Diagnostics: []diagnostic{}}
	seen := map[string]bool{}
	for _, p := range s.sortedProjects() {
		for _, d := range p.byFile[path] {
			if shown := s.diagnostic(d); !seen[string(encode(shown))] {
				seen[string(encode(shown))], params.Diagnostics = true, append(params.Diagnostics, shown)
			}
		}
	}
	was, now := s.published[path], publication{params.URI, string(encode(params.Diagnostics))}
	if was == now {
		return
	}
	s.published[path] = now
	const method = "textDocument/publishDiagnostics"
	if was.uri != "" && was.uri != now.uri { // to the editor, that may be another file
		s.send(outgoing{Method: method, Params: encode(publishDiagnosticsParams{was.uri, nil, []diagnostic{}})})
	}
	if open := s.documents[path]; open != nil {
		params.Version = &open.version
	}
	s.send(outgoing{Method: method, Params: encode(params)})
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
	for _, d := range byFile(diags)[path] {
		if d.Fixes == nil {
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
