package diff

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A match holds two versions of a function against each other, node by node.
type match struct {
	*comparison
	vars map[*model.Var]*model.Var // the old variable of each new one
}

// sameStructure reports whether two versions work out the same things in the
// same order, with callees that agree. Then nothing is left to prove: on the inputs
// that both take they roll the same dice, and give and show the same.
func (c *comparison) sameStructure(old, now *model.Func) bool {
	m := match{c, map[*model.Var]*model.Var{}}
	sameInput := func(old, now *model.Var) bool { return old.Name == now.Name && m.bind(old, now) }
	return slices.EqualFunc(old.Params, now.Params, sameInput) && slices.EqualFunc(old.Steps, now.Steps, m.step) &&
		m.table(old.Table, now.Table) && m.expr(old.Return, now.Return)
}

func (m match) bind(old, now *model.Var) bool {
	if old == nil || now == nil {
		return old == now
	}
	m.vars[now] = old
	return m.extends(old.Type, now.Type)
}

func (m match) step(old, now model.Step) bool {
	if !m.expr(walk.Step(old), walk.Step(now)) {
		return false
	}
	was, wasLet := old.(*model.Let)
	let, isLet := now.(*model.Let)
	if !wasLet || !isLet {
		return wasLet == isLet
	}
	shown := was.Var.Label != nil && let.Var.Label != nil // labelled steps are paired by name
	return (!shown || was.Var.Name == let.Var.Name) && m.bind(was.Var, let.Var)
}

func (m match) table(old, now *model.Table) bool {
	if old == nil || now == nil {
		return old == now
	}
	sameColumn := func(old, now *model.Column) bool { return m.expr(old.Value, now.Value) && m.bind(old.Var, now.Var) }
	return old.Policy == now.Policy && slices.EqualFunc(old.Columns, now.Columns, sameColumn) &&
		slices.EqualFunc(old.Rows, now.Rows, m.row) && m.bind(old.Total, now.Total)
}

func (m match) row(old, now *model.Row) bool {
	sameCell := func(old, now model.Cell) bool {
		if old.Cond == nil || now.Cond == nil {
			return old.Cond == now.Cond
		}
		return m.expr(old.Cond.Test, now.Cond.Test)
	}
	return m.noteOn(old) == m.noteOn(now) && slices.EqualFunc(old.Cells, now.Cells, sameCell) &&
		m.expr(old.Result, now.Result)
}

func (m match) expr(old, now model.Expr) bool {
	old, now = unconverted(old), unconverted(now)
	if old == nil || now == nil {
		return old == now
	}
	return m.extends(old.Type(), now.Type()) && m.node(old, now) &&
		slices.EqualFunc(model.Operands(old), model.Operands(now), m.expr)
}

// unconverted passes over conversions, which keep the value.
func unconverted(e model.Expr) model.Expr {
	if convert, ok := e.(*model.Convert); ok {
		return unconverted(convert.X)
	}
	return e
}

// node compares all but the operands.
func (m match) node(old, now model.Expr) bool {
	switch now := now.(type) {
	case *model.Literal:
		old, ok := old.(*model.Literal)
		return ok && m.sameValue(old.Value, now.Value)
	case *model.Ref:
		old, ok := old.(*model.Ref)
		return ok && m.vars[now.Var] == old.Var
	case *model.Select:
		old, ok := old.(*model.Select)
		return ok && old.Index == now.Index
	case *model.Operation:
		old, ok := old.(*model.Operation)
		return ok && old.Op == now.Op
	case *model.If:
		_, ok := old.(*model.If)
		return ok
	case *model.Call:
		old, ok := old.(*model.Call)
		return ok && m.agrees[now.Func] == old.Func && slices.Equal(old.Order, now.Order)
	case *model.Compose:
		old, ok := old.(*model.Compose)
		return ok && slices.Equal(old.Order, now.Order)
	case *model.With:
		old, ok := old.(*model.With)
		return ok && slices.Equal(old.Indexes, now.Indexes)
	case *model.Comprehension:
		old, ok := old.(*model.Comprehension)
		return ok && m.bind(old.Var, now.Var)
	default:
		panic(unhandled.Case(now))
	}
}

// extends reports whether every operation means the same in both types, on the
// values that both have. Ranges do not matter, nor do members added at the end.
func (c *comparison) extends(old, now model.Type) bool {
	switch now := model.Base(now).(type) {
	case *model.Number:
		_, ok := model.Base(old).(*model.Number)
		return ok
	case *model.DiceType:
		_, ok := model.Base(old).(*model.DiceType)
		return ok
	case *model.Enum:
		old, ok := model.Base(old).(*model.Enum)
		return ok && c.once(old, now, func() bool {
			kept := len(old.Members)
			return kept <= len(now.Members) && slices.Equal(memberNames(old), memberNames(now)[:kept])
		})
	case *model.Set:
		old, ok := model.Base(old).(*model.Set)
		return ok && c.extends(old.Enum, now.Enum)
	case *model.Record:
		old, ok := model.Base(old).(*model.Record)
		return ok && c.once(old.Decl, now.Decl, func() bool {
			sameNames := slices.Equal(domain.Names(old.Decl.Fields), domain.Names(now.Decl.Fields))
			return sameNames && slices.EqualFunc(old.Fields, now.Fields, c.extends)
		})
	case *model.List:
		old, ok := old.(*model.List)
		return ok && c.extends(old.Elem, now.Elem)
	case model.BoolType, model.TextType:
		return model.Base(old) == now
	default:
		panic(unhandled.Case(now))
	}
}

// once remembers whether one declared type extends another.
func (c *comparison) once(old, now model.Decl, extends func() bool) bool {
	pair := [2]model.Decl{old, now}
	if _, known := c.extended[pair]; !known {
		c.extended[pair] = extends()
	}
	return c.extended[pair]
}
