package randomrules

import "fmt"

// truisms hold of any two values of a type.
var truisms = []struct {
	typ  *typ
	text string
}{
	{wholeResult, "mod(%[1]s, 5) in 0..4 and max(%[1]s, %[2]s) >= %[2]s"},
	{numberResult, "%[1]s < %[2]s or %[1]s >= %[2]s"},
	{size, "(%[1]s < %[2]s) == (rank(%[1]s) < rank(%[2]s))"},
	{plain, "(%[1]s with {level: %[2]s.level}).level == %[2]s.level"},
	{anyDice, "(%[1]s + %[2]s).modifier == %[1]s.modifier + %[2]s.modifier"},
	{listOf(wholeResult), "count(%[1]s + %[2]s) >= count(highest(%[1]s, 2))"},
	{listOf(size), "all(each in members(%[1]s + %[2]s) for each in %[2]s)"},
}

// law returns a truism, or a guess that the proofs must refuse unless it holds.
func (m *maker) law(name string) *function {
	f := m.begin(name, m.oneIn(2))
	f.guess = m.oneIn(2)
	body, claim := m.steps(f, f.guess && m.oneIn(2)), "" // perhaps no input meets the `require`
	if f.guess {
		claim = m.truth(2) + " or " + m.truth(2)
	} else {
		truism := pick(m, truisms...)
		body += m.let(truism.typ) + m.let(truism.typ)
		claim = fmt.Sprintf(truism.text, m.scope[len(m.scope)-2].name, m.scope[len(m.scope)-1].name)
	}
	f.sources = []string{fmt.Sprintf("\nlaw %s %s {\n%s  return %s\n}\n", f.signature(), m.text(), body, claim)}
	return f
}
