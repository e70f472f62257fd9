package sheet

import "github.com/rulec-lang/rulec/compiler/model"

// A `let` without a label has only a name, which is in nobody's language. It
// is written out where it is used, within these numbers of operators and operands.
const (
	maxInlined  = 40
	maxRepeated = 12
)

// A scope puts the expressions of one rule or table into words.
type scope struct {
	*composer
	inlined map[*model.Var]model.Expr
	// holders counts the values that have a field. Where there is one, the field's label is enough.
	holders map[*model.Var]int
}

func newScope(c *composer, f *model.Func) *scope {
	s := &scope{composer: c, inlined: map[*model.Var]model.Expr{}, holders: map[*model.Var]int{}}
	uses := map[*model.Var]int{}
	seen := map[[2]*model.Var]bool{}
	for _, root := range expressionsOf(f) {
		walk(root, func(e model.Expr) {
			switch e := e.(type) {
			case *model.Ref:
				uses[e.Var]++
			case *model.Select:
				if place := [2]*model.Var{s.holder(e), e.Field}; place[0] != nil && !seen[place] {
					seen[place] = true
					s.holders[e.Field]++
				}
			}
		})
	}
	sizes := map[*model.Var]int{}
	for _, step := range f.Steps {
		let, ok := step.(*model.Let)
		if !ok || let.Var.Label != nil {
			continue
		}
		size := 0
		walk(let.Value, func(e model.Expr) {
			switch e := e.(type) {
			case *model.Convert, *model.Select:
			case *model.Ref:
				size += max(1, sizes[e.Var])
			default:
				size++
			}
		})
		if n := uses[let.Var]; size == 1 || n == 0 || size <= maxInlined && (n-1)*size <= maxRepeated {
			s.inlined[let.Var], sizes[let.Var] = s.bare(let.Value), size
		}
	}
	return s
}

// holder returns the parameter, `let` or field whose field e reads, or nil where that is a result.
func (s *scope) holder(e *model.Select) *model.Var {
	switch x := s.bare(e.X).(type) {
	case *model.Ref:
		return x.Var
	case *model.Select:
		return x.Field
	}
	return nil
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
		return nameAsWords(v.Name)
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
