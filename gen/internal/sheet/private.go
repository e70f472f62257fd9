package sheet

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// maxWrittenOut is the number of nodes that writing out one call may add to a formula.
const maxWrittenOut = 30

// An inliner writes out the calls of private rules and tables. A call stays where
// that would be long, lose the author's words, or turn one roll into two.
type inliner struct {
	history    *history
	bodies     map[*model.Func]model.Expr // over the parameters; nil where calls stay
	expansions map[*model.Call]model.Expr
}

func newInliner(h *history) *inliner {
	return &inliner{h, map[*model.Func]model.Expr{}, map[*model.Call]model.Expr{}}
}

// expansion returns what stands in place of e, or nil.
func (in *inliner) expansion(e model.Expr) model.Expr {
	call, ok := e.(*model.Call)
	if !ok || !in.history.isPrivate(call.Func) {
		return nil
	}
	if _, known := in.expansions[call]; !known {
		copied := &model.Call{Node: call.Node, Func: call.Func, Args: in.copies(call.Args, nil)}
		in.expansions[call] = in.writtenOut(copied)
	}
	return in.expansions[call]
}

func (in *inliner) body(f *model.Func) model.Expr {
	if body, known := in.bodies[f]; known || in.history.wordsOf(f) != nil {
		return body
	}
	body := in.copy(f.Return, nil)
	if f.Table != nil {
		body = in.copy(asFormula(f), nil)
		for _, column := range f.Table.Columns {
			body = in.bindOne(body, column.Var, column.Value)
		}
	}
	for i := len(f.Steps) - 1; i >= 0; i-- {
		if let, ok := f.Steps[i].(*model.Let); ok {
			body = in.bindOne(body, let.Var, let.Value)
		}
	}
	if size(body) > maxWrittenOut {
		body = nil
	}
	in.bodies[f] = body
	return body
}

func (in *inliner) bindOne(body model.Expr, v *model.Var, value model.Expr) model.Expr {
	if size(body) > maxWrittenOut {
		return nil
	}
	return in.bind(body, []*model.Var{v}, []model.Expr{in.copy(value, nil)})
}

// bind puts values in place of names in body, which may be nil. It returns nil where that cannot be printed.
func (in *inliner) bind(body model.Expr, vars []*model.Var, values []model.Expr) model.Expr {
	uses, bound := map[*model.Var]int{}, map[*model.Var]model.Expr{}
	in.countUses(body, 1, uses)
	for i, v := range vars {
		if uses[v] > 1 && walk.Rolls(values[i]) {
			return nil
		}
		bound[v] = values[i]
	}
	if e := in.copy(body, bound); size(e) <= size(values...)+maxWrittenOut {
		return e
	}
	return nil
}

// countUses adds how often each name is read in e as it is printed. What a `for` repeats counts twice.
func (in *inliner) countUses(e model.Expr, weight int, uses map[*model.Var]int) {
	walk.Expr(e, func(e model.Expr) bool {
		if ref, ok := e.(*model.Ref); ok {
			uses[ref.Var] += weight
		}
		if loop, ok := e.(*model.Comprehension); ok {
			in.countUses(loop.Source, weight, uses)
			in.countUses(loop.Filter, 2, uses)
			in.countUses(loop.Value, 2, uses)
			return false
		}
		expansion := in.expansion(e)
		in.countUses(expansion, weight, uses)
		return expansion == nil
	})
}

func size(exprs ...model.Expr) (nodes int) {
	for _, e := range exprs {
		walk.Expr(e, func(model.Expr) bool { nodes++; return true })
	}
	return nodes
}

// copy returns e without its conversions, with the bound names replaced and private calls written out.
func (in *inliner) copy(e model.Expr, bound map[*model.Var]model.Expr) model.Expr {
	inner := func(e model.Expr) model.Expr { return in.copy(e, bound) }
	switch e := e.(type) {
	case nil, *model.Literal:
		return e
	case *model.Ref:
		if value := bound[e.Var]; value != nil {
			return value
		}
		return e
	case *model.Convert:
		return inner(e.X)
	case *model.Select:
		return fieldOf(inner(e.X), e)
	case *model.Operation:
		return foldedOperation(&model.Operation{Node: e.Node, Op: e.Op, Args: in.copies(e.Args, bound)})
	case *model.If:
		return foldedChoice(&model.If{Node: e.Node, Cond: inner(e.Cond), Then: inner(e.Then), Else: inner(e.Else)})
	case *model.Call:
		call := &model.Call{Node: e.Node, Func: e.Func, Args: in.copies(e.Args, bound)}
		in.expansions[call] = in.writtenOut(call)
		if in.expansions[call] != nil {
			return in.expansions[call]
		}
		return call
	case *model.Compose:
		return &model.Compose{Node: e.Node, Elems: in.copies(e.Elems, bound)}
	case *model.With:
		return &model.With{Node: e.Node, X: inner(e.X), Indexes: e.Indexes, Values: in.copies(e.Values, bound)}
	case *model.Comprehension:
		loop := *e
		loop.Source, loop.Filter, loop.Value = inner(e.Source), inner(e.Filter), inner(e.Value)
		return &loop
	default:
		panic(unhandled.Case(e))
	}
}

// writtenOut is expansion for a call whose arguments are copies already.
func (in *inliner) writtenOut(call *model.Call) model.Expr {
	if !in.history.isPrivate(call.Func) {
		return nil
	}
	if !call.Func.Random && !slices.ContainsFunc(call.Args, isNone) {
		if value, ok := evaluated(call).(*model.Literal); ok {
			return value
		}
	}
	return in.bind(in.body(call.Func), call.Func.Params, call.Args)
}

func (in *inliner) copies(exprs []model.Expr, bound map[*model.Var]model.Expr) []model.Expr {
	copies := make([]model.Expr, len(exprs))
	for i, e := range exprs {
		copies[i] = in.copy(e, bound)
	}
	return copies
}

// asFormula returns the rows of a small table as a choice or a sum, or nil.
func asFormula(f *model.Func) (e model.Expr) {
	rows, node := liveRows(f.Table.Rows), model.Node{Of: f.Result}
	if len(rows) > maxWrittenOut || slices.ContainsFunc(rows, func(row *model.Row) bool { return row.Note != nil }) {
		return nil
	}
	switch f.Table.Policy {
	case model.Unique, model.First:
		for i := len(rows) - 1; i >= 0; i-- {
			e = where(rows[i], node, e)
		}
	case model.Summed:
		for _, row := range rows {
			e = combined(model.Add, node, e, where(row, node, &model.Literal{Node: node, Value: model.NewRat(0, 1)}))
		}
	case model.Least, model.Greatest, model.All:
	}
	return e
}

// where returns the result of a row if it matches. With no other value, it is known to match.
func where(row *model.Row, node model.Node, other model.Expr) model.Expr {
	var matches model.Expr
	for _, cell := range row.Cells {
		if cell.Cond != nil {
			matches = combined(model.And, model.Node{Of: model.BoolType{}}, matches, cell.Cond.Test)
		}
	}
	if matches == nil || other == nil {
		return row.Result
	}
	return &model.If{Node: node, Cond: matches, Then: row.Result, Else: other}
}

func combined(op model.Op, node model.Node, sofar, next model.Expr) model.Expr {
	if sofar == nil {
		return next
	}
	return &model.Operation{Node: node, Op: op, Args: []model.Expr{sofar, next}}
}
