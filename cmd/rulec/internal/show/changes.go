package show

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A Comparison is how one rule set has changed.
type Comparison struct {
	Path    string
	Changes []compiler.Change
}

// MoreThanWords reports whether anything but text has changed, or may have.
func (c Comparison) MoreThanWords() bool {
	return len(c.ofKind(compiler.ChangeText)) < len(c.Changes)
}

// changeKinds holds the kinds of change, the gravest first.
var changeKinds = []struct {
	kind    compiler.ChangeKind
	heading string
	colour  term.Colour
}{
	{compiler.ChangeBehavior, "Changed results", term.Red},
	{compiler.ChangeUnproven, "Not proved to be the same", term.Red},
	{compiler.ChangeInterface, "Changes for Go callers", term.Yellow},
	{compiler.ChangeExpect, "Expectations that are gone", term.Yellow},
	{compiler.ChangeText, "Changed words", term.Cyan},
}

func (c Comparison) ofKind(kind compiler.ChangeKind) []compiler.Change {
	return slices.DeleteFunc(slices.Clone(c.Changes), func(change compiler.Change) bool { return change.Kind != kind })
}

func (c Comparison) summary() string {
	var counts []string
	for _, k := range changeKinds {
		if n := len(c.ofKind(k.kind)); n > 0 {
			counts = append(counts, phrase.Count(n, string(k.kind)+" change"))
		}
	}
	switch {
	case counts == nil:
		return "no changes"
	case !c.MoreThanWords():
		return "only words changed (" + counts[0] + ")"
	}
	return strings.Join(counts, ", ")
}

type detail struct{ name, value string }

func details(change compiler.Change) []detail {
	var list []detail
	if len(change.Example) > 0 {
		list = append(list, detail{"example", report.Inputs(change.Example)})
	}
	for i, value := range []model.Value{change.Old, change.New} {
		if value == nil {
			continue
		}
		written := value.String()
		if text, ok := value.(*model.Text); ok {
			written = `"` + text.In(change.Language) + `"`
		}
		list = append(list, detail{[]string{"old", "new"}[i], written})
	}
	return list
}

// Changes prints each change, and a last line for each rule set.
func Changes(w io.Writer, comparisons []Comparison, style term.Style) error {
	var out strings.Builder
	for _, c := range comparisons {
		for _, k := range changeKinds {
			for _, change := range c.ofKind(k.kind) {
				kind := string(k.kind)
				if change.Breaking {
					kind += ", breaking"
				} else if change.Language != "" {
					kind += ", " + change.Language
				}
				tag, name := style.Paint(k.colour, "["+kind+"]"), style.Paint(term.Bold, term.Safe(change.Name))
				fmt.Fprintf(&out, "%s %s: %s\n", tag, name, term.Safe(change.Message))
				for _, d := range details(change) {
					fmt.Fprintf(&out, "  %s: %s\n", d.name, term.Safe(d.value))
				}
				if place := report.PlaceOf(change.Span); place.Line > 0 {
					at := fmt.Sprintf("  at %s:%d", place.File, place.Line)
					out.WriteString(style.Paint(term.Faint, term.Safe(at)) + "\n")
				}
				out.WriteByte('\n')
			}
		}
		out.WriteString(term.Safe(c.Path+": "+c.summary()) + "\n")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

type jsonChange struct {
	Kind     compiler.ChangeKind `json:"kind"`
	Name     string              `json:"name"`
	Message  string              `json:"message"`
	Language string              `json:"language,omitempty"`
	Breaking bool                `json:"breaking,omitempty"`
	Example  report.Bindings     `json:"example,omitempty"`
	Old      json.RawMessage     `json:"old,omitempty"`
	New      json.RawMessage     `json:"new,omitempty"`
	RuleSet  string              `json:"ruleset"`
	report.Place
}

// ChangesJSON prints the changes of all rule sets as one object.
func ChangesJSON(w io.Writer, comparisons []Comparison) error {
	changes := []jsonChange{}
	for _, c := range comparisons {
		for _, change := range c.Changes {
			v := Voice{Language: change.Language}
			changes = append(changes, jsonChange{
				Kind: change.Kind, Name: change.Name, Message: change.Message,
				Language: change.Language, Breaking: change.Breaking,
				Example: change.Example, Old: v.json(change.Old).Value, New: v.json(change.New).Value,
				RuleSet: filepath.ToSlash(c.Path), Place: report.PlaceOf(change.Span),
			})
		}
	}
	return report.WriteJSON(w, map[string][]jsonChange{"changes": changes})
}
