package sheet

import (
	"unicode"
	"unicode/utf8"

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

func (s *scope) comparison(left model.Expr, op model.Op, right model.Expr) formula {
	if op == model.Eq || op == model.Ne {
		if s.isMember(left) {
			left, right = right, left
		}
		if s.isMember(right) {
			return s.matching(left, op == model.Eq, s.formula(right).words)
		}
	}
	sign := plain(" " + signOf(op) + noBreak)
	words := concat(s.formula(left).within(sumBinding), sign, s.formula(right).within(sumBinding))
	return formula{words: words, binding: comparisonBinding}
}

func (s *scope) isMember(e model.Expr) (isMember bool) {
	if literal, ok := s.bare(e).(*model.Literal); ok {
		_, isMember = literal.Value.(*model.Member)
	}
	return isMember
}

// matching sets a value beside what a cell would say of it: "Posture: Standing", "Posture is not Standing".
func (s *scope) matching(e model.Expr, matches bool, cell Words) formula {
	subject := s.formula(e).within(sumBinding)
	if matches {
		return formula{words: labelled(subject, cell), binding: comparisonBinding}
	}
	return formula{words: spaced(subject, s.connective(model.PhraseIsNot), cell), binding: comparisonBinding}
}

func (s *scope) membership(e, collection model.Expr) formula {
	if members, ok := s.anyOf(collection); ok {
		return s.matching(e, true, members)
	}
	return s.governed(e, model.PhraseIn, collection)
}

// anyOf returns "Arm / Leg" for a constant set that has members, or else its label.
func (s *scope) anyOf(e model.Expr) (Words, bool) {
	literal, ok := s.bare(e).(*model.Literal)
	if !ok {
		return nil, false
	}
	if s.isLabelledGroup(literal) {
		return s.formula(e).words, true
	}
	set, _ := literal.Value.(model.SetValue)
	return join(allWithin(s.values(set.Members()), atomBinding), plain(" / ")), set.Bits != 0
}

func (s *scope) inRange(e, low, high model.Expr) formula {
	if span := s.span(low, high); len(span) == 1 {
		return s.matching(e, true, span)
	}
	var terms []Words
	for _, term := range []model.Expr{low, e, high} {
		terms = append(terms, s.formula(term).within(sumBinding))
	}
	return formula{words: join(terms, plain(" "+signOf(model.Le)+noBreak)), binding: comparisonBinding}
}

func (s *scope) state(e model.Expr, phrase model.Phrase) formula {
	words := concat(s.formula(e).within(atomBinding), plain(" "), s.connective(phrase))
	return formula{words: words, binding: comparisonBinding}
}

// negation answers a label with "no", since "not" may have no place before it: "In Panik: nein".
func (s *scope) negation(e model.Expr) formula {
	if inner, ok := s.bare(e).(*model.Operation); ok {
		if comparison, ok := comparisons[inner.Op]; ok {
			return s.comparison(inner.Args[0], comparison.opposite, inner.Args[1])
		}
		if inner.Op == model.IsNone {
			return s.state(inner.Args[0], model.PhrasePresent)
		}
		if inner.Op == model.In {
			if members, ok := s.anyOf(inner.Args[1]); ok {
				return s.matching(inner.Args[0], false, members)
			}
		}
	}
	claim := s.formula(e)
	first, _ := utf8.DecodeRuneInString(claim.words.String())
	if claim.binding == atomBinding && (s.inflects() || !unicode.IsLower(first)) {
		return formula{words: labelled(claim.words, s.phrase(model.PhraseNo)), binding: comparisonBinding}
	}
	return formula{words: spaced(s.connective(model.PhraseNot), claim.within(atomBinding)), binding: comparisonBinding}
}
