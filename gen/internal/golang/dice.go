package golang

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

var anyDice = &model.DiceType{}

// diceFields returns those of a Dice literal.
func diceFields(dice *model.DiceValue) (fields []jen.Code) {
	if len(dice.Terms) > 0 {
		fields = append(fields, keyed("terms", jen.Id("diceTerms").Values(mapped(dice.Terms, termBraces)...)))
	}
	if dice.Modifier != 0 {
		fields = append(fields, keyed("modifier", whole(dice.Modifier, nil).code))
	}
	return fields
}

var dieKinds = map[model.DieKind]string{
	model.ExplodingDie: "explodingDie", model.FateDie: "fateDie", model.DigitDie: "digitDie",
}

// termBraces returns a diceTerm literal without its type.
func termBraces(term model.DiceTerm) jen.Code {
	fields := []jen.Code{keyed("count", whole(term.Count, nil).code), keyed("sides", whole(term.Sides, nil).code)}
	if term.KeepLow {
		term.Keep = -term.Keep
	}
	if term.Keep != 0 {
		fields = append(fields, keyed("keep", whole(term.Keep, nil).code))
	}
	if term.Kind != model.PlainDie {
		fields = append(fields, keyed("kind", jen.Id(known(dieKinds, term.Kind))))
	}
	if term.Negative {
		fields = append(fields, keyed("negative", jen.True()))
	}
	return jen.Values(fields...)
}

func (f *function) onDice(e *model.Operation) value {
	switch x, y := e.Args[0], e.Args[len(e.Args)-1]; e.Op {
	case model.AsDice:
		return structOf(f.goType(anyDice), anyDice, keyed("modifier", f.as(x, numberForm(1, true)).code))
	case model.MakeDice:
		return call(f.helper("plainDice"), anyDice, f.each(e.Args, plainInt)...)
	case model.AddDice:
		return f.as(x, anyDice).method("plus", anyDice, f.as(y, anyDice))
	case model.SubDice:
		return f.as(x, anyDice).method("minus", anyDice, f.as(y, anyDice))
	case model.DiceModifier:
		return f.as(x, anyDice).dot("modifier", numberForm(1, true))
	case model.DiceCount:
		return f.as(x, anyDice).method("count", optionalOf(plainInt))
	case model.DiceSides:
		return f.as(x, anyDice).method("sides", optionalOf(plainInt))
	default:
		panic(unhandled.Case(e.Op))
	}
}

// roll builds no Dice where it can tell which they are.
func (f *function) roll(dice model.Expr) value {
	if x := f.explanation; x != nil {
		args := []value{x.why, x.depth.plus(1), f.cup, f.as(dice, anyDice)}
		return f.effect("rolled", call(f.helper("explainRoll"), plainInt, args...))
	}
	if constant, ok := layout.ConstantOf(dice); ok && !isAbsent(constant) {
		return f.effect("rolled", totalOf(constant.(*model.DiceValue), f.cup))
	}
	if made, ok := unconverted(dice).(*model.Operation); ok && made.Op == model.MakeDice {
		return f.effect("rolled", f.cup.method("dice", plainInt, f.each(made.Args, plainInt)...))
	}
	return f.effect("rolled", f.once("dice", f.as(dice, anyDice)).method("rollIn", plainInt, f.cup))
}

// totalOf rolls fixed dice in one expression, whose calls Go makes from left to right.
func totalOf(dice *model.DiceValue, cup value) value {
	if len(dice.Terms) == 0 {
		return whole(dice.Modifier, plainInt)
	}
	var total value
	for i, term := range dice.Terms {
		switch rolled := rollTerm(term, cup); {
		case i == 0 && term.Negative:
			total = rolled.prefix("-")
		case i == 0:
			total = rolled
		case term.Negative:
			total = total.op("-", rolled)
		default:
			total = total.op("+", rolled)
		}
	}
	if !fitsInt(dice.Modifier) || !fitsInt(-dice.Modifier) { // although every total does
		return call(jen.Int(), plainInt, call(jen.Int64(), nil, total).plus(dice.Modifier))
	}
	return total.plus(dice.Modifier)
}

func rollTerm(term model.DiceTerm, cup value) value {
	term.Negative = false
	switch {
	case term.Kind != model.PlainDie || term.Keep != 0:
		return cup.method("term", plainInt, compositeOf(jen.Id("diceTerm"), termBraces(term), nil))
	case term.Count == 1:
		return cup.method("die", plainInt, whole(term.Sides, nil))
	}
	return cup.method("dice", plainInt, whole(term.Count, nil), whole(term.Sides, nil))
}

// diceDecl writes the function that rolls a dice type.
func (g *generator) diceDecl(a *model.Alias, dice *model.DiceValue) jen.Code {
	f, source := g.newFunction(), variable("source", nil)
	var total value
	switch count, sides, plain := dice.Plain(); {
	case !plain:
		f.add(jen.Id("cup").Op(":=").Add(g.helper("diceCup")).Values(keyed("roller", source.code)))
		total = totalOf(dice, variable("cup", nil))
	case count == 1:
		total = source.method("IntN", nil, whole(sides, nil)).plus(1).plus(dice.Modifier)
	default:
		total = variable("total", nil)
		die := source.method("IntN", nil, whole(sides, nil)).plus(1)
		f.add(jen.Add(total.code).Op(":=").Add(whole(dice.Modifier, nil).code))
		f.countUp(variable("i", nil), int(count), func() { f.add(jen.Add(total.code).Op("+=").Add(die.code)) })
	}
	f.add(jen.Return(total.code))
	return docComment(fmt.Sprintf("%s rolls %s for the type %s.", a.GoName, dice, titled(&a.Head)), g.linked(a.Doc)).
		Func().Id(a.GoName).Params(jen.Add(source.code).Op("*").Qual("math/rand/v2", "Rand")).Int().Block(f.block...)
}

func (g *generator) dieLettersDecl() jen.Code {
	var letters []jen.Code
	for i, tag := range g.rules.Languages {
		letters = append(letters, keyed(g.rules.GoLanguages[i], jen.Lit(g.rules.Phrase(model.PhraseDie).In(tag))))
	}
	return docComment("dieLetters holds the letter for dice in each Language.").
		Var().Id("dieLetters").Op("=").Index(jen.Op("...")).String().Values(letters...)
}

// maxDiceTermsDecl keeps Dice small, and so the records that hold them, where none can be longer than an input.
func (g *generator) maxDiceTermsDecl() jen.Code {
	long := slices.ContainsFunc(g.rules.Decls, func(d model.Decl) bool {
		constant, ok := d.(*model.Const)
		return ok && holdsLongDice(constant.Value)
	})
	walk.RuleSet(g.rules, func(e model.Expr) bool {
		constant, _ := e.(*model.Literal)
		long = long || constant != nil && holdsLongDice(constant.Value) || joinsTerms(e)
		return !long
	})
	terms := model.MaxInputTerms
	if long {
		terms = model.MaxDiceTerms
	}
	return docComment("maxDiceTerms is the most terms that Dice have.").Const().Id("maxDiceTerms").Op("=").Lit(terms)
}

func holdsLongDice(v model.Value) bool {
	switch v := v.(type) {
	case *model.DiceValue:
		return len(v.Terms) > model.MaxInputTerms
	case *model.RecordValue:
		return slices.ContainsFunc(v.Fields, holdsLongDice)
	case model.ListValue:
		return slices.ContainsFunc(v, holdsLongDice)
	case model.Bool, model.Rat, *model.Member, model.SetValue, *model.Text, model.None:
		return false
	default:
		panic(unhandled.Case(v))
	}
}

// joinsTerms reports whether e adds or subtracts dice of which neither is a mere number.
func joinsTerms(e model.Expr) bool {
	isNumber := func(e model.Expr) bool {
		made, _ := unconverted(e).(*model.Operation)
		constant, _ := layout.ConstantOf(e)
		dice, _ := constant.(*model.DiceValue)
		return made != nil && made.Op == model.AsDice || dice != nil && len(dice.Terms) == 0
	}
	sum, ok := e.(*model.Operation)
	return ok && (sum.Op == model.AddDice || sum.Op == model.SubDice) && !slices.ContainsFunc(sum.Args, isNumber)
}
