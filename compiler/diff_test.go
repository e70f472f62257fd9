package compiler

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler/internal/diff"
	"github.com/rulec-lang/rulec/compiler/model"
)

const beforeEdit = `
type Health = 1..30
type Card = deck(1: 2, 2: 2)
enum Location { neck "Neck", torso, arm }
record Wound { location: Location, damage: 0..100 }
const bonus = +4
const dazed = "Dazed for 2 turns."
rule both(a: Card, b: Card) -> int { return a + b }

table modifier(location: Location) -> int {
  | location || modifier |
  | neck     || -5       | "Hard to hit."
  | torso    || 0        |
  | arm      || -2       |
}

table band(metres: 0..100) -> text {
  | metres || words  |
  | 0..9   || "near" |
  | >= 10  || "far"  |
}

table all effects(wound: Wound, ht: Health) -> int {
  | wound.location | wound.damage || effect |
  | -              | > 0          || 1      |
  | neck           | >= ht        || 2      |
}

rule attack(skill: 0..20, location: Location) -> int {
  let total = skill + modifier(location)
  return max(total, 0)
}

rule worst(wound: Wound, ht: Health) -> bool { return 2 in effects(wound, ht) }
rule verdict(skill: 0..20) -> text { return if skill > 9 then "good" else "poor" }
`

func summary(changes []Change) (lines []string) {
	for _, c := range changes {
		line := fmt.Sprintf("%s %s", c.Kind, strings.Split(c.Name, "~")[0])
		if c.Breaking {
			line += " breaking"
		}
		for _, binding := range c.Example {
			line += " " + binding.Text
		}
		if c.Old != nil || c.New != nil {
			line += fmt.Sprintf(": %v -> %v", c.Old, c.New)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestDiff(t *testing.T) {
	const torsoAndArm = "  | torso    || 0        |\n  | arm      || -2       |"
	for name, test := range map[string]struct{ edits, want []string }{
		"reformatted":    {edits: []string{"| neck     || -5       |", "|neck||−5|", "rule attack", "# A comment.\nrule attack"}},
		"rows reordered": {edits: []string{torsoAndArm, "| arm || -2 |\n| torso || 0 |"}},
		"band split": {[]string{`| 0..9   || "near" |`, "| 0..4 || \"near\" |\n| 5..9 || \"near\" |"},
			[]string{`interface band[0..9].words breaking: "near" -> <nil>`}},
		"cells respelt": {edits: []string{"0..9  ", "< 10", ">= 10", "10..100", "| neck     || -5", "| not torso, arm || -5"}},
		"let renamed":   {edits: []string{"total", "sum_so_far"}},
		"rewritten":     {edits: []string{"max(total, 0)", "if total < 1 then 0 else total"}},
		"figure": {[]string{"|| -5 ", "|| -4 "},
			[]string{"behavior modifier neck: -5 -> -4", "behavior attack 5 neck: 0 -> 1"}},
		"comparison": {[]string{">= ht", "> ht"},
			[]string{"behavior effects Wound{location: neck, damage: 1} 1: [1, 2] -> [1]", "behavior worst Wound{location: neck, damage: 1} 1: true -> false"}},
		"list reordered": {[]string{"  | -              | > 0          || 1      |\n", "", "|| 2      |\n", "|| 2 |\n| - | > 0 || 1 |\n"},
			[]string{"behavior effects Wound{location: neck, damage: 1} 1: [1, 2] -> [2, 1]"}},
		"constant": {[]string{"+4", "+5"}, []string{"behavior bonus: 4 -> 5"}},
		"deck":     {[]string{"2: 2", "2: 3"}, []string{"behavior Card"}},
		"require":  {[]string{"  let total", "  require skill > 0\n  let total"}, []string{"behavior attack 0 neck: 0 -> <nil>"}},
		"reworded": {[]string{`"Neck"`, `"Throat"`, `"far"`, `"distant"`, `"Hard to hit."`, `"Tricky."`}, []string{
			`text Location.neck: "Neck" -> "Throat"`, `text modifier[neck].note: "Hard to hit." -> "Tricky."`,
			`text band[>=10].words: "far" -> "distant"`}},
		"key made of the words": {[]string{`"poor"`, `"weak"`},
			[]string{`text verdict.text breaking: "poor" -> "weak"`}},
		"note removed": {[]string{` "Hard to hit."`, ""}, []string{`interface modifier[neck].note breaking: "Hard to hit." -> <nil>`}},
		"cells swapped": {[]string{`"near"`, `"far"`, `"far"`, `"near"`},
			[]string{`behavior band 0: "near" -> "far"`, `text band[0..9].words: "near" -> "far"`, `text band[>=10].words: "far" -> "near"`}},
		"figure in words":      {[]string{"for 2 turns", "for 3 turns"}, []string{`behavior dazed: "Dazed for 2 turns." -> "Dazed for 3 turns."`}},
		"words round a figure": {[]string{"Dazed for 2", "Dizzy for 2"}, []string{`text dazed: "Dazed for 2 turns." -> "Dizzy for 2 turns."`}},
		"other deck":           {[]string{"b: Card", "b: deck(1: 2, 2: 2)"}, []string{"behavior both"}},
		"texts swapped":        {[]string{`"good" else "poor"`, `"poor" else "good"`}, []string{`behavior verdict 0: "poor" -> "good"`}},
		"member added":         {[]string{`{ neck`, `{ leg, neck`, "| arm ", "| arm, leg "}, []string{"interface Location"}},
		"member gone":          {[]string{", torso,", ",", torsoAndArm, "| arm || -2 |"}, []string{"interface Location breaking"}},
		"member added and figure": {[]string{`{ neck`, `{ leg, neck`, torsoAndArm, "| torso, leg || 0 |\n| arm || -30 |"},
			[]string{"behavior modifier arm: -2 -> -30", "behavior attack 3 arm: 1 -> 0", "interface Location"}},
		"field added":    {[]string{"0..100 }", "0..100, deep: bool }"}, []string{"interface Wound"}},
		"range narrowed": {[]string{"1..30", "1..20"}, []string{"interface Health breaking"}},
		"range widened":  {[]string{"metres: 0..100", "metres: 0..200"}, []string{"interface band"}},
		"result type":    {[]string{"Location) -> int {\n  let", "Location) -> number {\n  let"}, []string{"interface attack breaking"}},
		"inputs swapped": {[]string{"worst(wound: Wound, ht: Health)", "worst(ht: Health, wound: Wound)"}, []string{"interface worst breaking"}},
		"rule renamed":   {[]string{"rule worst", "rule fatal"}, []string{"interface worst breaking", "interface fatal"}},
	} {
		t.Run(name, func(t *testing.T) {
			edited := strings.NewReplacer(test.edits...).Replace(beforeEdit)
			if edited == beforeEdit {
				t.Fatal("the edit changes nothing")
			}
			if diff := cmp.Diff(test.want, summary(Diff(mustCheck(t, beforeEdit), mustCheck(t, edited)))); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func TestDiffOfAnUnchangedStructureNeedsNoSearch(t *testing.T) {
	rules := "type N = 1..100000\nrule r0(a: N, b: N, c: N) -> bool { return a * a * a + b * b * b == c * c * c }\n"
	for i := 1; i < 100; i++ {
		rules += fmt.Sprintf("rule r%d(a: N, b: N, c: N) -> bool { return if a > b then r%d(b, c, a) else r%[2]d(c, b, a) }\n", i, i-1)
	}
	rules += "random rule lucky(n: 0..100) -> int { return count(x for x in rolls(n, 3d6!) if r99(x, x, 7)) }\n"
	if changes, steps := diff.Compare(withoutProofs(t, rules), withoutProofs(t, rules)); len(changes) > 0 || steps > 0 {
		t.Errorf("%v after %d steps", changes, steps)
	}
}

func TestDiffSaysWhatItCannotProve(t *testing.T) {
	rule := "type N = 1..100000\nrule fermat(a: N, b: N, c: N) -> bool { return %s }\n"
	got := summary(Diff(mustCheck(t, fmt.Sprintf(rule, "a * a * a + b * b * b == c * c * c")), mustCheck(t, fmt.Sprintf(rule, "false"))))
	if diff := cmp.Diff([]string{"unproven fermat"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestDiffSeesAFigureThatATranslatorHasExcused(t *testing.T) {
	translated := func(comment, words string) *model.RuleSet {
		po := "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n" + comment + "msgctxt \"reach\"\nmsgid \"Reaches 2 m.\"\nmsgstr \"" + words + "\"\n"
		rs, diags := Check([]File{{"test.rules", []byte(header + `const reach = "Reaches 2 m."`)}}, []File{{"de.po", []byte(po)}})
		if rs == nil {
			t.Fatal(show(diags))
		}
		return rs
	}
	old := translated("", "Reicht 2 m.")
	for want, now := range map[ChangeKind]*model.RuleSet{
		ChangeText:     translated("", "Reicht 2 m weit."),
		ChangeBehavior: translated("# rulec: ignore number-drift\n", "Reicht 3 m."),
	} {
		if changes := Diff(old, now); len(changes) != 1 || changes[0].Kind != want || changes[0].Language != "de" {
			t.Errorf("want one %s change in German, got %v", want, changes)
		}
	}
}
