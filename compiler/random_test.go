package compiler

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	// The same cases on every run, unless the command line asks for others.
	flag.Set("rapid.seed", "20240607")
	flag.Set("rapid.checks", "400")
	flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// An author writes a small random rule set that is well typed but may hold any
// fault that the proofs are there to find. Each part draws from a seed of its
// own, so that giving one part another seed is a local edit.
type author struct {
	rng     *rand.Rand
	careful bool // avoids most faults
	games   bool // also writes lists, dice and laws
	mayRoll bool
	items   int // named so far
	edit    int // the part that gets another seed
	parts   int
	inputs  map[string]bool
	numbers []string
	funcs   []writtenFunc
}

type writtenFunc struct {
	name, result string
	inputs       []string
	random       bool
}

var inputTypes = map[string]string{
	"a": "-3..4", "b": "0..5", "h": "-1..2 step 0.5", "t": "0..9 step 3", "c": "Color", "f": "bool",
	"o": "Small?", "k": "Color?", "s": "set of Color", "r": "Pair", "d": "dice in 0..4",
}

var inputNames = strings.Split("a b h t c f o k s r", " ")

func writeRules(seed uint64, careful bool, edit int) (text string, parts int) {
	a := &author{rng: rand.New(rand.NewPCG(seed, 0)), careful: careful, edit: edit}
	return a.ruleSet(), a.parts
}

func (a *author) ruleSet() string {
	text := "ruleset random language en\ntype Small = 0..2\nenum Color { red, green, blue }\nrecord Pair { n: -1..1, on: bool }\n" +
		"record Out { x: number, y: int? }\n"
	if a.games {
		text = strings.Replace(text, "enum Color", "enum Color ordered", 1)
	}
	for i := range 1 + a.rng.IntN(3) {
		text += a.function(fmt.Sprint("f", i))
	}
	if a.games {
		text += a.law()
	}
	return text
}

func (a *author) part(write func() string) string {
	outer, seed := a.rng, a.rng.Uint64()
	if a.parts++; a.parts == a.edit {
		seed++
	}
	a.rng = rand.New(rand.NewPCG(seed, 1))
	defer func() { a.rng = outer }()
	return write()
}

func (a *author) oneOf(choices ...string) string { return choices[a.rng.IntN(len(choices))] }

// fill picks a pattern and writes a part for each capital letter in it:
// Number, Whole number, Bool, Color, Set, Optional number, Literal, Relation;
// and for games a list (X), Dice, or a count (K).
func (a *author) fill(depth int, patterns ...string) string {
	var out strings.Builder
	for _, letter := range a.oneOf(patterns...) {
		write := map[rune]func(int) string{
			'N': a.number, 'B': a.truth, 'C': a.color, 'S': a.set, 'O': a.optional, 'X': a.list, 'D': a.dice, 'K': a.count,
			'W': func(depth int) string { return a.oneOf("floor(", "ceil(", "round(") + a.number(depth) + ")" },
			'L': func(int) string { return a.oneOf("-2", "-1", "0", "1", "1", "2", "3", "4", "0.5", "1.5") },
			'R': func(int) string { return a.oneOf("<", "<=", ">", ">=", "==", "!=") },
		}[letter]
		if write == nil {
			out.WriteRune(letter)
		} else {
			out.WriteString(a.part(func() string { return write(depth - 1) }))
		}
	}
	return out.String()
}

// visible returns those of the expressions whose first letter names an input.
func (a *author) visible(expressions ...string) (found []string) {
	for _, e := range expressions {
		if a.inputs[e[:1]] {
			found = append(found, e, e)
		}
	}
	return found
}

func (a *author) number(depth int) string {
	if depth <= 0 || a.rng.IntN(4) == 0 {
		leaves := append(a.visible("a", "b", "h", "t", "r.n"), a.numbers...)
		if !a.careful {
			leaves = append(leaves, a.visible("o")...)
		}
		if len(leaves) == 0 || a.rng.IntN(4) == 0 {
			return a.fill(0, "L")
		}
		return a.oneOf(leaves...)
	}
	if len(a.funcs) > 0 && a.rng.IntN(4) == 0 {
		if f := a.funcs[a.rng.IntN(len(a.funcs))]; a.mayRoll || !f.random {
			return a.call(f, depth)
		}
	}
	if a.games && a.rng.IntN(3) > 0 {
		return a.gameNumber(depth)
	}
	quotient := "N / (N + " + a.oneOf(append(a.visible("a", "b", "h"), "7")...) + "))"
	if a.careful {
		quotient = "N / (1 + abs(N)))"
	}
	return a.fill(depth, "(N + N)", "(N - N)", "(N * N)", "(N * L)", "(N / 2)", "(N / -3)", "(-N)", "W", "min(N, N)", "max(N, N, N)", "abs(N)",
		"clamp(N, N, N)", "(if B then N else N)", "count(S)", "(O ?? N)", "floor("+quotient, "ceil("+quotient, "round("+quotient)
}

func (a *author) truth(depth int) string {
	if leaves := a.visible("f", "r.on", "o == none", "k != red", "o != none and o > 0"); len(leaves) > 0 && a.rng.IntN(4) == 0 {
		return "(" + a.oneOf(leaves...) + ")"
	}
	if depth <= 0 {
		return a.fill(0, "(N R N)")
	}
	if a.games && a.rng.IntN(2) == 0 {
		return a.gameTruth(depth)
	}
	return a.fill(depth, "(N R N)", "(N R N)", "(N R L)", "(B and B)", "(B or B)", "(not B)", "(C == C)", "(C in S)", "(S != S)", "(B == B)", "(O == N)")
}

func (a *author) color(depth int) string {
	if depth > 0 && a.rng.IntN(4) == 0 {
		return a.fill(depth, "(if B then C else C)")
	}
	return a.oneOf(append(a.visible("c", "c"), "red", "green", "blue")...)
}

func (a *author) set(depth int) string {
	if leaves := a.visible("s"); len(leaves) > 0 && a.rng.IntN(2) == 0 {
		return "s"
	}
	if depth <= 0 {
		return a.fill(0, "[C]", "[C, C]")
	}
	return a.fill(depth, "[C, C]", "(S + S)", "(S - S)", "(S * S)")
}

func (a *author) optional(depth int) string {
	if a.inputs["o"] && a.rng.IntN(2) == 0 {
		return "o"
	}
	return a.fill(min(depth, 1), "(if B then N else none)")
}

func (a *author) call(f writtenFunc, depth int) string {
	args := make([]string, len(f.inputs))
	for i, name := range f.inputs {
		patterns := map[string]string{
			"a": "clamp(W, -3, 4)", "b": "clamp(W, 0, 5)", "h": "clamp(W, -2, 4) / 2", "t": "3 * clamp(W, 0, 3)",
			"d": "if B then 1d2 else 2d2", "c": "C", "f": "B", "o": "if B then 1 else none", "k": "C", "s": "S", "r": "Pair{n: clamp(W, -1, 1), on: B}",
		}
		switch {
		case a.inputs[name] && a.rng.IntN(2) == 0:
			args[i] = name
		case !a.careful && strings.Contains("abhto", name) && a.rng.IntN(3) == 0:
			args[i] = a.fill(depth, "N", "W")
		default:
			args[i] = strings.Replace(a.fill(depth, strings.Replace(patterns[name], "Pair", "@", 1)), "@", "Pair", 1)
		}
	}
	call := f.name + "(" + strings.Join(args, ", ") + ")"
	switch f.result {
	case "list":
		return a.fill(1, "count("+call+")", "sum("+call+")", "(if N in "+call+" then 1 else 0)", "(if "+call+" == [L, N] then 1 else 0)")
	case "dice":
		return call + ".modifier"
	case "Out":
		return a.oneOf(call+".x", "("+call+".y ?? 1)")
	case "bool":
		return "(if " + call + " then 2 else 0)"
	case "Color":
		return "count([" + call + ", red])"
	case "number?":
		return "(" + call + " ?? 0)"
	}
	return call
}

func (a *author) function(name string) string {
	f := writtenFunc{name: name, result: a.oneOf("number", "number", "int", "-4..6", "number?", "bool", "Color", "Out")}
	params := a.params(&f)
	if a.games {
		f.random, f.result = a.rng.IntN(2) == 0, a.oneOf(f.result, f.result, "-4..6", "dice")
	}
	policy := a.oneOf("rule", "rule", "table", "table", "table first", "table first", "table min", "table max", "table sum", "table all")
	if !strings.HasSuffix(policy, "table") && policy != "rule" && policy != "table first" {
		f.result = a.oneOf("number", "int")
	}
	text := fmt.Sprintf("%s %s(%s) -> %s {\n", policy, name, params, f.result)
	if f.random {
		text = "random " + text
	}
	if a.rng.IntN(5) == 0 {
		text += a.fill(2, "  require B\n")
	}
	a.mayRoll = f.random
	if a.rng.IntN(3) == 0 {
		text += a.fill(3, "  let v = N\n")
		a.numbers = []string{"v", "v"}
	}
	if policy == "rule" {
		text += "  return " + a.result(f.result, 4) + "\n"
	} else {
		text += a.table(policy, f.result)
	}
	if policy == "table all" {
		f.result = "list"
	}
	a.funcs = append(a.funcs, f)
	return text + "}\n"
}

// params begins a function.
func (a *author) params(f *writtenFunc) string {
	a.inputs, a.numbers, a.mayRoll = map[string]bool{}, nil, false
	for _, i := range a.rng.Perm(len(inputNames))[:1+a.rng.IntN(3)] {
		f.inputs = append(f.inputs, inputNames[i])
	}
	if a.games {
		f.inputs = f.inputs[:min(2, len(f.inputs))]
		if a.rng.IntN(8) == 0 {
			f.inputs[0] = "d"
		}
	}
	var params []string
	for _, input := range f.inputs {
		a.inputs[input], params = true, append(params, input+": "+inputTypes[input])
	}
	return strings.Join(params, ", ")
}

func (a *author) result(t string, depth int) string {
	switch {
	case t == "bool":
		return a.fill(depth, "B")
	case t == "dice":
		return a.fill(depth, "D")
	case t == "Color":
		return a.fill(depth, "C")
	case t == "number?":
		return a.fill(depth, "O", "N", "none")
	case t == "Out":
		return "Out" + a.fill(depth, "{x: N, y: W}", "{x: N}")
	case t == "number" || !a.careful && a.rng.IntN(3) == 0:
		return a.fill(depth, "N")
	case t == "int" || !a.careful:
		return a.fill(depth, "W")
	}
	return a.fill(depth, "clamp(W, -4, 6)")
}

func (a *author) table(policy, result string) string {
	headers := make([]string, 1+a.rng.IntN(3))
	for i := range headers {
		headers[i] = a.oneOf(append(a.visible(strings.Split("a b h t c f o k s r.n", " ")...), "when", a.fill(3, "N"))...)
	}
	text := "  | " + strings.Join(headers, " | ") + " || value |\n"
	line := func(cells []string) {
		text += "  | " + strings.Join(cells, " | ") + " || " + a.result(result, 1+a.rng.IntN(2)) + " |\n"
	}
	cells := make([]string, len(headers))
	for i := range cells {
		cells[i] = "-"
	}
	if a.careful && policy == "table" { // each row takes one side of a condition in each column
		for i, header := range headers {
			cond := a.cell(header)
			cells[i] = cond
			line(cells)
			cells[i] = "not " + cond
		}
		line(cells)
		return text
	}
	for range 1 + a.rng.IntN(6) {
		row := make([]string, len(headers))
		for i, header := range headers {
			if row[i] = a.cell(header); header != "when" && a.rng.IntN(6) == 0 {
				row[i] = "not " + row[i]
			}
			row[i] = a.oneOf(row[i], row[i], row[i], "-")
		}
		line(row)
	}
	if a.careful || a.rng.IntN(4) == 0 {
		line(cells)
	}
	return text
}

func (a *author) cell(header string) string {
	if a.mayRoll { // no cell may depend on a roll
		defer func(numbers []string) { a.mayRoll, a.numbers = true, numbers }(a.numbers)
		a.mayRoll, a.numbers = false, nil
	}
	switch header {
	case "when":
		return a.fill(2, "B")
	case "c":
		return a.fill(1, "red", "green, blue", "[red, blue]", "!= green", "S")
	case "k":
		return a.fill(1, "none", "red, none", "[green, blue]", "!= blue", "C")
	case "f":
		return a.oneOf("true", "false")
	case "s":
		return a.fill(1, "== S", "!= S")
	case "o":
		return a.fill(1, "none", "0, none", "R L", "1..2", "R N")
	}
	return a.fill(2, "L", "R L", "R L", "L..L", "L, L..L", "> L and <= L", "R N", "R N")
}
