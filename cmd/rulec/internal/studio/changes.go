package studio

import (
	"github.com/rulec-lang/rulec/cmd/rulec/internal/gitrepo"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
)

type changeList struct {
	SinceCommit bool     `json:"sinceCommit"` // or else since the start
	Changes     []change `json:"changes"`
}

type change struct {
	Kind     compiler.ChangeKind `json:"kind"`
	Name     string              `json:"name"`
	Message  string              `json:"message"`
	Language string              `json:"language"`
	Example  string              `json:"example"`
	Old      string              `json:"old"`
	New      string              `json:"new"`
}

func (s *Studio) changes(now *snapshot, _ nothing) (changeList, error) {
	old := committed(now.set.Path)
	list := changeList{SinceCommit: old != nil, Changes: []change{}}
	if old == nil {
		old = s.atStart
	}
	comparison, diagnostics := s.commands.Diff(old, now.set)
	for _, c := range comparison.Changes {
		list.Changes = append(list.Changes, change{
			Kind: c.Kind, Name: c.Name, Message: c.Message, Language: c.Language, Example: report.Inputs(c.Example),
			Old: spelled(c.Old, c.Language), New: spelled(c.New, c.Language),
		})
	}
	return list, failure(diagnostics)
}

// committed returns the rule set as of the last commit, or nil where there is no git or it is in none.
func committed(path string) *rulefiles.Set {
	head, err := gitrepo.Open("HEAD", path, rulefiles.MaxRead)
	if err != nil {
		return nil
	}
	defer head.Close()
	set, err := rulefiles.Read(head, path)
	if err != nil {
		return nil
	}
	set.Prefix("HEAD:")
	return set
}

func spelled(value model.Value, language string) string {
	if value == nil {
		return ""
	}
	if text, ok := value.(*model.Text); ok {
		return text.In(language)
	}
	return value.String()
}
