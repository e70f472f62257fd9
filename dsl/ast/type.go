package ast

// A Type is a type as written.
type Type interface {
	Node
	typ()
}

type (
	// NamedType is `bool`, `int`, `number`, `text`, `dice`, `name`, a die such as `d20`, or a declared name.
	NamedType struct {
		At
		Name string
	}

	// RangeType is `0..200 step 0.1`. Each part is a Number or an Ident, perhaps under a sign.
	RangeType struct {
		At
		Low, High Expr
		Step      Expr // nil where none is written
	}

	// DeckType is `deck(1: 3, 2: 4)`.
	DeckType struct {
		At
		Cards []Card
	}

	// SetType is `set of Zone`.
	SetType struct {
		At
		Elem *NamedType
	}

	// OptionalType is `T?`.
	OptionalType struct {
		At
		Elem Type
	}

	// ListType is `list of T`.
	ListType struct {
		At
		Elem Type
	}

	// Dice is `2d6`, as a type or a value. A bare `d20` is a name, not Dice.
	Dice struct {
		At
		Count, Sides int64
		Bonus        int64 // of the type `2d6+1`; as a value that is a Binary
		Keep         int64 // the 3 of `4d6kh3`; 0 where all dice count
		KeepLowest   bool  // `2d20kl1`
		Fate         bool  // `4dF`, whose Sides is 3
		Explodes     bool  // `1d6!`
	}

	// DiceSum is a type such as `1d8+2d6` or `d20+5`.
	DiceSum struct {
		At
		Sum Expr // Binary nodes of Add and Sub, over Dice, Ident and whole Number
	}

	// DiceRange is `dice in 0..60`. Its ends are like those of a RangeType.
	DiceRange struct {
		At
		Low, High Expr
	}
)

// A Card is a value of a deck and the number of cards that show it.
type Card struct{ Value, Count Expr }

func (*NamedType) typ()    {}
func (*RangeType) typ()    {}
func (*DeckType) typ()     {}
func (*SetType) typ()      {}
func (*OptionalType) typ() {}
func (*Dice) typ()         {}
func (*ListType) typ()     {}
func (*DiceSum) typ()      {}
func (*DiceRange) typ()    {}
