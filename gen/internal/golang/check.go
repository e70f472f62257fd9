package golang

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A checker writes the checks of inputs: in an exported function, or in the
// one function that checks a record for all that take it.
type checker struct {
	*function
	funcName string // InputError.Func; empty in a record's check, whose callers fill it in
	nothing  value  // what is returned beside an error, if anything
}

func (c *checker) returnError(err jen.Code) {
	if c.nothing.code != nil {
		c.add(jen.Return(c.nothing.code, err))
	} else {
		c.add(jen.Return(err))
	}
}

// refuse builds the error in place: a helper would keep simple lookups from being inlined.
func (c *checker) refuse(wrong value, input string, given jen.Code, allowed string, more ...jen.Code) {
	var fields []jen.Code
	if c.funcName != "" {
		fields = append(fields, keyed("Func", jen.Lit(c.funcName)))
	}
	if input != "" {
		fields = append(fields, keyed("Input", jen.Lit(input)), keyed("Value", given))
	}
	fields = append(append(fields, keyed("Allowed", jen.Lit(allowed))), more...)
	c.addIf(wrong, func() { c.returnError(jen.Op("&").Id("InputError").Values(fields...)) })
}

// admit checks an input, whose form is its declared type, and returns it scaled.
func (c *checker) admit(v value, input string) value {
	switch t := v.form.(type) {
	case *model.Number:
		if isFraction(t) {
			return c.admitFraction(v, t, input)
		}
		c.refuse(c.isOutside(v), input, v.code, t.String())
	case *model.Enum:
		c.refuse(c.isOutside(v), input, v.code, "a member of "+t.Name)
	case *model.Set:
		c.refuse(c.isOutside(v), input, v.code, "members of "+t.Enum.Name)
	case *model.DiceType:
		limits := fmt.Sprintf(", in at most %d terms of %d", model.MaxInputTerms, model.MaxDice)
		c.refuse(c.isOutside(v), input, v.code, t.String()+limits)
	case *model.Optional:
		return c.admitOptional(v, t, input)
	case *model.Record:
		return c.admitRecord(v, t, input)
	case model.BoolType:
	default:
		panic(unhandled.Case(t))
	}
	return v
}

// isOutside tests a whole number, a member, an optional member, a set or dice against its type.
func (f *function) isOutside(v value) value {
	switch t := v.form.(type) {
	case *model.Number:
		wrong := outside(v, t.Min, t.Max)
		if t.Step != 1 {
			rest := f.resize(v, !fitsInt(t.Step)).op("%", whole(t.Step, t))
			wrong = wrong.op("||", rest.compare("!=", whole(0, t)))
		}
		return wrong
	case *model.Enum:
		return v.method("IsValid", truth).not()
	case *model.Optional:
		return v.dot("ok", truth).compare("!=", v.dot("value", t.Elem).method("IsValid", truth))
	case *model.DiceType:
		return v.method("fits", truth, whole(t.Min, nil), whole(t.Max, nil)).not()
	case *model.Set:
		if isFull(t.Enum) {
			return v.dot("spoilt", nil).at(whole(0, nil), truth)
		}
		return v.dot("mask", nil).op(">>", whole(int64(len(t.Enum.Members)), nil)).compare("!=", whole(0, nil))
	default:
		panic(unhandled.Case(t))
	}
}

func showableBy(rolled model.Type) string { return "a total that " + rolled.String() + " can show" }

func outside(v value, low, high int64) value {
	return v.compare("<", whole(low, nil)).op("||", v.compare(">", whole(high, nil)))
}

func (c *checker) admitFraction(v value, t *model.Number, input string) value {
	perUnit := model.NewRat(t.Den, t.Step)
	exact := v.op("*", whole(perUnit.Num(), nil))
	if perUnit.Den() != 1 {
		exact = exact.op("/", whole(perUnit.Den(), nil))
	}
	helper := "toSteps"
	if max(-t.Min, t.Max)/t.Step >= 1<<22 {
		helper = "toManySteps"
	}
	steps := c.define(lowerFirst(wordsOf(input))+"Steps", call(c.helper(helper), numberForm(t.Den, false), exact))
	wrong := outside(steps, t.Min/t.Step, t.Max/t.Step)
	if t.Min == 0 { // one comparison lets Go inline a lookup by bands
		wrong = call(jen.Uint(), nil, steps).compare(">", whole(t.Max/t.Step, nil))
	}
	c.refuse(wrong, input, v.code, t.String())
	return c.convert(c.resize(steps, isWide(t) || !fitsInt(t.Step)).times(t.Step), t)
}

func (c *checker) admitOptional(v value, t *model.Optional, input string) value {
	elem := v.dot("value", t.Elem)
	// None holds a zero. Where that is valid, it can be checked like any value, with no branch to mispredict.
	if c.isPlain(t) && zeroIsValid(t.Elem) {
		c.admit(elem, input)
		return v
	}
	if enum, ok := t.Elem.(*model.Enum); ok {
		c.refuse(c.isOutside(v), input, elem.code, "a member of "+enum.Name)
		return v
	}
	if c.isPlain(t) {
		c.addIf(v.dot("ok", truth), func() { c.admit(elem, input) })
		return v
	}
	scaled := variable(c.local("exact"+wordsOf(input)), t)
	c.add(jen.Var().Add(scaled.code, c.goType(t)))
	c.addIf(v.dot("ok", truth), func() {
		present := some(c.admit(elem, input))
		c.add(jen.Add(scaled.code).Op("=").Add(present.code))
	})
	return scaled
}

func zeroIsValid(t model.Type) bool {
	switch t := t.(type) {
	case *model.Number:
		return t.Min <= 0 && 0 <= t.Max
	case *model.DiceType:
		return t.Min <= 0 && 0 <= t.Max
	case *model.Enum:
		return false
	case *model.Record:
		return !slices.ContainsFunc(t.Fields, func(field model.Type) bool { return !zeroIsValid(field) })
	case model.BoolType, *model.Set, *model.Optional:
		return true
	default:
		panic(unhandled.Case(t))
	}
}
