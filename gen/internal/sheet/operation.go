package sheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// comparisons holds the sign of each, and the one that holds where it does not.
var comparisons = map[model.Op]struct {
	sign     string
	opposite model.Op
}{
	model.Eq: {"=", model.Ne}, model.Ne: {"≠", model.Eq},
	model.Lt: {"<", model.Ge}, model.Ge: {"≥", model.Lt},
	model.Gt: {">", model.Le}, model.Le: {"≤", model.Gt},
}

func signOf(op model.Op) string {
	comparison, ok := comparisons[op]
	if !ok {
		panic(unhandled.Case(op))
	}
	return comparison.sign
}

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
		return s.comparison(args[0], e.Op, s.formula(args[1]))
	case model.IsNone:
		return s.state(args[0], model.PhraseAbsent)
	case model.In:
		if members, ok := s.anyOf(args[1]); ok {
			return s.comparison(args[0], model.Eq, members)
		}
		return s.infix(args, s.between(model.PhraseIn), comparisonBinding)
	case model.Coalesce:
		otherwise := concat(plain("; "), s.connective(model.PhraseOtherwise), plain(" "))
		words := concat(s.formula(args[0]).within(clauseBinding), otherwise, s.standalone(args[1]).words)
		return formula{words: words, binding: choiceBinding}
	case model.Neg:
		return formula{words: concat(plain("−"), s.unsigned(args[0], atomBinding)), binding: productBinding}
	case model.Add, model.Sub:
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
		return s.infix(args, s.between(model.PhraseExcept), comparisonBinding)
	case model.Intersect:
		return s.infix(args, s.between(model.PhraseIn), comparisonBinding)
	case model.Count:
		return s.prefixed(model.PhraseCount, args[0], productBinding)
	case model.Sum:
		return s.prefixed(model.PhraseTotal, args[0], productBinding)
	default:
		panic(unhandled.Case(e.Op))
	}
}

func (s *scope) rounding(args []model.Expr, phrase model.Phrase) formula {
	if len(args) == 2 {
		return withClause(s.quotient(args), s.connective(phrase))
	}
	return withClause(s.formula(args[0]), s.connective(phrase))
}

func (s *scope) prefixed(phrase model.Phrase, operand model.Expr, b binding) formula {
	return formula{words: concat(s.connective(phrase), plain(" "), s.formula(operand).within(atomBinding)), binding: b}
}

func (s *scope) infix(args []model.Expr, operator Words, b binding) formula {
	left, right := s.formula(args[0]).within(productBinding), s.formula(args[1]).within(productBinding)
	return formula{words: concat(left, operator, right), binding: b}
}

// orZero drops the `?? 0` from a term or factor: to a player, what is not there counts as nothing.
func (s *scope) orZero(e model.Expr) model.Expr {
	if op, ok := s.bare(e).(*model.Operation); ok && op.Op == model.Coalesce {
		if n, ok := s.constantNumber(op.Args[1]); ok && n.Num() == 0 {
			return op.Args[0]
		}
	}
	return e
}

// unsigned is for the right of an operator, where a negative number needs parentheses.
func (s *scope) unsigned(e model.Expr, needed binding) Words {
	f := s.formula(e)
	if first := f.words.String(); first != "" && []rune(first)[0] == '−' {
		return parenthesized(f.words)
	}
	return f.within(needed)
}

func (s *scope) quotient(args []model.Expr) formula {
	dividend, slash, divisor := s.formula(args[0]).within(productBinding), "/", s.unsigned(args[1], atomBinding)
	if strings.Contains(concat(dividend, divisor).String(), " ") { // or it would seem to divide the last word alone
		slash = " /" + noBreak
	}
	return formula{words: concat(dividend, plain(slash), divisor), binding: productBinding}
}

// withClause adds words that apply to all that stands before them.
func withClause(f formula, clause Words) formula {
	with := formula{words: concat(f.within(clauseBinding), plain(", "), clause), binding: clauseBinding}
	if f.terms != nil && f.binding >= clauseBinding {
		with.terms = append(slices.Clone(f.terms), Line{Words: clause})
		above := &with.terms[len(f.terms)-1]
		above.Words = concat(above.Words, plain(","))
	}
	return with
}

func (s *scope) bounded(f formula, phrase model.Phrase, bound model.Expr) formula {
	return withClause(f, concat(s.connective(phrase), plain(noBreak), s.standalone(bound).within(sumBinding)))
}

// extreme sets out `min` and `max`. Of two values one is a bound, which reads
// best at the end: Damage − Armor, at least 0.
func (s *scope) extreme(e *model.Operation, bound, among model.Phrase) formula {
	if len(e.Args) > 2 || s.isSum(e.Args[0]) && s.isSum(e.Args[1]) {
		var values []Words
		for _, arg := range e.Args {
			values = append(values, s.formula(arg).within(sumBinding))
		}
		words := concat(s.connective(among), plain(" "), parenthesized(list(values)))
		return formula{words: words, binding: productBinding}
	}
	if _, constant := s.constantNumber(e.Args[0]); constant {
		return s.bounded(s.formula(e.Args[1]), bound, e.Args[0])
	}
	return s.bounded(s.formula(e.Args[0]), bound, e.Args[1])
}

func (s *scope) isSum(e model.Expr) bool {
	op, ok := s.bare(e).(*model.Operation)
	return ok && (op.Op == model.Add || op.Op == model.Sub)
}

func (s *scope) summands(e model.Expr) []Line {
	if !s.isSum(e) {
		return []Line{{Words: s.formula(s.orZero(e)).within(sumBinding)}}
	}
	sum := s.bare(e).(*model.Operation)
	negative, term := sum.Op == model.Sub, s.orZero(sum.Args[1])
	// `if braced then -1 else 0` adds nothing otherwise, which goes without saying.
	var condition model.Expr
	if choice, ok := s.bare(term).(*model.If); ok {
		if otherwise, ok := s.constantNumber(choice.Else); ok && otherwise.Num() == 0 {
			term, condition = choice.Then, choice.Cond
		}
	}
	var words Words
	if n, ok := s.constantNumber(term); ok && n.Num() < 0 {
		negative, words = !negative, s.number(model.NewRat(-n.Num(), n.Den()), false)
	} else {
		words = s.unsigned(term, productBinding)
	}
	if condition != nil {
		words = parenthesized(s.conditional(words, condition))
	}
	if negative {
		return append(s.summands(sum.Args[0]), Line{plain("−"), words})
	}
	return append(s.summands(sum.Args[0]), Line{plain("+"), words})
}

// conditions flattens a run of one connective. The other is always in
// parentheses: players need not know that `and` binds tighter.
func (s *scope) conditions(op model.Op, phrase model.Phrase, e model.Expr, terms []Line) []Line {
	if inner, ok := s.bare(e).(*model.Operation); ok && inner.Op == op {
		for _, arg := range inner.Args {
			terms = s.conditions(op, phrase, arg, terms)
		}
		return terms
	}
	term := Line{Words: s.formula(e).within(comparisonBinding)}
	if terms != nil {
		term.Lead = s.connective(phrase)
	}
	return append(terms, term)
}

func (s *scope) comparison(left model.Expr, op model.Op, right formula) formula {
	words := concat(s.formula(left).within(sumBinding), plain(" "+signOf(op)+noBreak), right.within(sumBinding))
	return formula{words: words, binding: comparisonBinding}
}

func (s *scope) state(e model.Expr, phrase model.Phrase) formula {
	words := concat(s.formula(e).within(atomBinding), plain(" "), s.connective(phrase))
	return formula{words: words, binding: comparisonBinding}
}

// noBreak keeps a sign with what follows it.
const noBreak = "\u00a0"

func (s *scope) negation(e model.Expr) formula {
	if inner, ok := s.bare(e).(*model.Operation); ok {
		if comparison, ok := comparisons[inner.Op]; ok {
			return s.comparison(inner.Args[0], comparison.opposite, s.formula(inner.Args[1]))
		}
		if inner.Op == model.IsNone {
			return s.state(inner.Args[0], model.PhrasePresent)
		}
		if inner.Op == model.In {
			if members, ok := s.anyOf(inner.Args[1]); ok {
				return s.comparison(inner.Args[0], model.Ne, members)
			}
		}
	}
	return s.prefixed(model.PhraseNot, e, comparisonBinding)
}

// anyOf returns "Arm / Leg" for a constant set that has members and no label.
func (s *scope) anyOf(e model.Expr) (formula, bool) {
	if literal, ok := s.bare(e).(*model.Literal); ok && !s.isLabelledGroup(literal) {
		if set, ok := literal.Value.(model.SetValue); ok && set.Bits != 0 {
			return atom(join(s.values(set.Members()), plain(" / "))), true
		}
	}
	return formula{}, false
}
