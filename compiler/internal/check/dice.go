package check

import (
	"math"
	"regexp"
	"strconv"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

func isDiceType(t model.Type) bool { _, ok := model.Base(t).(*model.DiceType); return ok }

func isDice(e model.Expr) bool { return e != nil && isDiceType(e.Type()) }

func diceTypeOf(e model.Expr) *model.DiceType { return e.Type().(*model.DiceType) }

// writtenDice returns the dice that a node spells, or nil.
func (c *checker) writtenDice(node *ast.Dice) *model.DiceValue {
	term := model.DiceTerm{Count: node.Count, Sides: node.Sides}
	switch {
	case node.Fate:
		term.Kind, term.Sides = model.FateDie, 3
	case node.Explodes:
		term.Kind = model.ExplodingDie
	}
	if node.Keep < node.Count {
		term.Keep, term.KeepLow = node.Keep, node.KeepLowest
	}
	switch {
	case term.Count < 1 || term.Sides < 1:
		c.report(diag.InvalidType, node.Span, "%s rolls nothing", quote(node)).
			hint("write at least one die with at least one side, as in `1d6`")
	case term.Sides > model.MaxSides:
		c.report(diag.Limit, node.Span, "a die has at most %d sides", model.MaxSides).hint("use a smaller die")
	default:
		return &model.DiceValue{Terms: []model.DiceTerm{term}, Modifier: node.Bonus}
	}
	return nil
}

var oneDie = regexp.MustCompile(`^[dDkKwW](\d{1,9})$`)

// namedDie returns the die of a name that oneDie matches, or nil.
func (c *checker) namedDie(name *ast.Ident) *model.DiceValue {
	sides, _ := strconv.ParseInt(name.Name[1:], 10, 64)
	if sides == 66 {
		return &model.DiceValue{Terms: []model.DiceTerm{{Count: 1, Sides: 6, Kind: model.DigitDie}}}
	}
	return c.writtenDice(&ast.Dice{At: name.At, Count: 1, Sides: sides})
}

// diceLiteral makes a value of dice, which may be nil. A question for `odds` rolls them unless dice are expected.
func (c *checker) diceLiteral(dice *model.DiceValue, span diag.Span, hint model.Type) model.Expr {
	switch {
	case dice == nil:
		return nil
	case c.open != nil && !isDiceType(hint):
		return c.chance(dice, span)
	}
	return newLiteral(dice, nil, span)
}

// coerce lets a whole number serve as dice, and in a question for `odds` rolls dice where a number is wanted.
func (c *checker) coerce(e model.Expr, want model.Type) model.Expr {
	switch {
	case e == nil:
		return nil
	case isDice(e) && isNumber(want) && c.open != nil:
		return c.rolled(c.present(e), e.Where())
	case !isDiceType(want) || !isNumber(e.Type()):
		return e
	case isNone(e):
		return newLiteral(model.None{}, optional(want), e.Where())
	}
	if isOptional(e.Type()) && isOptional(want) {
		return c.optionalDice(e)
	}
	whole := c.assign(e, builtinTypes["int"], "a number that serves as dice")
	if whole == nil {
		return nil
	}
	t := numberType(whole)
	return c.operation(model.AsDice, &model.DiceType{Min: t.Min, Max: t.Max}, e.Where(), whole)
}

// optionalDice lets a number that may be `none` serve as dice that may be.
func (c *checker) optionalDice(e model.Expr) model.Expr {
	if walk.Rolls(e) { // it is read twice below
		c.report(diag.TypeMismatch, e.Where(), "%s is a number or `none`, but dice are needed here", quote(e)).
			hint("name it with `let` first; the name then serves as dice")
		return nil
	}
	dice := c.coerce(c.present(e), anyDice)
	if dice == nil {
		return nil
	}
	t, span := optional(dice.Type()), e.Where()
	return c.branches(span, t, c.logic(model.IsNone, span, e), newLiteral(model.None{}, t, span), dice, "")
}

// alike makes dice of a number where the other value is dice, or dice are expected.
func (c *checker) alike(x, y model.Expr, hint model.Type) (model.Expr, model.Expr) {
	if isDice(x) || isDice(y) || isDiceType(hint) {
		return c.coerce(x, anyDice), c.coerce(y, anyDice)
	}
	return x, y
}

var anyDice = &model.DiceType{}

func (c *checker) asDice(e model.Expr) model.Expr { return c.assign(e, anyDice, "") }

// addDice checks `+`, `-` or `*` between two values, one of which is dice.
func (c *checker) addDice(op ast.Op, span diag.Span, x, y model.Expr) model.Expr {
	if op == ast.Mul {
		factor, dice := x, y
		if isDice(x) {
			factor, dice = y, x
		}
		written := diagnose.Paste(dice.Where())
		c.report(diag.TypeMismatch, span, "dice times a number may mean more dice, or a multiple of their total").
			hint("for more dice add them, as in `%s + %[1]s`; for a multiple write `%s * roll(%[1]s)`",
				written, diagnose.Paste(factor.Where()))
		return nil
	}
	x, y = c.asDice(x), c.asDice(y)
	if x == nil || y == nil {
		return nil
	}
	a, b := diceTypeOf(x), diceTypeOf(y)
	operation, t := model.AddDice, &model.DiceType{Min: a.Min + b.Min, Max: a.Max + b.Max}
	if op == ast.Sub {
		operation, t = model.SubDice, &model.DiceType{Min: a.Min - b.Max, Max: a.Max - b.Min}
	}
	if t.Min < math.MinInt32 || t.Max > math.MaxInt32 {
		c.report(diag.Overflow, span, "the totals of these dice may not fit 32 bits").
			hint("narrow the ranges of the inputs")
		return nil
	}
	c.addsDice = true
	return c.operation(operation, t, span, x, y)
}

// partOfDice checks `.modifier`, `.count` or `.sides`.
func (c *checker) partOfDice(node *ast.Selector, dice model.Expr) model.Expr {
	const mostDice = model.MaxDiceTerms * model.MaxDice
	const greatestRoll = mostDice * model.MaxSides * (model.MaxExplosions + 1)
	switch t := diceTypeOf(dice); node.Name.Name {
	case "modifier":
		return c.operation(model.DiceModifier, inferred(t.Min-greatestRoll, t.Max+greatestRoll, 1), node.Span, dice)
	case "count":
		return c.plainPart(c.operation(model.DiceCount, optional(inferred(0, mostDice, 1)), node.Span, dice))
	case "sides":
		return c.plainPart(c.operation(model.DiceSides, optional(inferred(1, model.MaxSides, 1)), node.Span, dice))
	}
	parts := []string{"modifier", "count", "sides"}
	c.unknown(node.Name, "part of dice",
		func() []*model.Object { return builtinObjects(parts...) }, "their parts are "+listNames(parts))
	return nil
}

// plainPart refuses at once the count or sides of fixed dice that have none.
func (c *checker) plainPart(part model.Expr) model.Expr {
	if literal, ok := part.(*model.Literal); ok && literal.Value == (model.None{}) {
		c.report(diag.TypeMismatch, literal.Span, "only one kind of plain dice has a count and sides").
			hint("keep the number in a constant, and build the dice from it with `dice(count, sides)`")
		return nil
	}
	return part
}

func (c *checker) makeDice(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	count := c.wholeIn(node.Args[0].Value, 0, model.MaxDice, "the number of dice")
	sides := c.wholeIn(node.Args[1].Value, 1, model.MaxSides, "the number of sides")
	if count == nil || sides == nil {
		return nil
	}
	t := &model.DiceType{Min: numberType(count).Min, Max: numberType(count).Max * numberType(sides).Max}
	return c.operation(op, t, node.Span, count, sides)
}

// toRoll checks what is rolled. A number would serve as dice and roll nothing, which no one means.
func (c *checker) toRoll(node ast.Expr) model.Expr {
	e := c.expr(node, anyDice)
	if e == nil || !isNumber(e.Type()) {
		return c.asDice(e)
	}
	r := c.report(diag.TypeMismatch, node.Where(), "%s is a number, so there is nothing to roll", quote(node)).
		hint("write dice such as `2d6`; `dice(1, %s)` is a die of so many sides", diagnose.Paste(node.Where()))
	if _, plain := node.(*ast.Number); plain {
		r.rewrite("1d" + node.Where().Text())
	}
	return nil
}

func (c *checker) roll(_ model.Op, node *ast.Call, _ model.Type) model.Expr {
	dice := c.toRoll(node.Args[0].Value)
	if !c.mayRoll(node) {
		return nil
	}
	return c.rolled(dice, node.Span)
}

func (c *checker) rolled(dice model.Expr, span diag.Span) model.Expr {
	if dice == nil {
		return nil
	}
	return c.operation(model.Roll, totalOf(dice), span, dice)
}

func (c *checker) rolls(op model.Op, node *ast.Call, _ model.Type) model.Expr {
	n := c.wholeIn(node.Args[0].Value, 0, model.MaxDice, "the number of rolls")
	dice := c.toRoll(node.Args[1].Value)
	if !c.mayRoll(node) || n == nil || dice == nil {
		return nil
	}
	return c.operation(op, &model.List{Elem: totalOf(dice), MaxLen: int(numberType(n).Max)}, node.Span, n, dice)
}

func totalOf(dice model.Expr) *model.Number {
	return inferred(diceTypeOf(dice).Min, diceTypeOf(dice).Max, 1)
}
