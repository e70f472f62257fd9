package compiler

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/compiler/model"
)

// outcomes spells out what a function does with each input.
func outcomes(f *model.Func) map[string]string {
	all := map[string]string{}
	ev := NewEvaluator()
	for _, input := range everyInput(f) {
		result, err := ev.Call(f, input)
		all[model.ListValue(input).String()] = spelled(result)
		if _, refused := err.(*InputError); err != nil && !refused {
			panic(err)
		}
	}
	return all
}

func spelled(v model.Value) string {
	if v == nil {
		return "refused"
	}
	return v.String()
}

func TestDiffAgreesWithBruteForce(t *testing.T) {
	changed, unchanged := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		oldText, parts := writeRules(seed, true, 0)
		newText, _ := writeRules(seed, true, 1+int(rapid.Uint64().Draw(t, "edit")*0x9e3779b97f4a7c15>>40)%max(parts, 1))
		old, _ := Check([]File{{"old.rules", []byte(oldText)}}, nil)
		now, _ := Check([]File{{"new.rules", []byte(newText)}}, nil)
		if old == nil || now == nil || oldText == newText {
			return
		}
		changes := Diff(old, now)
		for i, f := range now.Funcs() {
			was, is := outcomes(old.Funcs()[i]), outcomes(f)
			differs := false
			for input := range was {
				differs = differs || was[input] != is[input]
			}
			at := slices.IndexFunc(changes, func(c Change) bool { return c.Name == f.Name })
			if differs != (at >= 0) {
				t.Fatalf("%s\n%s\n%s differs: %v, but the changes are %v", oldText, newText, f.Name, differs, changes)
			}
			if !differs {
				unchanged++
				continue
			}
			changed++
			change, input := changes[at], "["
			for i, binding := range change.Example {
				input += ", "[:min(2*i, 2)] + binding.Text
			}
			if input += "]"; change.Kind != ChangeBehavior || was[input] != spelled(change.Old) || is[input] != spelled(change.New) || was[input] == is[input] {
				t.Fatalf("%s\n%s\n%v, but %s gave %s and gives %s", oldText, newText, change, input, was[input], is[input])
			}
		}
	})
	// Under -short, rapid runs a fifth of its checks.
	if !testing.Short() && (changed < 50 || unchanged < 50) {
		t.Errorf("only %d changed and %d unchanged functions were compared", changed, unchanged)
	}
}
