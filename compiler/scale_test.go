package compiler

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/internal/diff"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func tableOf(head, header string, rows []string) string {
	return fmt.Sprintf("%s {\n| %s || result |\n%s\n}\n", head, header, strings.Join(rows, "\n"))
}

func bands(n int) string {
	rows := make([]string, n)
	for i := range rows {
		rows[i] = fmt.Sprintf("| %d..%d || %d |", 10*i, 10*i+9, i%97)
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(n, func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return tableOf(fmt.Sprintf("table big(x: 0..%d) -> int", 10*n-1), "x", rows)
}

func ladder(n int) string {
	rows := make([]string, n)
	for i := range rows {
		rows[i] = fmt.Sprintf("| <= %d || %d |", 10*i+9, i%97)
	}
	return tableOf(fmt.Sprintf("table first big(x: 0..%d) -> int", 10*n-1), "x", rows)
}

func columns(n int) (params, header string) {
	names := strings.Split("abcdefghijkl"[:n], "")
	return strings.Join(names, ": 0..99, ") + ": 0..99", strings.Join(names, " | ")
}

// partition cuts a box of seven columns into n pieces at random.
func partition(n int) string {
	type box [7][2]int
	rng := rand.New(rand.NewPCG(2, 2))
	boxes := []box{{{0, 99}, {0, 99}, {0, 99}, {0, 99}, {0, 99}, {0, 99}, {0, 99}}}
	for len(boxes) < n {
		i, column := rng.IntN(len(boxes)), rng.IntN(7)
		if side := boxes[i][column]; side[0] < side[1] {
			cut := side[0] + rng.IntN(side[1]-side[0])
			boxes = append(boxes, boxes[i])
			boxes[i][column][1], boxes[len(boxes)-1][column][0] = cut, cut+1
		}
	}
	rows := make([]string, n)
	for i, b := range boxes {
		for _, side := range b {
			rows[i] += fmt.Sprintf("| %d..%d ", side[0], side[1])
		}
		rows[i] += fmt.Sprintf("|| %d |", i%97)
	}
	params, header := columns(7)
	return tableOf("table big("+params+") -> int", header, rows)
}

// scattered is a `first` table whose rows lie all over each other.
func scattered(n, width int) string {
	rng := rand.New(rand.NewPCG(3, 3))
	rows := make([]string, n)
	for i := range rows {
		for range width {
			if low := rng.IntN(70); i < n-1 && rng.IntN(10) >= 7 {
				rows[i] += fmt.Sprintf("| %d..%d ", low, low+rng.IntN(30))
			} else {
				rows[i] += "| - "
			}
		}
		rows[i] += fmt.Sprintf("|| %d |", i%97)
	}
	params, header := columns(width)
	return tableOf("table first big("+params+") -> int", header, slices.DeleteFunc(rows, func(row string) bool {
		return strings.Count(row, "..") < 2 && row != rows[n-1]
	}))
}

var shapes = map[string]func(rows int) string{"bands": bands, "ladder": ladder, "partition": partition}

func TestProofStepsGrowLittleFasterThanRows(t *testing.T) {
	for name, table := range shapes {
		var steps [2]int64
		for i, rows := range []int{1_000, 10_000} {
			var diags []diag.Diagnostic
			if diags, steps[i] = proofs(typed(t, header+table(rows))); len(diags) > 0 {
				t.Fatalf("%s of %d rows:\n%s", name, rows, show(diags))
			}
		}
		if t.Log(name, steps); steps[1] > 15*steps[0] {
			t.Errorf("%s: ten times the rows took %d steps in place of %d", name, steps[1], steps[0])
		}
	}
}

func TestDiffStepsGrowLittleFasterThanRows(t *testing.T) {
	for name, table := range shapes {
		var steps [2]int64
		for i, rows := range []int{1_000, 10_000} {
			text := table(rows)
			at := strings.LastIndex(text, "|| 50 |")
			var changes []diff.Change
			changes, steps[i] = diff.Compare(mustCheck(t, text), mustCheck(t, text[:at]+"|| 51 |"+text[at+len("|| 50 |"):]))
			if len(changes) != 1 || spelled(changes[0].Old) != "50" || spelled(changes[0].New) != "51" {
				t.Fatalf("%s of %d rows: %v", name, rows, changes)
			}
		}
		if t.Log(name, steps); steps[1] > 15*steps[0] {
			t.Errorf("%s: ten times the rows took %d steps in place of %d", name, steps[1], steps[0])
		}
	}
}

func TestRowsThatLieAllOverEachOtherAreProved(t *testing.T) {
	diags, steps := proofs(typed(t, header+scattered(200, 12)))
	t.Log(steps, len(diags))
	if slices.ContainsFunc(diags, func(d diag.Diagnostic) bool { return d.Code != diag.UnreachableRow }) {
		t.Error(show(diags))
	}
}

func TestTheTotalOfALongSumTableIsProved(t *testing.T) {
	mustCheck(t, strings.NewReplacer("table big", "table sum big", "-> int", "-> 0..96").Replace(bands(5000)))
}

func TestFaultsInALargeTableAreFoundAndCounted(t *testing.T) {
	_, diags := checkText(header + strings.NewReplacer("| 4570..4579 ", "| 4570..4578 ", "| 9000..", "| 8999..").Replace(bands(3000)))
	if text := show(diags); len(diags) != 2 || !strings.Contains(text, "covers x 4579") || !strings.Contains(text, "both cover x 8999") {
		t.Error(text)
	}
	_, diags = checkText(header + strings.ReplaceAll(bands(80), "9 ||", "8 ||"))
	if len(diags) != 50 || !strings.Contains(allWords(diags[49]), "30 more gaps") {
		t.Errorf("%d diagnostics, the last: %s", len(diags), allWords(diags[len(diags)-1]))
	}
}
