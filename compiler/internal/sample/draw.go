package sample

import (
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
)

const (
	fewestDrawn, mostDrawn = 16, 64
	patience               = 48 // draws in a row that add nothing
	drawingSteps           = 500_000
)

// draw returns valid inputs from all over the ranges, since the prover's keep
// near 0. Where a `require` refuses a fresh one, it varies the latest that was
// valid. It favours those that reach a new row of a table that f calls.
func (s *Sampler) draw(f *model.Func, valid []model.Value) (inputs [][]model.Value) {
	types, drawer := domain.Types(f.Params), domain.NewDrawer()
	ev, rows := s.ev, s.watch()
	for i, latest := 0, 0; i < latest+patience && len(inputs) < mostDrawn && ev.Steps < drawingSteps; i++ {
		input, before := drawer.Draw(types), len(rows.seen)
		_, fault := ev.Call(f, input)
		if fault != nil && valid != nil {
			input = drawer.Vary(types, valid)
			_, fault = ev.Call(f, input)
		}
		if fault == nil {
			valid = input
		}
		if i == 0 || fault == nil && (len(inputs) < fewestDrawn || len(rows.seen) > before) {
			inputs, latest = append(inputs, input), i
		}
	}
	return inputs
}

// watch starts counting steps and rows, with dice that always fall alike.
// An evaluator that is watched
// reuses no result, so its steps do not hang on what it was asked before.
func (s *Sampler) watch() *rowsReached {
	rows := &rowsReached{seen: map[*model.Row]bool{}}
	s.ev.Observer, s.ev.Steps = rows, 0
	s.ev.Roller = &eval.Faces{More: domain.NewDrawer().Face}
	return rows
}

type rowsReached struct{ seen map[*model.Row]bool }

func (r *rowsReached) Row(row *model.Row, _ model.Value) { r.seen[row] = true }

func (*rowsReached) Enter(*model.Func, []model.Value)  {}
func (*rowsReached) Let(*model.Let, model.Value)       {}
func (*rowsReached) Column(*model.Column, model.Value) {}
func (*rowsReached) Leave(*model.Func, model.Value)    {}
