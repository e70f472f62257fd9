package sheet

import (
	"cmp"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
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
	uses := map[*model.Var]int{}
	for _, root := range expressionsOf(f) {
		walk(root, func(e model.Expr) {
			if ref, ok := e.(*model.Ref); ok {
				uses[ref.Var]++
			}
		})
	}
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
	switch t := t.(type) {
	case *model.Record:
		return t.Decl
	case *model.Optional:
		return recordOf(t.Elem)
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
	switch e := s.bare(e).(type) {
	case *model.Ref:
		return s.params[e.Var]
	case *model.Select:
		return s.isSoleInput(e.X)
	}
	return false
}

// bare looks through conversions and inlined `let`s.
func (s *scope) bare(e model.Expr) model.Expr {
	switch e := e.(type) {
	case *model.Convert:
		return s.bare(e.X)
	case *model.Ref:
		if value := s.inlined[e.Var]; value != nil {
			return value
		}
	}
	return e
}

func (s *scope) label(v *model.Var) string {
	if v.Label == nil {
		return cmp.Or(s.labels[v], nameAsWords(v.Name))
	}
	return s.text(v.Label)
}

func walk(e model.Expr, visit func(model.Expr)) {
	visit(e)
	for _, operand := range model.Operands(e) {
		walk(operand, visit)
	}
}

// expressionsOf returns every expression that the card of f shows.
func expressionsOf(f *model.Func) []model.Expr {
	var all []model.Expr
	for _, step := range f.Steps {
		switch step := step.(type) {
		case *model.Let:
			all = append(all, step.Value)
		case *model.Require:
			if step.Message == nil {
				all = append(all, step.Cond)
			}
		}
	}
	if f.Table == nil {
		return append(all, f.Return)
	}
	for _, column := range f.Table.Columns {
		if column.Value != nil {
			all = append(all, column.Value)
		}
	}
	for _, row := range f.Table.Rows {
		all = append(all, row.Outputs...)
		for _, cell := range row.Cells {
			if cell.Cond == nil {
				continue
			}
			if cell.Cond.Choices == nil {
				all = append(all, cell.Cond.Test)
			}
			for _, choice := range cell.Cond.Choices {
				for _, bound := range choice.Bounds {
					all = append(all, bound.Value)
				}
			}
		}
	}
	return all
}
