package bench

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

const (
	inputCount     = 1 << 16 // too many for the processor to learn their branches
	slowInputCount = 256
	batchSize      = 256 // results stay in the cache, and calls between batches cost nothing
)

// A contestant resolves a workload's inputs, which it was given in the form that suits it.
type contestant struct {
	name string
	slow bool // gets only the first few inputs
	// run resolves a stretch of the inputs, and answer one, as numbers that can be compared.
	run    func(from, to int)
	answer func(i int) []float64
}

// enter makes a contestant of a loop, inside which the compiler may inline what
// it calls. The loop gets an empty slice with room for its results.
func enter[In, Out any](name string, inputs []In, loop func([]In, []Out) []Out, numbers func(Out) []float64) contestant {
	results := make([]Out, 0, 8*batchSize)
	return contestant{
		name: name,
		slow: name == "grule",
		run:  func(from, to int) { results = loop(inputs[from:to], results[:0]) },
		answer: func(i int) []float64 {
			return slices.Concat(mapped(loop(inputs[i:i+1], results[:0]), numbers)...)
		},
	}
}

// The first contestant of a workload is the generated code. Tuned and plain Go follow, and then any engines.
var workloads = []struct {
	name        string
	contestants func() []contestant
}{
	{"hit", hitModifier}, {"range", rangeBand}, {"grid", damageGrid},
	{"injury", injuryTriggers}, {"hazards", hazardList}, {"awards", awardList}, {"order", orderLadder},
	{"attack", wholeAttack}, {"exchange", wholeExchange}, {"reasons", exchangeWithReasons}, {"wide", wideTable},
}

// BenchmarkSideBySide lets the contestants take turns, so that a busy moment
// of the machine favours none, and counts the best time on each stretch of the inputs.
func BenchmarkSideBySide(b *testing.B) {
	for _, workload := range workloads {
		b.Run(workload.name, func(b *testing.B) {
			contestants := workload.contestants()
			if testing.Short() { // leave out the engines
				contestants = contestants[:3]
			}
			watches := mapped(contestants, newStopwatch)
			for b.Loop() {
				for i, c := range contestants {
					watches[i].time(c)
				}
			}
			b.ReportMetric(0, "ns/op")
			for i, c := range contestants {
				b.ReportMetric(watches[i].nanosecondsPerInput(), c.name+"-ns")
				if c.name == "best" || c.name == "plain" {
					b.ReportMetric(watches[0].nanosecondsPerInput()/watches[i].nanosecondsPerInput(), "÷"+c.name)
				}
			}
		})
	}
}

// A stopwatch keeps the best time on each stretch of so many inputs.
type stopwatch struct {
	stretch int
	best    []time.Duration
}

func newStopwatch(c contestant) stopwatch {
	const stretches = 16
	inputs := inputCount
	if c.slow {
		inputs = slowInputCount
	}
	return stopwatch{inputs / stretches, slices.Repeat([]time.Duration{time.Hour}, stretches)}
}

func (w stopwatch) time(c contestant) {
	for i := range w.best {
		start := time.Now()
		for from := i * w.stretch; from < (i+1)*w.stretch; from += batchSize {
			c.run(from, from+min(batchSize, w.stretch))
		}
		w.best[i] = min(w.best[i], time.Since(start))
	}
}

func (w stopwatch) nanosecondsPerInput() float64 {
	var total time.Duration
	for _, best := range w.best {
		total += best
	}
	return float64(total) / float64(w.stretch*len(w.best))
}

// BenchmarkResolve runs one contestant at a time, for profiles and allocations.
func BenchmarkResolve(b *testing.B) {
	for _, workload := range workloads {
		b.Run(workload.name, func(b *testing.B) {
			for _, c := range workload.contestants() {
				b.Run(c.name, func(b *testing.B) {
					b.ReportAllocs()
					for done := 0; done < b.N; done += batchSize {
						from := done % inputCount
						c.run(from, from+min(batchSize, b.N-done))
					}
				})
			}
		})
	}
}

func TestContestantsAgree(t *testing.T) {
	for _, workload := range workloads {
		t.Run(workload.name, func(t *testing.T) {
			contestants := workload.contestants()
			for _, c := range contestants[1:] {
				count := inputCount
				if c.slow {
					count = slowInputCount
				}
				for i := range count {
					if got, want := c.answer(i), contestants[0].answer(i); !slices.Equal(got, want) {
						t.Errorf("input %d: %s gives %v, the generated code %v", i, c.name, got, want)
						break
					}
				}
			}
			if allocations := testing.AllocsPerRun(10, func() { contestants[0].run(0, batchSize) }); allocations != 0 {
				t.Errorf("the generated code allocates %v times", allocations)
			}
		})
	}
}

func randomInputs[In any](next func(*rand.Rand) In) []In {
	source := rand.New(rand.NewPCG(1, 2))
	inputs := make([]In, inputCount)
	for i := range inputs {
		inputs[i] = next(source)
	}
	return inputs
}

func mapped[From, To any](list []From, change func(From) To) []To {
	changed := make([]To, len(list))
	for i, item := range list {
		changed[i] = change(item)
	}
	return changed
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func floats(numbers ...int) []float64 {
	return mapped(numbers, func(n int) float64 { return float64(n) })
}

func single[N int | float64](n N) []float64 { return []float64{float64(n)} }
