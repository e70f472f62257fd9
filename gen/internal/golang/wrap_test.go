package golang

import (
	"strings"
	"testing"
)

func TestBreakLongLines(t *testing.T) {
	long := `"` + strings.Repeat("{é,", 20) + `"` // braces and commas in a string are none
	for source, want := range map[string]string{
		"f(T{A: " + long + "})\n":                     "f(T{A: " + long + "})\n",
		"f(" + long + ", " + long + ")\n":             "f(" + long + ", " + long + ")\n",
		"{1, " + long + "}, // " + long + "\n":        "{1, " + long + "}, // " + long + "\n",
		"f(T{g(1, 2), " + long + ", " + long + "})\n": "f(T{\ng(1, 2)," + long + ",\n" + long + ",\n})\n",
	} {
		if got := string(breakLongLines([]byte(source))); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestRowNumbers(t *testing.T) {
	for mask, want := range map[uint64]string{
		0: "no row", 0b100: "row 3", 0b1000111: "rows 1-3, 7", 1<<64 - 1: "rows 1-64", 1<<63 | 1: "rows 1, 64",
	} {
		if got := rowNumbers(mask); got != want {
			t.Errorf("rowNumbers(%#b) = %q, want %q", mask, got, want)
		}
	}
}
