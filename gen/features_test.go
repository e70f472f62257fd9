package gen_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
)

// The golden files and expectations hold each package against the evaluator; user_test.go tries the rest.
func TestListsDiceAndRecords(t *testing.T) {
	module := newScratchModule(t)
	for _, name := range []string{"lists", "dice", "records"} {
		rules := checked(t, readFile(t, "testdata/"+name+"/"+name+".rules"))
		user := gen.File{Name: "user_test.go", Data: []byte(readFile(t, "testdata/"+name+"/user_test.go"))}
		module.write(name, append(generated(t, rules), user)...)
	}
	module.run(nil, "go", "test", "-vet=all", "./...")

	decisions, _ := module.try(nil, "go", "build", "-gcflags=-m", "./records")
	for _, front := range []string{"Rested", "Struck", "MayRun"} {
		if !strings.Contains(decisions, "can inline "+front+"\n") {
			t.Errorf("%s is not inlined", front)
		}
	}
}

// Each of these is alone in needing room for more terms than an input has.
func TestLongDice(t *testing.T) {
	const long = "1d2 + 1d3 + 1d4 + 1d6 + 1d8"
	module := newScratchModule(t)
	for name, source := range map[string]string{
		"constant": "const all = " + long,
		"field":    "record Kit { damage: dice }\nconst kits = [Kit{damage: " + long + "}]",
		"result":   "rule all(n: 0..3) -> dice { return " + long + " + n }",
		"sum":      "rule more(d: dice in 0..30) -> dice { return d + 1d7 }\nexpect more(1d2 + 1d3 + 1d4 + 1d6).modifier == 0",
		"expected": "rule same(d: dice in 0..30) -> dice { return d }\nexpect same(1d6) != " + long,
	} {
		files := generated(t, checked(t, "ruleset long language en\n"+source+"\n"))
		test := `package long
import "testing"
func TestParse(t *testing.T) { if _, err := ParseDice("` + long + `"); err != nil { t.Error(err) } }`
		module.write(name, append(files, gen.File{Name: "user_test.go", Data: []byte(test)})...)
	}
	module.run(nil, "go", "test", "./...")
}

func TestNamesOnlyForWhatIsUsed(t *testing.T) {
	const source = `ruleset names language en
type Ability = 4d6kh3
record Dice { best: Ability }
const roller = 1
private const text = 2
private rule some(d: Dice) -> int { return d.best + text }
rule parse_dice(d: Dice) -> int { return some(d) }
law fair() { return roll(1d6) > 0 }
`
	module := newScratchModule(t)
	files := generated(t, checked(t, source))
	module.write("names", files...)
	module.run(nil, "go", "test", "./...")
	if slices.ContainsFunc(files, func(file gen.File) bool { return strings.Contains(file.Name, "some") }) {
		t.Error("a private rule has a golden file")
	}
}

// movedBases finds the same bases under another path.
type movedBases struct{ randomrules.Sources }

func (m movedBases) Find(file, folder string) (*compiler.Base, error) {
	base, err := m.Sources.Find(file, folder)
	if err == nil {
		base.ID, base.Rules[0].Name = "elsewhere"+base.ID, fmt.Sprint("/far/", len(base.Rules[0].Data), ".rules")
	}
	return base, err
}

func TestBytesDoNotDependOnWhereBasesLie(t *testing.T) {
	sources, _ := randomrules.RuleSet(randomrules.Options{Seed: 2, Count: 15, House: true})
	config := compiler.Config{Finder: movedBases{sources}, SkipProofs: true}
	own := []compiler.File{{Name: "house.rules", Data: []byte(sources[len(sources)-1])}}
	moved, _ := config.Check(context.Background(), own, nil)
	here, err := gen.Go(modelOf(t, sources, provedBefore), everyOption)
	there, _ := gen.Go(moved.RuleSet, everyOption)
	if err != nil || len(moved.RuleSet.Bases) != 2 || !reflect.DeepEqual(here, there) {
		t.Error("the packages differ", err, moved.Diagnostics)
	}
}
