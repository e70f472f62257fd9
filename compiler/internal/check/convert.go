package check

import (
	"math"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// sameKind reports whether two types differ at most in ranges and in being optional.
func sameKind(a, b model.Type) bool {
	switch a := model.Base(a).(type) {
	case *model.Number:
		_, ok := model.Base(b).(*model.Number)
		return ok
	case *model.DiceType:
		return isDiceType(b)
	case *model.Set:
		b, ok := model.Base(b).(*model.Set)
		return ok && a.Enum == b.Enum
	case *model.Record:
		b, ok := model.Base(b).(*model.Record)
		return ok && a.Decl == b.Decl
	case *model.List:
		b, ok := model.Base(b).(*model.List)
		return ok && sameKind(a.Elem, b.Elem)
	case model.BoolType, model.TextType, *model.Enum:
		return a == model.Base(b)
	default:
		panic(unhandled.Case(a))
	}
}

// subtype reports whether every value of a is, just as it is stored, a value of b.
func subtype(a, b model.Type) bool {
	if a == b {
		return true
	}
	if isOptional(a) || isOptional(b) {
		return isOptional(a) && isOptional(b) && subtype(model.Base(a), model.Base(b))
	}
	switch a := a.(type) {
	case *model.Number:
		b := b.(*model.Number)
		return a.Den == b.Den && a.Min >= b.Min && a.Max <= b.Max && a.Step%b.Step == 0
	case *model.DiceType:
		b := b.(*model.DiceType)
		return a.Min >= b.Min && a.Max <= b.Max
	case *model.Record:
		return slices.EqualFunc(a.Fields, b.(*model.Record).Fields, subtype)
	case *model.List:
		return subtype(a.Elem, b.(*model.List).Elem)
	case model.BoolType, model.TextType, *model.Enum, *model.Set:
		return true
	default:
		panic(unhandled.Case(a))
	}
}

func (c *checker) mismatch(e model.Expr, want model.Type, purpose string) {
	need := describe(want) + " is needed here"
	if purpose != "" {
		need = purpose + " must be " + describe(want)
	}
	r := c.report(diag.TypeMismatch, e.Where(), "%s is %s, but %s", quote(e), describe(e.Type()), need)
	written := diagnose.Paste(e.Where())
	_, wantsNumber := model.Base(want).(*model.Number)
	_, wantsList := want.(*model.List)
	switch have := model.Base(e.Type()); {
	case isDice(e) && wantsNumber:
		r.hint(rollIt, written)
	case isList(e) && itemType(want) == nil:
		r.hint(listUses)
	case isList(e) && !wantsList && itemType(have) == itemType(want):
		r.hint("write `members(%s)` for the set of its items", written).rewrite("members(" + e.Where().Text() + ")")
	case wantsList && itemType(have) == itemType(want):
		r.hint("write `[member for member in %s]` for the list of its members", written)
	case wantsList && sameKind(have, itemType(want)):
		r.hint("write `[%s]` for the list that holds only it", written).rewrite("[" + e.Where().Text() + "]")
	case have == model.BoolType{} && wantsNumber:
		r.hint("write `(if %s then 1 else 0)`", written)
	case model.Base(want) == model.BoolType{}:
		r.hint("compare it with something, as in `%s == …`", written)
	case model.Base(want) == model.TextType{}:
		r.hint("words go in quotes")
	case have == model.TextType{}:
		r.hint("only words for readers go in quotes")
	case expectedEnum(want) != nil && have == expectedEnum(want):
		r.hint("write `[%s]` for the set that holds only it", written).rewrite("[" + e.Where().Text() + "]")
	case expectedEnum(want) != nil:
		enum := expectedEnum(want)
		r.hint("the members of `%s` are like `%s`", enum.Name, enum.Members[0].Name)
	default:
		r.hint("put %s here", describe(want))
	}
}

func (c *checker) accepts(e model.Expr, want model.Type, purpose string) bool {
	if e != nil && !sameKind(e.Type(), want) {
		c.mismatch(e, want, purpose)
		return false
	}
	return e != nil
}

// assign fits e to a declared type.
func (c *checker) assign(e model.Expr, declared model.Type, purpose string) model.Expr {
	e = c.coerce(e, declared)
	if !c.accepts(e, declared, purpose) {
		return nil
	}
	if !c.canShow(declared, e) {
		return nil
	}
	t := c.instantiate(declared, []model.Type{e.Type()})
	if !c.instantiated(t, e.Where()) {
		return nil
	}
	return c.convert(e, t, purpose)
}

// present takes the value out of an optional. The proofs show that there is one.
func (c *checker) present(e model.Expr) model.Expr {
	if e == nil {
		return nil
	}
	return c.convert(e, model.Base(e.Type()), "")
}

// convert gives e a type of the same kind. Whether every value fits is left to the proofs.
func (c *checker) convert(e model.Expr, t model.Type, purpose string) model.Expr {
	if e == nil || subtype(e.Type(), t) {
		return e
	}
	if list, ok := t.(*model.List); ok {
		t = listOf(list.Elem, e)
	}
	switch e := e.(type) {
	case *model.Literal:
		if isNone(e) && !isOptional(t) {
			c.report(diag.TypeMismatch, e.Span, "`none` is not allowed here, where %s is needed", describe(t)).
				hint("write a value, or put `?` after the declared type if it may be missing")
			return nil
		}
		if eval.Fit(e.Value, t) == nil {
			converted := *e
			converted.Of = t
			if number, ok := t.(*model.Number); ok {
				converted.Of = rescaled(pointType(e.Value.(model.Rat)), number.Den)
			}
			return &converted
		}
	case *model.Convert:
		unwraps := isOptional(e.X.Type()) && !isOptional(e.Of)
		if e.Purpose == "" && !unwraps { // it only widens, so one step does for both
			return c.convert(e.X, t, purpose)
		}
	case *model.If: // so that a fault is shown in its branch
		return c.branches(e.Span, t, e.Cond, e.Then, e.Else, purpose)
	case *model.Compose:
		if list, ok := t.(*model.List); ok {
			return c.list(e.Elems, list.Elem, e.Span, itemOf(purpose))
		}
	case *model.Ref, *model.Select, *model.Operation, *model.Call, *model.With, *model.Comprehension:
	}
	return &model.Convert{Node: model.Node{Of: t, Span: e.Where()}, X: e, Purpose: purpose}
}

// common returns the type that holds the values of both expressions.
func (c *checker) common(x, y model.Expr) model.Type {
	if !c.accepts(y, model.Base(x.Type()), "") {
		return nil
	}
	return c.join(x.Type(), y.Type(), y.Where())
}

func (c *checker) join(a, b model.Type, span diag.Span) model.Type {
	if t := hull(a, b); c.instantiated(t, span) {
		return t
	}
	return nil
}

// hull returns the least type that holds the values of two of the same kind.
func hull(a, b model.Type) model.Type {
	switch _, isList := a.(*model.List); {
	case !isList && subtype(b, a):
		return a
	case isOptional(a) || isOptional(b):
		return optional(hull(model.Base(a), model.Base(b)))
	}
	switch a := a.(type) {
	case *model.Number:
		b := b.(*model.Number)
		den := exact.LCM(a.Den, b.Den)
		x, y := rescaled(a, den), rescaled(b, den)
		return inferred(min(x.Min, y.Min), max(x.Max, y.Max), den)
	case *model.DiceType:
		b := b.(*model.DiceType)
		return &model.DiceType{Min: min(a.Min, b.Min), Max: max(a.Max, b.Max)}
	case *model.Record:
		record := &model.Record{Decl: a.Decl}
		for i, field := range a.Fields {
			joined := hull(field, b.(*model.Record).Fields[i])
			if number, ok := model.Base(joined).(*model.Number); ok && number.Kind == model.Inferred {
				number.Kind = model.Base(field).(*model.Number).Kind
			}
			record.Fields = append(record.Fields, joined)
		}
		return record
	case *model.List:
		b := b.(*model.List)
		return &model.List{Elem: hull(a.Elem, b.Elem), MaxLen: max(a.MaxLen, b.MaxLen)}
	default:
		panic(unhandled.Case(a))
	}
}

// instantiated reports whether the denominators that were joined into t still fit.
func (c *checker) instantiated(t model.Type, span diag.Span) bool {
	switch t := model.Base(t).(type) {
	case *model.Number:
		return c.denominatorFits(t.Den, span)
	case *model.List:
		return c.instantiated(t.Elem, span)
	case *model.Record:
		tooFine := func(field model.Type) bool { return !c.instantiated(field, span) }
		return t == t.Decl.Type || !slices.ContainsFunc(t.Fields, tooFine)
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.DiceType:
		return true
	default:
		panic(unhandled.Case(t))
	}
}

// instantiate fills in the ranges of the `int`, `number` and `dice` in a
// declared type, and the length of a list, from the types of the values that it is given.
func (c *checker) instantiate(declared model.Type, given []model.Type) model.Type {
	if list, ok := declared.(*model.List); ok {
		own := given[0].(*model.List)
		return &model.List{Elem: c.instantiate(list.Elem, []model.Type{own.Elem}), MaxLen: own.MaxLen}
	}
	if c.facts(declared).resultsOnly == "" || len(given) == 0 {
		return declared
	}
	joined := model.Base(given[0])
	for _, t := range given[1:] {
		joined = hull(joined, model.Base(t))
	}
	if number, ok := model.Base(declared).(*model.Number); ok {
		all := joined.(*model.Number)
		filled := inferred(all.Min, all.Max, all.Den)
		if number.Kind == model.Int {
			cut := func(n int64) int64 { return max(math.MinInt32, min(exact.FloorDiv(n, all.Den), math.MaxInt32)) }
			filled = inferred(cut(filled.Min), cut(filled.Max), 1)
		}
		filled.Kind, filled.Alias = number.Kind, number.Alias
		joined = filled
	}
	if dice, ok := joined.(*model.DiceType); ok {
		joined = &model.DiceType{Min: dice.Min, Max: dice.Max}
	}
	if isOptional(declared) {
		return optional(joined)
	}
	return joined
}

func itemOf(purpose string) string {
	if purpose == "" {
		return ""
	}
	return "each item of " + purpose
}
