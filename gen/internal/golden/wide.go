package golden

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// isWide reports whether inputs have so many fields that a case names only those that are not as usual.
func isWide(inputs []model.Value) bool {
	const maxSpelledOut = 64
	return countFields(inputs) > maxSpelledOut
}

func countFields(values []model.Value) (count int) {
	for _, v := range values {
		fields := fieldsOf(v)
		count += len(fields) + countFields(fields)
	}
	return count
}

// narrowed gives the fields that f never reads their usual values, unless f tests their record.
func (s *Suite) narrowed(f *model.Func, cases [][]model.Value, usual []model.Value) (kept [][]model.Value) {
	seen := map[string]bool{}
	for _, args := range cases {
		args = slices.Clone(args)
		for i, p := range f.Params {
			if record := recordOf(p); record != nil && s.testers[record] != f {
				args[i] = s.reads[p].narrow(args[i], usual[i])
			}
		}
		if key := string(appendValues(nil, args, usual)); !seen[key] {
			seen[key], kept = true, append(kept, args)
		}
	}
	return kept
}

// A reading says how much of an input a function and its callees look at.
type reading struct {
	whole  bool
	fields map[int]*reading // by index
}

func (r *reading) field(index int) *reading {
	if r.fields == nil {
		r.fields = map[int]*reading{}
	}
	if r.fields[index] == nil {
		r.fields[index] = &reading{}
	}
	return r.fields[index]
}

func (r *reading) add(other *reading) {
	r.whole = r.whole || other.whole
	for index, field := range other.fields {
		r.field(index).add(field)
	}
}

func (r *reading) narrow(v, usual model.Value) model.Value {
	record, isRecord := v.(*model.RecordValue)
	if r.whole || !isRecord {
		return v
	}
	fields := slices.Clone(fieldsOf(usual))
	for index, field := range r.fields {
		fields[index] = field.narrow(record.Fields[index], fields[index])
	}
	return &model.RecordValue{Decl: record.Decl, Fields: fields}
}

// readings holds the reading of each parameter.
type readings map[*model.Var]*reading

func readingsOf(rules *model.RuleSet) readings {
	reads := readings{}
	for _, f := range walk.CalleesFirst(rules) {
		for _, p := range f.Params {
			reads[p] = &reading{}
		}
		walk.Func(f, reads.note)
	}
	return reads
}

func (reads readings) note(e model.Expr) bool {
	if input := reads.find(e); input != nil {
		input.whole = true
		return false
	}
	if test, ok := e.(*model.Operation); ok && test.Op == model.IsNone {
		return reads.find(test.Args[0]) == nil
	}
	call, isCall := e.(*model.Call)
	if !isCall {
		return true
	}
	for i, arg := range call.Args {
		if input := reads.find(arg); input != nil {
			input.add(reads[call.Func.Params[i]])
		} else {
			walk.Expr(arg, reads.note)
		}
	}
	return false
}

// find returns the reading of a parameter or of a field inside one, and nil for any other expression.
func (reads readings) find(e model.Expr) *reading {
	switch e := e.(type) {
	case *model.Ref:
		return reads[e.Var]
	case *model.Convert:
		return reads.find(e.X)
	case *model.Select:
		if record := reads.find(e.X); record != nil {
			return record.field(e.Index)
		}
	case *model.Literal, *model.Operation, *model.If, *model.Call, *model.Compose, *model.With, *model.Comprehension:
	default:
		panic(unhandled.Case(e))
	}
	return nil
}
