package randomrules

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A function is a rule, a table or a law.
type function struct {
	name     string
	params   []variable
	result   *typ
	random   bool
	callable bool // it is no law, and has no `require` that callers would have to be proved to meet
	guess    bool // it is a law that need not hold
	table    *table
	sources  []string    // what each rule set says of it, from the base up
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
	rolled   []string // the names in scope that may come from a roll
	ban      ban
	texts    int
	short    bool
}

// awkwardNames are what Go or the generated code might want for themselves.
var awkwardNames = strings.Fields(`a b x rows row dst results range type len int bits slices math t
	total chosen item ok err nil word page optional one_if to_steps eval_f0 f0_results on_step Stärke 値 _x
	roller roll items i n`)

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

// shuffled returns a copy, often in another order.
func shuffled[T any](m *maker, items []T) []T {
	items = slices.Clone(items)
	if !m.oneIn(4) {
		m.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	}
	return items
}

// begin makes up the inputs of a function.
func (m *maker) begin(name string, random bool) *function {
	f := &function{name: name, random: random}
	m.current, m.scope, m.ban = f, nil, noRoll
	count := 1 + m.IntN(4)
	if random {
		count, m.ban = m.IntN(4), noBan
	}
	for range count {
		m.scope = append(m.scope, m.newVariable(pick(m, inputTypes...)))
	}
	f.params = slices.Clone(m.scope)
	return f
}

func (f *function) signature() string {
	var params []string
	for _, p := range f.params {
		params = append(params, p.name+": "+p.typ.name)
	}
	return f.name + "(" + strings.Join(params, ", ") + ")"
}

func (m *maker) function(name string) *function {
	f := m.begin(name, m.IntN(5) < 2)
	f.result, f.callable = pick(m, resultTypes...), !m.oneIn(5)
	switch m.IntN(12) {
	case 0, 1, 2, 3:
		f.result = pick(m, wholeResult, numberResult)
	case 4:
		f.result = listOf(f.result)
	case 5:
		f.result = listOf(pick(m, itemTypes...))
	}
	private := ""
	if f.callable && m.oneIn(8) {
		private = "private "
	}
	f.sources = []string{"\n" + private + m.definition(f)}
	return f
}

// definition makes up a rule or table with the inputs and the result of f.
func (m *maker) definition(f *function) string {
	body := m.steps(f, !f.callable)
	policies, result := []string{"", "first"}, f.result
	switch {
	case result.kind == listKind:
		policies = []string{"all"}
	case result == wholeResult || result == numberResult:
		policies = []string{"min", "max", "sum", "min", "max", "sum", "", "first"}
	}
	if m.short && result.kind != listKind {
		policies = append(policies, "", "first", "first")
	}
	head := "rule"
	if result.kind == listKind && !slices.Contains(itemTypes, result.elem) || !m.oneIn(3) {
		if result.kind == listKind {
			result = result.elem
		}
		f.table = m.newTable(pick(m, policies...), result)
		head = strings.TrimSpace("table " + f.table.policy)
		body += m.lines(f.table, f.table.top, m.rows(f.table))
	} else {
		f.table = nil
		body += "  return " + m.declared(result, m.deep(3)) + "\n"
	}
	if f.random {
		head = "random " + head
	}
	return fmt.Sprintf("%s %s -> %s {\n%s}\n", head, f.signature(), result.name, body)
}

// steps returns `let` lines, perhaps with a `require` among them, and leaves their names in scope.
func (m *maker) steps(f *function, requires bool) (lines string) {
	m.scope, m.rolled = slices.Clone(f.params), nil
	lets := m.IntN(3)
	requireAt := m.IntN(lets + 1)
	for i := range lets + 1 {
		if requires && i == requireAt {
			lines += m.require()
		}
		if i < lets {
			lines += m.let(pick(m, letTypes...))
		}
	}
	return lines
}

func (m *maker) require() string {
	defer m.banning(noRolledValue)()
	return fmt.Sprintf("  require %s or %s %s\n", m.truth(1), m.truth(1), pick(m, "", m.text()))
}

func (m *maker) let(t *typ) string {
	value := m.expr(t, 2)
	v := m.newVariable(t)
	m.scope = append(m.scope, v)
	if m.ban == noBan {
		m.rolled = append(m.rolled, v.name)
	}
	return fmt.Sprintf("  let %s = %s %s\n", v.name, value, pick(m, "", "", m.text()))
}

// call returns a call of an earlier function that suits, or "".
func (m *maker) call(depth int, suits func(*function) bool) string {
	const maxNeeds = 4 // keeps proofs quick
	var callable []*function
	for _, f := range m.accepted {
		if f.callable && (!f.random || m.ban == noBan) && len(f.needs)+len(m.current.needs) < maxNeeds && suits(f) {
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
	firstNamed := pick(m, 0, m.IntN(len(args)+1), len(args))
	tossAll := m.ban == noBan && firstNamed < len(args)-1 // so that the order of the named ones matters
	for i, p := range f.params {
		args[i] = m.declared(p.typ, m.deep(depth-1))
		if tossAll && p.typ.kind != optionalKind {
			args[i] = m.toss(p.typ)
		}
		if i >= firstNamed {
			args[i] = p.name + ": " + args[i]
		}
	}
	args = append(args[:firstNamed], shuffled(m, args[firstNamed:])...)
	return f.name + "(" + strings.Join(args, ", ") + ")"
}

func (m *maker) text() string {
	m.texts++
	return fmt.Sprintf(`"words %c"`, 'a'+m.texts%26)
}
