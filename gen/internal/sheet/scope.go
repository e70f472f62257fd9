package sheet

import (
	"cmp"
	"slices"
	"strings"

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
	inlined map[*model.Var]model.Expr
	labels  map[*model.Var]string // for the `let`s that have none and are not inlined
	params  map[*model.Var]bool
	records map[*model.RecordDecl]int // how many of each the parameters hold, counted up to 2
	subject string                    // the label that the formula stands under
}

func newScope(c *composer, f *model.Func) *scope {
	s := &scope{
		composer: c,
		inlined:  map[*model.Var]model.Expr{},
		labels:   map[*model.Var]string{},
		params:   map[*model.Var]bool{},
		records:  map[*model.RecordDecl]int{},
	}
	for _, p := range f.Params {
		s.params[p] = true
		s.countRecords(p.Type)
	}
	uses := usesOnCard(f)
	for _, step := range f.Steps {
		if let, ok := step.(*model.Let); ok {
			s.declare(let, uses[let.Var])
		}
	}
	return s
}

// under returns the scope for a formula that stands under a label. Under "Foe", "Foe › ST" is just "ST".
func (s *scope) under(label *model.Text) *scope {
	inner := *s
	inner.subject = s.text(label)
	return &inner
}

// declare decides whether a `let` is written out or gets a line of its own.
func (s *scope) declare(let *model.Let, uses int) {
	value, words := s.bare(let.Value), s.formula(let.Value).words
	if let.Var.Label != nil {
		if saysTheSame(s.label(let.Var), words) {
			s.inlined[let.Var] = value
		}
		return
	}
	if n := words.length(); len(words) == 1 || uses == 0 || n <= maxInlined && (uses-1)*n <= maxRepeated {
		s.inlined[let.Var] = value
	} else if call, ok := value.(*model.Call); ok && !s.labelTaken(s.text(call.Func.Label)) {
		s.labels[let.Var] = s.text(call.Func.Label)
	}
}

func (s *scope) labelTaken(label string) bool {
	for _, other := range s.labels {
		if other == label {
			return true
		}
	}
	return false
}

func saysTheSame(label string, w Words) bool { return strings.EqualFold(label, w.String()) }

func (s *scope) countRecords(t model.Type) {
	if record := recordOf(t); record != nil && s.records[record] < 2 {
		s.records[record]++
		for _, field := range record.Fields {
			s.countRecords(field.Type)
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

// isSoleInput reports whether e is the only record of its kind among the
// inputs, so that the label of a field is enough to find the value.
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

// bare looks through conversions and inlined `let`s.
func (s *scope) bare(e model.Expr) model.Expr {
	if convert, ok := e.(*model.Convert); ok {
		return s.bare(convert.X)
	}
	if ref, ok := e.(*model.Ref); ok && s.inlined[ref.Var] != nil {
		return s.inlined[ref.Var]
	}
	return e
}

func (s *scope) label(v *model.Var) string {
	if v.Label == nil {
		return cmp.Or(s.labels[v], nameAsWords(v.Name))
	}
	return s.text(v.Label)
}

// usesOnCard counts how often each name is read in what the card of f shows.
func usesOnCard(f *model.Func) map[*model.Var]int {
	shown := *f
	shown.Steps = slices.DeleteFunc(slices.Clone(f.Steps), func(step model.Step) bool {
		require, ok := step.(*model.Require)
		return ok && require.Message != nil // which stands in place of the condition
	})
	uses := map[*model.Var]int{}
	walk.Func(&shown, func(e model.Expr) bool {
		if ref, ok := e.(*model.Ref); ok {
			uses[ref.Var]++
		}
		return true
	})
	return uses
}
