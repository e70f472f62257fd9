// Package sample chooses the inputs of golden tests: all of them where there
// are few, and else, with the prover, one for each row and each side of each bound.
package sample

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
)

const (
	fewInputs = 512 // up to this many, all are taken
	// Where evaluating the inputs would take longer, they are thinned out.
	evaluationSteps = 50_000_000
	// A random rule over many values has bounds without end, most of which only a certain fall reaches.
	manyValues, stepsForRandom = 16, prove.Budget / 100
	// To its callers, a table of more rows is known only by some calls, which have different results.
	mostRowsWrittenOut, mostKnownCalls = 1000, 128
)

// A Sampler shares work between functions, which has no effect on their inputs. The zero Sampler is ready to use.
type Sampler struct {
	ev      *eval.Evaluator
	budgets symbolic.Budgets
	known   map[*model.Func][]symbolic.KnownCall
}

// Inputs returns argument lists for f.
func (s *Sampler) Inputs(f *model.Func) [][]model.Value {
	if s.ev == nil {
		s.ev, s.known = eval.New(), map[*model.Func][]symbolic.KnownCall{}
	}
	types := domain.Types(f.Params)
	found := &finder{en: symbolic.New(), seen: map[string]bool{}, tried: map[*prove.Term]bool{}}
	found.answers = map[*prove.Term]bool{}
	if all := domain.Combinations(types); all <= fewInputs {
		for n := range all {
			found.add(domain.NthCombination(types, n))
		}
		return s.affordable(f, found.inputs)
	}
	found.width = width(types)
	found.en.StandIn = func(callee *symbolic.Frame) (symbolic.Value, bool) {
		t := callee.Func.Table
		if t == nil || len(t.Rows) <= mostRowsWrittenOut || t.Policy == model.All || callee.Func.Random {
			return symbolic.Value{}, false
		}
		calls := s.knownCalls(callee.Func)
		if len(calls) == 0 {
			return symbolic.Value{}, false
		}
		result, known := callee.Among(calls)
		found.known = append(found.known, known)
		return result, true
	}
	steps := 2 * s.budgets.For(f)
	if f.Random && found.width > manyValues {
		steps = min(steps, stepsForRandom)
	}
	found.en.Within(steps, func() { found.function(f) })
	for _, input := range s.draw(f, found.valid) {
		found.add(input)
	}
	return s.affordable(f, found.inputs)
}

func width(types []model.Type) (values int) {
	for _, t := range types {
		if record, ok := model.Base(t).(*model.Record); ok {
			values += width(record.Fields)
		} else {
			values++
		}
	}
	return values
}

// knownCalls returns calls of f whose results are spread over all that it gives.
func (s *Sampler) knownCalls(f *model.Func) []symbolic.KnownCall {
	calls, cached := s.known[f]
	if cached {
		return calls
	}
	seen := map[string]bool{}
	for _, args := range s.Inputs(f) {
		if result, fault := s.ev.Call(f, args); fault == nil && !seen[result.String()] {
			seen[result.String()], calls = true, append(calls, symbolic.KnownCall{Args: args, Result: result})
		}
	}
	slices.SortStableFunc(calls, func(a, b symbolic.KnownCall) int {
		return cmp.Compare(eval.Key(a.Result, f.Result), eval.Key(b.Result, f.Result))
	})
	s.known[f] = everyNth(calls, len(calls)/mostKnownCalls+1)
	return s.known[f]
}

// affordable thins out the inputs of a function that is very slow to evaluate.
func (s *Sampler) affordable(f *model.Func, inputs [][]model.Value) [][]model.Value {
	const mostProbes = 8
	s.watch()
	probes := 0
	for ; probes < mostProbes && s.ev.Steps < evaluationSteps/mostProbes; probes++ {
		s.ev.Call(f, inputs[probes*len(inputs)/mostProbes])
	}
	return everyNth(inputs, int(s.ev.Steps/int64(probes)*int64(len(inputs))/evaluationSteps)+1)
}

func everyNth[T any](list []T, n int) (kept []T) {
	for i := 0; i < len(list); i += n {
		kept = append(kept, list[i])
	}
	return kept
}
