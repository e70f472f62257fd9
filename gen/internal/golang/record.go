package golang

import (
	"regexp"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A recordCheck names the functions that check a record for all the rules that take it.
type recordCheck struct {
	name string // returns the error; "" where the record cannot be wrong
	// guards say whether there is an error. Go inlines them, which saves a
	// call that costs a short rule a fifth of its time.
	guards    []string
	hasGuards bool // they were looked for
}

func (c *checker) admitRecord(v value, t *model.Record, input string) value {
	check := c.checkOf(t.Decl)
	if check.name == "" {
		return v
	}
	args := []value{v}
	if c.checksByPointer(t) {
		args[0] = v.address()
	}
	refuse := func(err value) {
		c.returnError(c.helper("refusedIn").Call(jen.Lit(c.funcName), jen.Lit(input), err.code))
	}
	if c.exported && len(c.guardsOf(t.Decl)) > 0 {
		wrong := anyOf(mapped(check.guards, func(name string) value { return call(jen.Id(name), truth, args...) }))
		c.addIf(wrong, func() { refuse(call(jen.Id(check.name), nil, args...)) })
		return v
	}
	if !c.isPlain(t) {
		v = variable(c.local("exact"+wordsOf(input)), t)
		c.add(jen.Var().Add(v.code, c.goType(t)))
		args = append(args, v.prefix("&"))
	}
	err := variable(c.local("err"), nil)
	refusal := c.nested(func() { refuse(err) })
	checked := jen.Add(err.code).Op(":=").Add(call(jen.Id(check.name), nil, args...).code)
	c.add(jen.If(checked, jen.Add(err.code).Op("!=").Nil()).Block(refusal...))
	return v
}

func anyOf(tests []value) value {
	result := tests[0]
	for _, test := range tests[1:] {
		result = result.op("||", test)
	}
	return result
}

// checksByPointer leaves a small record in its registers.
func (g *generator) checksByPointer(t *model.Record) bool {
	const small = 64
	return isBulky(t) || g.sizeOf(t) > small
}

func (g *generator) checkedParam(given value, r *model.RecordDecl) jen.Code {
	if g.checksByPointer(r.Type) {
		return jen.Add(given.code).Op("*").Id(r.GoName)
	}
	return jen.Add(given.code).Id(r.GoName)
}

// checkOf declares the check of a record on first use.
func (g *generator) checkOf(r *model.RecordDecl) *recordCheck {
	if check := g.recordChecks[r]; check != nil {
		return check
	}
	c, check := &checker{function: g.newFunction()}, &recordCheck{}
	g.recordChecks[r] = check
	given := variable(c.local("given"), r.Type)
	params := []jen.Code{g.checkedParam(given, r)}
	doc := " returns the error for the first field that is outside its type, or nil."
	var exact value
	if !g.isPlain(r.Type) {
		exact = variable(c.local("exact"), r.Type)
		params = append(params, jen.Add(exact.code).Op("*").Add(g.goType(r.Type)))
		doc += "\nIt copies the record to its second argument, with numerators in place of fractions."
	}
	for _, field := range r.Fields {
		admitted := c.admit(given.dot(field.GoName, field.Type), field.Name)
		if !g.isPlain(r.Type) {
			c.add(jen.Add(exact.dot(field.GoName, nil).code).Op("=").Add(admitted.code))
		}
	}
	if len(c.block) > 0 {
		check.name = g.names.global("check" + r.GoName)
		c.add(jen.Return(jen.Nil()))
		head := docComment(check.name + doc).Func().Id(check.name).Params(params...).Op("*").Id("InputError")
		g.checkDecls = append(g.checkDecls, head.Block(c.block...))
	}
	return check
}

// guardsOf declares the guards of a record on first use. A large record has
// none, nor has one with fractions, which its check must convert anyway.
func (g *generator) guardsOf(r *model.RecordDecl) []string {
	const maxSize = 512
	check := g.checkOf(r)
	if check.hasGuards || !g.isPlain(r.Type) || g.sizeOf(r.Type) > maxSize {
		return check.guards
	}
	check.hasGuards = true
	f := g.newFunction()
	given := variable(f.local("given"), r.Type)
	parts := inlinableParts(f.wrongs(given))
	for _, tests := range parts {
		name := g.names.global("isWrong" + r.GoName)
		doc := name + " reports whether " + check.name + " has an error."
		if len(parts) > 1 {
			doc = name + " asks as much of " + check.name + " as Go will inline."
		}
		lines := jen.Add(tests[0].code)
		for _, test := range tests[1:] {
			lines.Op("||").Line().Add(test.code)
		}
		head := docComment(doc).Func().Id(name).Params(g.checkedParam(given, r)).Bool()
		g.checkDecls, check.guards = append(g.checkDecls, head.Block(jen.Return(lines))), append(check.guards, name)
	}
	return check.guards
}

// wrongs returns the tests of which one holds where a plain value is outside its type.
func (f *function) wrongs(v value) (tests []value) {
	switch t := v.form.(type) {
	case model.BoolType:
	case *model.Number, *model.Enum, *model.Set, *model.DiceType:
		return []value{f.isOutside(v)}
	case *model.Record:
		for _, field := range t.Decl.Fields {
			tests = append(tests, f.wrongs(v.dot(field.GoName, field.Type))...)
		}
	case *model.Optional:
		if is[*model.Enum](t.Elem) {
			return []value{f.isOutside(v)}
		}
		tests = f.wrongs(v.dot("value", t.Elem))
		if !zeroIsValid(t.Elem) {
			return mapped(tests, func(test value) value { return v.dot("ok", truth).op("&&", test) })
		}
	default:
		panic(unhandled.Case(t))
	}
	return tests
}

// inlinableParts counts as Go does: one for each name, number and operator, and for a call what it inlines.
// Beside many tests one call matters little, so those stay in one part.
func inlinableParts(tests []value) (parts [][]value) {
	const budget, inlinedCost, callCost, maxParts = 78, 7, 60, 2
	room := 0
	for _, test := range tests {
		source := test.source()
		cost := 1 + len(goTokens.FindAllString(source, -1)) +
			inlinedCost*strings.Count(source, "IsValid") + callCost*strings.Count(source, "fits")
		if cost > room {
			parts, room = append(parts, nil), budget
		}
		parts[len(parts)-1], room = append(parts[len(parts)-1], test), room-cost
	}
	if len(parts) > maxParts {
		return [][]value{tests}
	}
	return parts
}

var goTokens = regexp.MustCompile(`-?[\pL\pN_]+|[<>=!|&%]+`)
