package randomrules

import (
	"fmt"
	"strings"
)

const growthHeading = "ruleset growth language en\n"

// each joins what format gives for the numbers from 0 to count-1.
func each(count int, separator, format string) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(parts, separator)
}

// WideRecord returns a record of so many fields, and a rule of one line for each.
func WideRecord(fields int) string {
	return growthHeading + "record Sheet {\n" + each(fields, "\n", "  field_%d: 0..100") + "\n}\n" +
		each(fields, "", "rule rule_%d(s: Sheet) -> int { return max(s.field_%[1]d, 10) + s.field_0 }\n")
}

// DeepRecord returns records that each hold two of the one before, and a rule that reads all of the last.
func DeepRecord(depth int) string {
	source := growthHeading + "record R0 { a: 0..9 }\n"
	for i := range depth {
		source += fmt.Sprintf("record R%d { l: R%d, r: R%[2]d }\n", i+1, i)
	}
	return source + fmt.Sprintf("rule f(r: R%d) -> bool { return r.l == r.r }\n", depth)
}

// ManyCallers returns a table of so many rows, and a rule that calls it for every ten of them.
func ManyCallers(rows int) string {
	var source strings.Builder
	fmt.Fprintf(&source, "%stable cost(x: 0..%d) -> int {\n  | x || cost |\n", growthHeading, 10*rows-1)
	for i := range rows {
		fmt.Fprintf(&source, "  | %d..%d || %d |\n", 10*i, 10*i+9, i*37%101)
	}
	caller := fmt.Sprintf("rule caller_%%d(x: 0..%d) -> int { return cost(x) + %%[1]d }\n", 10*rows-1)
	return source.String() + "}\n" + each(rows/10, "", caller)
}

// LongLists returns rules that do all that can be done with lists too long for the stack.
func LongLists() string {
	item := "Item{price: %[1]d, weight: 0.5, " + each(20, ", ", "f%d: %[1]d") + "}"
	return growthHeading + "record Item { price: int, weight: number, " + each(20, ", ", "f%d: 0..99") + " }\n" +
		"table all items(x: 0..500) -> Item {\n| x || item |\n" + each(420, "", "| >= %d || "+item+" |\n") + "}\n" +
		"table all numbers(x: 0..2200) -> int {\n| x || n |\n" + each(2100, "", "| >= %d || %[1]d |\n") + "}\n" +
		"rule same(x: 92..97) -> bool { return items(x) == [" + each(95, ", ", item) + "] }\n" +
		"rule same_at_the_end(x: 2048..2051, n: 2049..2051) -> bool {\n" +
		"  return numbers(x) == [" + each(2050, ", ", "%d") + ", n]\n}\n" + `
rule total(x: 0..500) -> int { return sum(items(x).price) }
rule weight(x: 0..500) -> number { return sum(items(x).weight) + count(items(x)) }
rule has(x: 0..9, n: 0..10 step 0.5) -> bool { return n in numbers(x) }
rule written(x: 0..3, n: 0..2) -> bool { return numbers(x) != [0, n] or items(x).price == [] }
expect items(1).price == [0, 1]
`
}
