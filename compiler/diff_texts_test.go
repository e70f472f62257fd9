package compiler

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler/model"
)

const textsBeforeEdit = `
section moves "Moves"
type Toss = 2d6
type Hand = deck(1: 2, 2: 2)
type Pile = Hand
enum Zone { head "Head", arm "Arm" }
const points = 3
const turns = 2
const fencing = "Guard"
const sentry = "Guard"
const bleeding = "Lose {points} points for {turns} turns."
const fall = "Take 4 points per 5 m, and 50% of it twice."
rule hit(r: Toss) -> bool { return r >= 10 }
rule stance(armed: bool) -> text { return if armed then fencing else sentry }
section blows "Blows"
rule dodges(tired: bool) -> int { return 9 }
const dodges_in_words = "Dodge freely."
rule grip(own: 0..9, foe: 0..9) -> int {
  require own > 0
  require foe > 0
  let mine = own "Mine"
  let theirs = foe "Theirs"
  return mine + theirs
}
table blow(x: 1..3) -> text {
  | x || v      |
  | 1 || "Miss" |
  | 2 || "Hit"  |
  | 3 || "Hit"  |
}
table sum bonus(braced: bool, high: bool) -> int {
  | braced | high || modifier |
  | true   | -    || 1        | "Rifles only."
  | -      | true || 1        |
}
`

func TestDiffOfTexts(t *testing.T) {
	const reworded = "text fall: the words changed"
	for name, test := range map[string]struct{ edits, want []string }{
		"same words": {[]string{"fencing else sentry", "sentry else fencing"},
			[]string{"behavior stance: gives another result: the text `fencing` in place of `sentry`"}},
		"other dice": {[]string{"2d6", "1d11+1"}, []string{
			"behavior Toss: the type was rolled with `2d6` and is now rolled with `1d11+1`",
			"behavior hit: the odds of `true` were 1/6 and are now 3/11"}},
		"deck split": {[]string{"Pile = Hand", "Pile = deck(1: 2, 2: 2)"}, []string{
			"behavior Hand: the type is drawn from another deck", "behavior Pile: the type is drawn from another deck"}},
		"note under other columns": {[]string{"| braced | high |", "| high | braced |"},
			[]string{"behavior bonus: a note applies to other inputs"}},
		"labels swapped": {[]string{`"Head"`, `"Arm"`, `"Arm"`, `"Head"`}, []string{
			"behavior Zone.head: the words have moved here from `Zone.arm`",
			"behavior Zone.arm: the words have moved here from `Zone.head`"}},
		"steps swapped": {[]string{"mine = own", "mine = foe", "theirs = foe", "theirs = own"},
			[]string{"behavior grip: the labelled step `mine` has another value"}},
		"requires swapped": {[]string{"own > 0", "foe > 0", "foe > 0", "own > 0"},
			[]string{"interface grip: the `require` lines are in another order, so a refusal may name another one"}},
		"placeholders swapped": {[]string{"{points}", "{turns}", "{turns}", "{points}"},
			[]string{"behavior bleeding: the placeholders have changed places or names"}},
		"figures swapped": {[]string{"4 points per 5", "5 points per 4"},
			[]string{"behavior fall: a figure in the words changed"}},
		"figures swapped and reworded": {[]string{"4 points per 5 m, and 50%", "50 points each 5 m, and 4"},
			[]string{"behavior fall: figures have changed places"}},
		"clauses swapped":  {[]string{"Take 4 points per 5 m,", "Per 5 m take 4 points,"}, []string{reworded}},
		"unit lost":        {[]string{"50%", "50"}, []string{"behavior fall: a figure has lost its unit"}},
		"unit replaced":    {[]string{"5 m", "5 km"}, []string{"behavior fall: a figure has another unit"}},
		"unit spelled out": {[]string{"50%", "50 per cent"}, []string{reworded}},
		"result split": {[]string{`3 || "Hit"`, `3 || "Kill"`},
			[]string{"behavior blow: gives another result", "text blow[3].v: the words changed"}},
		"results reworded alike": {[]string{`"Hit"`, `"Strike"`},
			[]string{"text blow[2].v: the words changed", "text blow[3].v: the words changed"}},
		"words left behind": {[]string{"return 9", "return 1"},
			[]string{"behavior dodges: gives another result, and `dodges_in_words` has not changed with it"}},
		"words changed too": {[]string{"return 9", "return 1", "freely", "once"},
			[]string{"behavior dodges: gives another result", "text dodges_in_words: the words changed"}},
		"heading moved": {[]string{"section blows \"Blows\"\n", "", "const dodges_in", "section blows \"Blows\"\nconst dodges_in"},
			[]string{"text dodges: the rule has moved on the sheet from the section `blows` to the section `moves`"}},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			edited := strings.NewReplacer(test.edits...).Replace(textsBeforeEdit)
			for _, c := range Diff(mustCheck(t, textsBeforeEdit), mustCheck(t, edited)) {
				got = append(got, fmt.Sprintf("%s %s: %s", c.Kind, c.Name, c.Message))
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func TestDiffJudgesFiguresThatComeAndGo(t *testing.T) {
	for _, test := range []struct {
		language, old, now string
		want               ChangeKind
	}{
		{"en", "You attack at -4.", "You attack at a penalty.", ChangeBehavior},
		{"en", "Dazed.", "Dazed for 2 turns.", ChangeBehavior},
		{"en", "Take 1d6 and fall.", "Take damage and fall.", ChangeBehavior},
		{"en", "Lose 1 point.", "Lose points.", ChangeBehavior},
		{"en", "Dazed for two turns.", "Dazed for three turns.", ChangeBehavior},
		{"en", "Dazed for 2 turns.", "Dazed for three turns.", ChangeBehavior},
		{"en", "Dazed for three turns.", "Dazed.", ChangeBehavior},
		{"en", "Dazed for 2 turns.", "Dazed for two turns.", ChangeText},
		{"en", "Lose 1 point.", "Lose one point.", ChangeText},
		{"en", "Pick a foe.", "Pick one of the foes.", ChangeText},
		{"en", "You may roll again.", "Roll again if you like.", ChangeText},
		{"cs", "Omráčen na 2 kola.", "Omráčen na dvě kola.", ChangeText},
		{"cs", "Útočíš s postihem -4.", "Útočíš s postihem.", ChangeBehavior},
		{"de", "Für 3 Runden benommen.", "Drei Runden lang benommen.", ChangeText},
		{"fr", "Étourdi pendant 3 tours.", "Étourdi.", ChangeBehavior},
	} {
		version := func(words string) *model.RuleSet {
			rs, diags := checkText(fmt.Sprintf("ruleset test language %s\nconst note = %q\n", test.language, words))
			if rs == nil {
				t.Fatal(show(diags))
			}
			return rs
		}
		old, now := version(test.old), version(test.now)
		for _, changes := range [][]Change{Diff(old, now), Diff(now, old)} {
			if len(changes) != 1 || changes[0].Kind != test.want {
				t.Errorf("want one %s change, got %q", test.want, summary(changes))
			}
		}
	}
}
