package sheet

import (
	"strings"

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

func parenthesized(w Words) Words { return concat(plain("("), w, plain(")")) }

func atom(w Words) formula { return formula{words: w, binding: atomBinding} }

func (s *scope) formula(e model.Expr) formula {
	switch e := s.bare(e).(type) {
	case *model.Literal:
		return s.literal(e, false)
	case *model.Ref:
		return atom(plain(s.label(e.Var)))
	case *model.Select:
		return s.selection(e)
	case *model.Operation:
		return s.operation(e)
	case *model.If:
		return s.choice(e)
	case *model.Call:
		return s.call(e)
	case *model.Compose:
		return s.composed(e)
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
		return atom(plain(s.text(e.Const.Label)))
	}
	f := atom(s.value(e.Value, signed))
	switch v := e.Value.(type) {
	case model.Rat:
		if strings.Contains(v.String(), "/") {
			f.binding = productBinding
		}
	case model.SetValue:
		if len(v.Members()) > 1 {
			f.binding = choiceBinding
		}
	case model.ListValue, *model.RecordValue:
		f.binding = choiceBinding
	case model.Bool, *model.Member, *model.Text, model.None:
	default:
		panic(unhandled.Case(v))
	}
	return f
}

func (s *scope) isLabelledGroup(e *model.Literal) bool {
	_, isSet := e.Value.(model.SetValue)
	return isSet && e.Const != nil && e.Const.Label != nil && !e.Const.Label.Unnamed
}

// constantNumber returns the value of e where that is a constant number.
func (s *scope) constantNumber(e model.Expr) (n model.Rat, ok bool) {
	if literal, isLiteral := s.bare(e).(*model.Literal); isLiteral {
		n, ok = literal.Value.(model.Rat)
	}
	return n, ok
}

func (s *scope) selection(e *model.Select) formula {
	owner, field := s.formula(e.X).within(atomBinding), plain(s.label(e.Field))
	if s.isSoleInput(e.X) || saysTheSame(s.subject, owner) {
		return atom(field)
	}
	return atom(concat(owner, plain(" › "), field))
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

// call names the card to look at, and only those arguments that do not go without saying.
func (s *scope) call(e *model.Call) formula {
	words := Words{{Text: s.text(e.Func.Label), Anchor: s.anchors[e.Func]}}
	if arguments := s.arguments(e.Func.Params, e.Args); arguments != nil {
		words = concat(words, plain(" "), parenthesized(list(arguments)))
	}
	return atom(words)
}

func (s *scope) arguments(params []*model.Var, args []model.Expr) []Words {
	var shown []Words
	for i, arg := range args {
		if record, ok := s.bare(arg).(*model.Compose); ok && len(params) == 1 && recordOf(record.Type()) != nil {
			return s.arguments(recordOf(record.Type()).Fields, record.Elems)
		}
		label, value := s.label(params[i]), s.standalone(arg).words
		switch {
		case saysTheSame(label, value):
		case len(params) == 1, s.isOnlyMember(arg, params):
			shown = append(shown, value)
		default:
			shown = append(shown, concat(plain(label+": "), value))
		}
	}
	return shown
}

// isOnlyMember reports whether an argument is a member of an enum that one
// parameter alone takes, and so needs no label.
func (s *scope) isOnlyMember(arg model.Expr, params []*model.Var) bool {
	literal, ok := s.bare(arg).(*model.Literal)
	if !ok {
		return false
	}
	takers := 0
	for _, p := range params {
		if enumOf(p.Type) == enumOf(literal.Type()) {
			takers++
		}
	}
	return enumOf(literal.Type()) != nil && takers == 1
}

func (s *scope) composed(e *model.Compose) formula {
	record := recordOf(e.Type())
	elems := make([]Words, len(e.Elems))
	for i, elem := range e.Elems {
		inner := s
		if record != nil {
			inner = s.under(record.Fields[i].Label)
		}
		elems[i] = inner.standalone(elem).within(clauseBinding)
	}
	if record != nil {
		return listing(s.fields(record, elems))
	}
	if len(elems) == 0 {
		return atom(s.value(model.None{}, false))
	}
	if len(elems) == 1 {
		return s.formula(e.Elems[0])
	}
	return formula{words: list(elems), binding: choiceBinding}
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
