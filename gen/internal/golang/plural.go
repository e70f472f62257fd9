package golang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/internal/cldr"
)

// pluralFuncs holds the tags of the languages whose plural rule is used.
type pluralFuncs map[string]bool

func (p pluralFuncs) use(tag string) *jen.Statement {
	p[tag] = true
	return jen.Id(pluralName(tag))
}

// pluralName has an underscore before a letter, as no name from a rule file has.
func pluralName(tag string) string { return "plural_" + strings.ReplaceAll(tag, "-", "_") }

func (p pluralFuncs) decls() []jen.Code {
	var tags []string
	for tag := range p {
		tags = append(tags, tag)
	}
	slices.Sort(tags)
	return mapped(tags, pluralDecl)
}

func pluralDecl(tag string) jen.Code {
	var cases []switchCase
	for _, c := range cldr.PluralOf(tag) {
		holds := joinAll("||", c.Alternatives, func(all []cldr.Relation) value { return joinAll("&&", all, relation) })
		cases = append(cases, switchCase{holds.code, []jen.Code{jen.Return(jen.Lit(string(c.Category)))}})
	}
	cases = append(cases, switchCase{body: []jen.Code{jen.Return(jen.Lit(string(cldr.Other)))}})
	summary := fmt.Sprintf("%s returns the plural form of a number, by the rule of the Unicode CLDR.", pluralName(tag))
	return docComment(summary).Func().Id(pluralName(tag)).Params(jen.Id("o").Id("pluralOperands")).String().
		Block(switchOrDefault(jen.Null(), cases)...)
}

func relation(r cldr.Relation) value {
	operand := variable("o", nil).dot(string(r.Operand), nil)
	if r.Modulus != 0 {
		operand = operand.op("%", whole(int64(r.Modulus), nil))
	}
	equal, atLeast, atMost, both, either := "==", ">=", "<=", "&&", "||"
	if r.Negated {
		equal, atLeast, atMost, both, either = "!=", "<", ">", "||", "&&"
	}
	return joinAll(either, r.Ranges, func(ends cldr.Range) value {
		low, high := whole(int64(ends.Low), nil), whole(int64(ends.High), nil)
		if ends.Low == ends.High {
			return operand.compare(equal, low)
		}
		return operand.compare(atLeast, low).op(both, operand.compare(atMost, high))
	})
}

func joinAll[T any](operator string, items []T, test func(T) value) value {
	result := test(items[0])
	for _, item := range items[1:] {
		result, _ = result.join(operator, test(item))
	}
	return result
}
