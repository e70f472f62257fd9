package inwords_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func advice(t *testing.T, rules string) []diag.Diagnostic {
	t.Helper()
	files := []compiler.File{{Name: "test.rules", Data: []byte(rules)}}
	result, _ := compiler.Config{Advice: true}.Check(context.Background(), files, nil)
	for _, d := range result.Diagnostics {
		if d.Severity() != diag.Advice {
			t.Fatalf("%s: %s", d.Span.Text(), d.Message)
		}
	}
	return result.Diagnostics
}

func TestFiguresThatTheRuleLacks(t *testing.T) {
	const setting = `ruleset test language %s
const penalty = -4
const unused = 7
const source = "See page 312."
table range(metres: 0..99) -> int {
  | metres || modifier |
  | <= 15  || 0        |
  | > 15   || -8       |
}
random rule shot(skill: 0..99, far: bool) -> number { return %s }
const shot_in_words = "%s"`
	for _, c := range []struct{ language, body, words, stray string }{
		{"en", "skill - 10", "Your skill -6.", "`-6`"},
		{"en", "skill - 10", "Your skill +10.", "`+10`"},
		{"en", "skill - (skill + 10)", "Add +10, or 11, or 11.", "`+10`, `11`"},
		{"en", "skill + penalty", "Take {unused} off.", "`7`"},
		{"en", "skill + penalty", "Add +4.", "`+4`"},
		{"en", "skill + 2", "Add +1.", "`+1`"},
		{"en", "roll(2d6)", "Roll 3d6.", "`3d6`"},
		{"cs", "skill * 1.5", "Násobí se 2,5.", "`2.5`"},
		{"en", "skill - 10", "Your skill -10, or take 10 off.", ""},
		{"en", "skill + (if far then penalty else 0)", "Add {penalty}; never below 0. {source}", ""},
		{"en", "skill + range(skill)", "Past 15 m, that is from 16 or more, -8.", ""},
		{"en", "floor(skill / 5)", "1 point for every 5 kg.", ""},
		{"en", "skill / 2", "50% of the skill, that is 1/2.", ""},
		{"de", "roll(2d6+3) * 1.5", "2W6+3, mal 1,5.", ""},
		{"en", "roll(dice(skill, 10))", "Roll 1d10 for each point.", ""},
		{"en", "skill", "The lower of the two values.", ""},
	} {
		got := ""
		for _, d := range advice(t, fmt.Sprintf(setting, c.language, c.body, c.words)) {
			if d.Code == diag.WordsDisagree {
				got, _, _ = strings.Cut(strings.TrimPrefix(d.Message, "these words say "), ", which")
			}
		}
		if got != c.stray {
			t.Errorf("%s said as %q: got %q, want %q", c.body, c.words, got, c.stray)
		}
	}
}

func TestWordsWithoutTheirRule(t *testing.T) {
	const rule = "ruleset test language en\nrule blind(skill: 0..20) -> int { return skill - 10 }\n"
	got := advice(t, rule+`const blnd_in_words = "Your skill -10."`)
	if len(got) != 1 || got[0].Code != diag.WordsWithoutRule || got[0].Fixes[0].Edits[0].Text != "blind_in_words" {
		t.Errorf("got %v", got)
	}
	if got := advice(t, rule+"# rulec: ignore words-without-rule\nconst all_in_words = \"Have fun.\""); len(got) > 0 {
		t.Errorf("not silenced: %v", got)
	}
}
