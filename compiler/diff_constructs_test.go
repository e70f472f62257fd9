package compiler

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler/model"
)

// An editCase is pairs of old and new text, and the changes that come of them.
type editCase struct{ edits, want []string }

func testEdits(t *testing.T, before string, cases map[string]editCase) {
	old := withoutProofs(t, before)
	for name, test := range cases {
		t.Run(name, func(t *testing.T) {
			edited := strings.NewReplacer(test.edits...).Replace(before)
			if edited == before {
				t.Fatal("the edit changes nothing")
			}
			var got []string
			for _, c := range Diff(old, withoutProofs(t, edited)) {
				got = append(got, summary([]Change{c})[0]+" | "+c.Message)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func withoutProofs(t *testing.T, rules string) *model.RuleSet {
	files := []File{{"test.rules", []byte(header + rules)}}
	result, _ := Config{SkipProofs: true}.Check(context.Background(), files, nil)
	if len(result.Diagnostics) > 0 {
		t.Fatal(show(result.Diagnostics))
	}
	return result.RuleSet
}

func TestDiffOfListsAndOrders(t *testing.T) {
	testEdits(t, `
enum Size ordered { small, large, huge }
enum Phase ordered { dawn, dusk }
record Fighter { hp: 0..9, armor: 0..9 }
rule heal(f: Fighter) -> Fighter { return f with {hp: 9} }
rule level(s: Size) -> int { return rank(s) }
table fit(s: Size) -> text {
  | s       || v       |
  | small   || "Loose" |
  | > small || "Tight" |
}
rule squares(n: 0..3) -> list of int { return [i * i for i in 1..3 if i <= n] }
rule best(a: 1..3, b: 1..3) -> int { return sum(highest([a, b], 1)) }
`, map[string]editCase{
		"with written out": {edits: []string{"f with {hp: 9}", "Fighter{hp: 9, armor: f.armor}"}},
		"cell respelt":     {edits: []string{"> small", "large..huge"}},
		"item renamed":     {edits: []string{"i * i for i in 1..3 if i <=", "k * k for k in 1..3 if k <="}},
		"list rewritten":   {edits: []string{"sum(highest([a, b], 1))", "max(a, b)"}},
		"other field": {[]string{"{hp: 9}", "{armor: 9}"}, []string{
			"behavior heal Fighter{hp: 0, armor: 0}: Fighter{hp: 9, armor: 0} -> Fighter{hp: 0, armor: 9} | gives another result"}},
		"filter":            {[]string{"i <= n", "i <= n or i == 3"}, []string{"behavior squares 0: [] -> [9] | gives another result"}},
		"member at the end": {[]string{"huge }", "huge, vast }"}, []string{"interface Size | the member `vast` is new"}},
		"member in between": {[]string{"huge }", "big, huge }"}, []string{
			"behavior level huge: 3 -> 4 | gives another result", "interface Size | the member `big` is new"}},
		"reordered": {[]string{"dawn, dusk", "dusk, dawn"}, []string{
			"behavior Phase | the members are in another order, so they compare otherwise"}},
		"order lost": {[]string{"Phase ordered", "Phase"}, []string{"interface Phase breaking | the enum is no longer ordered"}},
	})
}

func TestDiffOfPrivateDeclarations(t *testing.T) {
	const helper = "private rule twice(x: 0..9) -> int \"Twice\" { return 2 * x }\n"
	testEdits(t, helper+`
private const cap = 12
rule open(x: 0..9) -> int { return x }
rule blow(x: 0..9) -> int { return min(twice(x), cap) }
`, map[string]editCase{
		"written out":  {[]string{helper, "", "twice(x)", "x + x"}, []string{"text twice | the private rule was removed"}},
		"other inputs": {[]string{"twice(x: 0..9)", "twice(y: 0..20, z: 0..9)", "2 * x", "y + z", "twice(x)", "twice(x, x)"}, nil},
		"value": {[]string{"= 12", "= 17"}, []string{
			"behavior cap: 12 -> 17 | the constant has another value", "behavior blow 7: 12 -> 14 | gives another result"}},
		"hidden": {[]string{"rule open", "private rule open"}, []string{"interface open breaking | the rule has become private"}},
		"shown":  {[]string{"private const", "const"}, []string{"interface cap | the constant is no longer private"}},
	})
}

func TestDiffOfDiceValues(t *testing.T) {
	testEdits(t, `
type Stat = 4d6kh3
const club = 1d8 + 1d6
rule best(stat: Stat) -> bool { return stat == 18 }
rule weather(r: 11..66) -> int { return r }
rule stronger(d: dice in 0..60) -> dice { return d + 1 }
rule sword(big: bool) -> dice { return if big then 1d8 + 1d4 else 1d6 }
`, map[string]editCase{
		"rewritten": {edits: []string{"d + 1", "2 + d - 1", "if big then 1d8 + 1d4 else 1d6", "if not big then dice(1, 6) else 1d8 + 1d4"}},
		"constant in another order": {[]string{"1d8 + 1d6", "1d6 + 1d8"}, []string{
			"behavior club: 1d8+1d6 -> 1d6+1d8 | the constant has another value"}},
		"result in another order": {[]string{"1d8 + 1d4", "1d4 + 1d8"}, []string{
			"behavior sword true: 1d8+1d4 -> 1d4+1d8 | gives another result"}},
		"narrowed": {[]string{"0..60", "0..50"}, []string{
			"interface stronger breaking | the input `d` was `dice in 0..60` and is now `dice in 0..50`"}},
		"widened": {[]string{"0..60", "0..70"}, []string{
			"interface stronger | the input `d` was `dice in 0..60` and is now `dice in 0..70`"}},
		"other dice kept": {[]string{"4d6kh3", "4d6kl3"}, []string{
			"behavior Stat | the type was rolled with `4d6kh3` and is now rolled with `4d6kl3`",
			"behavior best | the odds of `true` were 7/432 and are now 1/1296"}},
		"holes": {[]string{"11..66", "d66"}, []string{
			"behavior weather 17: 17 -> <nil> | refuses an input that it took, by its dice",
			"interface weather breaking | the input `r` was `11..66` and is now `d66`"}},
	})
}

func TestDiffOfRandomRules(t *testing.T) {
	testEdits(t, `
rule flat(x: 0..3) -> int { return x }
random rule hits(skill: 0..3) -> bool { return roll(1d6) <= skill }
random rule lead() -> int { return roll(1d4) - roll(1d4) }
random rule volley(n: 0..90) -> int {
  let aim = roll(3d6) "Aim"
  return count(x for x in rolls(n, 1d10) if x >= 7)
}
random rule shot(far: bool) -> int { return if far then roll(9d6) else roll(9d8) }
random rule strike(edge: 0..1000) -> int { return if roll(1d1000) + roll(1d1000) > edge then roll(9d6) else 0 }
`, map[string]editCase{
		"rewritten":        {edits: []string{"roll(1d6) <= skill", "skill + 1 > roll(1d6)"}},
		"large rewritten":  {edits: []string{"> edge then roll(9d6) else 0", "<= edge then 0 else roll(9d6)", "x >= 7", "x > 6"}},
		"roll moved":       {edits: []string{"return count(x for x in rolls(n, 1d10)", "let pool = rolls(n, 1d10)\nreturn count(x for x in pool"}},
		"branches swapped": {edits: []string{"if far then roll(9d6) else roll(9d8)", "if not far then roll(9d8) else roll(9d6)"}},
		"dice split":       {edits: []string{"roll(1d4) - roll(1d4)", "roll(1d4 - 1d4)"}},
		"odds": {[]string{"<= skill", "<= skill or skill == 3"}, []string{
			"behavior hits 3 | the odds of `true` were 1/2 and are now 1"}},
		"larger die": {[]string{"roll(1d6) <= skill", "roll(1d8) <= skill and skill > 2"}, []string{
			"behavior hits 1 | the odds of `false` were 5/6 and are now 1"}},
		"same odds": {[]string{"roll(1d4) - roll(1d4)", "-roll(1d4) + roll(1d4)"}, []string{
			"behavior lead: -1 -> 1 | gives another result when `rolling [1, 2]`"}},
		"idle die": {[]string{"roll(1d4) - roll(1d4)", "roll(1d4) - roll(1d4) + 0 * roll(1d2)"}, []string{
			"behavior lead | rolls a `d2` where it rolled nothing, after `rolling [1, 1]`"}},
		"step": {[]string{"roll(3d6)", "roll(3d6) + 1"}, []string{
			"behavior volley 0: 3 -> 4 | the labelled step `aim` has another value when `rolling [1, 1, 1]`"}},
		"random gained": {[]string{"rule flat", "random rule flat"}, []string{
			"interface flat breaking | the rule has become random, so in Go it takes a `Roller`"}},
		"random lost": {[]string{"random rule lead", "rule lead", "roll(1d4) - roll(1d4)", "0"}, []string{
			"behavior lead | the odds of `0` were 1/4 and are now 1",
			"interface lead breaking | the rule is no longer random, so in Go it takes no `Roller`"}},
	})
}

func TestDiffOfLaws(t *testing.T) {
	const law = `law helps(armor: 0..9, more: 0..5) "Armor helps." {
  require armor + more <= 9
  let before = hurt(armor)
  return hurt(armor + more) <= before
}
`
	testEdits(t, "rule hurt(armor: 0..9) -> int { return 9 - armor }\n"+law, map[string]editCase{
		"laid out":    {edits: []string{"more) <= before", "more) # never more\n ≤ before"}},
		"removed":     {[]string{law, ""}, []string{"expect helps | the law is gone"}},
		"renamed":     {[]string{"law helps", "law shields"}, []string{"text shields | the law is new"}},
		"weakened":    {[]string{"<= before", "<= before + 1"}, []string{"expect helps | the law says something else"}},
		"other let":   {[]string{"= hurt(armor)", "= 9"}, []string{"expect helps | the law says something else"}},
		"narrowed":    {[]string{"0..5", "0..1"}, []string{"expect helps | the law holds for fewer inputs"}},
		"restricted":  {[]string{"  let", "  require more == 0\n  let"}, []string{"expect helps | the law holds for fewer inputs"}},
		"widened":     {[]string{"0..5", "0..9"}, []string{"text helps | the law holds for more inputs"}},
		"rule edited": {[]string{"9 - armor", "10 - armor"}, []string{"behavior hurt 0: 9 -> 10 | gives another result"}},
		"reworded":    {[]string{"Armor helps.", "It helps."}, []string{`text helps: "Armor helps." -> "It helps." | the words changed`}},
	})
}

func TestDiffOfMessages(t *testing.T) {
	const fled = "message fled(who: name) = \"{who} flees.\"\n"
	reads := func(kind, name, old, now, message string) []string {
		return []string{fmt.Sprintf("%s %s: %q -> %q | %s", kind, name, old, now, message)}
	}
	testEdits(t, fled+`
message took(n: 1..9) = "Takes {n, plural, =9 {a deadly blow} one {# point for 2 turns} other {# points}}."
message swung(who: name, foe: name, hit: bool) = "{who} {hit, select, true {hits} other {misses}} {foe}."
`, map[string]editCase{
		"removed": {[]string{fled, ""}, []string{"interface fled breaking | the message was removed"}},
		"input added": {[]string{"fled(who: name", "fled(who: name, far: bool"}, []string{
			"interface fled breaking | the inputs were (who) and are now (who, far)"}},
		"widened":         {[]string{"1..9", "1..20"}, []string{"interface took | the input `n` was `1..9` and is now `1..20`"}},
		"branch reworded": {[]string{"deadly", "mortal"}, reads("text", "took", "Takes a deadly blow.", "Takes a mortal blow.", "the words changed")},
		"figure in a branch": {[]string{"for 2", "for 3"}, reads("behavior", "took",
			"Takes {n} point for 2 turns.", "Takes {n} point for 3 turns.", "a figure in the words changed")},
		"other number": {[]string{"=9", "=8"}, reads("behavior", "took",
			"Takes {n} points.", "Takes a deadly blow.", "words have moved to another branch")},
		"number hidden": {[]string{"# point", "some point"}, reads("behavior", "took",
			"Takes {n} points.", "Takes some points.", "the message shows other numbers or dice")},
		"branches swapped": {[]string{"hits", "misses", "misses", "hits"}, reads("behavior", "swung",
			"{who} misses {foe}.", "{who} hits {foe}.", "words have moved to another branch")},
		"names swapped": {[]string{"{who} {hit", "{foe} {hit", "{foe}.", "{who}."}, reads("behavior", "swung",
			"{who} misses {foe}.", "{foe} misses {who}.", "the placeholders have changed places or names")},
	})
}

func TestDiffOfTheFormsOfLabels(t *testing.T) {
	version := func(entries string) *model.RuleSet {
		rules := header + "enum Part { head \"head\" }\nmessage hit(part: Part) = \"to the {part}\"\n"
		po := `msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgctxt "Part.head"
msgid "head"
msgstr "hlava"

msgctxt "hit"
msgid "to the {part}"
msgstr "do {part, form, gen}"

`
		rs, diags := Check([]File{{"test.rules", []byte(rules)}}, []File{{"cs.po", []byte(po + entries)}})
		if rs == nil {
			t.Fatal(show(diags))
		}
		return rs
	}
	const form = "msgctxt \"Part.head#gen\"\nmsgid \"head\"\nmsgstr %q\n"
	old := version(fmt.Sprintf(form, "hlavy"))
	for want, entries := range map[string]string{"lebky": fmt.Sprintf(form, "lebky"), "hlava": ""} {
		changes := Diff(old, version(entries))
		if entries == "" { // the loss comes first, and then how the message reads without the form
			if len(changes) == 0 || changes[0].Name != "Part.head#gen" || changes[0].New != nil ||
				changes[0].Old.(*model.Text).In("cs") != "hlavy" {
				t.Fatalf("want the loss of the form hlavy, got %q", summary(changes))
			}
			changes = changes[1:]
		}
		if len(changes) != 1 || changes[0].Kind != ChangeText || changes[0].Language != "cs" {
			t.Fatalf("want one change of Czech words, got %q", summary(changes))
		}
		if was, is := changes[0].Old.(*model.Text).In("cs"), changes[0].New.(*model.Text).In("cs"); was != "hlavy" || is != want {
			t.Errorf("got %q and %q, want the form %q", was, is, want)
		}
	}
}
