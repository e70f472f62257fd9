package grammar

import "github.com/rulec-lang/rulec/dsl/internal/scan"

// Types. A word before `:` names the next field, whatever else it could mean.
type (
	Type struct {
		Extent
		List      bool        `parser:"((?= 'list' 'of' (?! ':')) @'list' 'of')?"`
		Deck      *DeckType   `parser:"( (?= 'deck' '(') @@"`
		Set       *SetType    `parser:"| (?= 'set' 'of' (?! ':')) @@"`
		DiceRange *DiceRange  `parser:"| (?= 'dice' 'in') @@"`
		Dice      *DiceType   `parser:"| (?= Dice | Name ('+' | Minus) | Number ('+' | Minus) Dice) @@"`
		Name      *scan.Token `parser:"| (?! Name '..') @Name"`
		Range     *RangeType  `parser:"| @@ )" want:"type"`
		Optional  bool        `parser:"@'?'?"`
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
		First   *scan.Token `parser:"@(Dice | Name | Number)"`
		Addends []*Addend   `parser:"@@*"`
	}

	Addend struct {
		Extent
		Sign  *scan.Token `parser:"@('+' | Minus)"`
		Value *scan.Token `parser:"@(Dice | Name | Number)" want:"bonus"`
	}

	DiceRange struct {
		Extent
		Low  *End `parser:"'dice' 'in' @@"`
		Dots bool `parser:"@'..'" want:"dots"`
		High *End `parser:"@@"`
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
