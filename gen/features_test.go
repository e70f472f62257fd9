package gen_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/gen"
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
