package sheet

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A shelf holds rule files by the paths under which they are used.
type shelf map[string]string

func (s shelf) files(path string) []compiler.File {
	return []compiler.File{{Name: path + "/set.rules", Data: []byte(s[path])}}
}

func (s shelf) Find(_, path string) (*compiler.Base, error) {
	return &compiler.Base{ID: path, Rules: s.files(path)}, nil
}

func (s shelf) check(t *testing.T, path string) *model.RuleSet {
	t.Helper()
	result, _ := compiler.Config{Finder: s}.Check(context.Background(), s.files(path), nil)
	if diag.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	return result.RuleSet
}

var houseRules = shelf{
	"game": `ruleset game language en "Game"
const sheet_notice = "Unofficial."
section fighting "Fighting"
enum Size "Size" { small, large }
const cap = 9
const double_cap = 2 * cap
table aim(size: Size) -> int "Aim" {
  | size  || modifier |
  | small || -5       |
  | large || -3       |
}
const aim_in_words = "Large things are at -3."
rule limit(n: 0..30) -> int "Limit" { return min(n, double_cap) }
const limit_in_words = "Never above 18."
rule skill(n: 0..30) -> int "Skill" { return min(n, cap) }
const skill_in_words = "Never above {cap}."
rule heal(n: 0..9) -> int "Heal" { return n + 1 }
const heal_in_words = "One more."
rule rest(n: 0..9) -> int "Rest" { return heal(n) }
section moving "Moving"
table min pace(load: 0..9, mud: bool) -> int "Pace" {
  | load | mud  || pace |
  | -    | -    || 6    |
  | > 7  | -    || 2    |
  | -    | true || 3    |
}
table sum bonus(high: bool) -> int "Bonus" {
  | high || bonus |
  | true || +1    |
}
table cost(mud: bool, steep: bool) -> int "Cost" {
  | mud \ steep || false | true |
  | false       || 1     | 2    |
  | true        || 3     | 4    |
}
section ending "Ending"
const turns = 6 "Turns"`,
	"house": `ruleset house language en "House"
use "game"
const luck = 2 "Luck"
replace const cap = 10
replace rule heal(n: 0..9) -> int { return n + 2 }
amend enum Size { huge }
amend aim {
  | size        || modifier |
  | large, huge || -2       |
}
amend pace {
  | load | mud || pace |
  | > 7  | -   || 4    |
}
amend bonus {
  | high  || bonus |
  | false || -1    |
}
amend cost {
  | mud \ steep || false | true |
  | true        || 5     | 6    |
}`,
	"club": `ruleset club language en "Club"
use "house"
replace const heal_in_words = "Two more."`,
}

func TestHouseRulesAreMarked(t *testing.T) {
	expect(t, markdownOf(houseRules.check(t, "house"), Options{Language: "en"}), `
# House⏎⏎Builds on: Game⏎⏎Unofficial.⏎⏎> - **▲** changed⏎> - **★** new
**▲ Size:** small · large · ★ huge
### ▲ Aim⏎⏎Use the first row that fits.
| ▲ large, huge | −2 |⏎| small | −5 |⏎⏎
### ▲ Limit⏎⏎n, at most 20
### ▲ Skill⏎⏎Never above 10.
### ▲ Heal⏎⏎n + 2
### Rest
| Load | Mud | Pace |
| ▲ > 7 | any | 4 |⏎| **Only if no row above fits:** |⏎| any | any | 6 |⏎| any | yes | 3 |⏎⏎
| yes | +1 |⏎| ★ no | −1 |
| ▲ yes | 5 | 6 |⏎| no | 1 | 2 |⏎⏎
## Ending⏎⏎- **Turns:** 6⏎⏎## House⏎⏎- **★ Luck:** 2
! −3
! 18
! One more`)
}

func TestOnlyChanges(t *testing.T) {
	rs, options := houseRules.check(t, "house"), Options{Language: "en", Changes: true}
	expect(t, markdownOf(rs, options), `
Only what differs is shown.
| ▲ large, huge | −2 |⏎⏎Everything else: see Game.
### ▲ Limit
**★ Luck:** 2
! −5
! Rest
! Ending`)
}

func TestChangesOfABaseAreNotItsUsers(t *testing.T) {
	rs := houseRules.check(t, "club")
	expect(t, markdownOf(rs, Options{Language: "en"}), `
Builds on: Game · House
### Aim
| large, huge | −2 |⏎| small | −5 |⏎⏎
| **Only if no row above fits:** |
### ▲ Heal⏎⏎Two more.
## House⏎⏎- **Luck:** 2
! −3
! ★`)
}

// A tool finds in a card the text that is being translated.
func TestCardsKeepTheirKeys(t *testing.T) {
	rs, keys := checkFolder(t, "testdata"), map[string]string{}
	for _, section := range Compose(rs, Options{Language: "cs"}).Sections {
		for _, block := range section.Blocks {
			block.eachRun(func(run Run) { keys[run.Key] += run.Text })
		}
	}
	expect(t, fmt.Sprint(keys), "hit[head].note:Jen zepředu.\nattack.target:Cílové číslo\nKind.blunt:tupé\nsheet:except:kromě")
	if strings.ContainsAny(strings.ToLower(keys[""]), "aeiouy") {
		t.Errorf("words without a key: %s", keys[""])
	}
}
