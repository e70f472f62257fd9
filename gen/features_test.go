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
func TestListsAndDice(t *testing.T) {
	module := newScratchModule(t)
	for _, name := range []string{"lists", "dice"} {
		rules := checked(t, readFile(t, "testdata/"+name+"/"+name+".rules"))
		user := gen.File{Name: "user_test.go", Data: []byte(readFile(t, "testdata/"+name+"/user_test.go"))}
		module.write(name, append(generated(t, rules), user)...)
	}
	module.run(nil, "go", "test", "-vet=all", "./...")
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
