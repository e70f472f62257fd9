package sheet

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
)

const constructSetting = `ruleset test language en
enum Size "Size" ordered { tiny "Tiny", small "Small", huge "Huge" }
enum Trait { swift "Swift", flying "Flying" }
record Fighter { hp: 0..9 "HP", size: Size }
type Check = 3d6 "Check"
const ladder = [1, 2, 4]
rule kit(size: Size) -> Fighter "Kit" { return Fighter{hp: 1, size: size} }
random rule test(n: 1..3 "N", size: Size, p: bool "Panicked", s: set of Trait "S", d: dice in 0..20 "D", foe: Fighter "Foe") -> `

func TestConstructsInThreeLanguages(t *testing.T) {
	for _, c := range []struct{ result, body, en, cs, de string }{
		{"dice", "2d6+1", "2d6+1", "2k6+1", "2W6+1"},
		{"dice", "4d6kh3 - 2d20kl1 + 2", "4d6 (highest 3)−2d20 (lowest 1)+2", "4k6 (nejvyšší 3)−2k20 (nejnižší 1)+2", "4W6 (höchste 3)−2W20 (niedrigste 1)+2"},
		{"int", "roll(Check) * 2", "roll of 3d6 (Check) × 2", "hod 3k6 (Check) × 2", "Wurf 3W6 (Check) × 2"},
		{"int", "2 * roll(1d6+1)", "2 × (roll of (1d6+1))", "2 × (hod (1k6+1))", "2 × (Wurf (1W6+1))"},
		{"int", "roll(d + dice(n, 6))", "roll of (D + N d6)", "hod (D + N k6)", "Wurf (D + N W6)"},
		{"int", "d.modifier", "fixed part (D)", "pevná část (D)", "fester Anteil (D)"},
		{"list of int", "rolls(n, 1d10)", "roll of 1d10, N times", "hod 1k10, N krát", "Wurf 1W10, N Mal"},
		{"list of int", "[2 * r for r in 1..3 if r < n]", "2 × x for each x from 1–3, where x < N", "2 × x pro každé x z 1–3, kde x < N", "2 × x für jedes x aus 1–3, sofern x < N"},
		{"bool", "any(t == swift for t in s)", "yes, if for at least one x from S: (x: Swift)", "ano, pokud pro alespoň jedno x z (S): (x: Swift)", "ja, wenn für mindestens ein x aus (S): (x: Swift)"},
		{"list of int", "highest(ladder, n)", "highest N from (1, 2, 4)", "nejvyšší N z (1, 2, 4)", "höchste N aus (1, 2, 4)"},
		{"int?", "nth(ladder, n)", "item no. N from (1, 2, 4)", "položka č. N z (1, 2, 4)", "Eintrag Nr. N aus (1, 2, 4)"},
		{"int", "mod(n, 2)", "remainder of (N/2)", "zbytek po dělení (N/2)", "Rest der Division (N/2)"},
		{"int", "rank(size)", "- **Size:** Tiny (1) < Small (2) < Huge (3)", "pořadí (Size)", "Rang (Size)"},
		{"bool", "n in 2..3 and not p", "yes, if N: 2–3 and Panicked: no", "ano, pokud N: 2–3 a Panicked: ne", "ja, wenn N: 2–3 und Panicked: nein"},
		{"bool", "size != huge", "yes, if Size is not Huge", "ano, pokud Size není Huge", "ja, wenn Size ist nicht Huge"},
		{"set of Trait", "s - [swift]", "S except Swift", "S kromě: Swift", "S außer: Swift"},
		{"set of Trait?", "if p then [] else none", "nothing, if Panicked; otherwise none", "nic, pokud Panicked; jinak není", "nichts, wenn Panicked; sonst entfällt"},
		{"int", "kit(huge).hp", "HP (see Kit: Huge)", "HP (viz Kit: Huge)", "HP (siehe Kit: Huge)"},
		{"Fighter", "foe with {hp: n}", "- **HP:** N⏎- **Everything else:** see Foe", "- **Vše ostatní:** viz Foe", "- **Alles Übrige:** siehe Foe"},
		{"Fighter", "Fighter{hp: 1, size: tiny} with {hp: n}", "- **HP:** N⏎- **Size:** Tiny", "- **Size:** Tiny", "- **Size:** Tiny"},
		{"dice", "1d6!", "> - **!** on its top face, the die is rolled again and added, at most 9 times", "1k6!", "1W6!"},
		{"dice", "4dF + d66", "> - **dF** −1, 0 or +1", "4kF+k66", "> - **W66** zwei sechsseitige Würfel, einer für die Zehner und einer für die Einer"},
	} {
		rs := checkIn(t, constructSetting+c.result+" { return "+c.body+" }")
		for language, want := range map[string]string{"en": c.en, "cs": c.cs, "de": c.de} {
			expect(t, markdownOf(rs, Options{Language: language}), "⏎"+want+"⏎")
		}
	}
}

func TestSheets(t *testing.T) {
	for name, c := range map[string]struct{ rules, want string }{
		"cells on sets and ordered enums": {`
enum Trait { swift, flying, armored }
enum Size ordered { tiny, small, huge }
table all speed(traits: set of Trait, size: Size) -> int {
  | traits                   | size        || n |
  | has swift and flying     | < small     || 1 |
  | has swift, flying        | tiny..small || 2 |
  | not has swift, flying    | -           || 3 |
  | not has swift and flying | -           || 4 |
  | [swift], [swift, flying] | -           || 5 |
  | []                       | -           || 6 |
}`, `
| includes swift and flying | < small | 1 |
| includes swift or flying | tiny … small | 2 |
| without swift and without flying | any | 3 |
| not (includes swift and flying) | any | 4 |
| only swift or only (swift, flying) | any | 5 |
| nothing | any | 6 |
**Size:** tiny < small < huge`},

		"what only programs and proofs need": {`
rule weather(roll: d66) -> int {
  require roll != 11 ""
  return roll
}
rule glue(n: 0..1) -> int "Glue" { return n }
const glue_in_words = ""
law sunny(roll: d66) "Always sunny." {
  require roll != 11
  return weather(roll) > 0
}
message hello(who: name) = "Hello, {who}."
private const secret = 3 "Secret"`, `
Roll: d66.
! Only if
! Glue
! sunny
! Hello
! Secret`},

		"a message is no rule": {`
rule strike(stunned: bool) -> bool {
  require not stunned "You cannot act."
  return true
}`, `
Only if not stunned.
! You cannot act`},

		"a step named as a field": {`
record Clock { ticks: 0..8 }
rule advance(clock: Clock, frozen: bool) -> int {
  let ticks = clock.ticks + 1 "Ticks"
  return if frozen then clock.ticks else ticks
}`, `
**Ticks:** ticks (clock) + 1
ticks (clock), if frozen; otherwise Ticks`},

		"an argument that shares the label of its type": {`
type Score = 1..30 "Score"
rule modifier(score: Score) -> int "Modifier" { return score - 10 }
rule armor(dex: Score) -> int { return 10 + modifier(dex) }
rule plain(score: Score) -> int { return 20 + modifier(score) }`, `
10 + Modifier (dex)⏎
20 + Modifier⏎`},

		"headings say whose and of what": {`
record Fighter { st: 0..9 "ST" }
rule twice(n: 0..9 "N") -> int "Double" { return 2 * n }
table duel(me: Fighter "Me", foe: Fighter "Foe") -> int {
  | me.st | twice(foe.st) || n |
  | -     | -             || 1 |
}`, `| ST (Me) | Double (ST (Foe)) | N |`},

		"addresses": {
			`const errata = "See https://example.org/a_b#c, www.example.org/a_b or (https://example.org/a_(b))."`,
			`See <https://example.org/a_b#c>, [www.example.org/a\_b](<http://www.example.org/a_b>) or (<https://example.org/a_(b)>).`},

		"private tables": {`
private table sign(n: -9..9) -> int {
  | n    || sign |
  | < 0  || -1   |
  | >= 0 || 1    |
}
private table max best(n: -9..9 "N") -> int "Best" {
  | n   || value |
  | -   || 1     |
  | > 3 || 2     |
}
rule one(a: -9..9 "A") -> int { return sign(a) }
rule two(a: -9..9 "A") -> int { return best(a) }
rule three(a: -9..9 "A") -> int { return best(-a) }`, `
## One⏎⏎−1, if A < 0; otherwise 1⏎
## Two⏎⏎Best (A)⏎⏎**Best**⏎⏎Use the highest value that fits.
! Best (−A)⏎⏎**Best**
! Sign`},

		"constant arguments": {`
private table first bonus(aimed: bool, turns: 0..9?) -> int {
  | aimed | turns || bonus |
  | true  | > 1   || turns |
  | -     | -     || -2    |
}
rule one(a: 0..9 "A") -> int { return 10 + bonus(true, a) }
rule two(a: 0..9 "A") -> int { return a + bonus(false, a) }
rule three(a: 0..9 "A") -> int { return a + bonus(a > 1, none) * bonus(true, 3) }`, `
10 + (A, if A > 1; otherwise −2)
## Two⏎⏎A − 2⏎
## Three⏎⏎A + (−2 × 3)⏎`},

		"one roll stays one": {`
private rule square(n: 1..6) -> int { return n * n }
random rule blast() -> int {
  let die = roll(1d6)
  return square(die)
}`, `- **Die:** roll of 1d6⏎- **Result:** die × die`},

		"footnotes": {`
private const books_footnote = "From the books."
const errata_footnote = "From the errata."
const idle_footnote = "Marks nothing."
private const skull = 2
private const skull_footnote = books_footnote
rule brain(dr: 0..9) -> int { return dr + skull }
rule neck(dr: 0..9) -> int { return dr + skull }
const neck_in_words = "Look up. {errata_footnote} Add.\nStop."
table armor(head: bool) -> int {
  | head  || dr    |
  | true  || skull |
  | false || 0     | "Bare. {errata_footnote}"
}`, `
> - **†** From the books.⏎> - **‡** From the errata.⏎⏎- Marks nothing.
## † Brain
## Neck⏎⏎1. Look up.‡ Add.⏎2. Stop.
## Armor
| † yes | 2 |  |
| ‡ no | 0 | Bare. |`},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, markdownOf(checkText(t, "ruleset test language en\n"+c.rules), Options{Language: "en"}), c.want)
		})
	}
}

func TestPrivateRulesDoNotBlowUp(t *testing.T) {
	const depth = 14
	rules := "ruleset test language en\nprivate rule r0(n: 0..1) -> 0..1 { return 1 - n }\n"
	for i := range depth {
		rules += fmt.Sprintf("private rule r%d(n: 0..1) -> 0..1 { return max(r%d(n), r%[2]d(1 - n)) }\n", i+1, i)
	}
	rules += fmt.Sprintf("rule top(n: 0..1) -> int { return r%d(n) }", depth)
	page := markdownOf(checkText(t, rules), Options{Language: "en"})
	if len(page) > 200*depth || strings.Count(page, "\n## ") != 1 {
		t.Error(page)
	}
}

// Random rule sets hold every construct in odd places. Every second rule is made private.
func TestRandomRuleSetsPrintEveryCardThatTheyName(t *testing.T) {
	for seed := range uint64(4) {
		sources, _ := randomrules.RuleSet(randomrules.Options{Seed: seed, Count: 30, House: seed%2 == 1, SkipProofs: true})
		rs, refusal := sources.Check(compiler.Config{SkipProofs: true})
		if refusal != nil {
			t.Fatal(refusal.Message)
		}
		for i, f := range rs.Funcs() {
			f.Private = i%2 == 0
		}
		for _, changes := range []bool{false, rs.Bases != nil} {
			document := Compose(rs, Options{Language: rs.Languages[0], Changes: changes})
			page := document.HTML()
			for _, link := range regexp.MustCompile(`href="#(.*?)"`).FindAllSubmatch(page, -1) {
				if n := strings.Count(string(page), ` id="`+string(link[1])+`"`); n != 1 {
					t.Errorf("seed %d: %d cards answer to %s", seed, n, link[0])
				}
			}
		}
	}
}
