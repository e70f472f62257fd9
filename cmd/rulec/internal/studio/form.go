package studio

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A form asks for the inputs of a rule or table.
type form struct {
	Name    string   `json:"name"`
	Title   string   `json:"title"`
	Section string   `json:"section"`
	Random  bool     `json:"random"`
	Fields  []field  `json:"fields"`
	Parts   []choice `json:"parts"` // of a result that is a record, as selectors such as `.defender.hp`
}

func listForms(now *snapshot, q question) ([]form, error) {
	rs, language, err := now.sound(q.Language)
	if err != nil {
		return nil, err
	}
	forms, section, examples := []form{}, "", firstCalls(rs)
	for _, d := range rs.Decls {
		if s, ok := d.(*model.Section); ok {
			section = labelOf(&s.Head, language)
		}
		f, ok := d.(*model.Func)
		if !ok {
			continue
		}
		fields := fieldsOf(f.Params, language)
		for i, arg := range examples[f] {
			fields[i].startAt(constantOf(arg))
		}
		forms = append(forms, form{
			Name: f.Name, Title: labelOf(&f.Head, language), Section: section, Random: f.Random,
			Fields: fields, Parts: partsOf(f.Result, choice{}, language),
		})
	}
	return forms, nil
}

// firstCalls returns the arguments with which `expect` lines first call each rule: a case that its author knows.
func firstCalls(rs *model.RuleSet) map[*model.Func][]model.Expr {
	calls := map[*model.Func][]model.Expr{}
	for _, expect := range rs.Expects {
		walk.Expr(expect.Cond, func(e model.Expr) bool {
			if call, ok := e.(*model.Call); ok && calls[call.Func] == nil {
				calls[call.Func] = call.Args
			}
			return true
		})
	}
	return calls
}

// constantOf returns nil for what has to be worked out.
func constantOf(e model.Expr) model.Value {
	if converted, ok := e.(*model.Convert); ok {
		return constantOf(converted.X)
	}
	if literal, ok := e.(*model.Literal); ok {
		return literal.Value
	}
	return nil
}

func partsOf(t model.Type, outer choice, language string) []choice {
	parts := []choice{}
	record, ok := t.(*model.Record)
	if !ok {
		return parts
	}
	for i, f := range record.Decl.Fields {
		part := choice{outer.Value + "." + f.Name, outer.Label + labelOf(&f.Head, language)}
		if inner := partsOf(record.Fields[i], choice{part.Value, part.Label + ": "}, language); len(inner) > 0 {
			parts = append(parts, inner...)
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}
