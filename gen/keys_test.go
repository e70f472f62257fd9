package gen_test

import (
	"fmt"
	"testing"

	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/internal/textkey"
)

const respelt = `ruleset keys language en
enum Zone { head, arm, leg }
table t(x: 1..9, zone: Zone) -> text {
  | x    | zone     || r      |
  | <= 3 | -        || "Miss" |
  | 4..6 | not head || "Hit"  | "Limbs only."
  | 4..6 | head     || "Stun" |
  | > 6  | -        || "Kill" |
}
table grid(metres: -2..2 step 0.5, zone: Zone?) -> text {
  | metres \ zone || head, arm | none, leg |
  | < -0.7        || "Back"    | "Nil"     | "Behind."
  | >= -0.7       || "Front"   | "Naught"  |
}`

// storedKeys holds keys of other spellings of these tables, and the words that each must find.
var storedKeys = map[string]string{
	"t[<=3|-].r": "Miss", "t[1..3|-].r": "Miss", "t[1,2,3|head,arm,leg].r": "Miss", "t[<4|-].r": "Miss",
	"t[>3 and<=6|arm,leg].r": "Hit", "t[4..6|!=head].note": "Limbs only.", "t[4,5,6|head].r": "Stun",
	"t[7..9|-].r": "Kill", "grid[-2..-1|arm,head].result": "Back", "grid[<=-1].note": "Behind.",
	"grid[-0.5..2|none,leg].result": "Naught",

	"t[1..4|-].r": "", "t[1..3].r": "", "t[1..3|-|-].r": "", "t[1..3|-].note": "", "t[|].r": "", "t]1..3[": "",
	"t[1..3;<=3|-].r": "", "grid[<=-1|not leg].result": "", "u[1..3|-].r": "",
}

func TestRespeltKeysParse(t *testing.T) {
	rules := checked(t, respelt)
	index := textkey.NewIndex(rules)
	for key, want := range storedKeys {
		if text := index.Lookup(key); text == nil && want != "" || text != nil && text.Source != want {
			t.Errorf("diff finds %v under %s, want %q", text, key, want)
		}
	}
	files, err := gen.Go(rules, gen.GoOptions{NoTests: true})
	if err != nil {
		t.Fatal(err)
	}
	m := newScratchModule(t)
	m.write("keys", files...)
	m.write(".", gen.File{Name: "main.go", Data: fmt.Appendf(nil, `package main

import (
	"encoding/json"
	"log"

	"example.com/game/keys"
)

func main() {
	for key, want := range %#v {
		var text keys.Text
		stored, _ := json.Marshal(key)
		if err := json.Unmarshal(stored, &text); text.String() != want || (err != nil) != (want == "") {
			log.Fatal(key, " gives ", text, err)
		}
	}
}
`, storedKeys)})
	m.run(nil, "go", "run", ".")
}
