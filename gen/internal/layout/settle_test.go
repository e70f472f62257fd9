package layout

import (
	"slices"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
)

func TestSettle(t *testing.T) {
	const source = `ruleset wounds language en
enum Zone { head, eye, arm }
record Wound {
  damage: 0..9
  zone:   Zone
  sharp:  bool
  worn:   Zone?
}
rule is_deep(zone: Zone, sharp: bool) -> bool { return zone == head or zone == eye and sharp }
rule depth(zone: Zone) -> int {
  require zone != arm
  return 1
}
table all effects(wound: Wound) -> int {
  let deep = is_deep(wound.zone, wound.sharp)
  | wound.zone | wound.worn | when                       || n |
  | -          | -          | deep                       || 1 |
  | -          | -          | wound.worn == wound.zone   || 2 |
  | -          | -          | deep or wound.damage > 3   || 3 |
  | -          | -          | wound.sharp                || 4 |
  | not arm    | -          | depth(wound.zone) == 1     || 5 |
}
`
	rules, found := compiler.Check([]compiler.File{{Name: "wounds.rules", Data: []byte(source)}}, nil)
	if rules == nil || len(found) > 0 {
		t.Fatal(found)
	}
	const zone, worn, never = 0, 1, Verdict(0)
	fn := rules.Funcs()[2]
	for _, c := range []struct {
		why         string
		row, column int
		want        []Verdict
	}{
		{"through a let and a call", 0, zone, []Verdict{never, Holds, Open, Fails}},
		{"none equals no zone", 1, worn, []Verdict{Fails, Open, Open, Open}},
		{"a number has too many values", 2, zone, nil},
		{"no input is shared", 3, zone, nil},
		{"a call that is refused", 4, zone, []Verdict{never, Holds, Holds, Open}},
	} {
		test := fn.Table.Rows[c.row].Cells[2].Cond.Test
		if got := Settle(fn, fn.Table.Columns[c.column], test); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.why, got, c.want)
		}
	}
}
