package golang

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/cldr"
	"github.com/rulec-lang/rulec/internal/textkey"
)

// A textConstant is a Text in Go.
type textConstant struct {
	name   string
	number int64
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

	sorted := textkey.Entries(g.rules)
	g.texts = make(map[*model.Text]textConstant, len(sorted))
	noText := g.names.global("noText")
	constants := []jen.Code{jen.Id(noText).Id("Text").Op("=").Iota()}
	entries := []jen.Code{jen.Id(noText).Op(":").Values().Op(",")}
	var spellings []jen.Code
	for i, entry := range sorted {
		text, name := entry.Text, g.names.global("text"+wordsOf(entry.Key))
		if text.Key == entry.Key {
			g.texts[text] = textConstant{name, int64(i + 1)}
		}
		if entry.Spellings != nil {
			spellings = append(spellings, jen.Values(jen.Id(name), jen.Lit(joined(entry.Spellings))).Op(","))
		}
		words := []jen.Code{jen.Lit(entry.Key)}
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
		docComment("languageNames holds the Language for each start of a tag that decides it.").
			Var().Id("languageNames").Op("=").Index().
			Struct(jen.Id("name").String(), jen.Id("language").Id("Language")).Block(g.languageNames()...),
		docComment("The texts, sorted by key.").Const().Defs(constants...),
		docComment("textTable holds the key of each Text, then its words in each Language.").
			Var().Id("textTable").Op("=").Index(jen.Op("...")).Index(keyAndWords).String().Block(entries...),
		docComment("rowSpellings holds the other keys of the texts in rows, sorted like the texts.").
			Var().Id("rowSpellings").Op("=").Index().Struct(jen.Id("text").Id("Text"), jen.Id("ways").String()).
			Block(spellings...),
	}
}

func (g *generator) languageNames() (lines []jen.Code) {
	matcher := cldr.NewMatcher(g.rules.Languages)
	var names []string
	for name := range matcher {
		names = append(names, name)
	}
	slices.Sort(names)
	for _, name := range names {
		lines = append(lines, jen.Values(jen.Lit(name), jen.Id(g.rules.GoLanguages[matcher[name]])).Op(","))
	}
	return lines
}

// joined writes spellings as spelledAs in the support code reads them.
func joined(spellings [][]string) string {
	parts := make([]string, len(spellings))
	for i, ways := range spellings {
		parts[i] = strings.Join(ways, ";")
	}
	return strings.Join(parts, "|")
}
