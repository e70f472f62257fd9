package compiler

import (
	"github.com/rulec-lang/rulec/compiler/internal/sample"
	"github.com/rulec-lang/rulec/compiler/model"
)

// Samples returns the argument lists on which a golden test should call a rule
// or table: all of them where there are few, and else one for every row and for
// both sides of every bound, and some more. They fit the parameters' types, but
// may break a `require`. The same function always gives the same samples.
func Samples(f *model.Func) [][]model.Value { return new(Sampler).Samples(f) }

// A Sampler gives the Samples of many functions, and studies the tables that
// they call only once. The zero Sampler is ready to use. It is not safe for concurrent use.
type Sampler struct{ inner sample.Sampler }

// Samples returns what the function Samples does.
func (s *Sampler) Samples(f *model.Func) [][]model.Value { return s.inner.Inputs(f) }
