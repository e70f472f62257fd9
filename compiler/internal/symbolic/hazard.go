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

// Reached returns the formula that the site is worked out, given that the whole expression is.
func (h Hazard) Reached() *prove.Term { return h.frame.along(h.path) }

// Fails returns the formula that the site is reached and fails.
func (h Hazard) Fails() *prove.Term {
	fr := h.frame
	var fault *prove.Term
	switch site := h.Site.(type) {
	case *model.Convert:
		fault = fr.misfit(fr.Expr(site.X), site.X.Type(), site.Of)
	case *model.Call:
		if callee := fr.callee(site); h.Inherited {
			fault = callee.Fails()
		} else {
			fault = fr.And(fr.Not(callee.Valid()), fr.Not(callee.Fails()))
		}
	case *model.Operation:
		fault = fr.operationFails(site)
	default:
		panic(unhandled.Case(site))
	}
	if fault == fr.False {
		return fault
	}
	return fr.And(h.Reached(), fault)
}

func (fr *Frame) operationFails(e *model.Operation) *prove.Term {
	switch fault := operator.FaultOf(e); fault {
	case operator.Never:
		return fr.False
	case operator.ZeroDivisor:
		return fr.In(fr.Expr(e.Args[1]).Term, runs.Only(0))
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
		path = &branch{path, func() *prove.Term { return fr.Cell(fr.Func.Table.Columns[i], cell.Cond) }}
	}
	return hazards
}

func isComputed(cell model.Cell) bool { return cell.Cond != nil && cell.Cond.Keys == nil }

func (fr *Frame) appendHazards(hazards []Hazard, root model.Expr, path *branch) []Hazard {
	fr.follow(root, path, func(e model.Expr, path *branch) {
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
	case *model.Literal, *model.Ref, *model.Select, *model.If, *model.Compose:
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
		oneWins := t.Policy == model.First || fr.Faults.Overlaps[fr.Func]
		for i, row := range t.Rows {
			add(fr.CellHazards(row), func() *prove.Term { return fr.NoneBefore(i, t.Policy == model.First) })
			add(fr.Hazards(row.Result), func() *prove.Term { return fr.And(fr.Rows()[i], fr.NoneBefore(i, oneWins)) })
		}
		if fr.Faults.Gaps[fr.Func] {
			failures = append(failures, fr.And(valid, fr.NoneBefore(len(t.Rows), true)))
		}
	}
	add(fr.Hazards(fr.Func.Return), always)
	fr.failure = fr.Or(failures...)
	return fr.failure
}
