package compiler

import (
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
)

// diceAsInputs are rules that take their dice as inputs.
const diceAsInputs = `
rule four(a: 10d6, b: 10d6, c: 10d6, d: 10d6) -> bool { return a + b + c + d >= 150 }
rule hit(die: 1d10) -> 0..1 { return if die >= 7 then 1 else 0 }
rule twelve(a: 1d10, b: 1d10, c: 1d10, d: 1d10, e: 1d10, f: 1d10,
    g: 1d10, h: 1d10, i: 1d10, j: 1d10, k: 1d10, l: 1d10) -> int {
  return hit(a) + hit(b) + hit(c) + hit(d) + hit(e) + hit(f) + hit(g) + hit(h) + hit(i) + hit(j) + hit(k) + hit(l)
}
record Dozen { a: 1d10, b: 1d10, c: 1d10, d: 1d10, e: 1d10, f: 1d10,
  g: 1d10, h: 1d10, i: 1d10, j: 1d10, k: 1d10, l: 1d10 }
rule net(r: Dozen) -> int {
  let all = [r.a, r.b, r.c, r.d, r.e, r.f, r.g, r.h, r.i, r.j, r.k, r.l]
  return count(x for x in all if x >= 7) - count(x for x in all if x == 1)
}
rule unread(read: 1d6, huge: 100d1000) -> int { return read }
`

func mechanics(t testing.TB) *model.RuleSet {
	t.Helper()
	rules, err := os.ReadFile("testdata/odds/mechanics.rules")
	if err != nil {
		t.Fatal(err)
	}
	rs, diags := Check([]File{{Name: "mechanics.rules", Data: append(rules, diceAsInputs...)}}, nil)
	if len(diags) > 0 {
		t.Fatal(show(diags))
	}
	return rs
}

const oneSwing = "swing(plain, 5, 15, 1d8+3)"

// knownOdds hold the chance of an outcome, or without one the mean: as a fraction, or to nine decimals.
// Those down to 100d100 were worked out with Icepool 2.2.2, and the others by hand.
var knownOdds = []struct {
	name, call    string
	repeat        int
	outcome, want string
}{
	{name: "4d6kh3", call: "roll(4d6kh3)", want: "15869/1296"},
	{name: "2d20kl1", call: "2d20kl1", want: "287/40"},
	{name: "fate", call: "4dF >= 2", outcome: "true", want: "5/27"},
	{name: "exploding", call: "1d6! >= 8", outcome: "true", want: "5/36"},
	{name: "wild-die", call: "max(1d8!, 1d6!) >= 8", outcome: "true", want: "71/288"},
	{name: "20d10-successes", call: "successes(20, 7) >= 10", outcome: "true", want: "23332862537728/95367431640625"},
	{name: "three-swings", call: "sum(" + oneSwing + " for i in 1..3) >= 15", outcome: "true", want: "55611897/131072000"},
	{name: "death-saves", call: "death_save(Saves{fate: dying})", repeat: 5,
		outcome: "Saves{fate: dead, passed: 0, failed: 0}", want: "3239/8000"},
	{name: "death-saves-nested", outcome: "dead", want: "3239/8000",
		call: strings.Repeat("death_save(", 5) + "Saves{fate: dying}))))).fate"},
	{name: "four-10d6", call: "four()", outcome: "true", want: "0.190178834"},
	{name: "10d10!-keep-5", call: "roll_and_keep(10, 5)", want: "44.891096866"},
	{name: "100d6kh50", call: "roll(100d6kh50)", want: "248.009553205"},
	{name: "100d6-keep-50", call: "sum(highest(rolls(100, 1d6), 50))", want: "248.009553205"},
	{name: "100d100", call: "100d100 >= 5200", outcome: "true", want: "0.302507965"},

	{name: "twelve-inputs", call: "twelve()", outcome: "12", want: "4096/244140625"}, // 0.4^12
	{name: "twelve-fields", call: "net()", want: "18/5"},                             // 12 * (0.4 - 0.1)
	{name: "net-successes", call: "net_successes(20, 7)", want: "6"},                 // 20 * (0.4 - 0.1)
	{name: "unread", call: "unread()", want: "7/2"},
	{name: "no-match", call: "widest_set(10)", outcome: "1", want: "567/1562500"}, // 10! / 10^10
	{name: "pairs", call: "defenders_lost(10, 10) <= 10", outcome: "true", want: "1"},
	{name: "rerolls", call: "great_weapon(10, 6)", want: "125/3"},                             // 10 * 25/6
	{name: "flurry", call: "flurry(1d6, 15)", want: "609/40"},                                 // 3.5 * (7.5/2 + 12/20)
	{name: "large-duel", call: "100d100 + 5000 > 100d100 - 5000", outcome: "true", want: "1"}, // they differ by 9,900 at most
}

func TestKnownOdds(t *testing.T) {
	rs := mechanics(t)
	for _, known := range knownOdds {
		table, diags := OddsOptions{Repeat: known.repeat}.Odds(rs, known.call)
		if table == nil {
			t.Errorf("%s: %s", known.call, show(diags))
			continue
		}
		answer := table.Cases[0].Mean
		if known.outcome != "" {
			answer = new(big.Rat)
		}
		for _, outcome := range table.Cases[0].Outcomes {
			if outcome.Value.String() == known.outcome {
				answer = outcome.Probability
			}
		}
		if answer.RatString() != known.want && answer.FloatString(9) != known.want {
			t.Errorf("%s: got %s, want %s", known.call, answer.RatString(), known.want)
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	rs := mechanics(b)
	for _, known := range knownOdds {
		b.Run(known.name, func(b *testing.B) {
			b.ReportAllocs()
			for range b.N {
				if table, diags := (OddsOptions{Repeat: known.repeat}).Odds(rs, known.call); table == nil {
					b.Fatal(show(diags))
				}
			}
		})
	}
}
