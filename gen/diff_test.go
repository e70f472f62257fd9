package gen_test

import (
	"context"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
)

// In these files «a¦b» is a place for an edit. Any two choices that generate
// something else mean something else, so the oracle can compare what is generated.
const (
	editedRules = `ruleset «game¦play» language en «"Game"¦"Play"¦»
«section basics¦section basics "Basics"¦section ground "Basics"¦»
type Toss = «2d6¦1d11+1¦2..12¦2d5+2» «"Toss"¦"Throw"¦»
type Hand = «deck(1: 2, 2: 2)¦deck(1: 1, 2: 3)¦1..2»
«type Spare = 0..3¦type Spare = 1d4¦»
enum Zone «"Zone"¦» { «head "Head", arm "Arm"¦arm "Arm", head "Head"¦head "Arm", arm "Head"¦head, arm», leg «"leg"¦» }
record Strike { «zone: Zone, force: 0..3¦force: 0..3, zone: Zone¦zone: Zone "Place", force: 0..3¦zone: Zone, force: 0..4» }
const points = «3¦2¦+3» «"Points"¦"points"¦»
const turns = 2
const fencing = «"Guard"¦"Parry"»
const sentry = "Guard" «"Sentry"¦»
const bleeding = «"Lose {points} for {turns}"¦"Lose {turns} for {points}"¦"Lose {points}% for {turns}"»
«section fights¦»
rule hit(r: Toss «"Roll"¦», card: Hand) -> bool «"Hit"¦» { return r «>=¦>» 9 + card }
«¦section fights¦section rest "Rest"»
rule stance(armed: bool) -> text { return if armed then «fencing else sentry¦sentry else fencing¦"Guard" else sentry» }
«const stance_in_words = "Stand."¦const stance_in_words = "Stand firm."¦»
rule grip(«own: 0..2, foe: 0..2¦foe: 0..2, own: 0..2») -> «int¦number¦0..9» {
  «require own > 0 "Too weak."¦require own > 0¦require own > 1 "Too weak."¦»
  «require foe > 0¦»
  let mine = own «"Mine"¦"Ours"¦»
  let unused = «own¦foe» "Spare"
  return mine «+¦*» foe
}
table blow(x: 1..3, y: 1..3) -> text {
  | «x¦y¦x "Roll"» || «v¦w¦v "Outcome"» |
  | 1 || «"Miss"¦"Hit"¦fencing» | «"Alas."¦»
  | 2 || "Hit" | «¦"Alas."¦"Well."»
  | 3 || «"Hit"¦"Kill"¦"Miss"» |
}
table «sum¦max¦all» bonus(b: Strike, high: bool) -> int {
  | b.zone | high || modifier |
  | «head¦arm» | - || «1¦2» | «"Rifles only."¦"Bows only."¦»
  | - | «true¦false» || 1 | «¦"Rifles only."»
  | - | - || 0 |
}
enum Size «ordered¦» { «small, large¦large, small¦small, large, huge» }
type Stat = «4d6kh3¦4d6kl3¦3d6¦d66»
const club = «1d6 + 1d4¦1d4 + 1d6¦1d6 + 1» «"Club"¦»
«¦private» const ladder = «[1, 2]¦[2, 1]¦[1, 2, 4]»
«private¦» rule rung(n: 1..2) -> int { return nth(ladder, n) «+¦-» 1 }
rule climb(s: Strike) -> list of int { return [rung(i) for i in 1..2 if i «<=¦<» (s with {force: «1¦2»}).force] }
rule stronger(d: dice in «0..20¦0..30», size: Size) -> dice { return if size == small then d else d + «1¦1d4» }
«random¦» rule luck() -> int { return 1 }
random rule swing(far: bool) -> int {
  let aim = «roll(1d4)¦5 - roll(1d4)¦roll(1d6)» «"Aim"¦»
  return if far then «roll(club) - roll(1d4)¦-roll(1d4) + roll(club)» else aim
}
«message struck(who: name, zone: Zone, n: 1..9)¦message struck(zone: Zone, who: name, n: 1..9)¦message struck(who: name, zone: Zone, n: 1..8)» =
  "{who} takes {n, plural, «one {a point}¦one {# point}¦=2 {a pair}» other {# points}} to {zone}."
«message fled(who: name) = "{who} flees."¦»
«expect hit(12, 1)¦expect not hit(2, 1)¦»
`
	editedGerman = `msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

«¦#, fuzzy»
msgctxt "fencing"
msgid "Guard"
msgstr "«Deckung¦Wache¦»"

msgctxt "sentry"
msgid "Guard"
msgstr "«Wache¦Deckung»"

msgctxt "blow[2].v"
msgid "Hit"
msgstr "«Treffer¦Schlag¦»"

msgctxt "Zone.leg"
msgid "leg"
msgstr "«Bein¦leg¦»"

msgctxt "bleeding"
msgid "Lose {points} for {turns}"
msgstr "«Verliere {points} für {turns}¦Verliere {turns} für {points}»"

msgctxt "fled"
msgid "{who} flees."
msgstr "«{who} flieht.¦{who} rennt.¦»"

msgctxt "struck"
msgid "{who} takes {n, plural, one {a point} other {# points}} to {zone}."
msgstr "{who} erleidet {n, plural, one {«# Punkt¦# Schaden»} other {# Punkte}}: {zone}."

msgctxt "sheet:if"
msgid "if"
msgstr "«wenn¦sofern»"
`
)

var editPlace = regexp.MustCompile(`«[^»]*»`)

// version checks the files with the given choice at each place. It returns nil for a version with errors.
func version(choices []int) (result *compiler.Result, files string) {
	place := -1
	files = editPlace.ReplaceAllStringFunc(editedRules+"\f"+editedGerman, func(match string) string {
		place++
		ways := strings.Split(strings.Trim(match, "«»"), "¦")
		return ways[choices[place]%len(ways)]
	})
	rules, german, _ := strings.Cut(files, "\f")
	sources := []compiler.File{{Name: "game.rules", Data: []byte(rules)}}
	locales := []compiler.File{{Name: "de.po", Data: []byte(german)}}
	result, _ = compiler.Config{}.Check(context.Background(), sources, locales)
	for _, d := range result.Diagnostics {
		if d.Severity() == diag.Error {
			return nil, files + d.Message
		}
	}
	return result, files
}

// outputs returns all that is made of a rule set.
func outputs(t *testing.T, result *compiler.Result) map[string]string {
	made := map[string]string{}
	files, err := gen.Go(result.RuleSet, gen.GoOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		made[file.Name] = string(file.Data)
	}
	for _, language := range result.RuleSet.Languages {
		sheet, err := gen.Sheet(result.RuleSet, gen.SheetOptions{Language: language, Markdown: true})
		if err != nil {
			t.Fatal(err)
		}
		made["sheet "+language] = string(sheet)
	}
	return made
}

func TestDiffSeesWhateverChangesTheOutputs(t *testing.T) {
	places := len(editPlace.FindAllString(editedRules+editedGerman, -1))
	if first, files := version(make([]int, places)); first == nil {
		t.Fatal(files)
	}
	random := rand.New(rand.NewPCG(1, 2))
	edited := func(choices []int, most int) []int {
		choices = slices.Clone(choices)
		for range 1 + random.IntN(most) {
			choices[random.IntN(places)] += 1 + random.IntN(3)
		}
		return choices
	}
	pairs, differed := 250, 0
	if testing.Short() {
		pairs = 40
	}
	for range pairs {
		before := edited(make([]int, places), 8) // mostly the first choices, which go together
		old, oldFiles := version(before)
		now, newFiles := version(edited(before, 2))
		if old == nil || now == nil {
			continue
		}
		was, is := outputs(t, old), outputs(t, now)
		if maps.Equal(was, is) {
			continue
		}
		differed++
		if len(compiler.Diff(old.RuleSet, now.RuleSet))+len(compiler.DiffExpects(old.Files, now.Files)) == 0 {
			t.Errorf("diff misses the edit\n%s\nwhich changes %s", cmp.Diff(oldFiles, newFiles), firstDifference(was, is))
		}
	}
	if differed < pairs/4 {
		t.Errorf("only %d of %d edits changed the outputs", differed, pairs)
	}
}

func firstDifference(was, is map[string]string) string {
	for name := range was {
		if was[name] != is[name] {
			return name + "\n" + cmp.Diff(was[name], is[name])
		}
	}
	return "the names of the files"
}
