package sheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

func (s *scope) rounding(args []model.Expr, phrase model.Phrase) formula {
	if len(args) == 2 {
		return withClause(s.quotient(args), s.connective(phrase))
	}
	return withClause(s.formula(args[0]), s.connective(phrase))
}

// remainder says how the quotient is rounded where that is not plain: of a negative number.
func (s *scope) remainder(args []model.Expr) formula {
	division := s.quotient(args)
	if slices.ContainsFunc(args, mayBeNegative) {
		division = s.rounding(args, model.PhraseRoundedDown)
	}
	words := spaced(s.connective(model.PhraseRemainder), parenthesized(division.words))
	return formula{words: words, binding: productBinding}
}

func mayBeNegative(e model.Expr) bool {
	n, ok := model.Base(e.Type()).(*model.Number)
	return ok && n.Min < 0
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
		return s.among(among, e.Args)
	}
	if _, constant := s.constantNumber(e.Args[0]); constant {
		return s.bounded(s.formula(e.Args[1]), bound, e.Args[0])
	}
	return s.bounded(s.formula(e.Args[0]), bound, e.Args[1])
}

func (s *scope) isSum(e model.Expr) bool {
	op, ok := s.bare(e).(*model.Operation)
	return ok && slices.Contains([]model.Op{model.Add, model.Sub, model.AddDice, model.SubDice}, op.Op)
}

func (s *scope) summands(e model.Expr) []Line {
	if !s.isSum(e) {
		return []Line{{Words: s.formula(s.orZero(e)).within(sumBinding)}}
	}
	sum := s.bare(e).(*model.Operation)
	negative, term := sum.Op == model.Sub || sum.Op == model.SubDice, s.orZero(sum.Args[1])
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
