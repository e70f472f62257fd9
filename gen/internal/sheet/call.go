package sheet

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// call names the card to look at, and only those arguments that do not go without saying.
func (s *scope) call(e *model.Call) formula {
	words, arguments := s.link(e.Func), s.shownArguments(e)
	switch {
	case arguments != nil:
		return atom(spaced(words, parenthesized(list(arguments))))
	case s.isTaken(words), s.subject != nil && s.hasSubjectField(words):
		return formula{words: spaced(s.connective(model.PhraseSee), words), binding: productBinding}
	}
	return atom(words)
}

// hasSubjectField reports whether a label, standing alone, may be a field of what the formula stands under.
func (s *scope) hasSubjectField(label Words) bool {
	isField := func(field *model.Var) bool { return saysTheSame(s.label(field), label) }
	for v, name := range s.labels {
		if record := recordOf(v.Type); record != nil && saysTheSame(name, s.subject) {
			return slices.ContainsFunc(record.Fields, isField)
		}
	}
	return false
}

func (s *scope) link(f *model.Func) Words {
	words := concat(s.text(f.Label), s.names.numbers[f])
	words[0].Anchor = s.anchors[f]
	return words
}

func (s *scope) shownArguments(e *model.Call) []Words {
	params := e.Func.Params
	if len(params) != 1 || recordOf(params[0].Type) == nil {
		return s.arguments(params, e.Args, false)
	}
	if record, ok := s.bare(e.Args[0]).(*model.Compose); ok {
		// With nothing shown, it would read as passing on the record that goes by the parameter's label.
		fields := recordOf(record.Type()).Fields
		if shown := s.arguments(fields, record.Elems, false); shown != nil || !s.isTaken(s.names.vars[params[0]]) {
			return shown
		}
		return s.filled(fields, record.Elems)
	}
	// "ST (Foe)" is a field.
	return s.arguments(params, e.Args, s.names.fieldTexts[s.link(e.Func).folded()])
}

func (s *scope) arguments(params []*model.Var, args []model.Expr, needLabels bool) (shown []Words) {
	for i, arg := range args {
		label, value := s.names.vars[params[i]], s.standalone(arg)
		switch {
		case saysTheSame(label, value.words):
		case !needLabels && (len(params) == 1 || s.isOnlyMember(arg, params)):
			shown = append(shown, value.words)
		default:
			shown = append(shown, labelled(label, value.afterColon()))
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
