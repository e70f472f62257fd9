package goname_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/internal/goname"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func check(source string) (*model.RuleSet, []diag.Diagnostic) {
	return compiler.Check([]compiler.File{{Name: "names.rules", Data: []byte("ruleset example language en\n" + source)}}, nil)
}

func TestSpelling(t *testing.T) {
	for name, want := range map[string][2]string{
		"hit_modifier": {"HitModifier", "hitModifier"},
		"žár_Ohně":     {"ŽárOhně", "žárOhně"},
		"ST_bonus":     {"STBonus", "stBonus"},
		"_hidden__one": {"HiddenOne", "hiddenOne"},
		"w1_2":         {"W1_2", "w1_2"},
		"range":        {"Range", "range_"},
		"len":          {"Len", "len_"},
		"攻撃":           {"X攻撃", "攻撃"},
		"_1":           {"X1", "x1"},
		"ßeta":         {"Xßeta", "ßeta"},
		"क्षति":        {"Xकषत", "कषत"},
	} {
		head := model.Head{Name: name}
		rule := &model.Func{Head: head, Params: []*model.Var{{Head: head}}}
		goname.Assign(&model.RuleSet{Decls: []model.Decl{rule}})
		if got := [2]string{rule.GoName, rule.Params[0].GoName}; got != want {
			t.Errorf("%s as a rule and a parameter: got %v, want %v", name, got, want)
		}
	}
}

func TestLanguagesAndPackages(t *testing.T) {
	rules := &model.RuleSet{Head: model.Head{Name: "Sea_Battle"}, Languages: []string{"cs", "pt-BR", "de-LU", "tlh"}}
	goname.Assign(rules)
	got := append(rules.GoLanguages, rules.GoName)
	if diff := cmp.Diff([]string{"Czech", "BrazilianPortuguese", "Language_de_LU", "Language_tlh", "seabattle"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestCollisions(t *testing.T) {
	const rule = "(x: bool) -> bool { return x }\n"
	for source, want := range map[string]string{
		"enum Grade { a_plus, aPlus }":                            "the member `Grade.aPlus` and the member `Grade.a_plus` would both be `GradeAPlus` in Go",
		"record Attack { x: bool }\nrule attack" + rule:           "the rule `attack` and the record `Attack` would both be `Attack` in Go",
		"enum Hit { result }\nrule hit_result" + rule:             "the rule `hit_result` and the member `Hit.result` would both be `HitResult` in Go",
		"enum Hit { values }":                                     "the member `Hit.values` and the enum `Hit` would both need the name `HitValues` in Go",
		"type Dice = 3d6\nrule roll_dice" + rule:                  "the rule `roll_dice` and the dice type `Dice` would both be `RollDice` in Go",
		"record Pair { aB: bool, a_b: bool }":                     "the field `a_b` and the field `aB` would both be `AB` in Go",
		"enum Option { feint, parry }":                            "the enum `Option` would be `Option` in Go, a name that the generated code keeps for its own use",
		"rule polish" + rule:                                      "the rule `polish` would be `Polish` in Go, a name that the generated code keeps for the language of that name",
		"const text = 1\nconst text_value = 2":                    "the constant `text` would be `Text` in Go, a name that the generated code keeps for its own use",
		"const a_b = 1\nconst aB = 2\nconst aB_value = 3\n# free": "the constant `aB` and the constant `a_b` would both be `AB` in Go",
	} {
		_, found := check(source)
		if len(found) != 1 || found[0].Code != diag.GoNameCollision || found[0].Message != want {
			t.Errorf("%s\ngot %v\nwant %s", source, found, want)
			continue
		}
		span, suggested := found[0].Span, strings.Split(found[0].Hint, "`")[1]
		_, renamed, _ := strings.Cut(span.Source.Text[:span.Start]+suggested+span.Source.Text[span.End:], "\n")
		if _, found := check(renamed); len(found) > 0 {
			t.Errorf("the suggestion does not help: %s\n%s", found[0].Message, renamed)
		}
	}
}

func TestNamesThatDoNotCollide(t *testing.T) {
	_, found := check(`
type Damage = 0..10
type Roll = 3d6
section moves
enum Stance { set, ready }
const moves = 2
rule damage(a_b: Damage, aB: Roll, stances: set of Stance) -> int { return a_b + aB + count(stances) }
rule roll(x: Roll) -> int { return x }
`)
	for _, d := range found {
		t.Error(d.Message)
	}
}
