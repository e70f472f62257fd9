package compiler

import (
	"fmt"
	"slices"
	"testing"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
)

func TestSamplesAreEveryInputWhereThereAreFew(t *testing.T) {
	f := mustCheck(t, "rule f(x: 1..3?, b: bool) -> bool { return b }").Funcs()[0]
	if got, want := fmt.Sprint(Samples(f)), "[[none false] [none true] [1 false] [1 true] [2 false] [2 true] [3 false] [3 true]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSamplesLieOnBothSidesOfEveryBound(t *testing.T) {
	samples := Samples(mustCheck(t, `
table first f(x: 0..100000, y: 0..100000) -> int {
  require x + y != 77777
  | x          | y       || result                    |
  | 500..700   | > 2 * x || 1                         |
  | > 90000    | -       || min(y, 4321)              |
  | -          | -       || if y >= 999 then 2 else 3 |
}`).Funcs()[0])
	for name, want := range map[string]func(x, y int64) bool{
		"x 499":           func(x, y int64) bool { return x == 499 && y > 2*x },
		"x 500":           func(x, y int64) bool { return x == 500 && y > 2*x },
		"x 700":           func(x, y int64) bool { return x == 700 && y > 2*x },
		"x 701":           func(x, y int64) bool { return x == 701 && y > 2*x },
		"y at 2x":         func(x, y int64) bool { return 500 <= x && x <= 700 && y == 2*x },
		"y just above 2x": func(x, y int64) bool { return 500 <= x && x <= 700 && y == 2*x+1 },
		"x 90000":         func(x, y int64) bool { return x == 90000 },
		"below the min":   func(x, y int64) bool { return x > 90000 && y == 4320 },
		"above the min":   func(x, y int64) bool { return x > 90000 && y == 4322 },
		"y 998":           func(x, y int64) bool { return x <= 90000 && y == 998 },
		"y 999":           func(x, y int64) bool { return x <= 90000 && y == 999 },
		"refused":         func(x, y int64) bool { return x+y == 77777 },
	} {
		if !slices.ContainsFunc(samples, func(in []model.Value) bool { return want(in[0].(model.Rat).Num(), in[1].(model.Rat).Num()) }) {
			t.Errorf("no sample has %s", name)
		}
	}
}

func TestLargeTablesGiveTheirRowsResults(t *testing.T) {
	ev := NewEvaluator()
	for _, table := range []string{bands(500), ladder(500)} {
		f := mustCheck(t, table).Funcs()[0]
		rows := map[int64]bool{}
		for _, input := range Samples(f) {
			row := input[0].(model.Rat).Num() / 10
			rows[row] = true
			if got, err := ev.Call(f, input); err != nil || got != model.NewRat(row%97, 1) {
				t.Fatalf("%v gives %v, %v", input, got, err)
			}
		}
		if len(rows) != 500 {
			t.Errorf("the samples reach %d of 500 rows", len(rows))
		}
	}
}

func TestSamplesOfRandomRulesWithDiceInputs(t *testing.T) {
	f := mustCheck(t, `
random rule f(d: dice in 0..60, n: 0..100) -> int {
  let hits = count(x for x in rolls(n, 1d10) if x >= 7)
  return if n > 41 and d.sides == 8 then roll(d) else hits
}`).Funcs()[0]
	samples := Samples(f)
	if again := Samples(f); fmt.Sprint(again) != fmt.Sprint(samples) {
		t.Error("the samples change from one call to the next")
	}
	seen := map[string]bool{}
	for _, input := range samples {
		dice, n := input[0].(*model.DiceValue), input[1].(model.Rat).Num()
		if misfit := eval.FitInput(dice, f.Params[0].Type); misfit != nil {
			t.Errorf("%s is no input", dice)
		}
		_, sides, plain := dice.Plain()
		seen[fmt.Sprint("n ", n)], seen[fmt.Sprint("plain ", plain)] = true, true
		seen["rolled"] = seen["rolled"] || n > 41 && plain && sides == 8
	}
	for _, want := range []string{"n 0", "n 41", "n 42", "plain true", "plain false", "rolled"} {
		if !seen[want] {
			t.Errorf("no sample has %s", want)
		}
	}
}
