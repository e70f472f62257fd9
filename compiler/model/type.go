package model

import "fmt"

// A Type is a BoolType, TextType, *Number, *Enum, *Set, *Record, *Optional, *List or *DiceType.
type Type interface {
	// String returns the type as a rule file writes it.
	String() string
	typ()
}

// BoolType is `bool`.
type BoolType struct{}

// TextType is `text`.
type TextType struct{}

// A NumberKind says how a number type came about.
type NumberKind int

// The kinds of number type. Only a Bounded one can be an input.
const (
	Inferred NumberKind = iota // of an expression: nothing was declared
	Bounded                    // a declared range, dice or a deck
	Int                        // declared `int`: whole, and within 32 bits
	Real                       // declared `number`
)

// MaxScaled bounds the size of every number once it is multiplied by its
// denominator. It leaves a little room below the end of int64.
const MaxScaled = 9_200_000_000_000_000_000

// A Number is a number type. Its values are n/Den for whole n from Min to Max
// that are multiples of Step; n is called the scaled value. Unless Kind is
// Bounded the range is inferred, and may be wider than the values that occur.
type Number struct {
	Kind     NumberKind
	Min, Max int64
	Step     int64      // at least 1
	Den      int64      // at least 1
	Dice     *Dice      // where Rolled is one kind of plain dice
	Rolled   *DiceValue // the dice that the type is declared as, if any
	Totals   *Keys      // what those show, where they skip some, as `d66` does; else nil
	Deck     *Deck
	Alias    *Alias // the name under which it was declared, if any
}

// Dice are the odds of a type such as `2d6+1`.
type Dice struct{ Count, Sides, Bonus int64 }

// A Deck is the odds of a `deck` type. Inputs that share one *Deck are drawn without replacement.
type Deck struct{ Cards []Card }

// A Card is a whole value of a deck and how many cards show it. Cards ascend by value.
type Card struct{ Value, Count int64 }

// An Enum is a declaration and a type at once.
type Enum struct {
	Head
	Members []*Member
	Ordered bool // its members compare by their Index
}

// A Member is a value of an enum.
type Member struct {
	Head
	Enum  *Enum
	Index int // in Enum.Members
}

// A Set is `set of Enum`.
type Set struct{ Enum *Enum }

// A Record is the type of a record value. Fields differs from the declared
// types only in the ranges and denominators inferred for `int` and `number`.
type Record struct {
	Decl   *RecordDecl
	Fields []Type
}

// An Optional is `T?`. Elem is never optional itself.
type Optional struct{ Elem Type }

// Base returns T of `T?`, and any other type as it is.
func Base(t Type) Type {
	if optional, ok := t.(*Optional); ok {
		return optional.Elem
	}
	return t
}

// A List is `list of Elem`. It is never optional, a field, an item or an input.
type List struct {
	Elem   Type
	MaxLen int // inferred; may be 0
}

func (BoolType) typ()  {}
func (TextType) typ()  {}
func (*Number) typ()   {}
func (*Enum) typ()     {}
func (*Set) typ()      {}
func (*Record) typ()   {}
func (*Optional) typ() {}
func (*List) typ()     {}

// String returns `bool`.
func (BoolType) String() string { return "bool" }

// String returns `text`.
func (TextType) String() string { return "text" }

// String returns the enum's name.
func (t *Enum) String() string { return t.Name }

// String returns `set of` and the enum's name.
func (t *Set) String() string { return "set of " + t.Enum.Name }

// String returns the record's name.
func (t *Record) String() string { return t.Decl.Name }

// String returns `T?`.
func (t *Optional) String() string { return t.Elem.String() + "?" }

// String returns `list of T`.
func (t *List) String() string { return "list of " + t.Elem.String() }

// String returns `int`, `number`, the dice or the range, never the alias.
func (t *Number) String() string {
	switch {
	case t.Kind == Int:
		return "int"
	case t.Kind == Real:
		return "number"
	case t.Dice != nil:
		return t.Dice.String()
	case t.Rolled != nil:
		return t.Rolled.String()
	case t.Step == t.Den:
		return fmt.Sprintf("%s..%s", t.At(t.Min), t.At(t.Max))
	}
	return fmt.Sprintf("%s..%s step %s", t.At(t.Min), t.At(t.Max), t.At(t.Step))
}

// At returns the number whose scaled value is n.
func (t *Number) At(n int64) Rat { return NewRat(n, t.Den) }

// Scale returns the scaled value of r, and whether that is whole and within MaxScaled.
func (t *Number) Scale(r Rat) (int64, bool) {
	if t.Den%r.Den() != 0 {
		return 0, false
	}
	factor := t.Den / r.Den()
	if limit := MaxScaled / factor; r.num > limit || r.num < -limit {
		return 0, false
	}
	return r.num * factor, true
}

// String returns the dice as `2d6+1`.
func (d *Dice) String() string {
	if d.Bonus == 0 {
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Bonus)
}
