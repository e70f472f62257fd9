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
var addedPhrases = []sheetWord{
	{model.PhraseNothing, "nothing", "nic", "nichts", "a set or list with nothing in it"},
	{model.PhraseIsNot, "is not", "není", "ist nicht", "Posture is not Standing"},
	{model.PhraseIncludes, "includes", "obsahuje", "enthält", "a cell on a set: includes Swift or Flying"},
	{model.PhraseLacks, "without", "bez", "ohne", "a cell on a set: without Armored"},
	{model.PhraseOnly, "only", "jen", "nur", "a cell on a set that holds nothing else: only Swift"},
	{model.PhraseOverlap, "overlap of", "průnik", "Schnittmenge", "what two sets share: overlap of (Attacked, Open)"},
	{model.PhraseFollowedBy, "followed by", "a poté", "und danach", "joins two lists: My rolls followed by Your rolls"},
	{model.PhraseEach, "each", "každé", "jedes", "each x from Rolls where x > 6"},
	{model.PhraseForEach, "for each", "pro každé", "für jedes", "x + 1 for each x from Rolls"},
	{model.PhraseForSome, "for at least one", "pro alespoň jedno", "für mindestens ein",
		"for at least one x from Rolls: x = 6"},
	{model.PhraseFrom, "from", "z", "aus", "before a list: each x from Rolls, highest 2 from Rolls"},
	{model.PhraseWhere, "where", "kde", "sofern", "each x from Rolls where x > 6"},
	{model.PhraseTop, "highest", "nejvyšší", "höchste",
		"before how many are kept: highest 2 from Rolls, 4d6 (highest 3)"},
	{model.PhraseBottom, "lowest", "nejnižší", "niedrigste",
		"before how many are kept: lowest 2 from Rolls, 2d20 (lowest 1)"},
	{model.PhraseItem, "item no.", "položka č.", "Eintrag Nr.", "item no. 2 from Rolls"},
	{model.PhraseDistinct, "different values", "různé hodnoty", "verschiedene Werte", "different values from Symbols"},
	{model.PhraseRank, "rank of", "pořadí", "Rang", "the place of a value in its order, from 1: rank of Size"},
	{model.PhraseRemainder, "remainder of", "zbytek po dělení", "Rest der Division", "remainder of (Turns/6)"},
	{model.PhraseRoll, "roll of", "hod", "Wurf", "before dice that are rolled: roll of 2d6"},
	{model.PhraseTimes, "times", "krát", "Mal", "after the number of separate rolls: roll of 1d10, 5 times"},
	{model.PhraseDiceCount, "number of dice", "počet kostek", "Würfelzahl", "the 2 of 2d6+1: number of dice (Damage)"},
	{model.PhraseDiceSides, "number of sides", "počet stěn", "Seitenzahl", "the 6 of 2d6+1: number of sides (Damage)"},
	{model.PhraseDiceModifier, "fixed part", "pevná část", "fester Anteil", "the +1 of 2d6+1: fixed part (Damage)"},
	{model.PhraseExploding, "on its top face, the die is rolled again and added",
		"padne-li nejvyšší číslo, hází se kostkou znovu a hody se sčítají",
		"bei der höchsten Augenzahl wird erneut gewürfelt und addiert", "explains the ! of 1d6!"},
	{model.PhraseDigitDice, "two six-sided dice, one for the tens and one for the units",
		"dvě šestistěnné kostky, jedna na desítky a druhá na jednotky",
		"zwei sechsseitige Würfel, einer für die Zehner und einer für die Einer", "explains d66"},
	{model.PhraseSee, "see", "viz", "siehe", "before the title of a table: Hexes (see Maneuver)"},
	{model.PhraseRest, "everything else", "vše ostatní", "alles Übrige",
		"after what is changed: everything else: see Fighter"},
	{model.PhraseBuildsOn, "Builds on", "Základ", "Grundlage",
		"before the title of the rule set that house rules change"},
	{model.PhraseChanged, "changed", "změněno", "geändert", "marks what house rules have changed"},
	{model.PhraseNew, "new", "nové", "neu", "marks what house rules have added"},
	{model.PhraseOnlyChanges, "Only what differs is shown.", "Uvedeny jsou jen rozdíly.",
		"Nur die Unterschiede sind aufgeführt.", "heads a sheet of nothing but house rules"},
	{model.PhraseNoRowAbove, "Only if no row above fits:", "Jen pokud nevyhovuje žádný řádek výše:",
		"Nur wenn keine Zeile darüber passt:", "in a table, between the rows of house rules and the others"},
}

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
