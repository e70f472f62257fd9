package eval

import (
	"math/bits"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func (ev *Evaluator) holds(e model.Expr) bool { return bool(ev.expr(e).(model.Bool)) }

// each returns the values of a list, which are worked out in the given order where there is one.
func (ev *Evaluator) each(list []model.Expr, order []int) []model.Value {
	values := make([]model.Value, len(list))
	for i := range list {
		if order != nil {
			i = order[i]
		}
		values[i] = ev.expr(list[i])
	}
	return values
}

func (ev *Evaluator) expr(e model.Expr) model.Value {
	ev.Steps++
	switch e := e.(type) {
	case *model.Literal:
		return e.Value
	case *model.Ref:
		return ev.values[e.Var]
	case *model.Select:
		return field(ev.expr(e.X), e.Index)
	case *model.Convert:
		value := ev.expr(e.X)
		if misfit := Fit(value, e.Of); misfit != nil {
			ev.fail(Fault{Code: misfit.Code(), At: e, Misfit: misfit})
		}
		return value
	case *model.If:
		if ev.holds(e.Cond) {
			return ev.expr(e.Then)
		}
		return ev.expr(e.Else)
	case *model.Call:
		return ev.call(e, e.Func, ev.each(e.Args, e.Order))
	case *model.Compose:
		return compose(e.Of, ev.each(e.Elems, e.Order))
	case *model.With:
		record := *ev.expr(e.X).(*model.RecordValue)
		record.Fields = slices.Clone(record.Fields)
		for i, index := range e.Indexes {
			record.Fields[index] = ev.expr(e.Values[i])
		}
		return &record
	case *model.Comprehension:
		return ev.comprehension(e)
	case *model.Operation:
		return ev.operation(e)
	default:
		panic(unhandled.Case(e))
	}
}

func field(v model.Value, index int) model.Value {
	list, ok := v.(model.ListValue)
	if !ok {
		return v.(*model.RecordValue).Fields[index]
	}
	fields := make(model.ListValue, len(list))
	for i, elem := range list {
		fields[i] = field(elem, index)
	}
	return fields
}

// LeftOut returns the value of a field that a record literal does not give, or nil where it must.
func LeftOut(t model.Type) model.Value {
	switch t := t.(type) {
	case model.BoolType:
		return model.Bool(false)
	case *model.Optional:
		return model.None{}
	case *model.Set:
		return model.SetValue{Enum: t.Enum}
	case *model.Number:
		if Fit(model.Rat{}, t) == nil {
			return model.Rat{}
		}
	case model.TextType, *model.Enum, *model.Record, *model.List, *model.DiceType:
	}
	return nil
}

func compose(t model.Type, elems []model.Value) model.Value {
	switch t := t.(type) {
	case *model.Record:
		return &model.RecordValue{Decl: t.Decl, Fields: elems}
	case *model.Set:
		return members(t, elems)
	case *model.List:
		return model.ListValue(elems)
	default:
		panic(unhandled.Case(t))
	}
}

func (ev *Evaluator) operation(e *model.Operation) model.Value {
	switch x, y := e.Args[0], e.Args[len(e.Args)-1]; e.Op {
	case model.Not:
		return model.Bool(!ev.holds(x))
	case model.And:
		return model.Bool(ev.holds(x) && ev.holds(y))
	case model.Or:
		return model.Bool(ev.holds(x) || ev.holds(y))
	case model.Eq, model.Ne:
		return model.Bool(model.Equal(ev.expr(x), ev.expr(y)) == (e.Op == model.Eq))
	case model.Lt:
		return model.Bool(Compare(ev.expr(x), ev.expr(y)) < 0)
	case model.Le:
		return model.Bool(Compare(ev.expr(x), ev.expr(y)) <= 0)
	case model.Gt:
		return model.Bool(Compare(ev.expr(x), ev.expr(y)) > 0)
	case model.Ge:
		return model.Bool(Compare(ev.expr(x), ev.expr(y)) >= 0)
	case model.Between:
		value, low, high := ev.expr(x), ev.expr(e.Args[1]), ev.expr(y)
		return model.Bool(Compare(low, value) <= 0 && Compare(value, high) <= 0)
	case model.Min:
		return slices.MinFunc(ev.each(e.Args, nil), Compare)
	case model.Max:
		return slices.MaxFunc(ev.each(e.Args, nil), Compare)
	case model.Rank:
		return whole(int64(ev.expr(x).(*model.Member).Index + 1))
	case model.In:
		return contains(ev.expr(x), ev.expr(y))
	case model.IsNone:
		return model.Bool(ev.expr(x) == model.None{})
	case model.Coalesce:
		if value := ev.expr(x); value != (model.None{}) {
			return value
		}
		return ev.expr(y)
	case model.Union, model.Difference, model.Intersect:
		return combine(e.Op, ev.expr(x).(model.SetValue), ev.expr(y).(model.SetValue))
	case model.Count:
		return whole(int64(count(ev.expr(x))))
	case model.Neg, model.Abs, model.Add, model.Sub, model.Mul, model.Div, model.Mod, model.Clamp,
		model.Floor, model.Ceil, model.Round, model.Sum:
		return ev.arithmetic(e)
	case model.Through, model.Concat, model.Any, model.Every, model.MinOf, model.MaxOf,
		model.Highest, model.Lowest, model.Nth, model.Members:
		return ev.onList(e)
	case model.AsDice, model.MakeDice, model.AddDice, model.SubDice,
		model.DiceModifier, model.DiceCount, model.DiceSides, model.Roll, model.Rolls:
		return ev.onDice(e)
	default:
		panic(unhandled.Case(e.Op))
	}
}

// Compare orders two numbers, or two members of an enum.
func Compare(a, b model.Value) int {
	if member, ok := a.(*model.Member); ok {
		return member.Index - b.(*model.Member).Index
	}
	return a.(model.Rat).Cmp(b.(model.Rat))
}

func contains(elem, collection model.Value) model.Bool {
	if set, ok := collection.(model.SetValue); ok {
		return set.Bits>>elem.(*model.Member).Index&1 != 0
	}
	isElem := func(v model.Value) bool { return model.Equal(v, elem) }
	return model.Bool(slices.ContainsFunc(collection.(model.ListValue), isElem))
}

func count(collection model.Value) int {
	if set, ok := collection.(model.SetValue); ok {
		return bits.OnesCount64(set.Bits)
	}
	return len(collection.(model.ListValue))
}

func combine(op model.Op, a, b model.SetValue) model.SetValue {
	switch op {
	case model.Union:
		a.Bits |= b.Bits
	case model.Difference:
		a.Bits &^= b.Bits
	case model.Intersect:
		a.Bits &= b.Bits
	default:
		panic(unhandled.Case(op))
	}
	return a
}
