package eval

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Roller decides how dice fall.
type Roller interface {
	// Roll returns a total of the dice, or false where it cannot roll them. The site is a Roll or Rolls.
	Roll(site *model.Operation, dice *model.DiceValue) (total int64, ok bool)
}

// Faces is a Roller that goes die by die, and keeps what they show.
type Faces struct {
	Shown []int64 // the faces to come, as far as they are fixed, after the Used ones
	Used  int
	// More gives the faces past the fixed ones. Where it is nil, running out is a fault.
	More model.Roller
	// Wanted is the die that could not be rolled: no face was left, or the next one is not on it.
	Wanted *model.Run
}

// Roll takes a face for each die.
func (f *Faces) Roll(_ *model.Operation, dice *model.DiceValue) (int64, bool) {
	total := dice.Roll(f.next)
	return total, f.Wanted == nil
}

func (f *Faces) next(low, high int64) int64 {
	if f.Used == len(f.Shown) && f.More != nil {
		f.Shown = append(f.Shown, f.More(low, high))
	}
	if f.Wanted == nil && (f.Used == len(f.Shown) || f.Shown[f.Used] < low || f.Shown[f.Used] > high) {
		f.Wanted = &model.Run{Low: low, High: high}
	}
	if f.Wanted != nil {
		return low
	}
	f.Used++
	return f.Shown[f.Used-1]
}

func (ev *Evaluator) dice(e model.Expr) *model.DiceValue { return ev.expr(e).(*model.DiceValue) }

func (ev *Evaluator) onDice(e *model.Operation) model.Value {
	switch x, y := e.Args[0], e.Args[len(e.Args)-1]; e.Op {
	case model.AsDice:
		return &model.DiceValue{Modifier: ev.integer(x)}
	case model.MakeDice:
		if count, sides := ev.integer(x), ev.integer(y); count > 0 {
			return &model.DiceValue{Terms: []model.DiceTerm{{Count: count, Sides: sides}}}
		}
		return &model.DiceValue{}
	case model.AddDice:
		return ev.dice(x).Plus(ev.dice(y))
	case model.SubDice:
		return ev.dice(x).Plus(ev.dice(y).Negated())
	case model.DiceModifier:
		return whole(ev.dice(x).Modifier)
	case model.DiceCount:
		if count, _, plain := ev.dice(x).Plain(); plain {
			return whole(count)
		}
		return model.None{}
	case model.DiceSides:
		if count, sides, plain := ev.dice(x).Plain(); plain && count > 0 {
			return whole(sides)
		}
		return model.None{}
	case model.Roll:
		return ev.roll(e, ev.dice(x))
	case model.Rolls:
		totals, dice := make(model.ListValue, ev.integer(x)), ev.dice(y)
		for i := range totals {
			totals[i] = ev.roll(e, dice)
		}
		return totals
	default:
		panic(unhandled.Case(e.Op))
	}
}

func (ev *Evaluator) roll(site *model.Operation, dice *model.DiceValue) model.Value {
	total, ok := ev.Roller.Roll(site, dice)
	if !ok {
		ev.fail(Fault{Code: diag.WrongRolls, At: site})
	}
	return whole(total)
}

func isInput(dice *model.DiceValue) bool {
	return len(dice.Terms) <= model.MaxInputTerms && !slices.ContainsFunc(dice.Terms, func(t model.DiceTerm) bool {
		return t.Count < 1 || t.Count > model.MaxDice || t.Sides < 1 || t.Sides > model.MaxSides ||
			t.Keep < 0 || t.Keep >= t.Count || t.Keep > 0 && t.Kind != model.PlainDie
	})
}
