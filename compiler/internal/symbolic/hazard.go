package symbolic

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// Faults are the failures that the proofs have found. A caller's proofs leave
// out the inputs that run into one, so that each fault is reported once.
type Faults struct {
	Sites    map[model.Expr]bool
	Gaps     map[*model.Func]bool
	Overlaps map[*model.Func]bool
	// Funcs holds each function with a gap or a faulty site, and those that call one.
	Funcs map[*model.Func]bool
}

// NewFaults returns an empty record.
func NewFaults() *Faults {
	return &Faults{map[model.Expr]bool{}, map[*model.Func]bool{}, map[*model.Func]bool{}, map[*model.Func]bool{}}
}

func (f *Faults) overlaps(fn *model.Func) bool { return f != nil && f.Overlaps[fn] }
func (f *Faults) taint(fn *model.Func) bool    { return f != nil && f.Funcs[fn] }

// A Hazard is a place where evaluation might fail, as far as the types can tell.
type Hazard struct {
	Site model.Expr
	// Inherited says that the site calls a function with a known fault.
	Inherited bool

	frame *Frame
	path  *branch
}

// Repeated reports whether the site is worked out for each item of a list.
func (h Hazard) Repeated() bool { return h.path.repeats() }

// Operand returns any one of the values that a site which converts is given, and the formula that it is given that.
func (h Hazard) Operand() (operand Value, reached *prove.Term) {
	en, source := h.frame.Encoder, h.Site.(*model.Convert).X
	items := h.frame.along(h.path)
	which := en.Var(0, int64(len(items)-1))
	conds, values, ways := make([]*prove.Term, len(items)), make([]Value, len(items)), make([]*prove.Term, len(items))
	for i, item := range items {
		conds[i], values[i] = en.is(which, int64(i)), item.Expr(source)
		ways[i] = en.And(conds[i], item.reached)
	}
	return en.choose(conds, values, source.Type()), en.Or(ways...)
}

// Fails returns the formula that the site is reached and fails, given that the whole expression is worked out.
func (h Hazard) Fails() *prove.Term {
	if !h.Repeated() && h.failsIn(h.frame) == h.frame.False {
		return h.frame.False // without a look at the way there
	}
	var failures []*prove.Term
	for _, item := range h.frame.along(h.path) {
		failures = append(failures, item.And(item.reached, h.failsIn(item.Frame)))
	}
	return h.frame.Or(failures...)
}

func (h Hazard) failsIn(fr *Frame) *prove.Term {
	switch site := h.Site.(type) {
	case *model.Convert:
		return fr.misfit(fr.Expr(site.X), site.X.Type(), site.Of)
	case *model.Call:
		callee := fr.callee(site)
		if h.Inherited {
			return callee.Fails()
		}
		return fr.And(fr.Not(callee.Valid()), fr.Not(callee.Fails()))
	case *model.Operation:
		return fr.operationFails(site)
	default:
		panic(unhandled.Case(site))
	}
}

func (fr *Frame) operationFails(e *model.Operation) *prove.Term {
	switch fault := operator.FaultOf(e); fault {
	case operator.Never:
		return fr.False
	case operator.ZeroDivisor:
		return fr.In(fr.Expr(e.Args[1]).Term, runs.Only(0))
	case operator.EmptyList:
		return fr.Not(fr.Or(fr.Expr(e.Args[0]).Listed...))
	case operator.Overflow:
		return fr.Not(fr.In(fr.Expr(e).Term, runs.Between(-model.MaxScaled, model.MaxScaled)))
	default:
		panic(unhandled.Case(fault))
	}
}

// Hazards returns those of an expression, in the order of evaluation. It builds no terms.
func (fr *Frame) Hazards(e model.Expr) []Hazard { return fr.appendHazards(nil, e, nil) }

// CellHazards returns those of a row's cells.
func (fr *Frame) CellHazards(row *model.Row) (hazards []Hazard) {
	var path *branch
	if !slices.ContainsFunc(row.Cells, isComputed) {
		return nil
	}
	for i, cell := range row.Cells {
		if isComputed(cell) {
			hazards = fr.appendHazards(hazards, cell.Cond.Test, path)
		}
		path = path.where(func(fr *Frame) *prove.Term { return fr.Cell(fr.Func.Table.Columns[i], cell.Cond) })
	}
	return hazards
}

func isComputed(cell model.Cell) bool { return cell.Cond != nil && cell.Cond.Keys == nil }

func (fr *Frame) appendHazards(hazards []Hazard, root model.Expr, path *branch) []Hazard {
	follow(root, path, func(e model.Expr, path *branch) {
		if call, ok := e.(*model.Call); ok && fr.Faults.taint(call.Func) {
			hazards = append(hazards, Hazard{Site: e, Inherited: true, frame: fr, path: path})
		}
		if mayFail(e) {
			hazards = append(hazards, Hazard{Site: e, frame: fr, path: path})
		}
	})
	return hazards
}

func mayFail(e model.Expr) bool {
	switch e := e.(type) {
	case *model.Convert:
		return mayMisfit(e.X.Type(), e.Of)
	case *model.Call:
		return slices.ContainsFunc(e.Func.Steps, isRequire)
	case *model.Operation:
		return operator.FaultOf(e) != operator.Never
	case *model.Literal, *model.Ref, *model.Select, *model.If, *model.Compose, *model.With, *model.Comprehension:
		return false
	}
	panic(unhandled.Case(e))
}

func isRequire(step model.Step) bool {
	_, ok := step.(*model.Require)
	return ok
}

// Fails returns the formula that the call runs into one of the known Faults.
func (fr *Frame) Fails() *prove.Term {
	if !fr.Faults.taint(fr.Func) {
		return fr.False
	}
	if fr.failure != nil {
		return fr.failure
	}
	var failures []*prove.Term
	valid := fr.True
	add := func(hazards []Hazard, reached func() *prove.Term) {
		for _, h := range hazards {
			if h.Inherited || fr.Faults.Sites[h.Site] {
				failures = append(failures, fr.And(valid, reached(), h.Fails()))
			}
		}
	}
	always := func() *prove.Term { return fr.True }
	for _, step := range fr.Func.Steps {
		add(fr.Hazards(walk.Step(step)), always)
		if require, ok := step.(*model.Require); ok {
			valid = fr.And(valid, fr.Expr(require.Cond).Term)
		}
	}
	if t := fr.Func.Table; t != nil {
		for _, column := range t.Columns {
			add(fr.Hazards(column.Value), always)
		}
		for i, row := range t.Rows {
			add(fr.CellHazards(row), func() *prove.Term { return fr.NoneBefore(i, t.Policy == model.First) })
			add(fr.Hazards(row.Result), func() *prove.Term { return fr.applies(i) })
		}
		if fr.Faults.Gaps[fr.Func] {
			failures = append(failures, fr.And(valid, fr.NoneBefore(len(t.Rows), true)))
		}
	}
	add(fr.Hazards(fr.Func.Return), always)
	fr.failure = fr.Or(failures...)
	return fr.failure
}
