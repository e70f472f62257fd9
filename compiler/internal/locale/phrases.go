package locale

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// A sheetWord is a fixed word of the printed sheet in the languages that come with rulec.
type sheetWord struct {
	key        model.Phrase
	en, cs, de string
	use        string // for translators
}

// phrases holds all the fixed words. A new one goes into addedPhrases.
var phrases = slices.Concat(firstPhrases, addedPhrases)

// addedPhrases may be missing from a PO file that was complete, so their absence is only advice.
var addedPhrases = []sheetWord{}

const howToRead = "says how to read a table"

var firstPhrases = []sheetWord{
	{model.PhraseYes, "yes", "ano", "ja", "a cell that says yes"},
	{model.PhraseNo, "no", "ne", "nein", "a cell that says no"},
	{model.PhraseNone, "none", "není", "entfällt", "stands where there is no value"},
	{model.PhraseAny, "any", "cokoli", "beliebig", "a cell that matches every value"},
	{model.PhraseDie, "d", "k", "W", "the letter for dice, as in 3d6"},
	{model.PhraseCards, "Cards", "Počet karet", "Karten", "heads the number of cards with each value in a deck"},
	{model.PhraseAnd, "and", "a", "und", "A and B"},
	{model.PhraseOr, "or", "nebo", "oder", "A or B"},
	{model.PhraseNot, "not", "neplatí", "nicht", "before a condition: not Braced"},
	{model.PhraseExcept, "except", "kromě", "außer", "before what is left out: except Head"},
	{model.PhraseIn, "in", "patří mezi", "in", "between a value and a group that holds it: Location in Limbs"},
	{model.PhraseIf, "if", "pokud", "wenn", "before a condition: +1 if Braced"},
	{model.PhraseOtherwise, "otherwise", "jinak", "sonst", "the last case: +1 if Braced, otherwise 0"},
	{model.PhrasePresent, "applies", "platí", "gilt", "after something that may have no value: Safe distance applies"},
	{model.PhraseAbsent, "does not apply", "není", "entfällt",
		"after something that may have no value: Safe distance does not apply"},
	{model.PhraseLowest, "lowest of", "nejnižší z", "niedrigster Wert aus", "lowest of (ST, DX, Judo)"},
	{model.PhraseHighest, "highest of", "nejvyšší z", "höchster Wert aus", "highest of (ST, DX, Judo)"},
	{model.PhraseAtLeast, "at least", "nejméně", "mindestens", "Damage - Armor, at least 0"},
	{model.PhraseAtMost, "at most", "nejvýše", "höchstens", "Move/2, at most 2"},
	{model.PhraseRoundedDown, "rounded down", "zaokr. dolů", "abgerundet", "Move/2, rounded down"},
	{model.PhraseRoundedUp, "rounded up", "zaokr. nahoru", "aufgerundet", "Move/2, rounded up"},
	{model.PhraseRounded, "rounded", "zaokrouhleno", "gerundet", "Move/2, rounded (to the nearest whole number)"},
	{model.PhraseCount, "number of", "počet", "Anzahl", "before things that are counted: number of Attack cards"},
	{model.PhraseTotal, "total of", "součet", "Summe", "before numbers that are added up: total of Modifiers"},
	{model.PhraseRequires, "Only if", "Jen pokud", "Nur wenn", "before a condition that a rule needs"},
	{model.PhraseResult, "Result", "Výsledek", "Ergebnis", "before the formula that a rule gives"},
	{model.PhraseFirstTable, "Use the first row that fits.",
		"Platí první řádek, který vyhovuje.", "Es gilt die erste passende Zeile.", howToRead},
	{model.PhraseMinTable, "Use the lowest value that fits.",
		"Platí nejnižší hodnota, která vyhovuje.", "Es gilt der niedrigste passende Wert.", howToRead},
	{model.PhraseMaxTable, "Use the highest value that fits.",
		"Platí nejvyšší hodnota, která vyhovuje.", "Es gilt der höchste passende Wert.", howToRead},
	{model.PhraseSumTable, "Add up all rows that fit.",
		"Sečtěte všechny řádky, které vyhovují.", "Alle passenden Zeilen werden addiert.", howToRead},
	{model.PhraseAllTable, "Every row that fits applies.",
		"Platí každý řádek, který vyhovuje.", "Jede passende Zeile gilt.", howToRead},
}

// in returns the phrase in a language, or in English and false where rulec lacks that language.
func (p sheetWord) in(tag string) (string, bool) {
	switch baseOf(tag) {
	case "cs":
		return p.cs, true
	case "de":
		return p.de, true
	case "en":
		return p.en, true
	}
	return p.en, false
}

func (p sheetWord) isAdded() bool { return slices.Contains(addedPhrases, p) }

// phraseTexts returns the fixed words for a rule set written in the given language.
func phraseTexts(source string) []*model.Text {
	texts := make([]*model.Text, len(phrases))
	for i, p := range phrases {
		words, shipped := p.in(source)
		about := "fixed word of the printed sheet: " + p.use
		texts[i] = &model.Text{Key: string(p.key), Source: words, Language: source, About: about}
		if !shipped {
			texts[i].Language = "en"
		}
	}
	return texts
}
