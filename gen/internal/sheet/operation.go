package sheet

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func (s *scope) operation(e *model.Operation) formula {
	args := e.Args
	switch e.Op {
	case model.And:
		return chain(s.conditions(e.Op, model.PhraseAnd, e, nil), logicBinding)
	case model.Or:
		return chain(s.conditions(e.Op, model.PhraseOr, e, nil), logicBinding)
	case model.Not:
		return s.negation(args[0])
	case model.Eq, model.Ne, model.Lt, model.Le, model.Gt, model.Ge:
		return s.comparison(args[0], e.Op, args[1])
	case model.IsNone:
		return s.state(args[0], model.PhraseAbsent)
	case model.In:
		return s.membership(args[0], args[1])
	case model.Between:
		return s.inRange(args[0], args[1], args[2])
	case model.Coalesce:
		otherwise := concat(plain("; "), s.connective(model.PhraseOtherwise), plain(" "))
		words := concat(s.formula(args[0]).within(clauseBinding), otherwise, s.standalone(args[1]).words)
		return formula{words: words, binding: choiceBinding}
	case model.Neg:
		return formula{words: concat(plain("−"), s.unsigned(args[0], atomBinding)), binding: productBinding}
	case model.Add, model.Sub, model.AddDice, model.SubDice:
		return chain(s.summands(e), sumBinding)
	case model.Mul:
		left, right := s.formula(s.orZero(args[0])).within(productBinding), s.unsigned(s.orZero(args[1]), atomBinding)
		return formula{words: concat(left, plain(" × "), right), binding: productBinding}
	case model.Div:
		return s.quotient(args)
	case model.Min:
		return s.extreme(e, model.PhraseAtMost, model.PhraseLowest)
	case model.Max:
		return s.extreme(e, model.PhraseAtLeast, model.PhraseHighest)
	case model.Clamp:
		return s.bounded(s.bounded(s.formula(args[0]), model.PhraseAtMost, args[2]), model.PhraseAtLeast, args[1])
	case model.Abs:
		return atom(concat(plain("|"), s.formula(args[0]).words, plain("|")))
	case model.Floor:
		return s.rounding(args, model.PhraseRoundedDown)
	case model.Ceil:
		return s.rounding(args, model.PhraseRoundedUp)
	case model.Round:
		return s.rounding(args, model.PhraseRounded)
	case model.Union:
		return s.infix(args, plain(" + "), sumBinding)
	case model.Difference:
		return s.governed(args[0], model.PhraseExcept, args[1])
	case model.Intersect:
		return s.among(model.PhraseOverlap, args)
	case model.Count:
		return s.prefixed(model.PhraseCount, args[0])
	case model.Sum:
		return s.prefixed(model.PhraseTotal, args[0])
	case model.Mod:
		return s.remainder(args)
	case model.Rank:
		s.ranked[enumOf(args[0].Type())] = true
		return s.prefixed(model.PhraseRank, args[0])
	case model.Through:
		return s.through(args[0], args[1])
	case model.Concat:
		return s.infix(args, s.between(model.PhraseFollowedBy), clauseBinding)
	case model.Any:
		return s.quantified(model.PhraseForSome, args[0])
	case model.Every:
		return s.quantified(model.PhraseForEach, args[0])
	case model.MinOf:
		return s.prefixed(model.PhraseLowest, args[0])
	case model.MaxOf:
		return s.prefixed(model.PhraseHighest, args[0])
	case model.Highest:
		return s.picked(model.PhraseTop, args[0], args[1])
	case model.Lowest:
		return s.picked(model.PhraseBottom, args[0], args[1])
	case model.Nth:
		return s.picked(model.PhraseItem, args[0], args[1])
	case model.Members:
		return s.from(s.connective(model.PhraseDistinct), args[0])
	case model.AsDice:
		return s.formula(args[0])
	case model.MakeDice:
		return s.madeDice(args[0], args[1])
	case model.DiceModifier:
		return s.partOfDice(model.PhraseDiceModifier, args[0])
	case model.DiceCount:
		return s.partOfDice(model.PhraseDiceCount, args[0])
	case model.DiceSides:
		return s.partOfDice(model.PhraseDiceSides, args[0])
	case model.Roll:
		return s.roll(args[0])
	case model.Rolls:
		return s.rolls(args[0], args[1])
	default:
		panic(unhandled.Case(e.Op))
	}
}

func (s *scope) prefixed(phrase model.Phrase, operand model.Expr) formula {
	return formula{words: s.applied(phrase, s.formula(operand)), binding: productBinding}
}

func (s *scope) among(phrase model.Phrase, operands []model.Expr) formula {
	var values []Words
	for _, operand := range operands {
		values = append(values, s.formula(operand).within(sumBinding))
	}
	return formula{words: spaced(s.connective(phrase), parenthesized(list(values))), binding: productBinding}
}

func (s *scope) governed(left model.Expr, phrase model.Phrase, right model.Expr) formula {
	object := s.governing(phrase, s.formula(right).within(productBinding))
	return formula{words: spaced(s.formula(left).within(productBinding), object), binding: comparisonBinding}
}

func (s *scope) infix(args []model.Expr, operator Words, b binding) formula {
	left, right := s.formula(args[0]).within(productBinding), s.formula(args[1]).within(productBinding)
	return formula{words: concat(left, operator, right), binding: b}
}
