package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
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
	name, title string
	contestants func() []contestant
}{
	{"hit", "hit modifier", hitModifier},
	{"range", "range band", rangeBand},
	{"grid", "damage grid", damageGrid},
	{"wide", "1,500 × 7", wideTable},
	{"injury", "injury triggers", injuryTriggers},
	{"hazards", "hazards", hazardList},
	{"awards", "awards", awardList},
	{"order", "next order", nextOrder},
	{"attack", "whole attack", wholeAttack},
	{"exchange", "whole exchange", wholeExchange},
	{"reasons", "… with reasons", exchangeWithReasons},
}

// BenchmarkSideBySide lets the contestants take turns, so that a busy moment
// of the machine favours none, and counts the best time on each stretch of the inputs.
// It ends with the table of docs/performance.md. With -short the engines stay out.
func BenchmarkSideBySide(b *testing.B) {
	table := "| Workload | Generated | Tuned Go | Plain Go | ÷ tuned | ÷ plain | expr | CEL | Grule |\n" +
		"|---|--:|--:|--:|--:|--:|--:|--:|--:|\n"
	for _, workload := range workloads {
		b.Run(workload.name, func(b *testing.B) {
			contestants := workload.contestants()
			if testing.Short() {
				contestants = contestants[:3]
			}
			watches := mapped(contestants, newStopwatch)
			for b.Loop() {
				for i, c := range contestants {
					watches[i].time(c)
				}
			}
			times := mapped(watches, stopwatch.nanosecondsPerInput)
			b.ReportMetric(0, "ns/op")
			for i, c := range contestants {
				b.ReportMetric(times[i], c.name+"-ns")
			}
			table += tableRow(workload.title, times)
		})
	}
	fmt.Print("\n", table, "\n")
}

func tableRow(title string, times []float64) string {
	figures := slices.Insert(slices.Clone(times), 3, times[0]/times[1], times[0]/times[2])
	cells := make([]string, 8)
	for i, figure := range figures {
		cells[i] = withThreeDigits(figure)
	}
	return "| " + title + " | " + strings.Join(cells, " | ") + " |\n"
}

func withThreeDigits(figure float64) string {
	switch rounded := must(strconv.ParseFloat(fmt.Sprintf("%.3g", figure), 64)); {
	case rounded < 0.01:
		return fmt.Sprintf("%.4f", rounded)
	case rounded < 10:
		return fmt.Sprintf("%.2f", rounded)
	case rounded < 100:
		return fmt.Sprintf("%.1f", rounded)
	case rounded < 1000:
		return fmt.Sprintf("%.0f", rounded)
	default:
		return fmt.Sprintf("%d,%03d", int(rounded)/1000, int(rounded)%1000)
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
