package compiler

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/dsl/diag"
)

const chances = `
type Roll = 3d6
type Card = deck(1: 3, 2: 3, 3: 4, 4: 5, 5: 6, 6: 5, 7: 5, 8: 4, 9: 3, 10: 2)
type Coin = deck(0: 1, 1: 1)
record Try { skill: 0..20, roll: Roll }
record Hand { first: Card, second: Card }

rule at_most(target: 0..20, roll: Roll) -> bool { return roll <= target }
rule tried(try: Try) -> bool { return at_most(try.skill, try.roll) }
rule passes(morale: 0..10, card: Card) -> bool { return card <= morale }
rule tens(hand: Hand) -> bool { return hand.first == 10 and hand.second == 10 }
const one_ten = Hand{first: 10, second: 1}
rule draw(hand: Hand, card: Card) -> bool { return card == 10 }
rule coins(a: Coin, b: Coin, c: Coin) -> int { return a + b + c }
rule either(flag: bool, n: 1..2) -> int { return if flag then n else 0 }
rule gapped(card: deck(1: 2, 3: 1)) -> int { return card }
rule digits(roll: d66) -> bool { return roll < 20 }
rule ignores(roll: Roll) -> bool { return true }
rule ordered(low: 1d6, high: 1d6) -> bool {
  require low <= high
  return true
}
rule same(n: 0..100000) -> int { return n }
`

func spellOdds(table *OddsTable) string {
	var cases []string
	for _, c := range table.Cases {
		line := ""
		for i, given := range c.Given {
			line += fmt.Sprintf("%s=%s ", table.Swept[i], given)
		}
		for _, outcome := range c.Outcomes {
			line += fmt.Sprintf("%s:%s ", outcome.Value, outcome.Probability.RatString())
		}
		if c.Mean != nil {
			line += "mean " + c.Mean.RatString()
		}
		cases = append(cases, strings.TrimSpace(line))
	}
	return strings.Join(cases, "; ")
}

func TestOdds(t *testing.T) {
	rs := mustCheck(t, chances)
	for call, want := range map[string]string{
		"at_most(12)":             "true:20/27 false:7/27",
		"at_most(3..9 step 5, 8)": "target=3 false:1; target=8 true:1",
		"either(*, 1..2)":         "flag=false n=1 0:1 mean 0; flag=false n=2 0:1 mean 0; flag=true n=1 1:1 mean 1; flag=true n=2 2:1 mean 2",
		"gapped(*)":               "card=1 1:1 mean 1; card=3 3:1 mean 3",
		"draw(Hand{first: 10, second: 10}, 9..10)":                    "card=9 false:1",
		"draw(one_ten with {second: 10})":                             "false:1",
		"digits(15..22)":                                              "roll=15 true:1; roll=16 true:1; roll=21 false:1; roll=22 false:1",
		"ordered(1)":                                                  "true:1",
		"count(i for i in 1..2 if at_most(10))":                       "0:1/4 1:1/2 2:1/4 mean 1",
		"sum(if x > 1 then floor(2 / (x - 1)) else 0 for x in [1d3])": "0:1/3 1:1/3 2:1/3 mean 1",
		"at_most(12, 13)":                                             "false:1",
		"at_most(target: 10..11)":                                     "target=10 true:1/2 false:1/2; target=11 true:5/8 false:3/8",
		"tried(Try{skill: 10})":                                       "true:1/2 false:1/2",
		"passes(7)":                                                   "true:31/40 false:9/40",
		"tens()":                                                      "true:1/780 false:779/780", // 2/40 * 1/39
		"tens(Hand{first: 10})":                                       "true:1/39 false:38/39",
		"tens(one_ten)":                                               "false:1",
		"draw(one_ten)":                                               "true:1/38 false:37/38",
		"2 * 1d2 + 1d2 >= 5":                                          "true:1/2 false:1/2",
		"same(2d2+1)":                                                 "3:1/4 4:1/2 5:1/4 mean 4",
		"same(1d2) / 2 + same(1d1)":                                   "1.5:1/2 2:1/2 mean 7/4",
		"at_most(10) and at_most(10)":                                 "true:1/4 false:3/4",
		"at_most(target: 1d2, roll: 3)":                               "false:1",
	} {
		table, diags := Odds(rs, call)
		if table == nil {
			t.Errorf("%s: %s", call, show(diags))
		} else if got := spellOdds(table); got != want {
			t.Errorf("%s: got %s, want %s", call, got, want)
		}
	}
}

func TestOddsOfDiceMatchRollingThemOneByOne(t *testing.T) {
	rs := mustCheck(t, chances)
	for _, dice := range [][2]int{{1, 1}, {3, 1}, {1, 20}, {3, 6}, {7, 3}, {100, 6}} {
		count, sides := dice[0], dice[1]
		chance := []*big.Rat{big.NewRat(1, 1)}
		for range count {
			next := make([]*big.Rat, len(chance)+sides-1)
			for i := range next {
				next[i] = new(big.Rat)
				for _, p := range chance[max(0, i-sides+1):min(i+1, len(chance))] {
					next[i].Add(next[i], p)
				}
				next[i].Quo(next[i], big.NewRat(int64(sides), 1))
			}
			chance = next
		}
		table, _ := Odds(rs, fmt.Sprintf("same(%dd%d)", count, sides))
		outcomes := table.Cases[0].Outcomes
		for i, want := range chance {
			if len(outcomes) != len(chance) || outcomes[i].Value.String() != fmt.Sprint(count+i) || outcomes[i].Probability.Cmp(want) != 0 {
				t.Fatalf("%dd%d: outcome %d is not %d with %s", count, sides, i, count+i, want)
			}
		}
	}
}

func TestOddsRefuses(t *testing.T) {
	rs := mustCheck(t, chances)
	for call, want := range map[string]diag.Code{
		"gapped(2)":                             diag.OutOfRange,
		"gapped(2..2)":                          diag.OutOfRange,
		"draw(Hand{first: 10, second: 10}, 10)": diag.OutOfRange,
		"ignores(4d6)":                          diag.OutOfRange,
		"ordered()":                             diag.BrokenRequire,
		"floor(6 / (1d6 - 3))":                  diag.DivisionByZero,
		"count(i for i in 1..2 if passes(3))":   diag.WrongArguments,
		"same(*)":                               diag.Limit,
		"same(1..5 step 0)":                     diag.InvalidType,
		"highest(rolls(20, 1d20), 10)":          diag.Limit,
		"100d1000!":                             diag.Limit,
		"at_most()":                             diag.WrongArguments,
		"at_most(4d6)":                          diag.OutOfRange,
		"coins()":                               diag.OutOfRange,
		"same(100d100) * same(100d100)":         diag.Limit,
		"same(0..100000)":                       diag.Limit,
		"at_most(target: 12..10)":               diag.InvalidType,
		"at_most(target: 12, roll: 3d6) + true": diag.TypeMismatch,
	} {
		if table, diags := Odds(rs, call); table != nil || len(diags) == 0 || diags[0].Code != want {
			t.Errorf("%s: want %s, got %s", call, want, show(diags))
		}
	}
}
