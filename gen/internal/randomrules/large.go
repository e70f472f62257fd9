package randomrules

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// LargeTables returns a rule file whose tables are long enough for the layouts that small ones never get.
func LargeTables(seed uint64) string { return largeTables(seed, false) }

// RollingTables is LargeTables with dice in a `let`, in the first column and in some rows of each table.
func RollingTables(seed uint64) string { return largeTables(seed, true) }

func largeTables(seed uint64, random bool) string {
	m := &maker{Rand: rand.New(rand.NewPCG(seed, 1)), ban: noRoll}
	out := &strings.Builder{}
	out.WriteString(prelude)
	table := func(head, headers string, rows int, row func(i int) string) {
		if random {
			row = m.rollingRows(row)
			first, _, _ := strings.Cut(headers, " ")
			headers = fmt.Sprintf("(if roll(1d4) > 0 then %s else %[1]s)%s", first, headers[len(first):])
			fmt.Fprintf(out, "\nrandom table %s {\n  let unused = roll(1d8)\n", head)
		} else {
			fmt.Fprintf(out, "\ntable %s {\n", head)
		}
		fmt.Fprintf(out, "  | %s || result |\n", headers)
		for i := range rows {
			fmt.Fprintf(out, "  | %s |\n", row(i))
		}
		out.WriteString("}\n")
	}
	between := func(limit, width int) string {
		low := m.IntN(limit)
		return fmt.Sprintf("%d..%d", low, min(low+m.IntN(width), limit))
	}
	orAny := func(cell string) string { return pick(m, "-", cell, cell, cell) }
	ladder := func(rows int, low, stride int64, result func(i int) string) func(int) string {
		return func(i int) string {
			if i == rows-1 {
				return "- || " + result(i)
			}
			return fmt.Sprintf("<= %d || %s", low+int64(i)*stride+m.Int64N(stride), result(i))
		}
	}

	constant := func(t *typ) func(int) string { return func(int) string { return m.constant(t) } }
	wideResult := func(i int) string {
		return pick(m, strconv.Itoa(i*1000-2000000000), strconv.Itoa(i), strconv.Itoa(i), "floor(x / 1000)")
	}
	table("first packed_bands(x: -900000..900000) -> Report", "x", 2100, ladder(2100, -900000, 800, constant(report)))
	table("first wide_bands(x: -2000000000..2000000000 step 2.5) -> int", "x", 2100,
		ladder(2100, -2e9, 18e5, wideResult))
	table("first indexed_bands(x: 0..3000) -> number", "x", 300, ladder(300, 0, 10, constant(numberResult)))
	table("packed_grid(x: 0..59, y: 1..40) -> Mood?", "x | y", 2400, func(i int) string {
		return fmt.Sprintf("%d | %d || %s", i/40, i%40+1, m.constant(maybeMood))
	})
	table("all crowded(x: 0..1000000, y: 0..1000000, s: Suit) -> Level", "x | y | s", 4200, func(int) string {
		x, y := between(1000000, 3000), orAny(between(1000000, 500000))
		return fmt.Sprintf("%s | %s | %s || %s", x, y, orAny(m.constant(suit)), m.constant(level))
	})
	for _, policy := range []string{"first", "sum", "max"} {
		const rows = 150
		head := policy + " many_" + policy + "(x: 0..200, y: 0..200, m: Mood?) -> int"
		table(head, "x | y | m | when", rows, func(i int) string {
			if i == rows-1 {
				return "- | - | - | - || 0"
			}
			when := pick(m, "-", "-", "x > y", "y > 0 and floor(x / y) == 1")
			x, y, mood := between(200, 40), orAny(between(200, 90)), orAny(m.constant(maybeMood))
			return fmt.Sprintf("%s | %s | %s | %s || %s", x, y, mood, when, pick(m, "x", strconv.Itoa(i)))
		})
	}
	table("all f1(x: 0..200, y: 0..200) -> int", "x | y", 40, func(i int) string {
		return fmt.Sprintf("%s | %s || %d", between(200, 90), orAny(between(200, 90)), i)
	})
	table("sum f2(s: Suit, x: 0..9) -> int", "s | x", 12, func(i int) string {
		return fmt.Sprintf("%s | %s || %d", orAny(m.constant(suit)), between(9, 5), i)
	})
	table("sum all_computed(x: 0..200, y: 0..200) -> int", "x", 300, func(i int) string {
		return fmt.Sprintf("> y + %d || y - %d", i-150, i)
	})

	table("all by_field(x: 0..200, y: Tenths) -> Outcome", "x", 30, func(int) string {
		x, result := between(200, 90), fmt.Sprintf("Outcome{amount: %s, whole: %d, maybe: %s, suit: %s}",
			pick(m, "x", "y", "x / 3"), m.IntN(99), pick(m, "none", "y"), m.constant(suit))
		return x + " || " + pick(m, "usual", result)
	})
	table("first by_when(s: Suit, m: Mood?, x: 0..9) -> int", "x | when", 13, func(i int) string {
		if i == 12 {
			return "- | - || -1"
		}
		test := func(name string, t *typ) string { return name + pick(m, " == ", " != ") + m.constant(t) }
		x, first := between(9, 5), test("s", suit)
		return fmt.Sprintf("%s | %s and %s || %d", x, first, pick(m, test("m", maybeMood), test("s", suit)), i)
	})
	for _, policy := range []string{"all", "sum"} {
		table(policy+" split_"+policy+"(s: Suit, x: 0..9, y: 0..9) -> int", "s | x | when", 16, func(i int) string {
			cell, when := m.constant(suit), pick(m, "-", "x != y", "x < 3 or y > 6")
			if i == 0 || i == 7 || i == 15 {
				cell, when = "-", "y > 0 and floor(x / y) < 2"
			}
			return fmt.Sprintf("%s | > y - %d | %s || %s", cell, m.IntN(4), when, pick(m, "x - y", strconv.Itoa(i)))
		})
	}
	table("first verdict(x: 0..9, y: 0..9) -> bool", "x", 4, func(i int) string {
		return []string{"> y + 3 || true", "> y || false", "< y - 3 || true", "- || false"}[i]
	})

	members := make([]string, 300)
	for i := range members {
		members[i] = "m" + strconv.Itoa(i)
	}
	fmt.Fprintf(out, "\nenum Huge { %s }\n", strings.Join(members, ", "))
	fmt.Fprintf(out, "enum Full { %s }\n", strings.Join(members[:64], ", "))
	table("by_member(h: Huge) -> int", "h", 300, func(i int) string {
		return fmt.Sprintf("m%d || %d", i, m.IntN(1000))
	})
	out.WriteString(`
rule full_set(s: set of Full, f: Full) -> set of Full { return if f in s then s - [f] else s + [f, Full.m63] }

rule rest_of(x: 0..9) -> 0..9 { return 9 - x }

rule skippable(x: 0..20, y: 0..9, m: Mood?) -> bool {
  let chosen = if x > 9 then rest_of(y) else x - 1
  return chosen > 4 or rest_of(y) < 3 and m != none or x <= 9 and rest_of(x) > y
}

rule long_fraction(x: -1000000000..1000000000, y: 0..1000000000) -> number { return (x * y + 1) / 7 }
`)
	return out.String()
}

// rollingRows lets some rows roll for their own result or that of the first row.
func (m *maker) rollingRows(row func(i int) string) func(i int) string {
	_, other, _ := strings.Cut(row(0), "||")
	return func(i int) string {
		cells, result, _ := strings.Cut(row(i), "||")
		if !m.oneIn(2 + i/20) { // thousands would take long to compile
			return cells + "||" + result
		}
		return fmt.Sprintf("%s|| (if roll(1d%d) > 1 then%s else%s)", cells, 2+m.IntN(5), result, other)
	}
}
