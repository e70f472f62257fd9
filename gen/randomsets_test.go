package gen_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
	"github.com/rulec-lang/rulec/internal/walk"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed of the random rule sets")
	seeds     = flag.Uint64("seeds", 2, "how many random rule sets to try; those with an even seed use others")
)

// madeUp keeps the random rule sets for the next test, as proving them takes most of the time.
var madeUp = map[randomrules.Options]randomrules.Sources{}

// eachRandomSet calls try for each seed. A set whose proofs are skipped may fail when it is run.
func eachRandomSet(t *testing.T, skipProofs bool, try func(seed uint64, sources randomrules.Sources)) {
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		options := randomrules.Options{Seed: seed, Count: 100, House: seed%2 == 0, SkipProofs: skipProofs}
		if madeUp[options] == nil {
			madeUp[options] = randomSet(t, options)
		}
		try(seed, slices.Clone(madeUp[options]))
	}
}

func randomSet(t *testing.T, options randomrules.Options) randomrules.Sources {
	sources, refused := randomrules.RuleSet(options)
	// Nothing keeps the made-up numbers small, or the sums of dice and the proofs short.
	excused := []diag.Code{diag.Overflow, diag.OutOfRange, diag.Limit, diag.Unproven}
	for _, r := range refused {
		if !slices.Contains(excused, r.Code) {
			t.Errorf("seed %d: %s: %s\nat: %s\n%s",
				options.Seed, r.Code, r.Message, r.Span.Text(), strings.Join(r.Sources, "\n----\n"))
		}
	}
	if len(refused) > options.Count/2 {
		t.Errorf("seed %d: %d functions were refused for %d that passed", options.Seed, len(refused), options.Count)
	}
	return sources
}

func modelOf(t *testing.T, sources randomrules.Sources, config compiler.Config, locales ...compiler.File) *model.RuleSet {
	t.Helper()
	rules, d := sources.Check(config, locales...)
	if d != nil {
		line, _ := d.Span.Position()
		t.Fatalf("%s: %s\n%s", d.Code, d.Message, d.Span.Source.Line(line))
	}
	return rules
}

// provedBefore checks a random rule set whose functions have each passed the proofs.
var provedBefore = compiler.Config{SkipProofs: true}

func TestRandomSetsSurviveFormatting(t *testing.T) {
	eachRandomSet(t, false, func(seed uint64, sources randomrules.Sources) {
		before := modelOf(t, sources, provedBefore)
		for level, source := range sources {
			once, diags := dsl.Format("random.rules", []byte(source))
			if twice, _ := dsl.Format("random.rules", once); diags != nil || string(once) != string(twice) {
				t.Fatalf("seed %d: %v; formatted again:\n%s", seed, diags, cmp.Diff(string(once), string(twice)))
			}
			sources[level] = string(once)
		}
		after := modelOf(t, sources, provedBefore)
		if diff := cmp.Diff(outline(before), outline(after)); diff != "" {
			t.Errorf("seed %d: the model has changed:\n%s", seed, diff)
		}
		for _, change := range compiler.Diff(before, after) {
			t.Errorf("seed %d: diff sees a change of %s in %s: %s", seed, change.Kind, change.Name, change.Message)
		}
	})
}

// outline lists the texts, functions and expressions of a model, without their places.
func outline(rules *model.RuleSet) (lines []string) {
	for _, text := range rules.Texts {
		lines = append(lines, text.Key+" "+text.Source)
	}
	for _, f := range append(rules.Funcs(), rules.Laws...) {
		lines = append(lines, fmt.Sprint(f.Name, f.Result, f.Random, f.Private))
		add := func(e model.Expr) bool {
			lines = append(lines, fmt.Sprintln(kindOf(e), e.Type(), detailOf(e)))
			return true
		}
		walk.Func(f, add)
		for _, cell := range cellsOf(f) {
			walk.Expr(cell.Test, add)
		}
	}
	return lines
}

func detailOf(e model.Expr) string {
	switch e := e.(type) {
	case *model.Literal:
		return e.Value.String()
	case *model.Ref:
		return strings.ReplaceAll(e.Var.Name, " ", "")
	case *model.Select:
		return e.Field.Name
	case *model.Operation:
		return string(e.Op)
	case *model.Call:
		return fmt.Sprint(e.Func.Name, e.Order)
	case *model.Compose:
		return fmt.Sprint(e.Order)
	case *model.With:
		return fmt.Sprint(e.Indexes)
	case *model.Convert, *model.If, *model.Comprehension:
	}
	return ""
}

// cellsOf returns the conditions of a table, and none of a rule.
func cellsOf(f *model.Func) (conds []*model.Condition) {
	for i := 0; f.Table != nil && i < len(f.Table.Rows); i++ {
		for _, cell := range f.Table.Rows[i].Cells {
			if cell.Cond != nil {
				conds = append(conds, cell.Cond)
			}
		}
	}
	return conds
}

func TestRandomSetsMakeSheets(t *testing.T) {
	untranslated := []byte("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n")
	locales := []compiler.File{{Name: "cs.po", Data: untranslated}, {Name: "de.po", Data: untranslated}}
	dice := map[string]string{"en": "d6", "cs": "k6", "de": "W6"}
	eachRandomSet(t, false, func(seed uint64, sources randomrules.Sources) {
		rules := modelOf(t, sources, provedBefore, locales...)
		for language, die := range dice {
			for _, markdown := range []bool{false, true} {
				page, err := gen.Sheet(rules, gen.SheetOptions{Language: language, Markdown: markdown})
				if err != nil || !strings.Contains(string(page), "2"+die) || strings.Contains(string(page), "%!") {
					t.Errorf("seed %d: the sheet in %s lacks 2%s, or has a bad format: %v", seed, language, die, err)
				}
			}
		}
	})
}
