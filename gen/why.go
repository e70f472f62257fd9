package gen

import (
	"slices"
	"strconv"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/golang"
	"github.com/rulec-lang/rulec/gen/internal/golden"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
	"github.com/rulec-lang/rulec/gen/internal/support/wording"
	"github.com/rulec-lang/rulec/internal/textkey"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Why returns the reasons for a value as a player needs them, a line each, in one
// of the rule set's languages. For a call they are the very words of Explanation.In
// in the generated package; any other expression gets a last line with its value.
func Why(rules *model.RuleSet, evaluation *compiler.Evaluation, language string) string {
	if text, isText := evaluation.Value.(*model.Text); isText && len(evaluation.Steps) == 0 {
		return text.In(language) // that of a message has no key to be found by
	}
	sites := reasons.SitesOf(rules)
	var steps []wording.Step
	running := map[int]*model.Func{} // by the depth of its steps
	for _, step := range evaluation.Steps {
		if step.Kind == compiler.StepCall {
			running[step.Depth+1] = step.Func
		}
		steps = append(steps, told(step, siteOf(sites, step, running[step.Depth]), language))
	}
	if !endsWithValue(evaluation) {
		last := wording.Step{Kind: wording.StepResult, Type: typeNameOf(evaluation.Value)}
		last.Value = golden.JSON(evaluation.Value)
		steps = append(steps, last)
	}
	return vocabulary(rules, language).Lines(steps)
}

func endsWithValue(e *compiler.Evaluation) bool {
	return len(e.Steps) > 0 && e.Omitted == 0 && model.Equal(e.Steps[len(e.Steps)-1].Value, e.Value)
}

func siteOf(sites *reasons.Sites, step compiler.Step, f *model.Func) reasons.Site {
	switch step.Kind {
	case compiler.StepCall:
		return sites.Call(step.Func)
	case compiler.StepResult:
		return sites.Result(step.Func)
	case compiler.StepRoll:
		return reasons.Site{Kind: wording.StepRoll}
	case compiler.StepLet:
		i := slices.IndexFunc(f.Steps, func(s model.Step) bool {
			let, ok := s.(*model.Let)
			return ok && let.Var.Name == step.Name
		})
		return sites.Let(f.Steps[i].(*model.Let).Var)
	case compiler.StepColumn:
		i := slices.IndexFunc(f.Table.Columns, func(c *model.Column) bool { return c.Span == step.Span })
		return sites.Column(f.Table.Columns[i])
	case compiler.StepRow:
		return sites.Row(f, &model.Row{Note: step.Note})
	default:
		panic(unhandled.Case(step.Kind))
	}
}

func told(step compiler.Step, site reasons.Site, language string) wording.Step {
	out := wording.Step{Depth: step.Depth, Kind: site.Kind, Type: site.Type, Modifier: site.Modifier}
	if site.Label != nil {
		out.Label = site.Label.In(language)
	}
	if site.Note != nil {
		out.Note = site.Note.In(language)
	}
	value := step.Value
	if step.Kind == compiler.StepCall {
		value = &model.RecordValue{Decl: &model.RecordDecl{Fields: step.Func.Params}, Fields: step.Args}
	}
	out.Value = golden.JSON(value)
	if step.Kind == compiler.StepRoll {
		out.Dice = strconv.AppendQuote(nil, step.Name)
	}
	for _, face := range step.Faces {
		out.Faces = append(out.Faces, int(face))
	}
	return out
}

// typeNameOf is reasons.TypeName for a value, as far as its JSON does not tell.
func typeNameOf(v model.Value) string {
	switch v := v.(type) {
	case *model.Member:
		return reasons.TypeName(v.Enum)
	case model.SetValue:
		return reasons.TypeName(v.Enum)
	case *model.RecordValue:
		return reasons.TypeName(v.Decl.Type)
	case *model.Text:
		return reasons.TypeName(model.TextType{})
	case *model.DiceValue:
		return reasons.TypeName(&model.DiceType{})
	case model.ListValue:
		if i := slices.IndexFunc(v, func(item model.Value) bool { return item != model.None{} }); i >= 0 {
			return typeNameOf(v[i])
		}
	case model.Bool, model.Rat, model.None:
	}
	return ""
}

func vocabulary(rules *model.RuleSet, language string) wording.Vocabulary {
	texts, types := textkey.NewIndex(rules), map[string]string{}
	for _, field := range reasons.Fields(rules, golang.JSONKey) {
		types[field.Key] = field.Type
	}
	v := reasons.Vocabulary(rules, language)
	v.TypeOf = func(field string) string { return types[field] }
	v.Text = func(key string) string {
		if text := texts.Lookup(key); text != nil {
			return text.In(language)
		}
		return ""
	}
	return v
}
