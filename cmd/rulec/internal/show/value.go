// Package show lays out the answers of eval, odds and diff.
package show

import (
	"cmp"
	"encoding/json"
	"io"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Voice says in which words values are shown.
type Voice struct {
	Language string // one of the rule set's
	Labels   bool   // as readers know things, not as rule files name them
	die      string // the letter for dice in that language; empty for that of rule files
	brief    bool   // without the fields that a record literal may leave out
}

// Reader returns the voice of those who read a rule set in one of its languages.
func Reader(rs *model.RuleSet, language string) Voice {
	return Voice{Language: language, Labels: true, die: rs.Phrase(model.PhraseDie).In(language)}
}

func (v Voice) name(h *model.Head) string {
	if v.Labels && h.Label != nil {
		return h.Label.In(v.Language)
	}
	return h.Name
}

// value returns a value on its own: among labels, a text needs no quotes there.
func (v Voice) value(value model.Value) string {
	if text, ok := value.(*model.Text); ok && v.Labels {
		return text.In(v.Language)
	}
	return v.part(value)
}

func (v Voice) part(value model.Value) string {
	switch value := value.(type) {
	case *model.Member:
		return v.name(&value.Head)
	case *model.Text:
		if v.Labels {
			return `"` + value.In(v.Language) + `"`
		}
		return value.String()
	case model.SetValue:
		return v.part(value.Members())
	case model.ListValue:
		parts := make([]string, len(value))
		for i, elem := range value {
			parts[i] = v.part(elem)
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case *model.RecordValue:
		return v.record(value)
	case *model.DiceValue:
		return v.dice(value.String())
	case model.Bool, model.None, model.Rat:
		return value.String()
	default:
		panic(unhandled.Case(value))
	}
}

// dice returns dice as rule files spell them, in which `d` stands for nothing else, in the reader's spelling.
func (v Voice) dice(spelled string) string {
	return strings.ReplaceAll(spelled, "d", cmp.Or(v.die, "d"))
}

func (v Voice) record(r *model.RecordValue) string {
	var names []*model.Var
	var values []model.Value
	for i, value := range r.Fields {
		if !v.brief || !isDefault(r.Decl.Fields[i].Type, value) {
			names, values = append(names, r.Decl.Fields[i]), append(values, value)
		}
	}
	if v.Labels {
		return "{" + v.pairs(names, values) + "}"
	}
	return r.Decl.Name + "{" + v.pairs(names, values) + "}"
}

// isDefault reports whether a field that is left out has this value.
func isDefault(t model.Type, value model.Value) bool {
	if _, optional := t.(*model.Optional); optional {
		return value == model.None{}
	}
	if set, ok := value.(model.SetValue); ok {
		return set.Bits == 0
	}
	return value == model.Bool(false) || value == model.Rat{}
}

func (v Voice) pairs(names []*model.Var, values []model.Value) string {
	parts := make([]string, len(values))
	for i, value := range values {
		parts[i] = v.name(&names[i].Head) + ": " + v.part(value)
	}
	return strings.Join(parts, ", ")
}

// jsonValue keeps members under their names, which programs rely on, and puts labels beside them.
type jsonValue struct {
	Value json.RawMessage `json:"value,omitempty"`
	Label string          `json:"label,omitempty"`
}

func (v Voice) json(value model.Value) jsonValue {
	if value == nil {
		return jsonValue{}
	}
	out := jsonValue{Value: model.JSON(value, v.Language)}
	if v.Labels {
		out.Label = v.value(value)
	}
	return out
}

// A table lines up cells. It measures them in terminal cells, which text/tabwriter does not.
type table struct {
	right []bool // which columns keep to the right
	rows  [][]string
}

func (t *table) add(cells ...string) {
	for i, cell := range cells {
		cells[i] = term.Safe(cell)
	}
	t.rows = append(t.rows, cells)
}

func (t *table) write(w io.Writer) error {
	widths := map[int]int{}
	for _, row := range t.rows {
		for i, cell := range row {
			widths[i] = max(widths[i], phrase.Width(cell))
		}
	}
	var out strings.Builder
	for _, row := range t.rows {
		var cells []string
		for i, cell := range row {
			switch padding := strings.Repeat(" ", widths[i]-phrase.Width(cell)); {
			case widths[i] == 0:
			case i < len(t.right) && t.right[i]:
				cells = append(cells, padding+cell)
			default:
				cells = append(cells, cell+padding)
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	_, err := io.WriteString(w, out.String())
	return err
}
