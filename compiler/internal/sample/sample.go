// Package sample chooses the inputs of golden tests.
package sample

import (
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/model"
)

const (
	fewInputs   = 512 // up to this many, all are taken
	drawnInputs = 32
)

// Inputs returns argument lists for f.
func Inputs(f *model.Func) [][]model.Value {
	types := domain.Types(f.Params)
	var inputs [][]model.Value
	if all := domain.Combinations(types); all <= fewInputs {
		for n := range all {
			inputs = append(inputs, domain.NthCombination(types, n))
		}
		return inputs
	}
	drawer := domain.NewDrawer()
	for range drawnInputs {
		inputs = append(inputs, drawer.Draw(types))
	}
	return inputs
}
