// Package starter holds the small rule set that `rulec init` writes.
package starter

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl"
)

//go:embed starter.rules.tmpl
var layout string

// wordsIn holds, by language, what the layout names as ${Word}.
var wordsIn = map[string]map[string]string{
	"en": {
		"EnumComment":   "An enum lists the choices. Words in quotes are for readers, and are translated.",
		"TableComment":  "Conditions stand left of ||, results right of it. Every case needs exactly one row.",
		"RuleComment":   "A rule calculates, and may use tables and other rules.",
		"ExpectComment": "These examples are tried at every check.",
		"Cover":         "Cover", "Open": "In the open", "Half": "Half cover", "Full": "Full cover",
		"CoverModifier": "Shooting at cover", "RangeModifier": "Shooting at range",
		"Modifier": "Modifier", "Metres": "Metres", "Skill": "Skill", "Roll": "Roll", "Hit": "Hit",
	},
	"cs": {
		"EnumComment":   "Výčet (enum) uvádí možnosti. Slova v uvozovkách jsou pro čtenáře a překládají se.",
		"TableComment":  "Vlevo od || jsou podmínky, vpravo výsledky. Každý případ musí mít právě jeden řádek.",
		"RuleComment":   "Pravidlo (rule) počítá a může používat tabulky i jiná pravidla.",
		"ExpectComment": "Tyto příklady se zkoušejí při každé kontrole.",
		"Cover":         "Kryt", "Open": "Bez krytu", "Half": "Poloviční kryt", "Full": "Plný kryt",
		"CoverModifier": "Střelba na krytý cíl", "RangeModifier": "Střelba na dálku",
		"Modifier": "Oprava", "Metres": "Metry", "Skill": "Dovednost", "Roll": "Hod", "Hit": "Zásah",
	},
	"de": {
		"EnumComment": "Ein enum zählt die Möglichkeiten auf. " +
			"Wörter in Anführungszeichen sind für Leser und werden übersetzt.",
		"TableComment":  "Links von || stehen Bedingungen, rechts Ergebnisse. Jeder Fall braucht genau eine Zeile.",
		"RuleComment":   "Eine Regel (rule) rechnet und darf Tabellen und andere Regeln verwenden.",
		"ExpectComment": "Diese Beispiele werden bei jeder Prüfung nachgerechnet.",
		"Cover":         "Deckung", "Open": "Ohne Deckung", "Half": "Halbe Deckung", "Full": "Volle Deckung",
		"CoverModifier": "Schuss auf Deckung", "RangeModifier": "Schuss auf Entfernung",
		"Modifier": "Modifikator", "Metres": "Meter", "Skill": "Fertigkeit", "Roll": "Wurf", "Hit": "Treffer",
	},
}

// Speaks reports whether the starter has words in a language. In any other they are English.
func Speaks(tag language.Tag) bool {
	base, _ := tag.Base()
	_, ok := wordsIn[base.String()]
	return ok
}

// File returns the starter for a folder, whose name the rule set takes if it makes a good one.
func File(folder string, tag language.Tag) (compiler.File, error) {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	parts := strings.FieldsFunc(strings.ToLower(norm.NFC.String(folder)), separates)
	if name := strings.Join(parts, "_"); name != "rules" {
		if file, err := named(name, tag); err == nil {
			return file, nil
		}
	}
	return named("game", tag)
}

func named(name string, tag language.Tag) (compiler.File, error) {
	words := maps.Clone(wordsIn["en"])
	base, _ := tag.Base()
	maps.Copy(words, wordsIn[base.String()])
	words["Name"], words["Language"] = name, tag.String()
	text := os.Expand(layout, func(word string) string { return words[word] })
	file := compiler.File{Name: name + ".rules", Data: []byte(text)}
	if _, list := compiler.Check([]compiler.File{file}, nil); len(list) > 0 {
		return compiler.File{}, fmt.Errorf("cannot start a rule set: %s", list[0].Message)
	}
	file.Data, _ = dsl.Format(file.Name, file.Data) // it has just been parsed
	return file, nil
}
