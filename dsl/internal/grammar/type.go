package grammar

import "github.com/rulec-lang/rulec/dsl/internal/scan"

// Types. A word before `:` names the next field, whatever else it could mean.
type (
	Type struct {
		Extent
		Deck     *DeckType   `parser:"( (?= 'deck' '(') @@"`
		Set      *SetType    `parser:"| (?= 'set' 'of' (?! ':')) @@"`
		Name     *scan.Token `parser:"| (?! Name '..') @Name"`
		Dice     *DiceType   `parser:"| @@"`
		Range    *RangeType  `parser:"| @@ )" want:"type"`
		Optional bool        `parser:"@'?'?"`
	}

	DeckType struct {
		Extent
		Cards []*Card `parser:"'deck' '(' (@@ ((?! ',' ')') ',' @@)* ','?)?"`
		Close bool    `parser:"@')'" want:"moreCards"`
	}

	Card struct {
		Extent
		Value *End `parser:"@@"`
		Colon bool `parser:"@':'" want:"cardCount"`
		Count *End `parser:"@@"`
	}

	SetType struct {
		Extent
		Elem *scan.Token `parser:"'set' 'of' @Name" want:"enumName"`
	}

	DiceType struct {
		Extent
		Dice  *scan.Token `parser:"@Dice"`
		Sign  *scan.Token `parser:"( @('+' | Minus)"`
		Bonus *scan.Token `parser:"  @Number )?" want:"bonus"`
	}

	RangeType struct {
		Extent
		Low  *End `parser:"@@"`
		Dots bool `parser:"@'..'" want:"dots"`
		High *End `parser:"@@"`
		Step *End `parser:"((?! 'step' ':') 'step' @@)?"`
	}

	End struct {
		Extent
		Sign  *scan.Token `parser:"@('+' | Minus)?"`
		Value *scan.Token `parser:"@(Number | Name)" want:"end"`
	}
)
