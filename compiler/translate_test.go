package compiler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func englishRules(rules string) []compiler.File {
	return []compiler.File{{Name: "game.rules", Data: []byte("ruleset game language en \"Game\"\n" + rules)}}
}

func germanFile(data string) []compiler.File {
	return []compiler.File{{Name: "de.po", Data: []byte(data)}}
}

func withGerman(t rapid.TB, rules, data string) (*model.RuleSet, []diag.Diagnostic) {
	t.Helper()
	rs, found := compiler.Check(englishRules(rules), germanFile(data))
	if rs == nil {
		t.Fatalf("%s: %s\n%s", found[0].Span.Text(), found[0].Message, rules)
	}
	return rs, found
}

// updateGerman runs Translate, and checks that a second run changes nothing.
func updateGerman(t rapid.TB, rules, data string) string {
	t.Helper()
	rs, _ := withGerman(t, rules, "")
	run := func(data string) string {
		updated, found, err := compiler.Translate(rs, germanFile(data), "")
		if err != nil || found != nil {
			t.Fatalf("%v %+v", err, found)
		}
		return string(updated[0].Data)
	}
	once := run(data)
	if diff := cmp.Diff(once, run(once)); diff != "" {
		t.Fatalf("a second run changes the file:\n%s", diff)
	}
	return once
}

func readPO(t rapid.TB, data string) *po.File {
	t.Helper()
	file, found := po.Read("de.po", []byte(data))
	if file == nil {
		t.Fatalf("%+v", found)
	}
	return file
}

// translateAll returns a complete file, whose translations may have any figures.
func translateAll(t rapid.TB, rules string, words func(*po.Entry) string) string {
	file := readPO(t, updateGerman(t, rules, ""))
	for _, e := range file.Entries {
		if !e.Translated() {
			e.Strings, e.Comments = []string{words(e)}, []string{"rulec: ignore number-drift"}
		}
	}
	return string(file.Bytes())
}

func notesTable(name string, rows ...string) string {
	return "table first " + name + "(n: 0..9) -> int {\n| n || m |\n" + strings.Join(rows, "\n") + "\n| - || 0 |\n}\n"
}

func noted(condition, note string) string { return fmt.Sprintf("| %s || 0 | %q", condition, note) }

// Each entry is translated as its own key, so want says whose translation each text
// has after the edit: "?" marks a fuzzy one, "~" an obsolete entry, and "" none.
func TestTranslationsFollowEdits(t *testing.T) {
	for name, c := range map[string]struct {
		before, after string
		want          map[string]string
	}{
		"a member is renamed": {
			`enum Part { neck "Neck", leg "Leg" }`, `enum Part { leg "Leg", throat "Neck" }`,
			map[string]string{"Part.throat": "Part.neck", "Part.leg": "Part.leg"},
		},
		"an enum with equal labels is renamed": {
			`enum A { x "Guard", y "Guard" }`, `enum B { y "Guard", x "Guard" }`,
			map[string]string{"B.x": "A.x", "B.y": "A.y"},
		},
		"an enum and its member are renamed": {
			`enum A { x "Neck" }`, `enum B { y "Neck" }`, map[string]string{"B.y": "A.x"},
		},
		"equal labels are renamed past telling": {
			`enum A { x "Guard", y "Guard" }`, `enum A { p "Guard", q "Guard" }`,
			map[string]string{"A.p": "?A.x", "A.q": "?A.y"},
		},
		"a new text has the words of another": {
			`enum A { x "Guard" }`, `enum A { x "Guard", y "Guard" }`, map[string]string{"A.x": "A.x", "A.y": ""},
		},
		"a text goes and its words appear elsewhere": {
			"enum A { x \"Guard\", z }\nenum B { y }", "enum A { z }\nenum B { y, w \"Guard\" }", map[string]string{"B.w": "?A.x"},
		},
		"a label changes": {
			`enum A { x "Neck" }`, `enum A { x "Throat" }`, map[string]string{"A.x": "?A.x"},
		},
		"a text goes and a like one comes": {
			`enum A { x "Left arm" }`, `enum A { y "Left arms" }`, map[string]string{"A.y": "", "~A.x": "A.x"},
		},
		"rows are inserted, moved and reformatted": {
			notesTable("t", noted("1", "one"), noted("2, 3", "two")), notesTable("t", noted("0", "new"), noted("2 ,  3", "two"), noted("01", "one")),
			map[string]string{"t[0].note": "", "t[1].note": "t[1].note", "t[2,3].note": "t[2,3].note"},
		},
		"two rows swap their notes": {
			notesTable("t", noted("1", "one"), noted("2", "two")), notesTable("t", noted("1", "two"), noted("2", "one")),
			map[string]string{"t[1].note": "t[2].note", "t[2].note": "t[1].note"},
		},
		"a condition changes and the table is renamed": {
			notesTable("t", noted("1", "one")), notesTable("u", noted("1..4", "one")), map[string]string{"u[1..4].note": "t[1].note"},
		},
		"one of a rule's texts changes": {
			`rule r(b: bool) -> text { return if b then "Hit" else "Miss" }`, `rule r(b: bool) -> text { return if b then "Hit" else "Missed" }`,
			nil, // the keys hold checksums; below, nothing may turn obsolete
		},
		"a table takes the name of a section": {
			`section t "Hits"`, "section t \"Hits\"\n" + notesTable("t"), map[string]string{"section t": "t", "t": ""},
		},
	} {
		t.Run(name, func(t *testing.T) {
			old := translateAll(t, c.before, func(e *po.Entry) string { return e.Context })
			updated := updateGerman(t, c.after, old)
			got := map[string]string{}
			for _, e := range readPO(t, updated).Entries {
				switch {
				case e.Obsolete && c.want == nil:
					t.Errorf("%s is obsolete", e.Context)
				case e.Obsolete:
					got["~"+e.Context] = e.Translation()
				case e.Fuzzy():
					got[e.Context] = "?" + e.Translation()
				default:
					got[e.Context] = e.Translation()
				}
			}
			for key, want := range c.want {
				if translation, ok := got[key]; !ok || translation != want {
					t.Errorf("%s has %q, want %q\n%s", key, translation, want, updated[strings.Index(updated, "#. the title"):])
				}
			}
			// Readers see the same before and after the file is updated.
			for _, data := range []string{old, updated} {
				rs, _ := withGerman(t, c.after, data)
				for _, text := range rs.Texts {
					if want := got[text.Key]; text.Words["de"] != want && !(strings.HasPrefix(want, "?") && text.In("de") == text.Source) {
						t.Errorf("%s reads %q, but its entry has %q", text.Key, text.In("de"), want)
					}
				}
			}
		})
	}
}

// Whatever is done to the rules, no translation is lost or shown for other
// words, and going back to the first version brings no stranger's either.
func TestRandomEditsNeverMixUpTranslations(t *testing.T) {
	words := rapid.SampledFrom([]string{"hit", "miss", "graze", "parry"})
	version := rapid.Custom(func(t *rapid.T) string {
		var rules string
		for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"a", "b", "c"}), 1, 3, rapid.ID).Draw(t, "tables") {
			var rows []string
			for _, n := range rapid.SliceOfNDistinct(rapid.IntRange(0, 4), 0, 4, rapid.ID).Draw(t, "rows") {
				rows = append(rows, noted(fmt.Sprint(n), words.Draw(t, "note")))
			}
			rules += notesTable(name, rows...)
		}
		return rules
	})
	for seed := range 60 {
		versions := rapid.SliceOfN(version, 4, 4).Example(seed)
		data := translateAll(t, versions[0], func(e *po.Entry) string { return e.ID + " at " + e.Context })
		first := readPO(t, data).Entries
		for _, rules := range append(versions[1:], versions[0]) {
			data = updateGerman(t, rules, data)
			for _, e := range first {
				if !strings.Contains(data, e.Translation()) {
					t.Fatalf("seed %d: %q is lost", seed, e.Translation())
				}
			}
			rs, _ := withGerman(t, rules, data)
			var shown []string
			for _, text := range rs.Texts {
				if words, ok := text.Words["de"]; ok {
					if !strings.HasPrefix(words, text.Source+" at ") || slices.Contains(shown, words) {
						t.Fatalf("seed %d: %s, %q, reads %q", seed, text.Key, text.Source, words)
					}
					shown = append(shown, words)
				}
			}
		}
	}
}

func TestObsoleteEntriesComeBack(t *testing.T) {
	const with, without = `enum A { x "Neck", y }`, `enum A { y }`
	original := translateAll(t, with, func(e *po.Entry) string { return "DE " + e.ID })
	retired := updateGerman(t, without, original)
	if rs, found := withGerman(t, with, retired); len(found) != 1 || found[0].Code != diag.MissingTranslation || rs.Texts[2].In("de") != "Neck" {
		t.Errorf("an obsolete entry is in use: %+v", found)
	}
	if diff := cmp.Diff(original, updateGerman(t, with, retired)); diff != "" {
		t.Error(diff)
	}
}

func TestAStaleEntryRemembersWhatWasTranslated(t *testing.T) {
	data := translateAll(t, `const c = "-2 to hit"`, func(e *po.Entry) string { return e.ID })
	for _, rules := range []string{`const c = "-3 to hit"`, `const c = "-4 to hit"`} {
		data = updateGerman(t, rules, data)
	}
	if !strings.Contains(data, "#, fuzzy\n#| msgctxt \"c\"\n#| msgid \"-2 to hit\"\nmsgctxt \"c\"\nmsgid \"-4 to hit\"\nmsgstr \"-2 to hit\"\n") {
		t.Error(data)
	}
}

func TestAnObsoleteTwinBecomesAComment(t *testing.T) {
	data := updateGerman(t, "", "msgctxt \"game\"\nmsgid \"Game\"\nmsgstr \"Spiel\"\n\n# old\n#~ msgctxt \"game\"\n#~ msgid \"Game\"\n#~ msgstr \"Partie\"\n")
	entries := readPO(t, data).Entries
	if e := entries[len(entries)-1]; e.Translation() != "Spiel" || !slices.Equal(e.Comments, []string{"old", "earlier translation: Partie"}) || strings.Contains(data, "#~") {
		t.Error(data)
	}
}

func TestWhatReadersWouldSeeOtherwise(t *testing.T) {
	for _, c := range []struct {
		key, source, translation string
		want                     diag.Code
	}{
		{"Zone.arm", "12 arms", "\u202e12\u202c Arme", diag.MessageSyntax},
		{"Zone.arm", "12 arms", "12 Ã„rmel", diag.Encoding},
		{"Zone.arm", "12 arms", "12 paĹľĂ\u00ad", diag.Encoding},
		{"Zone.arm", "12 arms", "12 „Ärmel“, PÄŤ, IRMÃ", ""},
		{"Zone.arm", "12 arms", "\u200b", diag.MissingTranslation},
		{"Zone.first_leg", "first_leg", "Bein (−4)", diag.NumberDrift},
		{"Zone.first_leg", "first_leg", "1. Bein", ""},
	} {
		data := fmt.Sprintf("msgctxt \"%s\"\nmsgid \"%s\"\nmsgstr \"%s\"\n", c.key, c.source, c.translation)
		_, found := compiler.Check(englishRules(`enum Zone { arm "12 arms", first_leg }`), germanFile(data))
		var got diag.Code
		for _, d := range found {
			if strings.HasPrefix(d.Span.Text(), "msgstr") {
				got = d.Code
			}
		}
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.translation, got, c.want)
		}
	}
}

func TestATranslationFollowsARenamedConstant(t *testing.T) {
	rules := func(consts, name string) string {
		return consts + "\nconst stun = \"For {" + name + ", plural, one {a turn} other {turns}} at { malus }.\""
	}
	const consts = "const malus = -2\nconst rounds = 3\n"
	before := rules(consts+"const turns = 3", "turns")
	data := translateAll(t, before, func(e *po.Entry) string {
		if e.Context == "stun" {
			return "Mit {malus} für { turns, plural, one {einen Zug} other {turns}}."
		}
		return "Wort"
	})
	shown := func(rules, data string) string {
		rs, _ := withGerman(t, rules, data)
		return rs.Texts[slices.IndexFunc(rs.Texts, func(text *model.Text) bool { return text.Key == "stun" })].In("de")
	}

	renamed := rules(consts, "rounds")
	updated := updateGerman(t, renamed, data)
	for _, data := range []string{data, updated} {
		if got := shown(renamed, data); got != "Mit -2 für turns." {
			t.Errorf("after a rename: %q", got)
		}
	}
	if !strings.Contains(updated, "{ rounds, plural, one {einen Zug} other {turns}}") {
		t.Errorf("the file lacks the new name:\n%s", updated)
	}
	if got := shown(rules(consts+"const turns = 3", "rounds"), data); got != "For turns at -2." {
		t.Errorf("with another constant in its place: %q", got)
	}
}
