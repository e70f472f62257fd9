package golang

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/goword"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// namedRange returns the numbers of a named range type, and else nil.
func namedRange(d model.Decl) *model.Number {
	if alias, ok := d.(*model.Alias); ok {
		if t, ok := alias.Type.(*model.Number); ok && t.Kind == model.Bounded && t.Rolled == nil && t.Deck == nil {
			return t
		}
	}
	return nil
}

func rangeName(d model.Decl) string { return goword.Exported(d.Heading().Name) + "Range" }

// rangeDecls returns a value for each named range, and a Validate method for each record.
func (g *generator) rangeDecls() (decls []jen.Code) {
	g.helper("IntRange")
	g.helper("FloatRange")
	for _, d := range g.rules.Decls {
		if t := namedRange(d); t != nil {
			decls = append(decls, g.rangeDecl(d, t))
		}
		if record, ok := d.(*model.RecordDecl); ok && !hasValidateField(record) {
			decls = append(decls, g.validateDecl(record))
		}
	}
	return decls
}

func (g *generator) rangeDecl(d model.Decl, t *model.Number) jen.Code {
	field := func(name string, n int64) jen.Code { return keyed(name, g.publicLiteral(t.At(n), t).code) }
	goType, fields := "IntRange", []jen.Code{field("Min", t.Min), field("Max", t.Max), field("Step", t.Step)}
	if isFraction(t) {
		perUnit := model.NewRat(t.Den, t.Step)
		steps, units := whole(perUnit.Num(), nil), whole(perUnit.Den(), nil)
		goType, fields = "FloatRange", append(fields, keyed("steps", steps.code), keyed("units", units.code))
	}
	summary := fmt.Sprintf("%s describes the type %s. The rules do not read it.", rangeName(d), titled(d.Heading()))
	return docComment(summary, g.linked(d.Heading().Doc)).Var().Id(rangeName(d)).Op("=").Id(goType).Values(fields...)
}

func (g *generator) validateDecl(r *model.RecordDecl) jen.Code {
	c := &checker{function: g.newFunction(), funcName: r.Name}
	given := variable(c.local("r"), r.Type)
	c.validateFields(given, r, "")
	c.add(jen.Return(jen.Nil()))
	return docComment("Validate returns an [*InputError] for the first field that is outside its type, or nil.").
		Func().Params(jen.Add(given.code).Id(r.GoName)).Id("Validate").Params().Error().Block(c.block...)
}

func (c *checker) validateFields(record value, r *model.RecordDecl, prefix string) {
	for _, field := range r.Fields {
		c.validate(record.dot(field.GoName, field.Type), prefix+field.Name)
	}
}

// validate is admit for a type that need not be fit for an input, and a value that is not needed afterwards.
func (c *checker) validate(v value, input string) {
	switch t := v.form.(type) {
	case *model.Optional:
		check := c.nested(func() { c.validate(v.dot("value", t.Elem), input) })
		if len(check) > 0 {
			c.add(jen.If(v.dot("ok", truth).code).Block(check...))
		}
	case *model.Record:
		c.validateRecord(v, t.Decl, input)
	case *model.Number:
		if isBounded(t) {
			c.admit(v, input)
			c.refuseHoles(v, t, input)
		}
	case *model.DiceType:
		if isBounded(t) {
			c.admit(v, input)
		}
	case *model.Enum, *model.Set:
		c.admit(v, input)
	case model.BoolType, model.TextType:
	default:
		panic(unhandled.Case(t))
	}
}

func (c *checker) validateRecord(v value, r *model.RecordDecl, input string) {
	if hasValidateField(r) {
		c.validateFields(v, r, input+".")
		return
	}
	err := variable(c.local("err"), nil)
	found := jen.Add(v.method("Validate", nil).code).Assert(jen.Op("*").Id("InputError"))
	checked := jen.List(err.code, jen.Id("_")).Op(":=").Add(found)
	refusal := c.helper("refusedIn").Call(jen.Lit(c.funcName), jen.Lit(input), err.code)
	c.add(jen.If(checked, jen.Add(err.code).Op("!=").Nil()).Block(jen.Return(refusal)))
}

func hasValidateField(r *model.RecordDecl) bool {
	return slices.ContainsFunc(r.Fields, func(field *model.Var) bool { return field.GoName == "Validate" })
}

// refuseHoles refuses a number that lies between the totals of its dice, such as 17 of `d66`.
func (c *checker) refuseHoles(v value, t *model.Number, input string) {
	if t.Totals == nil {
		return
	}
	var holes []value
	totals := t.Totals.Runs
	for i, run := range totals[1:] {
		holes = append(holes, v.compare(">", whole(totals[i].High, t)).op("&&", v.compare("<", whole(run.Low, t))))
	}
	c.refuse(anyOf(holes), input, v.code, showableBy(t))
}
