package compiler

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// writeGame is writeRules with lists, dice and one law.
func writeGame(seed uint64, careful bool) string {
	return (&author{rng: rand.New(rand.NewPCG(seed, 0)), careful: careful, games: true}).ruleSet()
}

func (a *author) law() string {
	params := a.params(&writtenFunc{})
	a.mayRoll = true
	return "law claim(" + params + ") {\n  return " + a.fill(3, "B", "B or B", "N <= 6 + N") + "\n}\n"
}

func (a *author) gameNumber(depth int) string {
	patterns := []string{
		"sum(X)", "sum(X)", "count(X)", "max(X + [L])", "min([N] + X)", "(nth(X, K) ?? N)", "mod(N, 3)", "mod(N, -1.5)",
		"rank(C)", "rank(max(C, C))", "D.modifier", "count(members(" + a.members() + "))",
	}
	if a.inputs["r"] {
		patterns = append(patterns, "(r with {n: clamp(W, -1, 1)}).n", "(r with {on: B}).n")
	}
	if !a.careful {
		patterns = append(patterns, "max(X)", "min(X)", "nth(X, K)", "mod(N, N + 7)", "(D + dice(K, 2)).count", "(dice(K, 2) + D).sides")
	}
	if a.mayRoll {
		patterns = append(patterns, "roll(D)", "roll(D)", "roll(D)", "roll(D)", "roll(1d2)", "roll(1d2)")
	}
	return a.fill(depth, patterns...)
}

func (a *author) gameTruth(depth int) string {
	if a.rng.IntN(4) == 0 {
		return a.oneOf("any(", "all(") + a.comprehension(depth, "B") + ")"
	}
	return a.fill(depth, "(X == X)", "(N in X)", "(D == D)", "(D + D != D + D)", "(N in L..4)", "(C R C)")
}

func (a *author) count(depth int) string {
	if !a.careful && a.rng.IntN(4) == 0 {
		return a.fill(1, "clamp(W, -1, 2)")
	}
	return a.fill(min(depth, 1), "1", "2", "clamp(W, 0, 2)", "clamp(W, 1, 3)")
}

func (a *author) list(depth int) string {
	if a.mayRoll && a.rng.IntN(4) == 0 {
		return a.fill(depth, "rolls(K, 1d2)", "rolls(2, D)")
	}
	if depth <= 0 {
		return a.fill(0, "[N]", "[N, N]", "[N, N, N]")
	}
	if a.rng.IntN(2) == 0 {
		return a.comprehension(depth, "N")
	}
	return a.fill(depth, "[N, N]", "(X + X)", "highest(X, K)", "lowest(X, K)", "(if B then X else X)")
}

func (a *author) comprehension(depth int, value string) string {
	a.items++
	item, source := fmt.Sprint("x", a.items), a.fill(depth, "X", "X", "0..2")
	outer := a.numbers
	defer func() { a.numbers = outer }()
	a.numbers = append([]string{item, item, item, item}, outer...)
	return "[" + a.fill(depth, value) + " for " + item + " in " + source + a.fill(depth, "", " if B") + "]"
}

// members returns a pattern for a list of some colors of a set, or of sets made from them.
func (a *author) members() string {
	a.items++
	item := []string{"max(@, C)", "S - [@]"}[a.items%2]
	return strings.ReplaceAll("["+item+" for @ in S if @ R C]", "@", fmt.Sprint("x", a.items))
}

func (a *author) dice(depth int) string {
	if depth > 0 && a.rng.IntN(2) == 0 {
		return a.fill(depth, "(D + D)", "(D - D)", "(D + K)", "dice(K, 2)", "dice(1, 1 + abs(K))", "(if B then D else D)")
	}
	return a.oneOf(append(a.visible("d", "d"), "(1d2)", "(1d2)", "(1d3)", "(2d2kh1)", "(2d2kl1)", "(1d2!)", "(1d2-1)", "(d66)", "(1dF)")...)
}
