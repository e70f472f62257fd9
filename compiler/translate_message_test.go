package compiler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

const (
	messageParts = `enum Part "Part" { head "head", arm "arm", leg "leg" }` + "\nconst malus = -4\n"
	wounded      = "{who} takes {points, plural, one {# point} other {# points}} to the {part}."
	czechWounded = "{who} {she, select, true {dostala} other {dostal}} " +
		"{points, plural, one {# bod} few {# body} other {# bodů}} do {part, form, gen}."
)

func messageRules(source string) string {
	const inputs = "who: name, she: bool, part: Part, points: 1..99, metres: 0..9 step 0.5, blow: dice"
	return fmt.Sprintf("%smessage m(%s) = %q", messageParts, inputs, source)
}

func checkMessage(source, language, data string) (*model.RuleSet, []diag.Diagnostic) {
	return compiler.Check(englishRules(messageRules(source)), []compiler.File{{Name: language + ".po", Data: []byte(data)}})
}

// say renders the message for Eva, 1.5 metres and 2d6+1.
func say(rs *model.RuleSet, language string, she bool, part int, points int64) string {
	m := rs.Messages[0]
	blow := &model.DiceValue{Terms: []model.DiceTerm{{Count: 2, Sides: 6}}, Modifier: 1}
	return m.In(language, &model.Text{Source: "{Eva}"}, model.Bool(she), m.Params[2].Type.(*model.Enum).Members[part],
		model.NewRat(points, 1), model.NewRat(3, 2), blow)
}

func TestMessagesAreRendered(t *testing.T) {
	const (
		shot      = "{blow} at {metres} m: {part, select, other {0} head {{malus}}}, {she}, {points, plural, other {#} one {#!} =1 {one}}"
		czechShot = "{blow} na {metres, plural, one {# metr} few {# metry} many {# metru} other {# metrů}}: " +
			"{part, select, head {{malus}} other {0}}, {she}, {points}"
	)
	labels := poEntry("Part.head", "head", "hlava") + poEntry("Part.arm", "arm", "paže") +
		poEntry("Part.head#gen", "head", "hlavy")
	for _, c := range []struct {
		source, translation, language string
		she                           bool
		part                          int
		points                        int64
		want                          string
	}{
		{wounded, czechWounded, "en", false, 0, 1, "{Eva} takes 1 point to the head."},
		{wounded, czechWounded, "cs", true, 0, 3, "{Eva} dostala 3 body do hlavy."},
		{wounded, czechWounded, "cs", false, 1, 22, "{Eva} dostal 22 bodů do paže."}, // the form is missing
		{wounded, "", "cs", false, 0, 3, "{Eva} takes 3 points to the head."},
		{shot, czechShot, "en", true, 0, 1, "2d6+1 at 1.5 m: -4, yes, one"},
		{shot, czechShot, "cs", false, 2, 1, "2k6+1 na 1,5 metru: 0, ne, 1"},
	} {
		rs, found := checkMessage(c.source, "cs", labels+poEntry("m", c.source, c.translation))
		if rs == nil {
			t.Fatalf("%s: %+v", c.translation, found)
		}
		if got := say(rs, c.language, c.she, c.part, c.points); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAMessageIsHeldAgainstItsSource(t *testing.T) {
	const (
		aimed  = "{part, select, head {-4} arm {-2} other {0}}"
		points = "{points, plural, one {a point} other {# points}}"
	)
	for _, c := range []struct{ source, language, translation, want string }{
		{"{woh}", "de", "", "error unknown-name"},
		{"{who, plural, one {a} other {b}}", "de", "", "error plural-forms"},
		{"{points, select, other {b}}", "de", "", "error placeholder-mismatch"},
		{"{who} falls", "de", "Er fällt", "error placeholder-mismatch"},
		{"{who} falls", "de", "{who} fällt {metres} tief", "error placeholder-mismatch"},
		{"{who} falls", "de", "{who, form, gen} Fall", "error placeholder-mismatch"},
		{"{who} fell", "cs", "{who} {she, select, true {spadla} false {spadl}}", ""},
		{"{who} fell", "cs", "{who} {she, select, true {spadla}}", "error placeholder-mismatch"},
		{"{she, select, true {her} other {his}} arm", "de", "{she, select, false {sein} other {ihr}} Arm", ""},
		{"{she, select, true {her} other {his}} arm", "cs", "svou paži", "advice placeholder-mismatch"},
		{"{part}", "de", "{part, select, head {Kopf} other {{part}}}", ""},
		{aimed, "de", "{part, select, leg {0} arm {−2} head {−4}}", ""},
		{aimed, "de", "{part, select, Kopf {-4} arm {-2} other {0}}", "error placeholder-mismatch"},
		{aimed, "de", "{part, select, head {-2} arm {-4} other {0}}", "error number-drift"},
		{"{part, select, head {a} arm {b} other {c}}", "de", "{part, select, head {x} other {y}}", "error placeholder-mismatch"},
		{points, "de", "{points, plural, one {ein Punkt} other {# Punkte}}", ""},
		{points, "cs", "{points, plural, one {# bod} other {# bodů}}", "error plural-forms"},
		{points, "ru", "{points, plural, one {очко} few {#} many {#} other {#}}", "error placeholder-mismatch"}, // 21
		{"{metres} m", "cs", "{metres, plural, one {# metr} few {# metry} other {# metrů}}", "error plural-forms"},
		{"{blow}-2", "de", "{blow} 2", "error number-drift"},
	} {
		if got := advised(t, messageRules(c.source), c.language, poEntry("m", c.source, c.translation)); got != c.want {
			t.Errorf("%q as %q: got %q, want %q", c.source, c.translation, got, c.want)
		}
	}
}

func TestTranslateAddsTheFormsThatALanguageAsksFor(t *testing.T) {
	rs, _ := compiler.Check(englishRules(messageRules(wounded)), nil)
	update := func(czech string) (cs, de compiler.Translation) {
		files := []compiler.File{{Name: "cs.po", Data: []byte(czech)}, {Name: "de.po"}}
		updated, _, _ := compiler.Translate(rs, files, "")
		return updated[0], updated[1]
	}
	cs, de := update(poEntry("m", wounded, czechWounded))
	if got := strings.Count(string(cs.Data), `#gen"`); got != 3 || strings.Contains(string(de.Data), "#gen") {
		t.Fatalf("%d forms in\n%s", got, cs.Data)
	}
	lacks := func(d diag.Diagnostic) bool { return strings.Contains(d.Message, "\"arm\" lacks its form `gen`") }
	if !slices.ContainsFunc(cs.Findings, lacks) || cs.Missing != de.Missing+2 {
		t.Errorf("%d and %d missing: %+v", cs.Missing, de.Missing, cs.Findings)
	}

	// The work on one form is kept, and never offered for another.
	cs, _ = update(poEntry("m", wounded, strings.Replace(czechWounded, "gen", "dat", 1)) + poEntry("Part.head#gen", "head", "hlavy"))
	if data := string(cs.Data); strings.Count(data, "hlavy") != 1 || !strings.Contains(data, `#~ msgstr "hlavy"`) {
		t.Error(data)
	}
}

func TestTheSourceLanguageKeepsItsFormsInItsOwnFile(t *testing.T) {
	const source = "the {part, form, plural}"
	rs, found := compiler.Check(englishRules(messageRules(source)), nil)
	if len(found) != 1 || found[0].Code != diag.MissingTranslation || found[0].Span.Text() != `"`+source+`"` {
		t.Fatalf("got %+v", found)
	}
	updated, _, _ := compiler.Translate(rs, nil, "")
	if len(updated) != 1 || updated[0].Name != "en.po" || updated[0].Missing != 3 {
		t.Fatalf("got %+v", updated)
	}
	rs, _ = checkMessage(source, "en", poEntry("Part.arm#plural", "arm", "arms"))
	if got := say(rs, "en", false, 1, 1); got != "the arms" {
		t.Errorf("got %q", got)
	}
}

func TestDiceAndListsInTexts(t *testing.T) {
	const constants = "const blow = 2d6+1\nconst steps = [1, 2.5]\nrecord P { a: int }\nconst ps = [P{a: 1}]\n"
	rs, _ := withGerman(t, constants+`const c = "{blow}; {steps}"`, poEntry("c", "{blow}; {steps}", "{steps}; {blow}"))
	if got := rs.Texts[len(rs.Texts)-1].In("de"); got != "1, 2,5; 2W6+1" {
		t.Errorf("got %q", got)
	}
	if got := advised(t, constants+`const c = "{ps}"`, "de", ""); got != "error type-mismatch" {
		t.Errorf("a list of records: got %q", got)
	}
}

// FuzzMessageTranslations checks that any translation is refused or can be rendered and updated.
func FuzzMessageTranslations(f *testing.F) {
	f.Add(czechWounded)
	f.Add("{who} {part, select, head {{points, plural, =1 {} one {#} few {#} other {#}}} other {{part} {points}}}")
	f.Fuzz(func(t *testing.T, translation string) {
		data := poEntry("m", wounded, translation)
		if rs, _ := checkMessage(wounded, "cs", data); rs != nil {
			say(rs, "cs", true, 2, 5)
			updateGerman(t, messageRules(wounded), data)
		}
	})
}
