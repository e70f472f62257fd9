// Package domain takes inputs apart, and counts, lists and draws the values of their types.
package domain

import (
	"math/rand/v2"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Size returns the number of values of an input type, or exact.Inf.
func Size(t model.Type) int64 {
	switch t := t.(type) {
	case *model.Number:
		return (t.Max-t.Min)/t.Step + 1
	case *model.Enum:
		return int64(len(t.Members))
	case *model.Set:
		if len(t.Enum.Members) >= 63 {
			return exact.Inf
		}
		return 1 << len(t.Enum.Members)
	case *model.Optional:
		return exact.Add(Size(t.Elem), 1)
	case *model.Record:
		return Combinations(t.Fields)
	case model.BoolType:
		return 2
	case *model.DiceType:
		return exact.Inf
	default:
		panic(unhandled.Case(t))
	}
}

// Combinations returns the number of ways to give each type a value, or exact.Inf.
func Combinations(types []model.Type) int64 {
	size := int64(1)
	for _, t := range types {
		size = exact.Mul(size, Size(t))
	}
	return size
}

// Types returns the type of each variable.
func Types(vars []*model.Var) []model.Type {
	types := make([]model.Type, len(vars))
	for i, v := range vars {
		types[i] = v.Type
	}
	return types
}

// Names returns the name of each variable.
func Names(vars []*model.Var) []string {
	names := make([]string, len(vars))
	for i, v := range vars {
		names[i] = v.Name
	}
	return names
}

// Nth returns one of the Size values of a type, counting from 0.
func Nth(t model.Type, n int64) model.Value {
	switch t := t.(type) {
	case *model.Number:
		return t.At(t.Min + n*t.Step)
	case *model.Enum:
		return t.Members[n]
	case *model.Set:
		return model.SetValue{Enum: t.Enum, Bits: uint64(n)}
	case *model.Optional:
		if n == 0 {
			return model.None{}
		}
		return Nth(t.Elem, n-1)
	case *model.Record:
		return &model.RecordValue{Decl: t.Decl, Fields: NthCombination(t.Fields, n)}
	case model.BoolType:
		return model.Bool(n == 1)
	case *model.DiceType: // of the endless ways to show the totals, those without a die
		return &model.DiceValue{Modifier: t.Min + n%(t.Max-t.Min+1)}
	default:
		panic(unhandled.Case(t))
	}
}

// NthCombination returns one of the Combinations of the types. The last changes fastest.
func NthCombination(types []model.Type, n int64) []model.Value {
	values := make([]model.Value, len(types))
	for i := len(types) - 1; i >= 0; i-- {
		size := Size(types[i])
		values[i], n = Nth(types[i], n%size), n/size
	}
	return values
}

// A Drawer makes up inputs, the same ones on every machine and in every
// release of Go: it uses only the specified output of PCG.
type Drawer struct{ source *rand.PCG }

// NewDrawer returns a Drawer at the start of its sequence.
func NewDrawer() *Drawer { return &Drawer{rand.NewPCG(1, 2)} }

func (d *Drawer) below(n int64) int64 { return int64(d.source.Uint64() % uint64(n)) }

// Face is a model.Roller.
func (d *Drawer) Face(low, high int64) int64 { return low + d.below(high-low+1) }

// Draw returns a value for each type. The ends of ranges, small numbers and small sets come up often.
func (d *Drawer) Draw(types []model.Type) []model.Value {
	values := make([]model.Value, len(types))
	for i, t := range types {
		values[i] = d.value(t)
	}
	return values
}

// Vary returns the values with about a third of them, and of their fields, drawn anew.
func (d *Drawer) Vary(types []model.Type, values []model.Value) []model.Value {
	varied := slices.Clone(values)
	for i, t := range types {
		if record, ok := t.(*model.Record); ok {
			fields := values[i].(*model.RecordValue).Fields
			varied[i] = &model.RecordValue{Decl: record.Decl, Fields: d.Vary(record.Fields, fields)}
		} else if d.below(3) == 0 {
			varied[i] = d.value(t)
		}
	}
	return varied
}

func (d *Drawer) value(t model.Type) model.Value {
	switch t := t.(type) {
	case *model.Number:
		switch d.below(8) {
		case 0:
			return t.At(t.Min)
		case 1:
			return t.At(t.Max)
		case 2, 3:
			return t.At(max(t.Min, min((d.below(24)-4)*t.Step, t.Max)))
		}
	case *model.Set:
		bits := d.source.Uint64()
		for thinning := d.below(3); thinning > 0; thinning-- {
			bits &= d.source.Uint64()
		}
		return model.SetValue{Enum: t.Enum, Bits: bits >> (64 - len(t.Enum.Members))}
	case *model.Optional:
		if d.below(4) == 0 {
			return model.None{}
		}
		return d.value(t.Elem)
	case *model.Record:
		return &model.RecordValue{Decl: t.Decl, Fields: d.Draw(t.Fields)}
	case *model.DiceType:
		return d.dice(t)
	case model.BoolType, *model.Enum:
	default:
		panic(unhandled.Case(t))
	}
	return Nth(t, d.below(Size(t)))
}

// dice adds terms while the totals have room in the type, and then moves them into it.
func (d *Drawer) dice(t *model.DiceType) *model.DiceValue {
	dice := &model.DiceValue{}
	for range 1 + d.below(2)*d.below(model.MaxInputTerms) {
		more := dice.Plus(&model.DiceValue{Terms: []model.DiceTerm{d.term()}})
		if low, high := more.Bounds(); high-low <= t.Max-t.Min {
			dice = more
		}
	}
	low, high := dice.Bounds()
	dice.Modifier = max(t.Min-low, min(d.Face(-2, 4), t.Max-high))
	return dice
}

func (d *Drawer) term() model.DiceTerm {
	usual := [...]int64{2, 3, 4, 6, 6, 8, 10, 12, 20}
	term := model.DiceTerm{Count: d.Face(1, 3), Sides: usual[d.below(int64(len(usual)))], Negative: d.below(8) == 0}
	switch d.below(10) {
	case 0:
		term.Kind = model.ExplodingDie
	case 1:
		term.Kind, term.Sides = model.FateDie, 3
	case 2:
		term.Kind, term.Sides, term.Count = model.DigitDie, 6, 1
	case 3, 4:
		term.Keep, term.Count, term.KeepLow = term.Count, term.Count+1, d.below(2) == 0
	}
	return term
}
