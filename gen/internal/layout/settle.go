package layout

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A Verdict says how a test can come out.
type Verdict uint8

// The verdicts.
const (
	Holds Verdict = 1 << iota
	Fails
	Open = Holds | Fails
)

// These keep the tries of one test to about a millisecond.
const (
	maxTries      = 512
	maxTriedNodes = 256
)

// Settle returns the verdict of a computed test for each key of a column of members: 0 for none, and
// the members from 1. It has the evaluator try the inputs that both read. Where they share
// none, or those have too many values, it returns nil.
func Settle(fn *model.Func, column *model.Column, test model.Expr) []Verdict {
	enum, isEnum := model.Base(column.Var.Type).(*model.Enum)
	if !isEnum || !isQuick(test) || !isQuick(column.Value) {
		return nil
	}
	subject, tested := readingOf(fn, column.Value), readingOf(fn, test)
	if !slices.ContainsFunc(tested.inputs, subject.reads) {
		return nil
	}
	both := readingOf(fn, column.Value, test)
	tries := both.tries(fn)
	isSlow := func(step model.Step) bool { return !isQuick(walk.Step(step)) }
	if tries == nil || slices.ContainsFunc(both.steps, isSlow) {
		return nil
	}
	evaluator, verdicts := compiler.NewEvaluator(), make([]Verdict, len(enum.Members)+1)
	askSubject, askTest := subject.asRule(fn, column.Value), tested.asRule(fn, test)
	for _, args := range tries {
		value, err := evaluator.Call(askSubject, args)
		if err != nil {
			return nil
		}
		key := 0
		if member, ok := value.(*model.Member); ok {
			key = member.Index + 1
		}
		switch holds, err := evaluator.Call(askTest, args); {
		case err != nil: // a `require` or an earlier cell keeps these inputs from it
			verdicts[key] = Open
		case holds == model.Bool(true):
			verdicts[key] |= Holds
		default:
			verdicts[key] |= Fails
		}
	}
	return verdicts
}

// isQuick reports whether e rolls nothing, goes through no list, and is short with all that it calls.
func isQuick(e model.Expr) bool {
	nodes := 0
	var visit func(model.Expr) bool
	visit = func(e model.Expr) bool {
		nodes++
		if _, isList := e.Type().(*model.List); isList {
			nodes += maxTriedNodes
		}
		if _, isLoop := e.(*model.Comprehension); isLoop {
			nodes += maxTriedNodes
		}
		if call, ok := e.(*model.Call); ok && nodes <= maxTriedNodes {
			if call.Func.Table != nil {
				nodes += len(call.Func.Table.Rows)
			}
			walk.Func(call.Func, visit)
		}
		return nodes <= maxTriedNodes
	}
	walk.Expr(e, visit)
	return nodes <= maxTriedNodes && !walk.Rolls(e)
}
