package compiler

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/rulec-lang/rulec/compiler/internal/verify"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Each figure of a rule set is changed in turn, which a cache that overlooked some part of the model would miss.
func TestACacheChangesNoResult(t *testing.T) {
	spelled := func(diags []diag.Diagnostic) (all []string) {
		for _, d := range diags {
			all = append(all, fmt.Sprint(d.Span.Start, d.Code, d.Message, d.Example))
		}
		return all
	}
	const mostEdits = 25
	changedVerdicts := 0
	for seed := range uint64(12) {
		text, _ := writeRules(seed, true, -1)
		if seed%2 == 1 {
			text = writeGame(seed, true)
		}
		cached := Config{Advice: true, Cache: new(Cache)}
		first := spelled(checkWith(t, cached, text).Diagnostics)
		figures := regexp.MustCompile(`\b\d+\b`).FindAllStringIndex(text, -1)
		for i := 0; i < len(figures); i += 1 + len(figures)/mostEdits {
			start, end := figures[i][0], figures[i][1]
			n, _ := strconv.Atoi(text[start:end])
			edited := text[:start] + strconv.Itoa(n+3) + text[end:]
			want := spelled(checkWith(t, Config{Advice: true}, edited).Diagnostics)
			if got := spelled(checkWith(t, cached, edited).Diagnostics); !slices.Equal(got, want) {
				t.Fatalf("%s\nwith the cache: %q\nwithout: %q", edited, got, want)
			}
			if len(want) != len(first) {
				changedVerdicts++
			}
		}
	}
	if changedVerdicts < 20 {
		t.Errorf("only %d edits changed a verdict", changedVerdicts)
	}
}

func TestACacheSparesTheProofsThatAnEditDoesNotReach(t *testing.T) {
	memo := new(verify.Memo)
	prove := func(ctx context.Context, above string, cap int) (codes []diag.Code, steps int64) {
		rs := checkWith(t, Config{SkipProofs: true}, fmt.Sprintf(`%s
const cap = %d
rule capped(x: 0..9) -> int { return min(x, cap) }
law small(x: 0..9) { return capped(x) + x <= 14 }`, above, cap)).RuleSet
		diags, steps := verify.Proofs(ctx, verify.Subject{RuleSet: rs, Memo: memo})
		return codesOf(diags), steps
	}
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	prove(cancelled, "", 5)
	if codes, steps := prove(context.Background(), "", 5); codes != nil || steps == 0 {
		t.Errorf("the first proofs gave %v in %d steps", codes, steps)
	}
	if codes, steps := prove(context.Background(), "const other = 1\n# A comment.", 5); codes != nil || steps != 0 {
		t.Errorf("after an edit elsewhere, the proofs gave %v in %d steps", codes, steps)
	}
	if codes, _ := prove(context.Background(), "", 6); !slices.Equal(codes, []diag.Code{diag.LawBroken}) {
		t.Errorf("after an edit of a callee's constant, the proofs gave %v", codes)
	}
}
