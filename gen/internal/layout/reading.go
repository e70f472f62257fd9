package layout

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A path leads to an input: the index of a parameter, and then those of fields.
type path []int

// A reading is what expressions of a function depend on.
type reading struct {
	inputs []path
	steps  []model.Step // the lets and columns, each after those that it reads
}

func (r *reading) reads(input path) bool {
	return slices.ContainsFunc(r.inputs, func(known path) bool { return slices.Equal(known, input) })
}

func readingOf(fn *model.Func, roots ...model.Expr) *reading {
	unread := map[*model.Var]model.Expr{}
	for _, step := range fn.Steps {
		if let, ok := step.(*model.Let); ok {
			unread[let.Var] = let.Value
		}
	}
	for _, column := range fn.Table.Columns {
		unread[column.Var] = column.Value
	}
	r := &reading{}
	var visit func(model.Expr) bool
	visit = func(e model.Expr) bool {
		input := pathOf(fn, e)
		if input != nil && !r.reads(input) {
			r.inputs = append(r.inputs, input)
		}
		if ref, ok := e.(*model.Ref); ok && unread[ref.Var] != nil {
			let := &model.Let{Var: ref.Var, Value: unread[ref.Var]}
			delete(unread, ref.Var)
			walk.Expr(let.Value, visit)
			r.steps = append(r.steps, let)
		}
		return input == nil
	}
	for _, root := range roots {
		walk.Expr(root, visit)
	}
	return r
}

// pathOf returns nil unless e is a parameter, or a field of one that is always there.
func pathOf(fn *model.Func, e model.Expr) path {
	if ref, ok := e.(*model.Ref); ok && slices.Contains(fn.Params, ref.Var) {
		return path{slices.Index(fn.Params, ref.Var)}
	}
	if field, ok := e.(*model.Select); ok {
		record := pathOf(fn, field.X)
		if _, isRecord := record.typeIn(fn).(*model.Record); isRecord {
			return append(record, field.Index)
		}
	}
	return nil
}

func (p path) typeIn(fn *model.Func) model.Type {
	if p == nil {
		return nil
	}
	t := fn.Params[p[0]].Type
	for _, field := range p[1:] {
		t = t.(*model.Record).Fields[field]
	}
	return t
}

// asRule returns a rule with the parameters of fn, which gives e.
func (r *reading) asRule(fn *model.Func, e model.Expr) *model.Func {
	return &model.Func{Head: fn.Head, Params: fn.Params, Steps: r.steps, Result: e.Type(), Return: e}
}

// tries returns arguments with every combination of the inputs that are read, or nil where those are too many.
func (r *reading) tries(fn *model.Func) [][]model.Value {
	first := make([]model.Value, len(fn.Params))
	for i, param := range fn.Params {
		first[i] = someValue(param.Type)
	}
	tries := [][]model.Value{first}
	for _, input := range r.inputs {
		values := everyValue(input.typeIn(fn))
		if len(values) == 0 || len(values)*len(tries) > maxTries {
			return nil
		}
		var varied [][]model.Value
		for _, args := range tries {
			for _, value := range values {
				varied = append(varied, input.with(args, value))
			}
		}
		tries = varied
	}
	return tries
}

// with returns a copy of arguments or fields that has a value at the end of the path.
func (p path) with(values []model.Value, value model.Value) []model.Value {
	if len(p) > 1 {
		record := values[p[0]].(*model.RecordValue)
		value = &model.RecordValue{Decl: record.Decl, Fields: p[1:].with(record.Fields, value)}
	}
	values = slices.Clone(values)
	values[p[0]] = value
	return values
}

// everyValue returns nil for a type whose values have no names.
func everyValue(t model.Type) (values []model.Value) {
	if enum, ok := model.Base(t).(*model.Enum); ok {
		for _, member := range enum.Members {
			values = append(values, member)
		}
	}
	if _, ok := model.Base(t).(model.BoolType); ok {
		values = []model.Value{model.Bool(false), model.Bool(true)}
	}
	if values != nil && model.Base(t) != t {
		values = append(values, model.None{})
	}
	return values
}

// someValue returns a value to stand for an input that is not read.
func someValue(t model.Type) model.Value {
	switch t := t.(type) {
	case model.BoolType, *model.Enum:
		return everyValue(t)[0]
	case *model.Number:
		return t.At(t.Min)
	case *model.Optional:
		return model.None{}
	case *model.Set:
		return model.SetValue{Enum: t.Enum}
	case *model.DiceType:
		return &model.DiceValue{Modifier: t.Min}
	case *model.Record:
		record := &model.RecordValue{Decl: t.Decl}
		for _, field := range t.Fields {
			record.Fields = append(record.Fields, someValue(field))
		}
		return record
	default:
		panic(unhandled.Case(t))
	}
}
