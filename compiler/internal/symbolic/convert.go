package symbolic

import (
	"math/big"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// convert gives a value another type of its kind, supposing that it fits.
func (en *Encoder) convert(v Value, from, to model.Type) Value {
	if from == to {
		return v
	}
	if _, optional := to.(*model.Optional); !optional {
		v.Present = nil
	} else if v.Present == nil {
		v.Present = en.True
	}
	switch to := model.Base(to).(type) {
	case *model.Number:
		fromDen := model.Base(from).(*model.Number).Den
		common := exact.GCD(fromDen, to.Den)
		if fromDen > common {
			v.Term = en.Div(v.Term, en.Const(fromDen/common))
		}
		v.Term = en.Scale(to.Den/common, v.Term)
	case *model.Record, *model.List:
		en.Spend(len(v.Parts))
		v.Parts = slices.Clone(v.Parts)
		for i, part := range v.Parts {
			v.Parts[i] = en.convert(part, partType(from, i), partType(to, i))
		}
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.DiceType: // nothing to rescale
	default:
		panic(unhandled.Case(to))
	}
	return v
}

// misfit returns the formula that a value of one type is not a value of the other.
func (en *Encoder) misfit(v Value, from, to model.Type) *prove.Term {
	var misfits []*prove.Term
	switch to := model.Base(to).(type) {
	case *model.Number:
		misfits = append(misfits, en.numberMisfit(v.Term, model.Base(from).(*model.Number), to))
	case *model.Record, *model.List:
		for i, part := range v.Parts {
			if misfit := en.misfit(part, partType(from, i), partType(to, i)); v.Listed != nil {
				misfits = append(misfits, en.And(v.Listed[i], misfit))
			} else {
				misfits = append(misfits, misfit)
			}
		}
	case *model.DiceType:
		d := diceOf(v)
		misfits = append(misfits, en.In(d.low, runs.AtMost(to.Min-1)), en.In(d.high, runs.AtLeast(to.Max+1)))
	case model.BoolType, model.TextType, *model.Enum, *model.Set: // every value fits
	default:
		panic(unhandled.Case(to))
	}
	_, wasOptional := from.(*model.Optional)
	switch _, optional := to.(*model.Optional); {
	case wasOptional && optional:
		return en.And(v.Present, en.Or(misfits...))
	case wasOptional:
		misfits = append(misfits, en.Not(v.Present))
	}
	return en.Or(misfits...)
}

func (en *Encoder) numberMisfit(n *prove.Term, from, to *model.Number) *prove.Term {
	allowed, modulus := allowedScaled(from, to)
	if allowed.Covers(from.Min, from.Max) {
		allowed = runs.Between(-exact.Inf, exact.Inf)
	}
	misfit := en.Not(en.In(n, allowed))
	switch {
	case from.Step%modulus == 0:
		return misfit
	case modulus == exact.Inf:
		return en.Or(misfit, en.Not(en.In(n, runs.Only(0))))
	}
	return en.Or(misfit, en.Not(en.MultipleOf(modulus, n)))
}

// allowedScaled returns the scaled values of one number type that are values
// of another: the multiples of modulus in a range.
func allowedScaled(from, to *model.Number) (allowed runs.Set, modulus int64) {
	over := func(n int64) *big.Rat { return new(big.Rat).Mul(big.NewRat(n, to.Den), big.NewRat(from.Den, 1)) }
	floor := func(r *big.Rat) int64 {
		n := new(big.Int).Div(r.Num(), r.Denom())
		if n.BitLen() > 63 {
			return int64(n.Sign()) * exact.Inf
		}
		return n.Int64()
	}
	if from.Den == to.Den {
		return runs.Between(to.Min, to.Max), to.Step
	}
	return runs.Between(-floor(over(-to.Min)), floor(over(to.Max))), floor(new(big.Rat).SetInt(over(to.Step).Num()))
}

// mayMisfit reports whether the types alone leave room for a misfit.
func mayMisfit(from, to model.Type) bool {
	_, wasOptional := from.(*model.Optional)
	if _, optional := to.(*model.Optional); wasOptional && !optional {
		return true
	}
	switch to := model.Base(to).(type) {
	case *model.Number:
		from := model.Base(from).(*model.Number)
		allowed, modulus := allowedScaled(from, to)
		return !allowed.Covers(from.Min, from.Max) || from.Step%modulus != 0
	case *model.DiceType:
		from := model.Base(from).(*model.DiceType)
		return from.Min < to.Min || from.Max > to.Max
	case *model.List:
		return mayMisfit(partType(from, 0), to.Elem)
	case *model.Record:
		for i, field := range to.Fields {
			if part := partType(from, i); part != field && mayMisfit(part, field) {
				return true
			}
		}
		return false
	case model.BoolType, model.TextType, *model.Enum, *model.Set:
		return false
	default:
		panic(unhandled.Case(to))
	}
}
