package compiler_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// advised returns the severity and code of each diagnostic but those of missing translations.
func advised(t *testing.T, rules, language, data string) string {
	t.Helper()
	files := []compiler.File{{Name: language + ".po", Data: []byte(data)}}
	result, err := compiler.Config{Advice: true}.Check(context.Background(), englishRules(rules), files)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, d := range result.Diagnostics {
		if d.Code != diag.MissingTranslation {
			got = append(got, fmt.Sprint(d.Severity(), " ", d.Code))
		}
	}
	return strings.Join(got, ", ")
}

func TestAdviceOnOneEntry(t *testing.T) {
	const (
		steps  = "Take your skill. Add the size of the target. Add any cover that it has."
		plural = "{n, plural, one {# turn} other {# turns}}"
	)
	for _, c := range []struct{ source, language, translation, want string }{
		{"The target must be in sight.", "de", "The target must be in sight.", "advice untranslated"},
		{"Příruční zbraň", "de", "Příruční zbraň", "advice untranslated"},
		{"Karate", "de", "Karate", ""},
		{"The target must be in sight.", "en_GB", "The target must be in sight.", ""},
		{"Neck", "de", "TODO", "advice untranslated"},
		{"ALL", "es", "TODO", ""},
		{"Aim.\nRoll.\nCount.", "de", "Ziele.\nZähle.", "advice lost-step"},
		{steps, "de", "Nimm deine Fertigkeit. Addiere die Deckung des Ziels.", "advice lost-step"},
		{steps, "de", "Nimm deine Fertigkeit und addiere Größe und Deckung des Ziels dazu.", ""},
		{"Roll 3d6.", "de", "Würfle 3k6.", "advice dice-letter"},
		{"Roll a d20.", "cs", "Hoď W20.", "advice dice-letter"},
		{"Roll 3d6.", "de", "Würfle 3w6.", ""},
		{"Roll 3d6.", "fr", "Lance 3D6.", ""},
		{"At most {n} cards.", "de", "Mindestens {n} Karten.", "advice number-drift"},
		{"-{n} to hit", "de", "um {n} erschwert", ""},
		{"{n} m", "de", "{n} cm", "error number-drift"},
		// What CLDR 32 accepted is at worst advice.
		{plural, "mt", "{n, plural, one {#} few {#} many {#} other {#}}", "advice plural-forms"},
		{plural, "be@latin", "{n, plural, other {#}}", "advice plural-forms"},
		{plural, "he", "{n, plural, one {#} two {#} other {#}}", ""},
		{plural, "he", "{n, plural, one {#} other {#}}", "error plural-forms"},
	} {
		rules, entry := fmt.Sprintf("const n = 3\nconst c = %q", c.source), poEntry("c", c.source, c.translation)
		if got := advised(t, rules, c.language, entry); got != c.want {
			t.Errorf("%q as %q: got %q, want %q", c.source, c.translation, got, c.want)
		}
		if code, isAdvice := strings.CutPrefix(c.want, "advice "); isAdvice {
			if got := advised(t, rules, c.language, "# rulec: ignore "+code+"\n"+entry); got != "" {
				t.Errorf("%q: the comment leaves %s", c.translation, got)
			}
		}
	}
}

func TestTheDiceLetterIsThatOfTheSheet(t *testing.T) {
	data := poEntry("sheet:die", "d", "D") + poEntry("c", "3d6", "3d6")
	if got := advised(t, `const c = "3d6"`, "de", data); got != "" {
		t.Error(got)
	}
}

func TestAdviceOnTwoEntries(t *testing.T) {
	const rules = `enum A { x "Guard", y "Watch" }` + "\n" + `enum B { x "guard" }`
	for _, c := range []struct{ comment, x, y, other, want string }{
		{"", "Wache", "Wacht", "wache", ""},
		{"", "Wache", "wache", "Wache", "advice same-label"},
		{"", "Wache", "Wacht", "Deckung", "advice inconsistent-term"},
		{"# rulec: ignore same-label, inconsistent-term\n", "Wache", "Wache", "Deckung", ""},
	} {
		data := c.comment + poEntry("A.x", "Guard", c.x) + poEntry("A.y", "Watch", c.y) + poEntry("B.x", "guard", c.other)
		if got := advised(t, rules, "de", data); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
	if got := advised(t, `enum A { x "Guard", y "Guard" }`, "de", ""); got != "advice same-label" {
		t.Errorf("in the rule file: got %q", got)
	}
}

func TestAdviceNeverHidesAnError(t *testing.T) {
	var rules, data strings.Builder
	for i := range 200 {
		fmt.Fprintf(&rules, "const c%d = \"at most 4\"\n", i)
		data.WriteString(poEntry(fmt.Sprint("c", i), "at most 4", "mindestens 4"))
	}
	last := poEntry("last", "4", "5")
	_, found := compiler.Check(englishRules(rules.String()+`const last = "4"`), germanFile(data.String()+last))
	if d := found[len(found)-1]; len(found) != 2 || !strings.Contains(d.Message, "says 5 where") {
		t.Errorf("got %d diagnostics, the last %q", len(found), d.Message)
	}
}

func TestAnIgnoreCommentInProseExcusesEveryFigure(t *testing.T) {
	for _, remark := range []string{"", ", as agreed", ` "deux"`, " (2)", " 2 = deux", "\u00a0ok"} {
		data := "# rulec: ignore number-drift" + remark + "\n" + poEntry("c", "2 hexes", "deux cases")
		if got := advised(t, `const c = "2 hexes"`, "fr", data); got != "" {
			t.Errorf("%q: got %s", remark, got)
		}
	}
}

func TestTheNamesOfPrivateThingsNeedNoTranslation(t *testing.T) {
	const rules = "private const fixture = 1\nprivate const shown = 2 \"Shown\"\nprivate rule helper() -> int { return 1 }"
	data := updateGerman(t, rules, "")
	if strings.Contains(data, `"fixture"`) || strings.Contains(data, `"helper"`) || !strings.Contains(data, `"shown"`) {
		t.Error(data[strings.Index(data, "#. the title"):])
	}
}

func BenchmarkCheck10000Translations(b *testing.B) {
	var rules, data strings.Builder
	for i := range 10_000 {
		source := fmt.Sprintf("A prone target of kind %d is -3 to hit, and half as fast.", i)
		translation := fmt.Sprintf("Ein liegendes Ziel der Art %d wird mit −3 getroffen und ist halb so schnell.", i)
		fmt.Fprintf(&rules, "const c%d = %q\n", i, source)
		data.WriteString(poEntry(fmt.Sprint("c", i), source, translation))
	}
	b.ResetTimer()
	for range b.N {
		withGerman(b, rules.String(), data.String())
	}
}
