package sheet

import (
	"fmt"
	"maps"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

// withItem returns the scope inside a `for`. The item has no label, and its name
// may be in nobody's language, so it gets the first letter that is free.
func (s *scope) withItem(item *model.Var) *scope {
	const letters = "xyzuvw"
	inner := *s
	inner.labels, inner.taken = maps.Clone(s.labels), maps.Clone(s.taken)
	for i := 0; ; i++ {
		letter := fmt.Sprint("x", i)
		if i < len(letters) {
			letter = letters[i : i+1]
		}
		if !s.isTaken(plain(letter)) {
			inner.labels[item], inner.taken[letter] = plain(letter), true
			return &inner
		}
	}
}

// from returns "highest 2 from Rolls".
func (s *scope) from(what Words, source model.Expr) formula {
	return formula{words: spaced(what, s.applied(model.PhraseFrom, s.formula(source))), binding: clauseBinding}
}

func (s *scope) picked(phrase model.Phrase, source, number model.Expr) formula {
	return s.from(spaced(s.connective(phrase), s.formula(number).within(atomBinding)), source)
}

// ranging returns "for each x from Rolls where x > 6", and the scope in which x is known.
func (s *scope) ranging(phrase model.Phrase, e *model.Comprehension) (Words, *scope) {
	inner := s.withItem(e.Var)
	words := s.from(spaced(s.connective(phrase), inner.label(e.Var)), e.Source).words
	if e.Filter != nil {
		words = concat(words, plain(","), s.between(model.PhraseWhere), inner.formula(e.Filter).within(logicBinding))
	}
	return words, inner
}

func (s *scope) comprehension(e *model.Comprehension) formula {
	if ref, ok := s.bare(e.Value).(*model.Ref); ok && ref.Var == e.Var {
		words, _ := s.ranging(model.PhraseEach, e)
		return formula{words: words, binding: choiceBinding}
	}
	words, inner := s.ranging(model.PhraseForEach, e)
	return formula{words: spaced(inner.formula(e.Value).within(sumBinding), words), binding: choiceBinding}
}

// quantified sets out `any` and `all`: "for at least one x from Rolls: x = 6".
func (s *scope) quantified(phrase model.Phrase, truths model.Expr) formula {
	e, isWritten := s.bare(truths).(*model.Comprehension)
	if !isWritten {
		e = &model.Comprehension{Var: &model.Var{}, Source: truths}
	}
	words, inner := s.ranging(phrase, e)
	claim := spaced(inner.label(e.Var), plain("="), s.phrase(model.PhraseYes))
	if isWritten {
		f := inner.formula(e.Value)
		claim = f.within(comparisonBinding)
		if strings.Contains(claim.String(), ":") {
			claim = f.afterColon()
		}
	}
	return formula{words: labelled(words, claim), binding: choiceBinding}
}

// collected sets out a list or set in brackets. Members that may be the same one are added up, as sets are.
func (s *scope) collected(e *model.Compose) formula {
	items := make([]formula, len(e.Elems))
	for i, elem := range e.Elems {
		items[i] = s.standalone(elem)
	}
	if _, isSet := e.Type().(*model.Set); isSet && len(items) > 1 {
		return formula{words: join(allWithin(items, productBinding), plain(" + ")), binding: sumBinding}
	}
	return s.items(items)
}

// span sets out the two ends of a range.
func (s *scope) span(low, high model.Expr) Words {
	from, to := s.standalone(low).within(sumBinding), s.standalone(high).within(sumBinding)
	if isBareFigure(from) && isBareFigure(to) {
		return figure(from.String() + "–" + to.String())
	}
	return concat(from, plain(" … "), to) // a dash would be taken for a minus
}

func (s *scope) through(low, high model.Expr) formula {
	words := s.span(low, high)
	if len(words) == 1 {
		return atom(words)
	}
	return formula{words: words, binding: clauseBinding}
}
