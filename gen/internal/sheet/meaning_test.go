package sheet

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/walk"
)

// The labels clash on purpose: inputs, fields, steps and rules share "ST", "A" and "Unit".
const (
	meaningSetting = `ruleset test language en
enum Zone ordered { head, arm, leg }
type Score = -3..3 "Score"
record Unit { st: -3..3 "ST", zone: Zone }
record Gear { weight: -3..3 "A", reach: -3..3 }
const limbs: set of Zone = [arm, leg] "Limbs"
rule twice(x: -999..999 "A") -> int "Double" { return 2 * x }
rule thrice(x: -999..999 "A") -> int "Double" { return 3 * x }
rule gap(x: -999..999 "A", y: -999..999 "B") -> int "B" { return x - y }
rule bonus(score: Score) -> int { return score + 1 }
rule might(unit: Unit "Unit") -> int "ST" { return unit.st + 1 }
rule kit(x: -3..3 "A") -> Unit "Kit" { return Unit{st: -x, zone: leg} }
random rule luck() -> int "Luck" { return roll(1d2) }
private rule square(x: -999..999) -> int { return x * x }
private rule less(x: -999..999, y: -999..999) -> int { return x - y }
private random rule spread() -> int {
  let r = roll(1d2)
  return r + r
}
private table first band(x: -999..999, p: bool) -> int {
  | x   | p    || n |
  | < 0 | true || 1 |
  | -   | -    || x |
}
`
	meaningInputs = `a: -3..3 "A", b: -3..3 "B", c: -3..3 "B", dex: Score, st: -3..3 "ST", p: bool "P", q: bool, ` +
		`o: -3..3? "O", z: Zone "Z", y: Zone "Y", s: set of Zone "S", t: set of Zone "T", ` +
		`me: Unit "Unit", foe: Unit "Foe", gear: Gear`
)

// The letters stand for Number, Truth, Zone, Set, List, Dice and Unit.
var (
	resultTypes = map[string]string{
		"N": "number", "T": "bool", "Z": "Zone", "S": "set of Zone", "L": "list of number", "D": "dice", "U": "Unit"}
	leaves = map[string][]string{
		"N": {"a", "b", "c", "st", "2", "-1", "0", "0.5", "dex", "gear.weight", "gear.reach", "luck()", "spread()"},
		"T": {"p", "q", "o == none", "o != none"},
		"Z": {"z", "y", "head", "arm"},
		"S": {"s", "t", "limbs", "[head]", "[head, arm]"},
		"L": {"[a, b]", "[b]", "[i for i in 1..2]"},
		"D": {"1d2", "1d3", "1d2+1", "2d2kh1", "2d2kl1", "1dF", "1d2!"},
		"U": {"me", "foe", "kit(a)", "kit(b)"},
	}
	// forms holds every operator and node. An `@` makes the name of a `for` unique.
	forms = map[string][]string{
		"N": {"N + N", "N - N", "N * N", "-N", "N / 2", "floor(N / 2)", "ceil(N)", "round(N / 2)", "floor(N / N)", "abs(N)",
			"min(N, N)", "max(N, N)", "max(N, N, N)", "clamp(N, N, N)", "mod(N, N)", "o ?? N", "if T then N else N",
			"if T then N else 0", "N + (if T then N else 0)", "N + (o ?? 0)", "count(S)", "count(L)", "sum(L)", "min(L)",
			"max(L)", "nth(L, N) ?? N", "rank(Z)", "roll(D)", "D.modifier", "D.count ?? N", "D.sides ?? N", "U.st",
			"twice(N)", "thrice(N)", "gap(N, N)", "bonus(N)", "might(U)", "square(N)", "less(N, N)", "band(N, T)"},
		"T": {"T and T", "T or T", "not T", "T == T", "N < N", "N <= N", "N >= N", "N == N", "N != N", "N in N..N", "Z == Z", "Z != Z",
			"Z < Z", "Z in S", "Z not in S", "N in L", "S == S", "L == L", "U == U", "if T then T else T", "any([T, T])",
			"all([T, T])", "any(i@ > N for i@ in L)", "all(i@ > N for i@ in L)", "all(i@ > N for i@ in L if T)"},
		"Z": {"min(Z, Z)", "max(Z, Z)", "if T then Z else Z", "U.zone"},
		"S": {
			"S + S", "S - S", "S * S", "[Z]", "[Z, Z]", "if T then S else S",
			"members([i@ for i@ in S if T])", "members([S - [i@] for i@ in S])",
		},
		"L": {"[N]", "[N, N]", "L + L", "highest(L, 1)", "lowest(L, 1)", "rolls(2, D)", "[i@ + N for i@ in L]",
			"[N for i@ in L]", "[i@ for i@ in L if i@ > N]", "[N for i@ in L if T]", "if T then L else L"},
		"D": {"D + D", "D - D", "D + N", "D - N", "dice(abs(N), 2)", "dice(1, abs(N) + 1)", "if T then D else D"},
		"U": {"U with {st: N}", "U with {zone: Z}", "Unit{st: N, zone: Z}", "if T then U else U"},
	}
	hole = regexp.MustCompile(`\b[NTZSLDU]\b`)
)

// fill puts an expression in parentheses into each hole of a form.
func fill(form string, depth int, inner func(kind string, index int) string) string {
	index := -1
	return hole.ReplaceAllStringFunc(strings.ReplaceAll(form, "@", fmt.Sprint(depth)), func(kind string) string {
		index++
		return "(" + inner(kind, index) + ")"
	})
}

// withLeaves takes the leaves in turn, so that two ways to bracket the same signs are both among the formulas.
func withLeaves(form string, skip func() int) string {
	used := map[string]int{}
	return hole.ReplaceAllStringFunc(form, func(kind string) string {
		used[kind]++
		return "(" + leaves[kind][(used[kind]-1+skip())%len(leaves[kind])] + ")"
	})
}

type madeUp struct{ kind, body string }

// madeUpRules returns each form with each leaf and each other form in each hole, and some deeper ones at random.
func madeUpRules(deeper int) (rules []madeUp) {
	kinds, random := strings.Split("NTZSLDU", ""), rand.New(rand.NewPCG(21, 0))
	for _, kind := range kinds {
		for _, form := range append([]string{kind}, forms[kind]...) {
			for at, holeKind := range hole.FindAllString(form, -1) {
				for _, filling := range slices.Concat(leaves[holeKind], forms[holeKind]) {
					nested := fill(form, 0, func(kind string, index int) string {
						if index == at {
							return strings.ReplaceAll(filling, "@", "1")
						}
						return kind
					})
					rules = append(rules, madeUp{kind, "return " + withLeaves(nested, func() int { return 0 })})
				}
			}
		}
	}
	for _, value := range []string{"roll(1d2)", "luck()", "a + b", "gear.reach + 1"} {
		for _, step := range []string{"let v = %s", `let v = %s "Luck"`, `let v = %s "A"`, `let v = %s "reach"`} {
			for _, use := range []string{"v + v", "v + luck()", "luck() + luck()", "v + a", "a + a", "v + gear.reach",
				"square(v)", "sum(v for i in 1..2)", "sum(V for i in 1..2)", "V + V", "V * V", "square(V)"} {
				body := fmt.Sprintf(step, value) + "\nreturn " + strings.ReplaceAll(use, "V", "("+value+")")
				rules = append(rules, madeUp{"N", body})
			}
		}
	}
	var tree func(kind string, depth int) string
	tree = func(kind string, depth int) string {
		if depth == 0 || depth < 3 && random.IntN(2) == 0 {
			return kind
		}
		return fill(forms[kind][random.IntN(len(forms[kind]))], depth, func(kind string, _ int) string { return tree(kind, depth-1) })
	}
	for range deeper {
		kind := kinds[random.IntN(len(kinds))]
		rules = append(rules, madeUp{kind, "return " + withLeaves(tree(kind, 3), func() int { return random.IntN(8) / 7 })})
	}
	seen := map[madeUp]bool{}
	return slices.DeleteFunc(rules, func(rule madeUp) bool {
		again := seen[rule]
		seen[rule] = true
		return again
	})
}

// checkMadeUp leaves out the rules that the checker refuses. Without proofs, the others may still fail on some inputs.
func checkMadeUp(t *testing.T, rules []madeUp) (*model.RuleSet, map[string]madeUp) {
	byName, text := map[string]madeUp{}, bytes.NewBufferString(meaningSetting)
	for i, rule := range rules {
		byName[fmt.Sprint("r", i)] = rule
		fmt.Fprintf(text, "random rule r%d(%s) -> %s {\n%s\n}\n", i, meaningInputs, resultTypes[rule.kind], rule.body)
	}
	files := []compiler.File{{Name: "test.rules", Data: text.Bytes()}}
	result, _ := compiler.Config{SkipProofs: true}.Check(context.Background(), files, nil)
	rs := result.RuleSet
	if len(rs.Funcs()) < len(rules)*4/5 {
		t.Fatalf("only %d of %d rules are accepted: %.500v", len(rs.Funcs()), len(rules), result.Diagnostics)
	}
	used := map[model.Op]bool{}
	for _, f := range rs.Funcs() {
		walk.Func(f, func(e model.Expr) bool {
			if operation, ok := e.(*model.Operation); ok {
				used[operation.Op] = true
			}
			return true
		})
	}
	for _, facts := range operator.All() {
		if !used[facts.Op] {
			t.Errorf("no form has the operator %s", facts.Op)
		}
	}
	rs.Phrases = checkIn(t, meaningSetting).Phrases // which a rule set with errors lacks
	return rs, byName
}

// oddsOf tries every face of every die. It returns "" where the rule fails, or has too many ways to fall.
func oddsOf(f *model.Func, args []model.Value) string {
	type die struct{ face, high int64 }
	var dice []die
	odds, evaluator := map[string]*big.Rat{}, compiler.NewEvaluator()
	for range 200 {
		rolled, chance := 0, big.NewRat(1, 1)
		value, err := evaluator.CallRolling(f, args, func(low, high int64) int64 {
			if rolled == len(dice) {
				dice = append(dice, die{low, high})
			}
			rolled++
			chance.Mul(chance, big.NewRat(1, high-low+1))
			return dice[rolled-1].face
		})
		if err != nil {
			return ""
		}
		if before := odds[value.String()]; before != nil {
			chance.Add(chance, before)
		}
		odds[value.String()] = chance
		for len(dice) > 0 && dice[len(dice)-1].face == dice[len(dice)-1].high {
			dice = dice[:len(dice)-1]
		}
		if len(dice) == 0 {
			return fmt.Sprint(odds)
		}
		dice[len(dice)-1].face++
	}
	return ""
}

func TestFormulasThatDifferPrintDifferently(t *testing.T) {
	if testing.Short() {
		t.Skip("it checks thousands of rules")
	}
	rs, written := checkMadeUp(t, madeUpRules(1000))
	funcs, random, compared := rs.Funcs(), rand.New(rand.NewPCG(21, 1)), map[[2]*model.Func]bool{}
	inputs := make([][]model.Value, 20)
	for i := range inputs {
		inputs[i] = randomrules.Values(random, funcs[len(funcs)-1].Params)
	}
	for _, language := range []string{"en", "cs"} {
		c, first := newComposer(rs, Options{Language: language}), map[string]*model.Func{}
		for _, f := range funcs {
			rule, isMadeUp := written[f.Name]
			if !isMadeUp {
				continue
			}
			var printed markdown
			printed.card(c.card(f))
			twin := first[rule.kind+printed.String()]
			if twin == nil || compared[[2]*model.Func{twin, f}] {
				first[rule.kind+printed.String()] = cmp.Or(twin, f)
				continue
			}
			compared[[2]*model.Func{twin, f}] = true
			for _, args := range inputs {
				if a, b := oddsOf(twin, args), oddsOf(f, args); a != b && a != "" && b != "" {
					t.Errorf("%s\n%s\nboth print as %sbut give %s and %s", written[twin.Name].body, rule.body, &printed, a, b)
					break
				}
			}
		}
	}
	if len(compared) < 100 {
		t.Errorf("only %d pairs print alike, so the test shows little", len(compared))
	}
}
