// Package randomrules makes up rule sets and inputs from a seed, for tests.
package randomrules

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A function is a rule or table that passed the checker.
type function struct {
	name     string
	params   []variable
	result   *typ
	isList   bool
	requires bool // its callers would have to be proved to meet that
	source   string
	needs    []*function // all that it calls, directly or not
}

type variable struct {
	name string
	typ  *typ
}

type maker struct {
	*rand.Rand
	accepted []*function
	current  *function
	scope    []variable
	texts    int
}

// A Refusal is a made-up rule or table that the checker did not take, with all that it calls.
type Refusal struct {
	Source string
	diag.Diagnostic
}

// RuleSet returns a valid rule file with so many rules and tables. Some that it
// makes up overflow or are too hard to prove; those are returned beside it.
func RuleSet(seed uint64, count int) (source string, refused []Refusal) {
	m := &maker{Rand: rand.New(rand.NewPCG(seed, 0))}
	source = prelude
	for len(m.accepted) < count && len(refused) < 10*count {
		f := m.function(fmt.Sprintf("f%d", len(m.accepted)))
		trial := prelude + f.source
		for _, needed := range f.needs {
			trial += needed.source
		}
		rules, found := compiler.Check([]compiler.File{{Name: "random.rules", Data: []byte(trial)}}, nil)
		if i := slices.IndexFunc(found, func(d diag.Diagnostic) bool { return d.Severity() == diag.Error }); i >= 0 {
			refused = append(refused, Refusal{trial[len(prelude):], found[i]})
			continue
		}
		if err := m.exercise(rules, f.name); err != nil {
			missed := diag.Diagnostic{Message: "a fault got past the proofs: " + err.Error()}
			refused = append(refused, Refusal{trial[len(prelude):], missed})
			continue
		}
		m.accepted = append(m.accepted, f)
		source += f.source
	}
	return source, refused
}

func (m *maker) exercise(rules *model.RuleSet, name string) error {
	funcs := rules.Funcs()
	f := funcs[slices.IndexFunc(funcs, func(f *model.Func) bool { return f.Name == name })]
	for range 100 {
		args := Values(m.Rand, f.Params)
		var refusal *compiler.InputError
		if _, err := compiler.NewEvaluator().Call(f, args); err != nil && !errors.As(err, &refusal) {
			return fmt.Errorf("%v: %w", args, err)
		}
	}
	return nil
}

// awkwardNames are what Go or the generated code might want for themselves.
var awkwardNames = strings.Fields(`a b x rows row dst results range type len int bits slices math t
	total chosen item ok err nil word page optional one_if to_steps eval_f0 f0_results on_step Stärke 値 _x`)

func (m *maker) newVariable(t *typ) variable {
	for {
		name := pick(m, awkwardNames...)
		if !slices.ContainsFunc(m.scope, func(v variable) bool { return v.name == name }) {
			return variable{name, t}
		}
	}
}

func pick[T any](m *maker, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *maker) oneIn(n int) bool { return m.IntN(n) == 0 }

func (m *maker) function(name string) *function {
	f := &function{name: name, result: pick(m, resultTypes...)}
	m.current, m.scope = f, nil
	var params []string
	for range 1 + m.IntN(4) {
		p := m.newVariable(pick(m, inputTypes...))
		m.scope, params = append(m.scope, p), append(params, p.name+": "+p.typ.name)
	}
	f.params = slices.Clone(m.scope)

	var body strings.Builder
	for range m.IntN(3) {
		if m.oneIn(5) {
			f.requires = true
			fmt.Fprintf(&body, "  require %s or %s %s\n", m.truth(1), m.truth(1), pick(m, "", m.text()))
			continue
		}
		t := pick(m, letTypes...)
		value := m.expr(t, 2)
		v := m.newVariable(t.inferred())
		m.scope = append(m.scope, v)
		fmt.Fprintf(&body, "  let %s = %s\n", v.name, value)
	}
	head := pick(m, "rule", "rule", "rule", "table", "table", "table first", "table first",
		"table min", "table max", "table sum", "table all")
	switch head {
	case "rule":
		fmt.Fprintf(&body, "  return %s\n", m.expr(f.result, 3))
	case "table min", "table max", "table sum":
		f.result = pick(m, wholeResult, numberResult)
		fallthrough
	default:
		f.isList = head == "table all"
		body.WriteString(m.table(head, f.result))
	}
	signature := fmt.Sprintf("%s(%s) -> %s", name, strings.Join(params, ", "), f.result.name)
	f.source = fmt.Sprintf("\n%s %s {\n%s}\n", head, signature, body.String())
	return f
}

// call returns a call of an earlier function that suits, or "".
func (m *maker) call(depth int, suits func(*function) bool) string {
	const maxNeeds = 4 // keeps proofs quick
	var callable []*function
	for _, f := range m.accepted {
		if !f.requires && len(f.needs)+len(m.current.needs) < maxNeeds && suits(f) {
			callable = append(callable, f)
		}
	}
	if len(callable) == 0 {
		return ""
	}
	f := pick(m, callable...)
	for _, needed := range append(slices.Clone(f.needs), f) {
		if !slices.Contains(m.current.needs, needed) {
			m.current.needs = append(m.current.needs, needed)
		}
	}
	args := make([]string, len(f.params))
	firstNamed := m.IntN(2 * len(args))
	for i, p := range f.params {
		args[i] = m.expr(p.typ, depth-1)
		if i >= firstNamed {
			args[i] = p.name + ": " + args[i]
		}
	}
	return f.name + "(" + strings.Join(args, ", ") + ")"
}

func (m *maker) text() string {
	m.texts++
	return fmt.Sprintf(`"words %c"`, 'a'+m.texts%26)
}
