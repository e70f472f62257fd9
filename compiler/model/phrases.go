package model

// A Phrase is one of the fixed words of the printed sheet. Its value is the Key of its Text.
type Phrase string

// Phrases for values.
const (
	PhraseYes   Phrase = "sheet:yes"
	PhraseNo    Phrase = "sheet:no"
	PhraseNone  Phrase = "sheet:none"
	PhraseAny   Phrase = "sheet:any"
	PhraseDie   Phrase = "sheet:die"
	PhraseCards Phrase = "sheet:cards"
)

// Phrases for conditions and formulas.
const (
	PhraseAnd         Phrase = "sheet:and"
	PhraseOr          Phrase = "sheet:or"
	PhraseNot         Phrase = "sheet:not"
	PhraseExcept      Phrase = "sheet:except"
	PhraseIn          Phrase = "sheet:in"
	PhraseIf          Phrase = "sheet:if"
	PhraseOtherwise   Phrase = "sheet:otherwise"
	PhrasePresent     Phrase = "sheet:present"
	PhraseAbsent      Phrase = "sheet:absent"
	PhraseLowest      Phrase = "sheet:lowest"
	PhraseHighest     Phrase = "sheet:highest"
	PhraseAtLeast     Phrase = "sheet:at_least"
	PhraseAtMost      Phrase = "sheet:at_most"
	PhraseRoundedDown Phrase = "sheet:rounded_down"
	PhraseRoundedUp   Phrase = "sheet:rounded_up"
	PhraseRounded     Phrase = "sheet:rounded"
	PhraseCount       Phrase = "sheet:count"
	PhraseTotal       Phrase = "sheet:total"
	PhraseRequires    Phrase = "sheet:requires"
	PhraseResult      Phrase = "sheet:result"
)

// Phrases for sets and lists.
const (
	PhraseNothing    Phrase = "sheet:nothing"
	PhraseIsNot      Phrase = "sheet:is_not"
	PhraseIncludes   Phrase = "sheet:includes"
	PhraseLacks      Phrase = "sheet:lacks"
	PhraseOnly       Phrase = "sheet:only"
	PhraseOverlap    Phrase = "sheet:overlap"
	PhraseFollowedBy Phrase = "sheet:followed_by"
	PhraseEach       Phrase = "sheet:each"
	PhraseForEach    Phrase = "sheet:for_each"
	PhraseForSome    Phrase = "sheet:for_some"
	PhraseFrom       Phrase = "sheet:from"
	PhraseWhere      Phrase = "sheet:where"
	PhraseTop        Phrase = "sheet:top"
	PhraseBottom     Phrase = "sheet:bottom"
	PhraseItem       Phrase = "sheet:item"
	PhraseDistinct   Phrase = "sheet:distinct"
	PhraseRank       Phrase = "sheet:rank"
	PhraseRemainder  Phrase = "sheet:remainder"
)

// Phrases for dice.
const (
	PhraseRoll         Phrase = "sheet:roll"
	PhraseTimes        Phrase = "sheet:times"
	PhraseDiceCount    Phrase = "sheet:dice_count"
	PhraseDiceSides    Phrase = "sheet:dice_sides"
	PhraseDiceModifier Phrase = "sheet:dice_modifier"
	PhraseExploding    Phrase = "sheet:exploding"
	PhraseDigitDice    Phrase = "sheet:digit_dice"
)

// Phrases that point elsewhere, and say what differs from a base.
const (
	PhraseSee         Phrase = "sheet:see"
	PhraseRest        Phrase = "sheet:rest"
	PhraseBuildsOn    Phrase = "sheet:builds_on"
	PhraseChanged     Phrase = "sheet:changed"
	PhraseNew         Phrase = "sheet:new"
	PhraseOnlyChanges Phrase = "sheet:only_changes"
	PhraseNoRowAbove  Phrase = "sheet:no_row_above"
)

// Phrases that say how to read a table.
const (
	PhraseFirstTable Phrase = "sheet:first_table"
	PhraseMinTable   Phrase = "sheet:min_table"
	PhraseMaxTable   Phrase = "sheet:max_table"
	PhraseSumTable   Phrase = "sheet:sum_table"
	PhraseAllTable   Phrase = "sheet:all_table"
)

// Phrase returns the text of a fixed word. Every checked rule set has them all.
func (rs *RuleSet) Phrase(p Phrase) *Text {
	for _, t := range rs.Phrases {
		if t.Key == string(p) {
			return t
		}
	}
	return nil
}
