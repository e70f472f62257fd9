package reasons

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// modifiers are the lets, rules and tables whose value is added to another, as
// `posture` is in `skill + posture`, and the tables that write a result with `+`.
// What a modifier is chosen or summed from is a modifier too.
type modifiers struct {
	vars  map[*model.Var]bool
	funcs map[*model.Func]bool
}

func modifiersOf(rules *model.RuleSet) modifiers {
	m := modifiers{map[*model.Var]bool{}, map[*model.Func]bool{}}
	callersFirst := walk.CalleesFirst(rules)
	slices.Reverse(callersFirst)
	for _, f := range callersFirst {
		walk.Func(f, func(e model.Expr) bool {
			if sum, ok := e.(*model.Operation); ok && sum.Op == model.Add {
				m.mark(sum.Args[1])
			}
			return true
		})
		m.markResults(f)
		for i := len(f.Steps) - 1; i >= 0; i-- {
			if let, ok := f.Steps[i].(*model.Let); ok && (m.vars[let.Var] || isSigned(let.Value)) {
				m.vars[let.Var] = true
				m.mark(let.Value)
			}
		}
	}
	return m
}

func (m modifiers) markResults(f *model.Func) {
	results := []model.Expr{f.Return}
	if f.Table != nil {
		results = nil
		for _, row := range f.Table.Rows {
			results = append(results, row.Result)
		}
	}
	m.funcs[f] = m.funcs[f] || slices.ContainsFunc(results, isSigned)
	if m.funcs[f] || f.Table != nil && f.Table.Policy == model.Summed {
		for _, result := range results {
			m.mark(result)
		}
	}
}

func (m modifiers) mark(e model.Expr) {
	switch e := e.(type) {
	case *model.Ref:
		m.vars[e.Var] = true
	case *model.Call:
		m.funcs[e.Func] = true
	case *model.Literal, *model.Select, *model.Convert, *model.Operation, *model.If, *model.Compose,
		*model.With, *model.Comprehension:
	}
	for _, source := range sources(e) {
		m.mark(source)
	}
}

// isSigned reports whether a value is chosen from, or is a sum of, numbers written with `+`.
func isSigned(e model.Expr) bool {
	if literal, ok := e.(*model.Literal); ok {
		_, isNumber := literal.Value.(model.Rat)
		return isNumber && literal.Signed
	}
	if sum, ok := e.(*model.Operation); ok && sum.Op == model.Add {
		return isSigned(sum.Args[0])
	}
	return slices.ContainsFunc(sources(e), isSigned)
}

// sources returns the operands that a value is chosen or summed from.
func sources(e model.Expr) []model.Expr {
	switch e := e.(type) {
	case *model.Convert:
		return []model.Expr{e.X}
	case *model.If:
		return []model.Expr{e.Then, e.Else}
	case *model.Operation:
		if e.Op == model.Add || e.Op == model.Coalesce {
			return e.Args
		}
	case *model.Literal, *model.Ref, *model.Select, *model.Call, *model.Compose, *model.With, *model.Comprehension:
	}
	return nil
}
