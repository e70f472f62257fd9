package studio

import (
	"path/filepath"
	"slices"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A diagnostic is one about a file, in the compiler's English.
type diagnostic struct {
	Code       diag.Code     `json:"code"`
	Severity   diag.Severity `json:"severity"`
	Message    string        `json:"message"`
	Hint       string        `json:"hint"`
	File       string        `json:"file"`
	Line       int           `json:"line"`
	Definition string        `json:"definition"` // the ID of the one that it lies in, if any
	Beside     int           `json:"beside"`     // the line to show it under: for a gap, where the missing row belongs
	Others     []int         `json:"others"`     // lines of the same file that take part
	Fixes      []string      `json:"fixes"`
}

func describe(d diag.Diagnostic) diagnostic {
	described := diagnostic{Code: d.Code, Severity: d.Severity(), Message: d.Message, Hint: d.Hint}
	described.File, described.Others, described.Fixes = filepath.Base(d.Span.File()), []int{}, []string{}
	described.Line, _ = d.Span.Position()
	described.Beside = described.Line
	for _, note := range d.Notes {
		if line, _ := note.Span.Position(); note.Span.Source == d.Span.Source {
			described.Others = append(described.Others, line)
		}
	}
	for _, fix := range d.Fixes {
		described.Fixes = append(described.Fixes, fix.Title)
		if d.Code == diag.Gap && len(fix.Edits) == 1 {
			described.Beside, _ = fix.Edits[0].Span.Source.Position(fix.Edits[0].Span.Start - 1)
		}
	}
	return described
}

// aboutRules leaves out what the Translate view tells.
func (now *snapshot) aboutRules() []diag.Diagnostic {
	return slices.DeleteFunc(slices.Clone(now.proved().Diagnostics), func(d diag.Diagnostic) bool {
		return rulefiles.IsLocale(d.Span.File()) || d.Code == diag.MissingTranslation
	})
}

type diagnosticList struct {
	RulesVersion string       `json:"rulesVersion"`
	Diagnostics  []diagnostic `json:"diagnostics"`
	Sound        bool         `json:"sound"` // the rules can be tried and printed
}

func listDiagnostics(now *snapshot, _ nothing) (diagnosticList, error) {
	_, _, unsound := now.sound("")
	list := diagnosticList{RulesVersion: now.rulesVersion, Diagnostics: []diagnostic{}, Sound: unsound == nil}
	definitions := definitionsOf(now.proved().Files)
	for _, d := range now.aboutRules() {
		described := describe(d)
		for _, in := range definitions {
			if in.span.File() == d.Span.File() && in.span.Start <= d.Span.Start && d.Span.Start < in.span.End {
				described.Definition = in.ID
			}
		}
		list.Diagnostics = append(list.Diagnostics, described)
	}
	return list, nil
}

// A fixRequest names a fix by its place in a diagnosticList.
type fixRequest struct {
	RulesVersion    string
	Diagnostic, Fix uint
}

func applyFix(now *snapshot, r fixRequest) (step, error) {
	if r.RulesVersion != now.rulesVersion {
		return step{}, errConflict
	}
	list := now.aboutRules()
	if r.Diagnostic >= uint(len(list)) || r.Fix >= uint(len(list[r.Diagnostic].Fixes)) {
		return step{}, errGone
	}
	fix := list[r.Diagnostic].Fixes[r.Fix]
	return now.edited(fix.Title, fix.Edits)
}
