package odds

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A recipe is one node of the model with a slot for each operand. It is how the evaluator is applied to values.
type recipe struct {
	expr      model.Expr
	slots     []*model.Literal
	op        model.Op // of an Operation
	givesList bool
	keep      int // of a join of Highest or Lowest
}

// operands returns those of a strict node, in the order of its slots.
func operands(e model.Expr) []model.Expr {
	if call, ok := e.(*model.Call); ok {
		return call.Args
	}
	if compose, ok := e.(*model.Compose); ok {
		return compose.Elems
	}
	return model.Operands(e)
}

// slot adds one. It checks its value, since terms leave out the conversions
// that are proved, and a branch that is never taken may be given anything.
func (r *recipe) slot(t model.Type, like model.Expr) model.Expr {
	node := model.Node{Of: t}
	if like != nil {
		node.Span = like.Where()
	}
	literal := &model.Literal{Node: node}
	r.slots = append(r.slots, literal)
	return &model.Convert{Node: node, X: literal, Purpose: "the value"}
}

func (g *engine) recipeOf(e model.Expr) *recipe {
	if r := g.recipes[e]; r != nil {
		return r
	}
	r := &recipe{}
	_, r.givesList = e.Type().(*model.List)
	var slots []model.Expr
	for i, operand := range operands(e) {
		slots = append(slots, r.slot(slotType(e, i), operand))
	}
	switch e := e.(type) {
	case *model.Select:
		r.expr = &model.Select{Node: e.Node, X: slots[0], Field: e.Field, Index: e.Index}
	case *model.Convert:
		r.expr = &model.Convert{Node: e.Node, X: slots[0], Purpose: e.Purpose}
	case *model.Operation:
		r.expr, r.op = &model.Operation{Node: e.Node, Op: e.Op, Args: slots}, e.Op
	case *model.Call:
		r.expr = &model.Call{Node: e.Node, Func: e.Func, Args: slots}
	case *model.Compose:
		r.expr = &model.Compose{Node: e.Node, Elems: slots}
	case *model.With:
		r.expr = &model.With{Node: e.Node, X: slots[0], Indexes: e.Indexes, Values: slots[1:]}
	default:
		panic(unhandled.Case(e))
	}
	g.recipes[e] = r
	return r
}

// slotType returns the type of an operand. A place in a list, or a number of its items, changes as the list is split.
func slotType(e model.Expr, i int) model.Type {
	operation, ok := e.(*model.Operation)
	if ok && i == 1 && operation.Op == model.Nth {
		return anyPlace
	}
	if ok && i == 1 && (operation.Op == model.Highest || operation.Op == model.Lowest) {
		return anyCount
	}
	return operands(e)[i].Type()
}

var (
	anyPlace = &model.Number{Min: -model.MaxScaled, Max: model.MaxScaled, Step: 1, Den: 1}
	anyCount = &model.Number{Max: model.MaxScaled, Step: 1, Den: 1}
)

// A builtin names an operation that no rule has written, by the values that it works on.
type builtin struct {
	op   model.Op
	den  int64 // of numbers
	on   model.Type
	keep int
}

// builtin returns the recipe of op on values like those of t, whatever their range; or on lists of them.
func (g *engine) builtin(op model.Op, t model.Type, keep int) *recipe {
	name := builtin{op: op, on: t, keep: keep}
	number, isNumber := t.(*model.Number)
	if isNumber {
		name.on, name.den = nil, number.Den
	}
	if r := g.builtins[name]; r != nil {
		return r
	}
	if isNumber {
		t = &model.Number{Min: -model.MaxScaled, Max: model.MaxScaled, Step: 1, Den: number.Den}
	}
	r, list := &recipe{op: op, keep: keep}, &model.List{Elem: t}
	e := &model.Operation{Node: model.Node{Of: t}, Op: op}
	switch op {
	case model.Neg:
		e.Args = []model.Expr{r.slot(t, nil)}
	case model.IsNone:
		e.Of, e.Args = model.BoolType{}, []model.Expr{r.slot(t, nil)}
	case model.Add, model.Min, model.Max, model.And, model.Or, model.Union:
		e.Args = []model.Expr{r.slot(t, nil), r.slot(t, nil)}
	case model.Sum, model.MinOf, model.MaxOf:
		e.Args = []model.Expr{r.slot(list, nil)}
	case model.Highest, model.Lowest: // of two lists
		both := &model.Operation{Op: model.Concat, Args: []model.Expr{r.slot(list, nil), r.slot(list, nil)}}
		e.Of, e.Args = list, []model.Expr{both, &model.Literal{Value: model.NewRat(int64(keep), 1)}}
		r.givesList = true
	default:
		panic(unhandled.Case(op))
	}
	r.expr, g.builtins[name] = e, r
	return r
}

// evaluate applies a recipe to known terms.
func (g *engine) evaluate(r *recipe, args ...*term) *term {
	for i, arg := range args {
		r.slots[i].Value = arg.value
	}
	before := g.ev.Steps
	value, fault := g.ev.Expr(r.expr)
	g.spend(evaluateCost + g.ev.Steps - before)
	if fault != nil {
		return g.failure(fault)
	}
	return g.known(value)
}
