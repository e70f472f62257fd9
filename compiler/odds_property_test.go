package compiler

import (
	"context"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/compiler/model"
)

// oddsByTrying returns the odds of what play gives, by letting its dice fall in every way; nil where those are too many.
func oddsByTrying(most int, play func(face model.Roller) string) map[string]*big.Rat {
	odds := map[string]*big.Rat{}
	var script []model.Run // the face of each die, and its highest
	for range most {
		used, ways := 0, big.NewInt(1)
		result := play(func(low, high int64) int64 {
			if used == len(script) {
				script = append(script, model.Run{Low: low, High: high})
			}
			used++
			ways.Mul(ways, big.NewInt(high-low+1))
			return script[used-1].Low
		})
		if odds[result] == nil {
			odds[result] = new(big.Rat)
		}
		odds[result].Add(odds[result], new(big.Rat).SetFrac(big.NewInt(1), ways))
		for len(script) > 0 && script[len(script)-1].Low == script[len(script)-1].High {
			script = script[:len(script)-1]
		}
		if len(script) == 0 {
			return odds
		}
		script[len(script)-1].Low++
	}
	return nil
}

// otherOdds says how the odds of a call differ from those wanted, or returns "".
func otherOdds(rs *model.RuleSet, call string, want map[string]*big.Rat) string {
	table, diags := Odds(rs, call)
	if table == nil {
		return show(diags)
	}
	for _, o := range table.Cases[0].Outcomes {
		if p := want[o.Value.String()]; p == nil || p.Cmp(o.Probability) != 0 || len(table.Cases[0].Outcomes) != len(want) {
			return fmt.Sprintf("got %s, want %v", spellOdds(table), want)
		}
	}
	return ""
}

// A gambler writes small random rules that cannot fail.
type gambler struct {
	*rapid.T
	names map[string][]string // by kind: N for numbers, B for truth values, L for lists, R for records
	items int
}

// gambles holds the forms of each kind. $K is an expression of the kind K, and @ is the item of a `for`.
var gambles = map[string][]string{
	"N": {
		"roll($D)", "roll($D)", "($N + $N)", "($N - $N)", "($N * $N)", "min($N, $N)", "max($N, $N, $N)", "floor($N / 2)",
		"(if $B then $N else $N)", "sum($L)", "count($L)", "(nth($L, $K) ?? 0)", "max($L + [0])", "min([1] + $L)",
		"$R.a", "$R.b", "plain($C, $C)", "lucky($C, $C)", "bonus($C, $C)", "best($C)", "sum(finds($C, $C).a)",
		"sum(highest($L, $K))", "sum(lowest($L, $K))", "inverse($C)", "round($N / 3 + $N / 2)",
	},
	"B": {
		"($N < $N)", "($N >= $N)", "($N == $N)", "($B and $B)", "($B or $B)", "(not $B)", "($N in $L)",
		"any(@ > $N for @ in $L)", "all($B for @ in $L)", "(nth($L, $K) == none)", "($R == $R)",
	},
	"L": {
		"rolls($K, $D)", "rolls(2, $D)", "rolls(3, 1d3)", "[$N, $N]", "($L + $L)", "highest($L, $K)", "lowest($L, $K)",
		"[$N for @ in $L]", "[@ for @ in $L if @ > $N]", "[$N for @ in $L if $B]", "[$N for @ in 1..2]", "pool($K)",
	},
	"R": {"Pair{a: $C, b: $C}", "($R with {a: $C})", "(if $B then $R else $R)", "advance($R)", "loose()"},
	"C": {"clamp($N, 0, 3)"},
	"K": {"1", "2", "clamp($N, 0, 3)"},
	"D": {"1d2", "1d3", "2d2", "1dF", "3d2kh2", "2d3kl1", "dice($K, 2)", "1d3 - 1d2"},
}

var plainGambles = map[string][]string{
	"N": {"1", "2", "roll(1d2)", "roll(1d3)"}, "B": {"true", "(roll(1d2) == 1)"}, "L": {"[2, 1]", "rolls(2, 1d3)"},
	"R": {"Pair{a: 1}"}, "C": {"clamp($N, 0, 3)"}, "K": {"1", "2"}, "D": {"1d2", "1d3"},
}

const gamblersRules = `ruleset gambles language en
record Pair { a: 0..3, b: 0..3 }
rule plain(x: 0..3, y: 0..3) -> int { return if x > y then x else 2 * y }
rule maybe(x: 0..3) -> 1..3? { return if x == 0 then none else x }
rule inverse(x: 0..3) -> int {
  let divisor = maybe(x)
  return if divisor != none then floor(6 / divisor) + divisor else 0
}
random rule advance(p: Pair) -> Pair { return if roll(1d3) > p.a then p with {a: min(3, p.a + 1)} else Pair{b: p.a} }
random rule loose() -> Pair { return Pair{a: roll(1d2), b: roll(1d3)} }
random rule pool(n: 0..3) -> list of int { return rolls(n, 1d2) }
random table first lucky(x: 0..3, y: 0..3) -> int {
  | roll(1d2) | x   || result    |
  | 1         | > y || roll(1d2) |
  | -         | 0   || y         |
  | -         | -   || x         |
}
table sum bonus(x: 0..3, y: 0..3) -> int {
  | x    | y   || result |
  | 1..2 | -   || 1      |
  | -    | > 1 || x      |
}
random table max best(x: 0..3) -> int {
  | x   || result    |
  | > 1 || roll(1d3) |
  | -   || x         |
}
table all finds(x: 0..3, y: 0..3) -> Pair {
  | x    || a | b |
  | >= 1 || y | 0 |
  | <= y || 1 | x |
}
`

func (g *gambler) expr(kind string, depth int) string {
	forms := gambles[kind]
	if depth <= 0 {
		forms = plainGambles[kind]
	}
	if names := g.names[kind]; len(names) > 0 && rapid.IntRange(0, max(0, depth)+1).Draw(g.T, "name") <= 1 {
		forms = names
	}
	form := forms[rapid.Uint64().Draw(g.T, "form")*2654435761>>7%uint64(len(forms))]
	g.items++
	item := fmt.Sprint("x", g.items)
	parts := strings.Split(strings.ReplaceAll(form, "@", item), "$")
	for i, part := range parts[1:] {
		numbers := g.names["N"]
		if strings.Contains(form, "@") && part[0] != 'L' {
			g.names["N"] = append(numbers[:len(numbers):len(numbers)], item, item)
		}
		parts[i+1] = g.expr(part[:1], depth-1) + part[1:]
		g.names["N"] = numbers
	}
	return strings.Join(parts, "")
}

func (g *gambler) rule() string {
	text := ""
	for i := range rapid.IntRange(0, 3).Draw(g.T, "lets") {
		kind, name := rapid.SampledFrom([]string{"L", "N", "R", "B"}).Draw(g.T, "kind"), fmt.Sprint("v", i)
		text += fmt.Sprintf("  let %s = %s\n", name, g.expr(kind, rapid.IntRange(1, 2).Draw(g.T, "depth")))
		g.names[kind] = append(g.names[kind], name)
	}
	results := map[string]string{"N": "int", "B": "bool", "L": "list of int", "R": "Pair"}
	kind := rapid.SampledFrom([]string{"N", "B", "L", "R"}).Draw(g.T, "result")
	form := map[string]string{"N": "%s + %s", "B": "%s == %s", "L": "%s + %s", "R": "%s with {b: %s.a}"}[kind]
	result := fmt.Sprintf(form, g.expr(kind, 3), g.expr(kind, 2))
	return fmt.Sprintf("random rule game() -> %s {\n%s  return %s\n}\n", results[kind], text, result)
}

func TestOddsMatchTryingEveryFace(t *testing.T) {
	tried, skipped := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		rule := (&gambler{T: t, names: map[string][]string{}}).rule()
		files := []File{{Name: "gambles.rules", Data: []byte(gamblersRules + rule)}}
		checked, _ := Config{SkipProofs: true}.Check(context.Background(), files, nil)
		if len(checked.Diagnostics) > 0 {
			t.Fatalf("%s%s", rule, show(checked.Diagnostics))
		}
		funcs, ev := checked.RuleSet.Funcs(), NewEvaluator()
		want := oddsByTrying(1500, func(face model.Roller) string {
			value, err := ev.CallRolling(funcs[len(funcs)-1], nil, face)
			if err != nil {
				t.Fatalf("%s%v", rule, err)
			}
			return value.String()
		})
		if want == nil {
			skipped++
			return
		}
		tried++
		if other := otherOdds(checked.RuleSet, "game()", want); other != "" {
			t.Fatalf("%s%s", rule, other)
		}
	})
	if tried < skipped/2 {
		t.Errorf("only %d of %d rules were small enough to try", tried, tried+skipped)
	}
}
