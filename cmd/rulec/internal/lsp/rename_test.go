package lsp

import (
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// In these files each name that ends in a digit stands for one thing, so a rename must do what search and replace does.
var marked = map[string]string{
	"game/game.rules": header + `section part1
enum Zone1 "Zone" { head1 "head", leg1 "leg" }
type Force1 = 0..9
const bonus1 = 2 "Bonus"
const bonus1_footnote = "* Only once."
record Blow1 "Blow" { where1: Zone1 "Where", force1: Force1 "Force" }
rule hurt1(blow1: Blow1 "Blow", armor1: 0..5) -> int "Injury" {
  let through1 = blow1.force1 - armor1 "Through"
  return sum(item1 for item1 in [through1, bonus1])
}
rule twice1(first1: Blow1) -> int { return 2 * hurt1(first1 with {where1: leg1}, armor1: 0) }
table factor1(zone1: Zone1) -> 1..4 "Factor" {
  let most1 = 4
  | zone1 || times |
  | head1 || most1 | "Mind the {bonus1}."
  | leg1  || 1     |
}
law sane1(any1: Zone1) { return factor1(any1) < 4 or any1 == Zone1.head1 }
message struck1(at1: Zone1, she1: bool) = "{at1, select, head1 {Ouch} other {Hit}}: {at1}, {bonus1}"
`,
	"game/locales/de.po": `msgctxt "Zone1.head1"
msgid "head"
msgstr "Kopf"

msgctxt "Zone1.head1#gen"
msgid "head"
msgstr "Kopfes"

msgctxt "hurt1.armor1"
msgid "armor1"
msgstr "Rüstung"

msgctxt "factor1[head1].note"
msgid "Mind the {bonus1}."
msgstr "Beachte {bonus1}."

msgctxt "struck1"
msgid "{at1, select, head1 {Ouch} other {Hit}}: {at1}, {bonus1}"
msgstr ""
"{she1, select, true {Sie} other {Er}} "
"{at1, select, head1 {au} leg1 {oh} other {ah}}: {at1, form, gen}, {bonus1}"
`,
	"house/house.rules": `ruleset house language en
use "../game"
amend enum Zone1 { tail1 "tail" }
amend factor1 {
  | zone1       || times     |
  | tail1, leg1 || most1 - 1 | "Swish."
}
replace rule hurt1(blow1: Blow1, armor1: 0..5) -> int { return bonus1 - armor1 }
private const hurt1_in_words = "Less."
drop law sane1
expect twice1(Blow1{where1: tail1, force1: 1}) == 2
`,
	"house/locales/de.po": `msgctxt "factor1[tail1,leg1].note"
msgid "Swish."
msgstr "Wusch."

msgctxt "hurt1_in_words"
msgid "Less."
msgstr "Weniger."

msgctxt "Zone1.leg1"
msgid "leg"
msgstr "Lauf"
`,
}

func TestEveryNameIsRenamedFromEveryPlace(t *testing.T) {
	unwrapped := strings.NewReplacer("\"\n\"", "").Replace
	c := start(t, marked)
	set, _ := rulefiles.Read(rulefiles.Disk{}, filepath.Join(c.dir, "house"))
	if errors := messagesOf(namesAndTypes(set, nil, set.Locales...), diag.Error); errors != nil {
		t.Fatal(errors)
	}
	for _, file := range []string{"game/game.rules", "house/house.rules"} {
		text := marked[file]
		for _, ends := range regexp.MustCompile(`\b[A-Za-z]+1\b`).FindAllStringIndex(text, -1) {
			name := text[ends[0]:ends[1]]
			place := c.edit(file, text[:ends[0]]+"‸"+text[ends[0]:])
			place.NewName = strings.Replace(name, "1", "2", 1)
			response := try(c, "textDocument/rename", place)
			if response.Error != nil {
				t.Errorf("%s at %s:%d: %v", name, file, place.Position.Line+1, response.Error)
				continue
			}
			edit, _ := decode[workspaceEdit](response.Result)
			for other, old := range marked {
				want, got := strings.ReplaceAll(old, name, place.NewName), withEdits(old, edit.Changes[c.uri(other)])
				if diff := cmp.Diff(unwrapped(want), unwrapped(got)); diff != "" {
					t.Errorf("%s at %s:%d, in %s: -want +got:\n%s", name, file, place.Position.Line+1, other, diff)
				}
			}
		}
	}
}

func TestARenameThatWouldLoseTranslationsIsRefused(t *testing.T) {
	for _, test := range []struct{ appended, from, to, reason string }{
		{"\nmsgid \"open", "bonus1", "bonus2", "de.po cannot follow"},
		{"", "leg1", "other", "other"},
	} {
		files := maps.Clone(marked)
		files["game/locales/de.po"] += test.appended
		c := start(t, files)
		place := c.edit("game/game.rules", strings.Replace(files["game/game.rules"], test.from, "‸"+test.from, 1))
		place.NewName = test.to
		if err := try(c, "textDocument/rename", place).Error; err == nil || !strings.Contains(err.Message, test.reason) {
			t.Errorf("%s to %s: got %v", test.from, test.to, err)
		}
	}
}
