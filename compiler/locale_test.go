package compiler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/splice"
)

const wordedConstants = `
const bonus = +4 "Bonus"
const factor = 1.5 "Factor"
const turns = 3 "Turns"
enum Part "Part" { arm "Arm", leg "Leg" }
const limbs: set of Part = [arm, leg] "Limbs"
const weak: Part = leg "Weak spot"
const allowed = true "Allowed"
const advice = "Aim at the {weak}."
record Pair "Pair" { a: int "A" }
const both = Pair{a: 1} "A pair"
`

func poEntry(key, source, translation string) string {
	return fmt.Sprintf("msgctxt %q\nmsgid %q\nmsgstr %q\n\n", key, source, translation)
}

// checkText checks a text and its translation, passing over the other texts' missing ones.
func checkText(source, language, entry string) (*model.Text, []diag.Diagnostic) {
	others := poEntry("Part.leg", "Leg", "Bein") + poEntry("advice", "Aim at the {weak}.", "Ziel: {weak}.")
	rs, found := compiler.Check(englishRules(fmt.Sprintf("%sconst c = %q", wordedConstants, source)),
		[]compiler.File{{Name: language + ".po", Data: []byte(entry + others)}})
	found = slices.DeleteFunc(found, func(d diag.Diagnostic) bool { return d.Code == diag.MissingTranslation })
	if rs == nil {
		return nil, found
	}
	return rs.Texts[len(rs.Texts)-1], found
}

const englishTurns = "{turns, plural, one {# turn} other {# turns}}"

func TestTextsAreRendered(t *testing.T) {
	for _, c := range []struct{ source, language, translation, wantSource, want string }{
		{"{bonus} and ×{factor}", "de", "×{factor} und {bonus}", "+4 and ×1.5", "×1,5 und +4"},
		{englishTurns, "cs", "{turns, plural, one {# tah} few {# tahy} other {# tahů}}", "3 turns", "3 tahy"},
		{englishTurns, "ja", "{turns}ターン", "3 turns", "3ターン"},
		{"{turns} {turns, plural, one {turn} other {turns}}", "de", "{turns, plural, one {ein Zug} other {# Züge}}", "3 turns", "3 Züge"},
		{"{limbs}: {allowed}. {advice}", "de", "{limbs}: {allowed}. {advice}", "Arm, Leg: yes. Aim at the Leg.", "Arm, Bein: ja. Ziel: Bein."},
		{"Freebooter's ×{factor}", "de", "", "Freebooter's ×1.5", "Freebooter's ×1.5"},
		{"Neck", "de", " ", "Neck", "Neck"},
	} {
		text, found := checkText(c.source, c.language, poEntry("c", c.source, c.translation))
		if len(found) > 0 {
			t.Errorf("%s: %s", c.translation, found[0].Message)
		} else if text.In("en") != c.wantSource || text.In(c.language) != c.want {
			t.Errorf("%s gives %q, want %q and %q", c.source, text.Words, c.wantSource, c.want)
		}
	}
}

func TestErrorsInTexts(t *testing.T) {
	const excuse, fuzzy = "# Rulec:  ignore number-drift, as agreed\n", "#, fuzzy\n"
	for _, c := range []struct {
		source, comment, translation string
		code                         diag.Code
		says                         string
	}{
		{"{bonsu}", "", "", diag.UnknownName, "did you mean {bonus}?"},
		{"{both}", "", "", diag.TypeMismatch, "is a record"},
		{"{bonus", "", "", diag.MessageSyntax, "is missing"},
		{"{turns, plural, other {#}}", "", "", diag.PluralForms, "`one` (for 1), which English needs"},
		{"{weak, plural, one {a} other {b}}", "", "", diag.PluralForms, "not a number"},
		{"see {c}", "", "", diag.Cycle, "c → c"},
		{"{turns, plural, one {{c}} other {#}}", "", "", diag.Cycle, "c → c"},

		{"-3 to hit", "", "-2 k zásahu", diag.NumberDrift, "says -2 where the source says -3"},
		{"2 hexes", "", "dva hexy", "", ""},
		{"2 hexes", "", "několik hexů", diag.NumberDrift, `lacks the 2 of the source, in the entry "2 hexes" (c)`},
		{"2 hexes", excuse, "několik hexů", "", ""},
		{"2 hexes at -4", "# rulec: ignore number-drift 2\n", "několik hexů za -4", "", ""},
		{"2 hexes at -4", "# rulec: ignore number-drift 2\n", "několik hexů za -3", diag.NumberDrift, "says -3 where the source says -4,"},
		{"2 hexes at -4", "# rulec: ignore number-drift 2, −3 -4\n", "několik hexů za -3", "", ""},
		{"2 hexes at -4", "# rulec: ignore number-drift 2 is vague here\n", "několik hexů za -3", "", ""},
		{"2 hexes", "# rulec: ignore number-drift tři\n", "tři hexy", "", ""},
		{"2 hexes", "# rulec: ignore number-drift \"pět\"\n", "tři hexy", diag.NumberDrift, `says "tři" where`},
		{"{bonus} for 2", "# rulec: ignore number-drift {bonus}\n", "za 2", "", ""},
		{"{bonus} for 2", "# rulec: ignore number-drift 2\n", "za 2", diag.PlaceholderMismatch, "lacks {bonus}"},
		{"-3 to hit", fuzzy, "-2 {", diag.StaleTranslation, "needing work"},
		{"{bonus} to hit", "", "{prémie} k zásahu", diag.PlaceholderMismatch, "{prémie} where the source has {bonus}"},
		{"{bonus} to hit", excuse, "{prémie} k zásahu", diag.PlaceholderMismatch, "{prémie}"},
		{"{bonus} to hit", "", "+4 k zásahu", diag.PlaceholderMismatch, "lacks {bonus}"},
		{"{bonus} to hit", "", "'{bonus}' k zásahu", diag.PlaceholderMismatch, "apostrophe"},
		{"{bonus} to hit", "", "{bonus} {c}", diag.PlaceholderMismatch, "{c}, which the source does not have"},
		{"{bonus} to hit", "", "{bonus k zásahu", diag.MessageSyntax, "is missing"},
		{"Neck", "", strings.Repeat("Krk", 30_000), diag.Limit, "longer than its source"},
		{"Neck", "", "Krk\x1b[2J", diag.MessageSyntax, "U+001B"},
		{englishTurns, "", "{turns, plural, one {# tah} other {# tahů}}", diag.PluralForms, "`few` (for 2, 3, 4), which Czech needs"},
		{englishTurns, "", "{turns, plural, one {tah} few {tahy} other {# tahů}}", diag.PlaceholderMismatch, "does not show {turns}"},
	} {
		text, found := checkText(c.source, "cs", c.comment+poEntry("c", c.source, c.translation))
		if c.code == "" {
			if len(found) > 0 || text.In("cs") != c.translation {
				t.Errorf("%s is not accepted: %+v", c.translation, found)
			}
			continue
		}
		place := fmt.Sprintf("msgstr %q", c.translation)
		if c.translation == "" {
			place = `"` + c.source + `"`
		}
		if len(found) != 1 || found[0].Code != c.code || !strings.Contains(found[0].Message+found[0].Hint, c.says) || found[0].Span.Text() != place {
			t.Errorf("%s as %s: want one %s at %s that says %q, got %+v",
				c.source, c.translation, c.code, place, c.says, found)
		}
	}
}

func TestMisspeltPlaceholdersHaveAFix(t *testing.T) {
	for _, c := range []struct{ source, entry, want string }{
		{"\"{bonsu}\" or {bonsu}", "", `const c = "\"{bonus}\" or {bonus}"`},
		{"{bonus} to hit", "msgctxt \"c\"\nmsgid \"{bonus} to hit\"\nmsgstr \"\"\n\"{pré\"\n\"mie} k zásahu\"\n\n",
			"to hit\"\nmsgstr \"{bonus} k zásahu\"\n\n"},
	} {
		_, found := checkText(c.source, "cs", c.entry)
		if len(found) != 1 || len(found[0].Fixes) != 1 {
			t.Fatalf("%s: want one fix, got %+v", c.source, found)
		}
		edits := found[0].Fixes[0].Edits
		text := splice.Apply(edits[0].Span.Source.Text, edits)
		if !strings.Contains(text, c.want) {
			t.Errorf("want %s in\n%s", c.want, text)
		}
	}
}

func TestDigitsInANameAreNoFigures(t *testing.T) {
	rs, _ := withGerman(t, "enum Die { d6_roll }", poEntry("Die.d6_roll", "d6_roll", "Würfelwurf"))
	if got := rs.Texts[2].In("de"); got != "Würfelwurf" {
		t.Errorf("got %q", got)
	}
}

func TestTextsCannotGrowWithoutEnd(t *testing.T) {
	for name, c := range map[string]struct {
		format string
		count  int
	}{
		"doubling": {"const t%d = \"{t%d}{t%[2]d}\"\n", 60},
		"deep":     {"const t%d = \"{t%d}\"\n", 5000},
	} {
		var rules strings.Builder
		for i := range c.count {
			fmt.Fprintf(&rules, c.format, i, i+1)
		}
		fmt.Fprintf(&rules, "const t%d = \"words\"", c.count)
		if _, found := compiler.Check(englishRules(rules.String()), nil); len(found) != 1 || found[0].Code != diag.Limit {
			t.Errorf("%s: want one limit, got %d diagnostics", name, len(found))
		}
	}
}

func TestLanguagesOfFiles(t *testing.T) {
	const czechHeader = "msgid \"\"\nmsgstr \"Language: cs_CZ\\n\"\n"
	for _, c := range []struct{ names, data, want string }{
		{"pt_BR.po DE.PO sr@latin.po en.po", "", "en de pt-BR sr-Latn"},
		{"cs.po", czechHeader, "en cs"},
		{"de.po", czechHeader, "the name of this file says German, but its header says Czech"},
		{"de.po DE.po", "", `this file and "de.po" are both for German`},
		{"deutsch.po", "", `the name of this file must be a language code, and "deutsch" is not one`},
		{"de(1).po", "", `the name of this file must be a language code, and "de(1)" is not one`},
	} {
		var files []compiler.File
		for _, name := range strings.Fields(c.names) {
			files = append(files, compiler.File{Name: "my.game/locales/" + name, Data: []byte(c.data)})
		}
		var got string
		if rs, found := compiler.Check(englishRules(""), files); rs != nil {
			got = strings.Join(rs.Languages, " ")
		} else {
			got = found[slices.IndexFunc(found, func(d diag.Diagnostic) bool { return d.Code == diag.POSyntax })].Message
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.names, got, c.want)
		}
	}
}

func TestMissingTranslationsDoNotFlood(t *testing.T) {
	var rules strings.Builder
	for i := range 999 {
		fmt.Fprintf(&rules, "const c%d = \"words\"\n", i)
	}
	rs, found := withGerman(t, rules.String(), "")
	if last := found[len(found)-1]; len(found) != 21 || last.Message != "980 more texts have no German translation" {
		t.Errorf("%d diagnostics, the last %q", len(found), last.Message)
	}
	if updated, _, _ := compiler.Translate(rs, nil, "", "de"); len(updated[0].Findings) != 1000 || updated[0].Missing != 1000 {
		t.Errorf("Translate lists %d", len(updated[0].Findings))
	}
}

// FuzzTranslations checks that any PO file is refused or can be updated, and
// that updating it changes nothing that readers see but for obsolete entries coming back.
func FuzzTranslations(f *testing.F) {
	rules := wordedConstants + "const c = \"-2 for " + englishTurns + "\""
	f.Add(poEntry("c", "-2 for "+englishTurns, "{turns, plural, one {# Zug} other {# Züge}} mit −2"))
	f.Add("#, fuzzy\n#| msgid \"Legs\"\n" + poEntry("Part.foot", "Leg", "Bein") + "#~ msgctxt \"Part.arm\"\n#~ msgid \"Arm\"\n#~ msgstr \"Arm\"\n")
	f.Add("msgid \"\"\nmsgstr \"Language: de\\n\"\n" + poEntry("advice", "Aim at the {weak}.", "{weak}!") + poEntry("sheet:yes", "yes", "jawohl"))
	f.Fuzz(func(t *testing.T, data string) {
		before, _ := compiler.Check(englishRules(rules), germanFile(data))
		if before == nil {
			return
		}
		updated := updateGerman(t, rules, data)
		if strings.Contains(data, "#~") {
			return
		}
		after, _ := withGerman(t, rules, updated)
		for i, text := range before.Texts {
			if got := after.Texts[i].In("de"); got != text.In("de") {
				t.Fatalf("%s was %q and is %q", text.Key, text.In("de"), got)
			}
		}
	})
}
