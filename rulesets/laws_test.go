// Package rulesets_test shows that the laws of the bundled rule sets catch the errata that they are meant for.
package rulesets_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// An erratum changes one cell or formula. Runs of spaces in the rule files count as one.
type erratum struct{ law, right, wrong string }

var errata = map[string][]erratum{
	"gurps": {
		{"armor_helps", "max(0, basic - armor)", "abs(basic - armor)"},
		{"skill_helps", "| 17 | < 16 ||", "| 17 | > 16 ||"},
		{"criticals_keep_the_odds", "| 17 | - || failure |", "| 17 | - || success |"},
		{"torso_is_easiest", "| groin || -3 |", "| groin || +3 |"},
		{"standing_defends_best", "| kneeling || -2 | -2 | -2 |", "| kneeling || -2 | -2 | +2 |"},
		{"farther_is_harder", "| <= 150 || -11 |", "| <= 150 || -1 |"},
		{"size_offsets_range", "| <= 45 || +8 |", "| <= 40 || +8 |"},
		{"patience_pays", "| >= 4 || accuracy + 3 |", "| >= 4 || 3 |"},
		{"strength_helps", "| 13 || 1d6 | 2d6-1 |", "| 13 || 1d6 | 1d6-1 |"},
		{"limbs_can_be_crippled", "|| floor(ht / 2) + 1 |", "|| floor(ht / 2) |"},
		{"crippling_stuns", "| limbs | > ht / 2 |", "| limbs | >= ht / 2 |"},
		{"death_rolls_add_up", "| left | crossed |", "| left | min(crossed, 1) |"},
		{"blows_never_heal", "|| left | 0 | true |", "|| 0 | 0 | true |"},
	},
	"freebooters": {
		{"toughness_helps", "(toughness + defense))", "(defense - toughness))"},
		{"defending_helps", "| >= 2 || critical |", "| >= 2 || miss |"},
		{"no_perfect_defense", "max_defense_cards = 5", "max_defense_cards = 6"},
		{"cover_helps", "| cover || +1 |", "| cover || -1 |"},
		{"support_helps", "| supporters >= 1 ||", "| supporters == 1 ||"},
		{"closer_hits_harder", "| > range || none |", "| > range || values.high |"},
		{"safe_is_safe", "| false || 0 |\n}\n\nexpect risk_target", "| false || 2 |\n}\n\nexpect risk_target"},
		{"each_zone_has_its_attribute", "| left_arm || left_arm_strength |", "| left_arm || right_arm_strength |"},
		{"panic_leaves_no_choice", "| not rally | situation.panicked", "| not rally, aim | situation.panicked"},
		{"anyone_can_panic", "max_morale = 9", "max_morale = 10"},
		{"below_zero_fails", "| failed || 0 |", "| failed || 1 |"},
	},
}

var (
	spaces = regexp.MustCompile(` +`)
	law    = regexp.MustCompile(`(?ms)^law (\w+).*?^}`)
)

// source joins the files of a rule set.
func source(t *testing.T, dir string) string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.rules"))
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		text.Write(data)
	}
	return spaces.ReplaceAllString(text.String(), " ")
}

func TestAnErratumBreaksEachLaw(t *testing.T) {
	for dir, errata := range errata {
		text := source(t, dir)
		rules := law.ReplaceAllString(text, "")
		for _, match := range law.FindAllStringSubmatch(text, -1) {
			declaration, name := match[0], match[1]
			t.Run(dir+"/"+name, func(t *testing.T) {
				t.Parallel()
				i := slices.IndexFunc(errata, func(e erratum) bool { return e.law == name })
				if i < 0 || strings.Count(rules, errata[i].right) != 1 {
					t.Fatal("the law needs an erratum that fits exactly one place")
				}
				wantBroken(t, strings.Replace(rules, errata[i].right, errata[i].wrong, 1)+declaration)
			})
		}
	}
}

// wantBroken checks that the one law of a rule set is refused, with the input that breaks it.
func wantBroken(t *testing.T, text string) {
	t.Helper()
	files := []compiler.File{{Name: "erratum.rules", Data: []byte(text)}}
	result, err := compiler.Config{SkipExpects: true}.Check(context.Background(), files, nil)
	if err != nil {
		t.Fatal(err)
	}
	shown := func(d diag.Diagnostic) bool { return d.Code == diag.LawBroken && len(d.Example) > 0 }
	if !slices.ContainsFunc(result.Diagnostics, shown) {
		t.Errorf("want %s with an example, got %v", diag.LawBroken, result.Diagnostics)
	}
}
