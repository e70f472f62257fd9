package golang

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// typeDecls returns everything but rules and tables, in source order.
func (g *generator) typeDecls() []jen.Code {
	var decls []jen.Code
	for _, d := range g.rules.Decls {
		switch d := d.(type) {
		case *model.Enum:
			decls = append(decls, g.enumDecls(d)...)
		case *model.RecordDecl:
			decls = append(decls, g.recordDecl(d))
		case *model.Const:
			if !d.Private {
				decls = append(decls, g.constDecl(d))
			}
		case *model.Alias:
			if number, ok := d.Type.(*model.Number); ok && number.Rolled != nil {
				decls = append(decls, g.diceDecl(d, number.Rolled))
			} else if ok && number.Deck != nil {
				decls = append(decls, g.deckDecl(d, number.Deck))
			}
		case *model.Func, *model.Section:
		default:
			panic(unhandled.Case(d))
		}
	}
	return decls
}

func (g *generator) enumDecls(e *model.Enum) []jen.Code {
	underlying := jen.Uint8()
	if len(e.Members) >= math.MaxUint16 {
		underlying = jen.Uint32()
	} else if len(e.Members) >= math.MaxUint8 {
		underlying = jen.Uint16()
	}
	info := g.names.global(lowerFirst(e.GoName) + "Info")
	var members, infos []jen.Code
	for i, m := range e.Members {
		line := docComment(g.linked(m.Doc)).Id(m.GoName)
		if i == 0 {
			line.Id(e.GoName).Op("=").Iota().Op("+").Lit(1)
		}
		members = append(members, commented(line, labelOf(&m.Head)))
		memberInfo := jen.Values(jen.Lit(m.Name), g.literal(m.Label, model.TextType{}).code)
		infos = append(infos, jen.Id(m.GoName).Op(":").Add(memberInfo).Op(","))
	}
	g.tables = append(g.tables, docComment(fmt.Sprintf("%s names and labels the members of %s.", info, e.GoName)).
		Var().Id(info).Op("=").Add(g.helper("enumInfo")).Types(jen.Id(e.GoName)).
		Values(jen.Lit(e.Name), jen.Index().Id("memberInfo").Block(infos...)))

	self, enum := jen.Id("m"), jen.Id(e.GoName)
	method := func(doc, name string) *jen.Statement {
		return docComment(name + " " + doc).Func().Params(jen.Add(self, enum)).Id(name)
	}
	delegate := func(method string, args ...jen.Code) jen.Code {
		return oneLine(jen.Return(jen.Id(info).Dot(method).Call(args...)))
	}
	bytes, name, language := jen.Index().Byte(), jen.Id("name"), jen.Id("language")
	summary := fmt.Sprintf("%s is the enum %s.", e.GoName, titled(&e.Head))
	summary += "\nIts zero is no member. Store names, not numbers."
	return []jen.Code{
		docComment(summary, g.linked(e.Doc)).Type().Id(e.GoName).Add(underlying),
		docComment(fmt.Sprintf("The members of [%s].", e.GoName)).Const().Defs(members...),
		docComment(e.GoName+"Values returns the members in the order of the rule files.").
			Func().Id(e.GoName+"Values").Params().Index().Add(enum, delegate("values")),
		docComment("Parse"+e.GoName+" returns the member that has this name in the rule files.").
			Func().Id("Parse"+e.GoName).Params(jen.Add(name).String()).Params(enum, jen.Error()).
			Add(delegate("parse", name)),
		method("reports whether m is a member.", "IsValid").Params().Bool().
			Add(oneLine(jen.Return(jen.Add(self).Op("-").Lit(1).Op("<").Lit(len(e.Members))))),
		method("returns the name of m in the rule files.", "String").Params().String().Add(delegate("nameOf", self)),
		method("returns m in words for readers.", "Label").Params(jen.Add(language).Id("Language")).String().
			Add(delegate("labelOf", self, language)),
		method("returns the name of m.", "MarshalText").Params().Params(bytes, jen.Error()).
			Add(delegate("marshal", self)),
		docComment("UnmarshalText reads the name of a member.").Func().Params(jen.Add(self).Op("*").Add(enum)).
			Id("UnmarshalText").Params(jen.Add(name, bytes)).Error().Add(delegate("unmarshal", self, name)),
	}
}

func isFull(e *model.Enum) bool { return len(e.Members) == 64 }

func (g *generator) setFlagsDecl() jen.Code {
	flags := 0
	for _, d := range g.rules.Decls {
		if e, ok := d.(*model.Enum); ok && isFull(e) {
			flags = 1
		}
	}
	return docComment("setFlags is 1 where an enum has 64 members. See Set.").Const().Id("setFlags").Op("=").Lit(flags)
}

func oneLine(statement jen.Code) jen.Code { return jen.Values(statement) }

// JSONKey returns the key of a field in JSON: its name, unless that holds a
// combining mark, which encoding/json does not take in a tag.
func JSONKey(field *model.Var) string {
	isMark := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if strings.ContainsFunc(field.Name, isMark) {
		return field.GoName
	}
	return field.Name
}

func (g *generator) recordDecl(r *model.RecordDecl) jen.Code {
	fields := make([]jen.Code, len(r.Fields))
	for i, field := range r.Fields {
		about := labelOf(&field.Head)
		if t := model.Base(field.Type); isBounded(t) {
			about = strings.TrimPrefix(about+": "+t.String(), ": ")
		}
		tag := map[string]string{"json": JSONKey(field)}
		line := docComment(g.linked(field.Doc)).Id(field.GoName).Add(g.publicType(field.Type)).Tag(tag)
		fields[i] = commented(line, about)
	}
	summary := fmt.Sprintf("%s is the record %s.", r.GoName, titled(&r.Head))
	return docComment(summary, g.linked(r.Doc)).Type().Id(r.GoName).Struct(fields...)
}

// isBounded reports whether a type is a number or dice with declared ends.
func isBounded(t model.Type) bool {
	number, isNumber := t.(*model.Number)
	dice, isDice := t.(*model.DiceType)
	return isNumber && number.Kind == model.Bounded || isDice && dice.Bounded
}

func isUntypedWhole(c *model.Const) bool {
	number, ok := c.Type.(*model.Number)
	return ok && !isFraction(number)
}

// constDecl writes a function where Go has no constants: a variable could be changed.
func (g *generator) constDecl(c *model.Const) jen.Code {
	summary := fmt.Sprintf("%s is the constant %s.", c.GoName, titled(&c.Head))
	switch t := c.Type.(type) {
	case *model.Optional, *model.Set, *model.Record, *model.List, *model.DiceType:
		summary = fmt.Sprintf("%s returns the constant %s:\n%s.", c.GoName, titled(&c.Head), c.Value)
		return docComment(summary, g.linked(c.Doc)).
			Func().Id(c.GoName).Params().Add(g.publicType(t)).Block(jen.Return(g.publicLiteral(c.Value, t).code))
	case model.TextType:
		summary = fmt.Sprintf("%s is the text %s:\n%s", c.GoName, c.Name, c.Value)
	case model.BoolType, *model.Number, *model.Enum:
	default:
		panic(unhandled.Case(t))
	}
	constant := g.publicLiteral(c.Value, c.Type)
	return docComment(summary, g.linked(c.Doc)).Const().Id(c.GoName).Op("=").Add(constant.code)
}

func (g *generator) publicLiteral(v model.Value, declared model.Type) value {
	switch t := declared.(type) {
	case *model.Number:
		written := v.String()
		if numerator, denominator, isRatio := strings.Cut(written, "/"); isRatio {
			return variable(numerator+".0", nil).op("/", variable(denominator, nil))
		}
		if isFraction(t) && !strings.Contains(written, ".") {
			written += ".0"
		}
		return variable(written, nil)
	case *model.Optional:
		if isAbsent(v) {
			return call(jen.Id("None").Types(g.publicType(t.Elem)), nil)
		}
		return call(jen.Id("Some").Types(g.publicType(t.Elem)), nil, g.publicLiteral(v, t.Elem))
	case *model.Record:
		fields := make([]jen.Code, len(t.Fields))
		for i, field := range t.Decl.Fields {
			fields[i] = keyed(field.GoName, g.publicLiteral(v.(*model.RecordValue).Fields[i], field.Type).code)
		}
		return structOf(g.publicType(t), nil, fields...)
	case *model.List:
		items := mapped(v.(model.ListValue), func(item model.Value) jen.Code {
			return g.publicLiteral(item, t.Elem).element()
		})
		return compositeOf(g.publicType(t), jen.Values(items...), nil)
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.DiceType:
		return g.literal(v, declared)
	default:
		panic(unhandled.Case(t))
	}
}

// deckDecl lists values with their counts, since a deck may hold very many cards.
func (g *generator) deckDecl(a *model.Alias, deck *model.Deck) jen.Code {
	var kinds []jen.Code
	for _, c := range deck.Cards {
		kinds = append(kinds, jen.Values(whole(c.Value, nil).code, whole(c.Count, nil).code))
	}
	cards, kind, n := jen.Id("cards"), jen.Id("kind"), jen.Id("n")
	summary := fmt.Sprintf("%s returns a new deck of %s, in ascending order.", a.GoName, titled(&a.Head))
	return docComment(summary, g.linked(a.Doc)).
		Func().Id(a.GoName).Params().Index().Int().Block(
		jen.Id("kinds").Op(":=").Index().Struct(jen.Id("value").Int(), jen.Id("count").Int64()).Values(kinds...),
		jen.Var().Add(cards).Index().Int(),
		jen.For(jen.List(jen.Id("_"), kind).Op(":=").Range().Id("kinds")).Block(
			jen.For(jen.Add(n).Op(":=").Add(kind).Dot("count"), jen.Add(n).Op(">").Lit(0), jen.Add(n).Op("--")).
				Block(jen.Add(cards).Op("=").Append(cards, jen.Add(kind).Dot("value"))),
		),
		jen.Return(cards),
	)
}
