package gen_test

import (
	"fmt"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
)

// TestMutants damages random rule sets. Each is refused in whole sentences, or passes through every stage.
func TestMutants(t *testing.T) {
	const perSeed = 100
	passed := 0
	for seed := *firstSeed * perSeed; seed < (*firstSeed+*seeds)*perSeed; seed++ {
		sources := randomrules.Mutant(seed)
		valid, err := tryMutant(sources)
		if err != nil {
			t.Errorf("mutant %d: %v\n%s", seed, err, strings.Join(sources, "\n----\n"))
		}
		if valid {
			passed++
		}
	}
	if passed == 0 {
		t.Error("no mutant was valid")
	}
}

// badlyFilled matches what a wrong or empty argument leaves in a message, outside the code that it quotes.
var (
	badlyFilled = regexp.MustCompile(`%!|<nil>|\S  \S`)
	quotedCode  = regexp.MustCompile("`[^`]*`")
)

func tryMutant(sources randomrules.Sources) (valid bool, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	rules, d := sources.Check(compiler.Config{Advice: true, Info: true})
	if d != nil {
		if d.Hint == "" || badlyFilled.MatchString(quotedCode.ReplaceAllString(d.Message, "code")) {
			return false, fmt.Errorf("the message is %q, and the hint %q", d.Message, d.Hint)
		}
		return false, nil
	}
	if _, err := gen.Go(rules, gen.GoOptions{}); err != nil {
		return true, err
	}
	if _, err := gen.Sheet(rules, gen.SheetOptions{}); err != nil {
		return true, err
	}
	if faults := probedFaults(rules); faults != nil {
		return true, faults[0]
	}
	return true, nil
}
