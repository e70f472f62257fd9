package golang

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A precedence is Go's. jennifer adds no parentheses, so values carry theirs.
type precedence int

const (
	composite precedence = iota // a struct literal needs parentheses in a condition
	disjunction
	conjunction
	comparison
	additive
	multiplicative
	prefixed
	primary
)

var precedences = map[string]precedence{
	"||": disjunction, "&&": conjunction,
	"==": comparison, "!=": comparison, "<": comparison, "<=": comparison, ">": comparison, ">=": comparison,
	"+": additive, "-": additive, "|": additive,
	"*": multiplicative, "/": multiplicative, "%": multiplicative,
	"&": multiplicative, "<<": multiplicative, ">>": multiplicative,
}

// A value is a Go expression without effects.
type value struct {
	code       jen.Code
	precedence precedence
	form       model.Type // nil for what the rule language has no type for
	cheap      bool       // may be written twice
	constant   bool       // in Go's sense
	scaled     int64      // of a constant number
	negation   *value     // of a truth value, where it is better than a `!` in front
	pointer    *value     // where the value is what that points to
	braces     jen.Code   // of a struct literal, without its type
	terms      []term     // of a comparison, or a chain of && or ||
	origin     *origin    // of a variable that was made for this one use
}

// A term is an operand of && or ||, as go vet sees it.
type term struct {
	text    string
	subject string // `x ==` or `x !=`, where the other side is a constant
}

// known looks up a key that must be there.
func known[K comparable, V any](table map[K]V, key K) V {
	v, ok := table[key]
	if !ok {
		panic(unhandled.Case(key))
	}
	return v
}

func variable(name string, form model.Type) value {
	return value{code: jen.Id(name), precedence: primary, form: form, cheap: true}
}

// pointedTo returns what a variable points to, which has its form.
func pointedTo(pointer value) value {
	v := pointer.prefix("*")
	v.pointer, v.cheap = &pointer, true
	return v
}

// address takes a variable, a field or a literal.
func (v value) address() value {
	if v.pointer != nil {
		return *v.pointer
	}
	return value{code: jen.Op("&").Add(v.code), precedence: prefixed}
}

func whole(n int64, form model.Type) value {
	v := constantValue(jen.Id(strconv.FormatInt(n, 10)), form)
	v.scaled = n
	if n < 0 {
		v.precedence = prefixed
	}
	return v
}

func call(callee *jen.Statement, form model.Type, args ...value) value {
	return value{code: callee.Call(codes(args)...), precedence: primary, form: form}
}

func codes(values []value) []jen.Code {
	list := make([]jen.Code, len(values))
	for i, v := range values {
		list[i] = v.code
	}
	return list
}

// element returns v for an array or slice literal, where gofmt -s wants no type repeated.
func (v value) element() jen.Code {
	if v.braces != nil {
		return v.braces
	}
	return v.code
}

// within returns v as an operand of something that binds as tightly as p.
func (v value) within(p precedence) *jen.Statement {
	if v.precedence < p {
		return jen.Parens(v.code)
	}
	return jen.Add(v.code)
}

func (v value) dot(name string, form model.Type) value {
	if v.pointer != nil {
		v = *v.pointer
	}
	return value{code: v.within(primary).Dot(name), precedence: primary, form: form, cheap: v.cheap}
}

func (v value) method(name string, form model.Type, args ...value) value {
	return call(v.within(primary).Dot(name), form, args...)
}

func (v value) at(index value, form model.Type) value {
	return value{code: v.within(primary).Index(index.code), precedence: primary, form: form}
}

// op applies a binary operator whose result has the form of v.
func (v value) op(operator string, right value) value {
	p := known(precedences, operator)
	return value{code: v.within(p).Op(operator).Add(right.within(p + 1)), precedence: p, form: v.form}
}

func (v value) plus(n int64) value {
	switch {
	case n > 0:
		return v.op("+", whole(n, v.form))
	case n < 0:
		return v.op("-", whole(-n, v.form))
	}
	return v
}

func (v value) times(n int64) value {
	switch n {
	case 1:
		return v
	case -1:
		return v.prefix("-")
	}
	if v.precedence == multiplicative {
		return v.op("*", whole(n, v.form))
	}
	return whole(n, v.form).op("*", v)
}

func (v value) prefix(operator string) value {
	return value{code: jen.Op(operator).Add(v.within(primary)), precedence: prefixed, form: v.form}
}

var opposites = map[string]string{
	"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "&&": "||", "||": "&&",
}

func (v value) compare(operator string, right value) value {
	build := func(operator string) *value {
		code := v.within(additive).Op(operator).Add(right.within(additive))
		result := value{code: code, precedence: comparison, form: truth}
		switch {
		case operator != "==" && operator != "!=":
		case right.constant:
			result.terms = []term{{result.text(), v.text() + operator}}
		case v.constant:
			result.terms = []term{{result.text(), right.text() + operator}}
		}
		return &result
	}
	result, opposite := build(operator), build(known(opposites, operator))
	result.negation, opposite.negation = opposite, result
	return *result
}

func (v value) not() value {
	if v.negation != nil {
		return *v.negation
	}
	result := v.prefix("!")
	result.negation = &v
	return result
}

// chain joins truth values with && or ||. It reports false where go vet would
// call the result redundant or suspect, as authors may well write it.
func (v value) chain(operator string, right value) (value, bool) {
	result, clean := v.join(operator, right)
	if opposite, clean := v.not().join(known(opposites, operator), right.not()); clean {
		result.negation, opposite.negation = &opposite, &result
	}
	return result, clean
}

func (v value) join(operator string, right value) (value, bool) {
	p := known(precedences, operator)
	result := value{code: v.within(p).Op(operator).Add(right.within(p)), precedence: p, form: model.BoolType{}}
	result.terms = slices.Clone(v.termsIn(p))
	exclusive := known(map[string]string{"&&": "==", "||": "!="}, operator)
	for _, next := range right.termsIn(p) {
		if slices.ContainsFunc(result.terms, func(t term) bool {
			return t.text == next.text || t.subject == next.subject && strings.HasSuffix(t.subject, exclusive)
		}) {
			return result, false
		}
		result.terms = append(result.terms, next)
	}
	return result, true
}

func (v value) termsIn(p precedence) []term {
	if v.terms != nil && (v.precedence == p || v.precedence == comparison) {
		return v.terms
	}
	return []term{{text: v.text()}}
}

// text returns the source of v, for telling whether two values are written alike.
func (v value) text() string {
	file := jen.NewFile("_")
	file.NoFormat = true
	file.Add(v.code)
	var source strings.Builder
	_ = file.Render(&source) // only formatting can fail
	return source.String()
}

// source is text without the package clause that jennifer puts first.
func (v value) source() string {
	_, source, _ := strings.Cut(v.text(), "\n")
	return strings.TrimSpace(source)
}
