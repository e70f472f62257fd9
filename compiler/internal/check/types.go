package check

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

var builtinTypes = map[string]model.Type{
	"bool":   model.BoolType{},
	"text":   model.TextType{},
	"int":    &model.Number{Kind: model.Int, Step: 1, Den: 1},
	"number": &model.Number{Kind: model.Real, Step: 1, Den: 1},
	"dice":   anyDice,
}

// typ resolves a written type. `int`, `number`, `dice` and lists have no range yet: see instantiate.
func (c *checker) typ(node ast.Type) model.Type {
	switch node := node.(type) {
	case *ast.NamedType:
		return c.namedType(&ast.Ident{At: node.At, Name: node.Name})
	case *ast.RangeType:
		return c.rangeType(node)
	case *ast.Dice:
		return c.totalType(c.writtenDice(node), node.Span)
	case *ast.DiceSum:
		return c.diceSum(node)
	case *ast.DiceRange:
		return c.diceRange(node)
	case *ast.ListType:
		if elem := c.singleType(node.Elem, "an item of a list"); elem != nil {
			return &model.List{Elem: elem}
		}
	case *ast.DeckType:
		return c.deckType(node)
	case *ast.SetType:
		elem := c.typ(node.Elem)
		if enum, ok := elem.(*model.Enum); ok {
			return c.setOf(enum, node.Span)
		}
		if elem != nil {
			c.report(diag.InvalidType, node.Elem.Span, "a set holds members of an enum, and `%s` is not one",
				node.Elem.Name).
				hint("declare the choices as `enum Name { … }`, then write `set of Name`")
		}
	case *ast.OptionalType:
		if elem := c.singleType(node.Elem, "`none`"); elem != nil {
			return optional(elem)
		}
	default:
		panic(unhandled.Case(node))
	}
	return nil
}

// singleType is typ for a place where no list can stand.
func (c *checker) singleType(node ast.Type, place string) model.Type {
	t := c.typ(node)
	if _, ok := t.(*model.List); ok {
		c.report(diag.InvalidType, node.Where(), "a list cannot be %s", place).
			hint("only a `let`, a constant or a rule's result can be a list; use a set, a record or a count")
		return nil
	}
	return t
}

func (c *checker) setOf(enum *model.Enum, span diag.Span) model.Type {
	if len(enum.Members) > maxSetMembers {
		c.report(diag.Limit, span, "a set needs an enum of at most %d members, and `%s` has %d",
			maxSetMembers, enum.Name, len(enum.Members)).
			hint("split the enum, or list the members in a table's cell")
		return nil
	}
	return &model.Set{Enum: enum}
}

func (c *checker) namedType(name *ast.Ident) model.Type {
	d, builtin := c.global(name.Name), builtinTypes[name.Name]
	switch {
	case isType(d) || isUnreadable(d):
		c.use(name.Span, d.Object)
		return typeNamedBy(c.resolve(d, name.Span))
	case builtin != nil:
		return builtin
	case d != nil:
		c.report(diag.InvalidType, name.Span, "`%s` is %s, not a type", name.Name, d.describe()).
			hint("write a range such as `0..20`, `bool`, or the name of a type, enum or record").
			note(d.Span, "it is declared here")
	case oneDie.MatchString(name.Name):
		return c.totalType(c.namedDie(name), name.Span)
	default:
		candidates := func() []*model.Object {
			return append(c.globals(isType), builtinObjects(sortedKeys(builtinTypes)...)...)
		}
		c.unknown(name, "type", candidates,
			"write a range such as `0..20`, or declare it: `type "+name.Name+" = 0..20`")
	}
	return nil
}

func typeNamedBy(decl model.Decl) model.Type {
	switch decl := decl.(type) {
	case nil:
		return nil
	case *model.Alias:
		return decl.Type
	case *model.Enum:
		return decl
	case *model.RecordDecl:
		return decl.Type
	default:
		panic(unhandled.Case(decl))
	}
}

// figure returns the value of a number in a type, where only constants are visible.
func (c *checker) figure(node ast.Expr) (model.Rat, bool) {
	value := c.number(node)
	literal, ok := value.(*model.Literal)
	if !ok {
		if value != nil {
			c.report(diag.InvalidType, node.Where(), "%s is not a fixed number", quote(node)).
				hint("write a number or the name of a constant")
		}
		return model.Rat{}, false
	}
	return literal.Value.(model.Rat), true
}

func (c *checker) rangeType(node *ast.RangeType) model.Type {
	low, lowOK := c.figure(node.Low)
	high, highOK := c.figure(node.High)
	step, stepOK := model.NewRat(1, 1), true
	if node.Step != nil {
		step, stepOK = c.figure(node.Step)
	}
	if !lowOK || !highOK || !stepOK {
		return nil
	}
	return c.bounded(low, high, step, node.Span)
}

func (c *checker) bounded(low, high, step model.Rat, span diag.Span) model.Type {
	switch {
	case step.Num() <= 0:
		c.report(diag.InvalidType, span, "the step is %s, but it must be above 0", step).
			hint("write a step such as `step 0.5`, or none for whole numbers")
		return nil
	case step.Den() > maxStepDen:
		c.report(diag.Limit, span, "the step %s is finer than 6 decimals", step).
			hint("use a coarser step, or a smaller unit")
		return nil
	case low.Cmp(high) > 0:
		r := c.report(diag.InvalidType, span, "the range runs backwards, from %s down to %s", low, high).
			hint("write `%s..%s`", high, low)
		if span.Text() == low.String()+".."+high.String() {
			r.rewrite(high.String() + ".." + low.String())
		}
		return nil
	}
	t := &model.Number{Kind: model.Bounded, Step: step.Num(), Den: step.Den()}
	for _, end := range []model.Rat{low, high} {
		steps := new(big.Rat).Quo(end.Big(), step.Big())
		scaled, fits := t.Scale(end)
		switch {
		case !steps.IsInt():
			c.report(diag.InvalidType, span, "the range ends at %s, which is not a multiple of its step, %s",
				end, step).
				hint("move that end, or give a step that fits, as in `0..1.5 step 0.5`")
			return nil
		case !fits || steps.Num().CmpAbs(big.NewInt(maxSteps)) > 0:
			c.report(diag.Limit, span, "%s is more than a thousand million steps from 0", end).
				hint("narrow the range, or use a coarser step")
			return nil
		case t.Den == 1 && (scaled < math.MinInt32 || scaled > math.MaxInt32):
			c.report(diag.Limit, span, "%s is outside the whole numbers that fit 32 bits", end).
				hint("narrow the range, or count in a larger unit")
			return nil
		}
		t.Min, t.Max = t.Max, scaled
	}
	return t
}

func (c *checker) wholeRange(low, high int64, span diag.Span) (*model.Number, bool) {
	t, ok := c.bounded(model.NewRat(low, 1), model.NewRat(high, 1), model.NewRat(1, 1), span).(*model.Number)
	return t, ok
}

func (c *checker) deckType(node *ast.DeckType) model.Type {
	deck := &model.Deck{}
	seen := map[model.Rat]diag.Span{}
	var size int64
	for _, card := range node.Cards {
		value, valueOK := c.figure(card.Value)
		count, countOK := c.figure(card.Count)
		first, repeated := seen[value]
		switch {
		case !valueOK || !countOK:
		case value.Den() != 1:
			c.report(diag.InvalidType, card.Value.Where(), "a card's value is a whole number, not %s", value).
				hint("count in a smaller unit")
		case count.Den() != 1 || count.Num() < 1:
			c.report(diag.InvalidType, card.Count.Where(), "a deck cannot hold %s of a card", count).
				hint("write a whole number from 1, or leave the card out")
		case repeated:
			c.report(diag.InvalidType, card.Value.Where(), "the deck lists the card %s twice", value).
				hint("list it once, with the number of such cards").note(first, "it is first listed here")
		case count.Num() > maxDeckCards-size:
			c.report(diag.Limit, node.Span, "the deck has more than a million cards").
				hint("divide all counts by a common factor")
			return nil
		default:
			seen[value] = card.Value.Where()
			size += count.Num()
			deck.Cards = append(deck.Cards, model.Card{Value: value.Num(), Count: count.Num()})
		}
	}
	if len(node.Cards) == 0 {
		c.report(diag.InvalidType, node.Span, "the deck has no cards").
			hint("list each value with its number of cards, as in `deck(1: 3, 2: 4)`")
	}
	if len(deck.Cards) == 0 || len(deck.Cards) < len(node.Cards) {
		return nil
	}
	slices.SortFunc(deck.Cards, func(a, b model.Card) int { return cmp.Compare(a.Value, b.Value) })
	t, ok := c.wholeRange(deck.Cards[0].Value, deck.Cards[len(deck.Cards)-1].Value, node.Span)
	if !ok {
		return nil
	}
	t.Deck = deck
	return t
}

func optional(t model.Type) model.Type { return &model.Optional{Elem: model.Base(t)} }

func isOptional(t model.Type) bool { _, ok := t.(*model.Optional); return ok }

// describe names a kind of value for someone who does not program.
func describe(t model.Type) string {
	switch t := t.(type) {
	case model.BoolType:
		return "`true` or `false`"
	case model.TextType:
		return "a text"
	case *model.Number:
		return "a number"
	case *model.Enum:
		return "a member of `" + t.Name + "`"
	case *model.Set:
		return "a set of `" + t.Enum.Name + "`"
	case *model.Record:
		return "a record `" + t.Decl.Name + "`"
	case *model.Optional:
		return describe(t.Elem) + " or `none`"
	case *model.List:
		if isNumber(t.Elem) {
			return "a list of numbers"
		}
		return fmt.Sprintf("a list of `%s`", t.Elem)
	case *model.DiceType:
		return "dice that are not yet rolled"
	default:
		panic(unhandled.Case(t))
	}
}
