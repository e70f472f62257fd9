package ast

// A Type is a type as written.
type Type interface {
	Node
	typ()
}

type (
	// NamedType is `bool`, `int`, `number`, `text` or a declared name.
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

	// Dice is `2d6+1`: a type. In a query `2d6` is a value too.
	Dice struct {
		At
		Count, Sides, Bonus int64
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
