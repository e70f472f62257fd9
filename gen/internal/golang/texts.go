package golang

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A textConstant is a Text in Go.
type textConstant struct {
	name   string
	number int64
}

// sharedLabels repeats, under its own key, the label that a field or parameter takes from its type.
func sharedLabels(rules *model.RuleSet) []*model.Text {
	var labels []*model.Text
	for _, d := range rules.Decls {
		var vars []*model.Var
		switch d := d.(type) {
		case *model.RecordDecl:
			vars = d.Fields
		case *model.Func:
			vars = d.Params
		case *model.Section, *model.Alias, *model.Const, *model.Enum:
		default:
			panic(unhandled.Case(d))
		}
		for _, v := range vars {
			if label, key := *v.Label, d.Heading().Name+"."+v.Name; label.Key != key {
				label.Key = key
				labels = append(labels, &label)
			}
		}
	}
	return labels
}

// textDecls names the languages and texts, and returns their declarations.
func (g *generator) textDecls() []jen.Code {
	var languages, tags []jen.Code
	for i, tag := range g.rules.Languages {
		line := jen.Id(g.rules.GoLanguages[i])
		if i == 0 {
			line.Id("Language").Op("=").Iota()
		}
		languages = append(languages, commented(line, tag))
		tags = append(tags, jen.Id(g.rules.GoLanguages[i]).Op(":").Lit(tag))
	}

	sorted := slices.Concat(g.rules.Texts, sharedLabels(g.rules))
	slices.SortStableFunc(sorted, func(a, b *model.Text) int { return strings.Compare(a.Key, b.Key) })
	sorted = slices.CompactFunc(sorted, func(a, b *model.Text) bool { return a.Key == b.Key })
	g.texts = make(map[*model.Text]textConstant, len(sorted))
	noText := g.names.global("noText")
	constants := []jen.Code{jen.Id(noText).Id("Text").Op("=").Iota()}
	entries := []jen.Code{jen.Id(noText).Op(":").Values().Op(",")}
	for i, text := range sorted {
		name := g.names.global("text" + wordsOf(text.Key))
		g.texts[text] = textConstant{name, int64(i + 1)}
		words := []jen.Code{jen.Lit(text.Key)}
		for _, tag := range g.rules.Languages {
			words = append(words, jen.Lit(text.In(tag)))
		}
		constants = append(constants, jen.Id(name))
		entries = append(entries, jen.Id(name).Op(":").Values(words...).Op(","))
	}
	keyAndWords := jen.Lit(1).Op("+").Len(jen.Id("languageTags"))
	return []jen.Code{
		docComment("The language of the rule files, then those of the translations.").Const().Defs(languages...),
		docComment("languageTags holds the BCP 47 tag of each Language.").
			Var().Id("languageTags").Op("=").Index(jen.Op("...")).String().Values(tags...),
		docComment("The texts, sorted by key.").Const().Defs(constants...),
		docComment("textTable holds the key of each Text, then its words in each Language.").
			Var().Id("textTable").Op("=").Index(jen.Op("...")).Index(keyAndWords).String().Block(entries...),
	}
}
