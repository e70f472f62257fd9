package lsp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const game = header + `section fight "Fight"
# Where a blow lands.
# Legs count as one.
enum Zone "Zone" { head "Head *", leg "Leg" }
enum Cover { open, wall }
const bonus = +2 "Bonus"
const note = "Aim for {bonus}."
type Check = 2d6
record Blow { zone: Zone, force: 0..9 "Force" }
rule hurt(blow: Blow, armor: 0..5) -> int "Injury" {
  let through = blow.force - armor
  return max(0, through) + bonus
}
const hurt_in_words = "Force less armor."
`

const german = `msgctxt "Zone.head"
msgid "Head *"
msgstr "Kopf"

msgctxt "note"
msgid "Aim for {bonus}."
msgstr "Zielen bringt {bonus}."

msgctxt "hurt.armor"
msgid "armor"
msgstr "Rüstung"

msgctxt "hurt_in_words"
msgid "Force less armor."
msgstr "Wucht minus Rüstung."
`

// at marks the cursor in the game, where the fragment has it.
func at(fragment string) string {
	return strings.Replace(game, strings.Replace(fragment, "‸", "", 1), fragment, 1)
}

func TestCompletion(t *testing.T) {
	const table = "table t(blow: Blow, cover: Cover, high: bool) -> Zone {\n  | cover | blow.zone | high || zone |\n"
	c := start(t, nil)
	for typed, want := range map[string]string{
		table + "  | open | ‸ | - || head |\n}":                  "head leg",
		table + "  | ‸\n}":                                       "open wall",
		table + "  | open | head, l‸\n}":                         "head leg",
		table + "  | open | not ‸":                               "head leg",
		table + "  | - | - | ‸\n}":                               "high true false",
		table + "  | - | - | - || ‸\n}":                          "head leg",
		"table t(blow: Blow) -> int {\n  | blow.‸\n}":            "zone force",
		"rule r(b: Blow) -> bool { return b.zone == ‸ }":         "head leg",
		"rule r(b: Blow) -> bool {\n  return b.‸\n}":             "zone force",
		"rule r(b: Blow) -> int {\n  return if b.zone == ‸\n}":   "head leg",
		"rule r(b: Blow) -> int {\n  return hurt(‸\n}":           "blow: armor: b",
		"rule r(b: Blow) -> int {\n  let n = 1\n  ‸\n}":          "let require return",
		"rule r(n: 0..3) -> int { return sum(‸ for i in 1..3) }": "i n bonus",
		"rule r(n: 0..3) -> int {\n  return clamp(‸\n}":          "n bonus",
		"const z = Zone.‸":                                       "head leg",
		"const b = Blow{‸}":                                      "zone force",
		"const b = Blow{force: 1, zone: ‸":                       "head leg",
		"rule r(x: ‸":                                            "Blow Check Cover Zone bool",
		"record R { x: Z‸ }":                                     "Blow Check Cover",
		"const t = \"Up to {‸":                                   "bonus note",
		"private con‸":                                           "table rule const random",
		"ta‸":                                                    "table rule",
		"# no ‸":                                                 "",
		"const t = \"no ‸\"":                                     "",
	} {
		var labels []string
		for _, item := range call[[]completionItem](c, "textDocument/completion", c.edit("a.rules", game+typed+"\n")) {
			labels = append(labels, item.Label)
		}
		got := strings.Join(labels, " ")
		if !strings.HasPrefix(got+" ", want+" ") || want == "head leg" && slices.Contains(labels, "wall") {
			t.Errorf("%s\ngot %q, want %q first", typed, got, want)
		}
	}
}

func TestCompletionOfWhatIsInherited(t *testing.T) {
	c := start(t, marked)
	for typed, want := range map[string]string{
		"replace rule hu‸":  "hurt1",
		"replace table fa‸": "factor1",
		"replace const ‸":   "bonus1",
		"amend fa‸":         "factor1",
		"amend enum ‸":      "Zone1",
		"drop law s‸":       "sane1",
		"amend factor1 {\n  | zone1 || times |\n  | ‸": "leg1",
	} {
		place := c.edit("house/house.rules", "ruleset house language en\nuse \"../game\"\n"+typed+"\n")
		items := call[[]completionItem](c, "textDocument/completion", place)
		if !slices.ContainsFunc(items, func(item completionItem) bool { return item.Label == want }) {
			t.Errorf("%s: got %v, want %s among them", typed, items, want)
		}
	}
}

func TestSignatureHelp(t *testing.T) {
	c := start(t, nil)
	for typed, want := range map[string]string{
		"expect hurt(‸":                             "hurt(«blow: Blow», armor: 0..5) -> int",
		"expect hurt(Blow{zone: leg}, ‸":            "hurt(blow: Blow, «armor: 0..5») -> int",
		"expect hurt(armor: (1 + ‸":                 "hurt(blow: Blow, «armor: 0..5») -> int",
		"expect hurt(Blow{force: ‸":                 "Blow{zone: Zone, «force: 0..9»}",
		"rule r() -> int {\n  return clamp(1, ‸\n}": "clamp(x, «low», high)",
		"rule r() -> Blow {\n  let a = 1 ‸\n}":      "",
	} {
		got := ""
		if help := call[*signatureHelp](c, "textDocument/signatureHelp", c.edit("a.rules", game+typed+"\n")); help != nil {
			label, ends := help.Signatures[0].Label, help.Signatures[0].Parameters[help.ActiveParameter].Label
			got = label[:ends[0]] + "«" + label[ends[0]:ends[1]] + "»" + label[ends[1]:]
		}
		if got != want {
			t.Errorf("%s\ngot %q, want %q", typed, got, want)
		}
	}
}

func TestHover(t *testing.T) {
	c := start(t, map[string]string{"locales/de.po": german})
	for fragment, want := range map[string][]string{
		"max(0, thr‸ough)": {"let through: -5..9"},
		"rule hu‸rt":       {"rule hurt(blow: Blow, armor: 0..5) -> int", "Lies in `2..11`", "**de** *not translated*"},
		"{ he‸ad":          {"Zone.head", "**en** Head \\*", "**de** Kopf"},
		"zone: Zo‸ne":      {"enum Zone { head, leg }", "Where a blow lands."},
		"Ai‸m for":         {"**de** Zielen bringt +2."},
		"type Ch‸eck":      {"type Check = 2d6", "`2..12`, 7 on average", "   7  16.7% ████████████████████"},
		"= 2d‸6":           {"  12   2.8% ███\n"},
		"m‸ax(":            {"max(a, b)", "Lies in `0..9`"},
	} {
		place := c.edit("a.rules", at(fragment))
		got := call[hover](c, "textDocument/hover", place).Contents.Value
		for _, part := range want {
			if !strings.Contains(got, part) {
				t.Errorf("at %s, %q is not in\n%s", fragment, part, got)
			}
		}
	}
}

const house = "ruleset house language en\nuse \"../game\"\nreplace const bonus = +3\nexpect hurt(Blow{zone: head}, armor: 0) == bonus\n"

func TestDefinitionAndReferences(t *testing.T) {
	c := start(t, map[string]string{"game/game.rules": game, "house/house.rules": house})
	for marked, want := range map[string][]string{
		"he‸ad":     {"game/game.rules:5 head"},
		"== bo‸nus": {"house/house.rules:3 bonus", "game/game.rules:7 bonus"},
		"../ga‸me":  {"game/game.rules:1 "},
	} {
		place := c.edit("house/house.rules", strings.Replace(house, strings.Replace(marked, "‸", "", 1), marked, 1))
		if diff := cmp.Diff(want, c.describe(call[[]location](c, "textDocument/definition", place))); diff != "" {
			t.Errorf("%s: -want +got:\n%s", marked, diff)
		}
	}
	c = start(t, map[string]string{"game/game.rules": game, "house/house.rules": house})
	want := []string{"game/game.rules:8 bonus", "game/game.rules:13 bonus", "house/house.rules:3 bonus", "house/house.rules:4 bonus"}
	place := c.edit("game/game.rules", at("const ‸bonus"))
	if diff := cmp.Diff(want, c.describe(call[[]location](c, "textDocument/references", place))); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestRename(t *testing.T) {
	files := map[string]string{"game/game.rules": game, "game/locales/de.po": german, "house/house.rules": house}
	for _, test := range []struct{ fragment, from, to string }{
		{"+ bo‸nus", "bonus", "zuschlag"},
		{"rule hu‸rt", "hurt", "injury"},
		{"{ he‸ad", "head", "skull"},
		{"- ar‸mor", "armor", "dr"},
	} {
		c := start(t, files)
		place := c.edit("game/game.rules", at(test.fragment))
		place.NewName = test.to
		edit := call[workspaceEdit](c, "textDocument/rename", place)
		for name, text := range files {
			want := strings.ReplaceAll(strings.ReplaceAll(text, test.from, test.to), "less dr", "less armor")
			if diff := cmp.Diff(want, withEdits(text, edit.Changes[c.uri(name)])); diff != "" {
				t.Errorf("%s in %s: -want +got:\n%s", test.from, name, diff)
			}
		}
	}
	c := start(t, files)
	for _, test := range []struct{ fragment, to, reason string }{
		{"const bo‸nus", "if", "cannot be a name"},
		{"const bo‸nus", "note", "declared twice"},
		{"let thr‸ough", "bonus", "stand for something else"},
		{"m‸ax(", "most", "no name that the rules declare"},
	} {
		place := c.edit("game/game.rules", at(test.fragment))
		place.NewName = test.to
		if err := try(c, "textDocument/rename", place).Error; err == nil || !strings.Contains(err.Message, test.reason) {
			t.Errorf("%s to %s: got %v", test.fragment, test.to, err)
		}
	}
}

func TestOutlineAndFolds(t *testing.T) {
	c := start(t, nil)
	place := c.edit("a.rules", game+"expect bonus == 2\nrule half(typed: \n")
	var spell func([]documentSymbol) string
	spell = func(symbols []documentSymbol) string {
		var names []string
		for _, symbol := range symbols {
			names = append(names, strings.TrimSuffix(symbol.Name+"("+spell(symbol.Children)+")", "()"))
		}
		return strings.Join(names, " ")
	}
	const want = "fight(Zone(head leg) Cover(open wall) bonus note Check Blow(zone force) hurt(blow armor through) hurt_in_words half)"
	if got := spell(call[[]documentSymbol](c, "textDocument/documentSymbol", place)); got != want {
		t.Errorf("got %s", got)
	}
	folds := []foldingRange{{1, 16, "region"}, {10, 12, ""}, {2, 3, "comment"}}
	if diff := cmp.Diff(folds, call[[]foldingRange](c, "textDocument/foldingRange", place)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestFormatting(t *testing.T) {
	c := start(t, nil)
	for text, want := range map[string]string{
		"ruleset a language en\r\nconst  x=1\r\nconst y = 2\r\n": "ruleset a language en\r\nconst x = 1\r\nconst y = 2\r\n",
		"const x = 1 ≤ 2":             "const x = 1 <= 2\n",
		"const x = 1\rconst  y = 2\r": "const x = 1\rconst y = 2\r",
		"const x = \"🎲\"":             "const x = \"🎲\"\n",
		"const x = 1\n\n\n":           "const x = 1\n",
		"const  x = \n":               "const  x = \n",
	} {
		if got := withEdits(text, call[[]textEdit](c, "textDocument/formatting", c.edit("a.rules", text))); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestNoSemanticTokenSpansLines(t *testing.T) {
	c := start(t, nil)
	data := call[semanticTokens](c, "textDocument/semanticTokens/full", c.edit("a.rules", "const a = \"one\ntwo\"\n")).Data
	if length := data[3*5+2]; length != len(`"one`) {
		t.Errorf("the string has the length %d", length)
	}
}

func TestSemanticTokens(t *testing.T) {
	c := start(t, nil)
	const text = "enum E { a \"🎲\", z\u030c } # note\r\nrule f(step: 0..1 step 0.5) -> int { return floor(step) + 2d6 ?"
	data := call[semanticTokens](c, "textDocument/semanticTokens/full", c.edit("a.rules", text)).Data
	var got []string
	for p := (position{}); len(data) > 0; data = data[5:] {
		if data[0] > 0 {
			p.Character = 0
		}
		p = position{p.Line + data[0], p.Character + data[1]}
		got = append(got, fmt.Sprint(cut(text, textRange{p, position{p.Line, p.Character + data[2]}}), "=", tokenTypes[data[3]]))
	}
	const want = "enum=keyword E=enum a=enumMember \"🎲\"=string z\u030c=enumMember # note=comment rule=keyword f=function " +
		"step=parameter 0=number ..=operator 1=number step=keyword 0.5=number ->=operator int=type return=keyword"
	if !strings.HasPrefix(strings.Join(got, " "), want) {
		t.Errorf("got %v", got)
	}
}

// Each question is asked at the end of every prefix of a file, as while it is typed.
func TestHalfTypedFiles(t *testing.T) {
	c := start(t, nil)
	typed := game + "table t(z: Zone) -> dice {\n  | z || d |\n  | head || 1d6 + bonus | \"{bonus}\"\n}\nlaw l(b: Blow) { return hurt(b with {zone: leg}, 1) > 0 }\n"
	for end := len(header); end < len(typed); end += 3 {
		place := c.edit("a.rules", typed[:end]+"‸")
		place.NewName = "other"
		for method := range requests {
			if !strings.HasPrefix(method, "textDocument/") {
				continue
			}
			if err := try(c, method, place).Error; err != nil && err.Code != requestFailed {
				t.Fatalf("%s after\n%s\n%v", method, typed[:end], err)
			}
		}
	}
}
