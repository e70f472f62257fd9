package sheet

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A binding says how tightly a formula holds together, and so where it needs parentheses.
type binding int

const (
	choiceBinding binding = iota // 1 if Braced, otherwise 0
	clauseBinding                // Move/2, rounded down
	logicBinding
	comparisonBinding
	sumBinding
	productBinding
	atomBinding
)

// A formula is an expression in words.
type formula struct {
	words   Words
	binding binding
	terms   []Line // the same words, where they can be broken into lines
}

// within returns the words for a place that needs at least the given binding.
func (f formula) within(needed binding) Words {
	if f.binding < needed {
		return parenthesized(f.words)
	}
	return f.words
}

func allWithin(formulas []formula, needed binding) []Words {
	words := make([]Words, len(formulas))
	for i, f := range formulas {
		words[i] = f.within(needed)
	}
	return words
}

// afterColon returns the words as the value of a label. A condition may have a colon of its own.
func (f formula) afterColon() Words {
	if f.binding == clauseBinding {
		return f.words
	}
	return f.within(sumBinding)
}

func atom(w Words) formula { return formula{words: w, binding: atomBinding} }

func (s *scope) formula(e model.Expr) formula {
	switch e := s.bare(e).(type) {
	case *model.Literal:
		return s.literal(e, false)
	case *model.Ref:
		return atom(s.label(e.Var))
	case *model.Select:
		return s.selection(e)
	case *model.Operation:
		return s.operation(e)
	case *model.If:
		return s.choice(e)
	case *model.Call:
		return s.call(e)
	case *model.Compose:
		if record := recordOf(e.Type()); record != nil {
			return listing(s.filled(record.Fields, e.Elems))
		}
		return s.collected(e)
	case *model.With:
		return listing(append(s.filled(changedFields(e), e.Values), s.rest(s.formula(e.X).within(atomBinding))))
	case *model.Comprehension:
		return s.comprehension(e)
	default:
		panic(unhandled.Case(e))
	}
}

// standalone is formula for a place where a number keeps the + that it was written with.
func (s *scope) standalone(e model.Expr) formula {
	if literal, ok := s.bare(e).(*model.Literal); ok {
		return s.literal(literal, isSigned(literal))
	}
	return s.formula(e)
}

func isSigned(e *model.Literal) bool { return e.Signed || e.Const != nil && e.Const.Signed }

// literal shows a constant's value, which spares the reader a search, but lets a labelled group keep its label.
func (s *scope) literal(e *model.Literal, signed bool) formula {
	if s.isLabelledGroup(e) {
		return atom(s.text(e.Const.Label))
	}
	return s.valueFormula(e.Value, signed)
}

func (s *scope) isLabelledGroup(e *model.Literal) bool {
	_, isSet := e.Value.(model.SetValue)
	return isSet && e.Const != nil && !e.Const.Private && e.Const.Label != nil && !e.Const.Label.Unnamed
}

// constantNumber returns the value of e where that is a constant number.
func (s *scope) constantNumber(e model.Expr) (n model.Rat, ok bool) {
	if literal, isLiteral := s.bare(e).(*model.Literal); isLiteral {
		n, ok = literal.Value.(model.Rat)
	}
	return n, ok
}

// selection names the owner of a field, unless the label can mean nothing else: ST (Foe), Hexes (see Maneuver: Aim).
func (s *scope) selection(e *model.Select) formula {
	field, owner := s.label(e.Field), s.formula(e.X).words
	isSole := s.isSoleInput(e.X) && s.soleFields[field.folded()] == 1 && !s.taken[field.folded()]
	if isSole || s.subject != nil && saysTheSame(s.subject, owner) && !s.isTaken(field) {
		return atom(field)
	}
	if call, ok := s.bare(e.X).(*model.Call); ok {
		owner = spaced(s.connective(model.PhraseSee), s.link(call.Func))
		if arguments := s.shownArguments(call); arguments != nil {
			owner = labelled(owner, list(arguments))
		}
	}
	return atom(spaced(field, parenthesized(owner)))
}

func changedFields(e *model.With) (fields []*model.Var) {
	for _, index := range e.Indexes {
		fields = append(fields, recordOf(e.Type()).Fields[index])
	}
	return fields
}

// filled returns each field with its value.
func (s *scope) filled(fields []*model.Var, values []model.Expr) []Words {
	formulas := make([]formula, len(values))
	for i, value := range values {
		formulas[i] = s.under(s.names.vars[fields[i]]).standalone(value)
	}
	return s.fields(fields, formulas)
}

// choice sets out a chain of `if`s as cases, each with its condition.
func (s *scope) choice(e *model.If) formula {
	var cases []Words
	for next := e; next != nil; next, _ = s.bare(e.Else).(*model.If) {
		e = next
		cases = append(cases, s.conditional(s.standalone(e.Then).within(clauseBinding), e.Cond))
	}
	cases = append(cases, concat(s.connective(model.PhraseOtherwise), plain(" "), s.standalone(e.Else).words))
	return listing(cases)
}

// listing makes a formula of items that can also be set one to a line.
func listing(items []Words) formula {
	f := formula{words: join(items, plain("; ")), binding: choiceBinding}
	for _, words := range items {
		f.terms = append(f.terms, Line{Words: words})
	}
	return f
}

func (s *scope) conditional(value Words, condition model.Expr) Words {
	when := s.formula(condition).within(logicBinding)
	return concat(value, plain(", "), s.connective(model.PhraseIf), plain(" "), when)
}

// chain joins terms into a formula that can also be set one term a line.
func chain(terms []Line, b binding) formula {
	var words Words
	for i, term := range terms {
		if i > 0 {
			words = append(words, concat(plain(" "), term.Lead, plain(noBreak))...)
		}
		words = append(words, term.Words...)
	}
	return formula{words, b, terms}
}
