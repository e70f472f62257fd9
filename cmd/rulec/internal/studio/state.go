package studio

import (
	"slices"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A state is what the page asks for every few seconds, to notice what others have done.
type state struct {
	ID         uint32            `json:"id"`
	Version    string            `json:"version"`
	Titles     map[string]string `json:"titles"`
	Languages  []string          `json:"languages"` // that of the rule files first
	Catalogs   []catalogState    `json:"catalogs"`
	Incomplete bool              `json:"incomplete"` // errors in the rule files may hide texts
	Unreadable []diagnostic      `json:"unreadable"` // why a PO file is not among the catalogs
	Undo       *string           `json:"undo"`       // the subject of the step, where there is one
	Redo       *string           `json:"redo"`
}

type catalogState struct {
	Language string `json:"language"`
	Version  string `json:"version"` // changes whenever its entries may have
}

func (s *Studio) state(now *snapshot, _ nothing) (state, error) {
	t := now.translations()
	rs := t.RuleSet
	answer := state{ID: s.id(), Version: now.version, Languages: rs.Languages, Titles: map[string]string{}}
	answer.Catalogs, answer.Unreadable = []catalogState{}, []diagnostic{}
	for _, language := range rs.Languages {
		answer.Titles[language] = rs.Label.In(language)
	}
	readable := map[string]bool{}
	for _, c := range t.catalogs {
		at := slices.IndexFunc(now.set.Locales, func(f compiler.File) bool { return f.Name == c.File() })
		version := now.rulesVersion + versionOf(now.set.Locales[at])
		answer.Catalogs, readable[c.File()] = append(answer.Catalogs, catalogState{c.Language(), version}), true
	}
	for _, d := range t.Diagnostics {
		switch file := d.Span.File(); {
		case d.Severity() != diag.Error || readable[file]:
		case rulefiles.IsLocale(file):
			answer.Unreadable = append(answer.Unreadable, describe(d))
		default:
			answer.Incomplete = true
		}
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	answer.Undo, answer.Redo = lastSubject(s.history.done), lastSubject(s.history.undone)
	return answer, nil
}

func lastSubject(steps []step) *string {
	if len(steps) == 0 {
		return nil
	}
	subject := steps[len(steps)-1].subject
	return &subject
}
