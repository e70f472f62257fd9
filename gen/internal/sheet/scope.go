package sheet

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A `let` without a label has only a name, which may be in nobody's language.
// It is written out where it is used, up to these numbers of letters.
const (
	maxInlined  = 200
	maxRepeated = 60
)

// A scope puts the expressions of one rule or table into words.
type scope struct {
	*composer
	f          *model.Func
	explained  bool // it has words in place of its formulas
	inlined    map[*model.Var]model.Expr
	rolled     map[*model.Var]bool  // the inlined `let`s that roll dice
	labels     map[*model.Var]Words // of inputs, `let`s and items, and of fields that go by their own name
	taken      map[string]bool      // the labels of inputs, `let`s and items, folded
	params     map[*model.Var]bool
	records    map[*model.RecordDecl]int // how many of each the parameters hold, counted up to 2
	soleFields map[string]int            // how often each label is that of a field in a sole input
	subject    Words                     // the label that the formula stands under
}

func newScope(c *composer, f *model.Func) *scope {
	s := &scope{
		composer:   c,
		f:          f,
		explained:  c.wordsOf(f) != nil,
		inlined:    map[*model.Var]model.Expr{},
		rolled:     map[*model.Var]bool{},
		labels:     map[*model.Var]Words{},
		taken:      map[string]bool{},
		params:     map[*model.Var]bool{},
		records:    map[*model.RecordDecl]int{},
		soleFields: map[string]int{},
	}
	walk.Func(f, s.nameArguments)
	for _, p := range f.Params {
		s.params[p], s.labels[p] = true, take(s.taken, s.label(p))
		s.countRecords(p.Type)
	}
	for _, p := range f.Params {
		s.countSoleFields(p.Type)
	}
	uses := s.usesOnCard()
	for _, step := range f.Steps {
		if let, ok := step.(*model.Let); ok {
			s.declare(let, uses[let.Var])
		}
	}
	return s
}

// nameArguments lets `dex` go by its own name in `modifier(score: dex)`, where the label
// of their common type would make it an argument that goes without saying.
func (s *scope) nameArguments(e model.Expr) bool {
	if call, ok := e.(*model.Call); ok && s.expansion(call) == nil {
		for i, param := range call.Func.Params {
			v := variableIn(s.bare(call.Args[i]))
			if v != nil && v.Label == param.Label && v.Name != param.Name && s.ownName(v) != nil {
				s.labels[v] = s.ownName(v)
			}
		}
	}
	return true
}

func variableIn(e model.Expr) *model.Var {
	if field, ok := e.(*model.Select); ok {
		return field.Field
	}
	if ref, ok := e.(*model.Ref); ok {
		return ref.Var
	}
	return nil
}

// under returns the scope for a formula that stands under a label. Under "Foe", "ST (Foe)" is just "ST".
func (s *scope) under(label Words) *scope {
	inner := *s
	inner.subject = label
	return &inner
}

// declare decides whether a `let` is written out or gets a line of its own, as a roll does that is read twice.
func (s *scope) declare(let *model.Let, uses int) {
	value, words := s.bare(let.Value), s.formula(let.Value).words
	n, rolls := words.length(), s.rollsIn(let.Value)
	label, inline := plain(nameAsWords(let.Var.Name)), len(words) == 1 || uses == 0
	inline = inline || n <= maxInlined && (uses-1)*n <= maxRepeated
	if let.Var.Label != nil {
		label = s.text(let.Var.Label)
		inline = saysTheSame(label, words)
	} else if call, ok := value.(*model.Call); ok && !s.isTaken(s.text(call.Func.Label)) {
		label = s.text(call.Func.Label)
	}
	switch {
	case inline && (!rolls || uses <= 1):
		s.inlined[let.Var], s.rolled[let.Var] = value, rolls
	case s.isExplained(let):
		s.labels[let.Var], s.taken[label.folded()] = label, true
		eachRun(s.noteShown, words)
	default:
		s.labels[let.Var] = take(s.taken, label)
	}
}

// isExplained reports whether the author's words stand in for a step. In a table, one without a label has no name
// that they could explain.
func (s *scope) isExplained(let *model.Let) bool {
	return s.explained && (s.f.Table == nil || let.Var.Label != nil)
}

func (s *scope) rollsIn(root model.Expr) bool {
	rolls := walk.Rolls(root)
	walk.Expr(root, func(e model.Expr) bool {
		rolls = rolls || s.rolled[variableIn(e)]
		return !rolls
	})
	return rolls
}

// isTaken reports whether a label, standing alone, may mean an input, a field of one, a `let` or an item.
func (s *scope) isTaken(label Words) bool {
	return s.taken[label.folded()] || s.soleFields[label.folded()] > 0
}

func (s *scope) countRecords(t model.Type) {
	if record := recordOf(t); record != nil && s.records[record] < 2 {
		s.records[record]++
		for _, field := range record.Fields {
			s.countRecords(field.Type)
		}
	}
}

func (s *scope) countSoleFields(t model.Type) {
	if record := recordOf(t); s.records[record] == 1 {
		for _, field := range record.Fields {
			s.soleFields[s.label(field).folded()]++
			s.countSoleFields(field.Type)
		}
	}
}

func recordOf(t model.Type) *model.RecordDecl {
	if record, ok := model.Base(t).(*model.Record); ok {
		return record.Decl
	}
	return nil
}

func enumOf(t model.Type) *model.Enum {
	enum, _ := model.Base(t).(*model.Enum)
	return enum
}

// isSoleInput reports whether e is the only record of its kind among the inputs.
func (s *scope) isSoleInput(e model.Expr) bool {
	if s.records[recordOf(e.Type())] != 1 {
		return false
	}
	if field, ok := s.bare(e).(*model.Select); ok {
		return s.isSoleInput(field.X)
	}
	ref, ok := s.bare(e).(*model.Ref)
	return ok && s.params[ref.Var]
}

// bare looks through conversions, and through the `let`s, calls and copies of records that are written out.
func (s *scope) bare(e model.Expr) model.Expr {
	if convert, ok := e.(*model.Convert); ok {
		return s.bare(convert.X)
	}
	if ref, ok := e.(*model.Ref); ok && s.inlined[ref.Var] != nil {
		return s.inlined[ref.Var]
	}
	if expansion := s.expansion(e); expansion != nil {
		return s.bare(expansion)
	}
	if with, ok := e.(*model.With); ok {
		return s.merged(with)
	}
	return e
}

// merged makes one record of changes to a record that has no name to refer to.
func (s *scope) merged(e *model.With) model.Expr {
	whole := &model.With{Node: e.Node, X: s.bare(e.X), Indexes: e.Indexes, Values: e.Values}
	_, isLiteral := whole.X.(*model.Literal)
	if _, isBuilt := whole.X.(*model.Compose); !isLiteral && !isBuilt {
		return e
	}
	record := &model.Compose{Node: e.Node}
	for i, field := range recordOf(e.Type()).Fields {
		record.Elems = append(record.Elems, fieldOf(whole, &model.Select{Node: model.Node{Of: field.Type}, Index: i}))
	}
	return record
}

func (s *scope) label(v *model.Var) Words {
	if label, ok := s.labels[v]; ok {
		return label
	}
	return s.names.vars[v]
}

// usesOnCard counts how often each name is read in what the card shows.
func (s *scope) usesOnCard() map[*model.Var]int {
	shown, uses := *s.f, map[*model.Var]int{}
	shown.Steps = s.shownSteps()
	walk.Roots(&shown, func(root model.Expr) { s.countUses(root, 1, uses) })
	return uses
}

// shownSteps leaves out the `require`s that words stand in for, or that only other rules must meet.
func (s *scope) shownSteps() (steps []model.Step) {
	hidden := s.isPrivate(s.f) || s.explained
	for _, step := range s.f.Steps {
		if require, ok := step.(*model.Require); !ok || !hidden && isForPlayers(require) {
			steps = append(steps, step)
		}
	}
	return steps
}

// isForPlayers is false where nobody wrote the `require`, or its message is empty.
func isForPlayers(r *model.Require) bool {
	return !r.Implied && (r.Message == nil || r.Message.Source != "")
}
