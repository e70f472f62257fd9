package golden

import (
	"hash/fnv"
	"math/rand/v2"

	"github.com/rulec-lang/rulec/compiler/model"
)

// rollersFor returns the ways in which the dice fall for one of so many cases.
// The fewer the cases, the more often each is rolled, and the first also with
// every die low and every die high. The faces follow from the inputs as
// written, so that an edit changes no line that it does not bear on.
func rollersFor(f *model.Func, inputs []byte, index, cases int) []model.Roller {
	const wantedLines, maxRolls = 200, 40
	if !f.Random {
		return []model.Roller{nil}
	}
	hash := fnv.New64a()
	hash.Write(inputs)
	var rollers []model.Roller
	for n := range max(1, min(wantedLines/cases, maxRolls)) {
		source := rand.NewPCG(hash.Sum64(), uint64(n))
		rollers = append(rollers, func(low, high int64) int64 {
			return low + int64(source.Uint64()%uint64(high-low+1))
		})
	}
	if index == 0 {
		lowest, highest := func(low, _ int64) int64 { return low }, func(_, high int64) int64 { return high }
		rollers = append(rollers, lowest, highest)
	}
	return rollers
}
