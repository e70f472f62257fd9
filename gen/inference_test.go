package gen_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// The evaluator and the generated Go read the same model, so they agree even where
// the checker has built it wrongly. These tests hold the model against other things.

// TestValuesFitInferredTypes guards what back ends rely on when they size a variable or a buffer.
func TestValuesFitInferredTypes(t *testing.T) {
	eachRandomSet(t, true, func(seed uint64, sources randomrules.Sources) {
		for _, fault := range probedFaults(modelOf(t, sources, compiler.Config{SkipProofs: true})) {
			if strings.Contains(fault.Error(), probeName) { // others are for the proofs to find
				t.Errorf("seed %d: %v", seed, fault)
			}
		}
	})
}

// probedFaults puts probes into a model, and runs each function on random inputs.
func probedFaults(rules *model.RuleSet) (faults []error) {
	funcs, probed := append(rules.Funcs(), rules.Laws...), probes{}
	for _, f := range funcs {
		probed.function(f)
	}
	source, evaluator := rand.New(rand.NewPCG(1, 4)), compiler.NewEvaluator()
	for _, f := range funcs {
		for range 50 {
			_, err := evaluator.CallRolling(f, randomrules.Values(source, f.Params), randomrules.Roller(source))
			var refusal *compiler.InputError
			if err != nil && !errors.As(err, &refusal) {
				faults = append(faults, err)
				break
			}
		}
	}
	return faults
}

const probeName = "the inferred type"

// probes put each expression into a call that fails unless the value fits its type. Rows may share expressions.
type probes map[model.Expr]model.Expr

func (p probes) function(f *model.Func) {
	for _, step := range f.Steps {
		switch step := step.(type) {
		case *model.Let:
			step.Value = probe(p.wrap(step.Value), step.Var.Type)
		case *model.Require:
			step.Cond = p.wrap(step.Cond)
		}
	}
	if f.Table != nil {
		for _, column := range f.Table.Columns {
			column.Value = p.wrap(column.Value)
		}
		for _, row := range f.Table.Rows {
			row.Result = p.wrap(row.Result)
		}
	}
	for _, cell := range cellsOf(f) {
		cell.Test = p.wrap(cell.Test)
	}
	if f.Return != nil {
		f.Return = probe(p.wrap(f.Return), f.Result)
	}
}

func (p probes) wrap(e model.Expr) model.Expr {
	if e == nil || p[e] != nil {
		return p[e]
	}
	each := func(exprs []model.Expr) {
		for i := range exprs {
			exprs[i] = p.wrap(exprs[i])
		}
	}
	switch e := e.(type) {
	case *model.Literal, *model.Ref:
	case *model.Select:
		e.X = p.wrap(e.X)
	case *model.Convert:
		e.X = p.wrap(e.X)
	case *model.Operation:
		each(e.Args)
	case *model.If:
		e.Cond, e.Then, e.Else = p.wrap(e.Cond), p.wrap(e.Then), p.wrap(e.Else)
	case *model.Call:
		each(e.Args)
	case *model.Compose:
		each(e.Elems)
	case *model.With:
		e.X = p.wrap(e.X)
		each(e.Values)
	case *model.Comprehension:
		e.Source, e.Filter, e.Value = p.wrap(e.Source), p.wrap(e.Filter), p.wrap(e.Value)
	default:
		panic(unhandled.Case(e))
	}
	wrapped := probe(e, e.Type())
	p[e], p[wrapped] = wrapped, wrapped
	return wrapped
}

func probe(e model.Expr, t model.Type) model.Expr {
	node, param := model.Node{Of: t, Span: e.Where()}, &model.Var{Type: t}
	value := &model.Ref{Node: node, Var: param}
	f := &model.Func{Params: []*model.Var{param}, Result: t, Return: &model.Convert{Node: node, X: value}}
	f.Name = probeName + " " + t.String() + " of " + e.Where().Text()
	if list, ok := t.(*model.List); ok {
		length := model.Node{Of: &model.Number{Max: int64(list.MaxLen), Step: 1, Den: 1}}
		count := &model.Operation{Node: length, Op: model.Count, Args: []model.Expr{value}}
		f.Steps = []model.Step{&model.Let{Var: &model.Var{}, Value: &model.Convert{Node: length, X: count}}}
	}
	return &model.Call{Node: node, Func: f, Args: []model.Expr{e}}
}

var writtenRoll = regexp.MustCompile(`\brolls?\(`)

// TestDiceRollAsWritten holds the order of the model against that of the text.
func TestDiceRollAsWritten(t *testing.T) {
	eachRandomSet(t, true, func(seed uint64, sources randomrules.Sources) {
		rules := modelOf(t, sources[:1], compiler.Config{SkipProofs: true})
		rolls := 0
		for _, f := range append(rules.Funcs(), rules.Laws...) {
			var roots []model.Expr
			walk.Roots(f, func(root model.Expr) { roots = append(roots, root) })
			if !rollAsWritten(roots) {
				t.Errorf("seed %d: %s rolls in another order than is written", seed, f.Name)
			}
			walk.Func(f, func(e model.Expr) bool {
				if operation, ok := e.(*model.Operation); ok && operator.Rolls(operation.Op) {
					rolls++
				}
				operands := model.Operands(e)
				if each, ok := e.(*model.Comprehension); ok { // its value is written first
					operands = []model.Expr{each.Value, each.Source, each.Filter}
				}
				if !rollAsWritten(operands) {
					t.Errorf("seed %d: %s rolls in another order than is written", seed, e.Where().Text())
				}
				return true
			})
		}
		if written := len(writtenRoll.FindAllString(sources[0], -1)); rolls != written || rolls == 0 {
			t.Errorf("seed %d: %d rolls are written, and the model has %d", seed, written, rolls)
		}
	})
}

func rollAsWritten(exprs []model.Expr) bool {
	rolling := slices.DeleteFunc(slices.Clone(exprs), func(e model.Expr) bool { return !walk.Rolls(e) })
	return slices.IsSortedFunc(rolling, func(a, b model.Expr) int { return a.Where().Start - b.Where().Start })
}
