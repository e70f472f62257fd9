package model

// An Op is an operator or a built-in function.
type Op string

// Operations on truth values.
const (
	Not Op = "not"
	And Op = "and"
	Or  Op = "or"
)

// Comparisons. Eq and Ne take any two values of one type that holds no text.
// Those by size take numbers, or members of an ordered enum.
const (
	Eq      Op = "=="
	Ne      Op = "!="
	Lt      Op = "<"
	Le      Op = "<="
	Gt      Op = ">"
	Ge      Op = ">="
	In      Op = "in"      // a member and a set, or a value and a list
	Between Op = "between" // low <= x and x <= high of x, low, high
)

// Operations on optionals.
const (
	IsNone   Op = "is none"
	Coalesce Op = "??" // the second operand has the result's type, and the first that type made optional
)

// Operations on numbers. Operands have the result's denominator unless said otherwise.
const (
	Neg   Op = "negate"
	Add   Op = "+"
	Sub   Op = "-"
	Mul   Op = "*"   // the result's denominator is the product of the operands'
	Div   Op = "/"   // by a Literal p/q other than 0: the denominator grows by |p|, the scaled value by ±q
	Mod   Op = "mod" // a - b*floor(a/b)
	Min   Op = "min" // also of members of an ordered enum
	Max   Op = "max" // likewise
	Abs   Op = "abs"
	Clamp Op = "clamp" // max(low, min(x, high)) of x, low, high
	Rank  Op = "rank"  // of a member of an ordered enum: its Index plus 1
)

// Roundings give a whole number. They take one operand, or a dividend and a
// divisor that share a denominator.
const (
	Floor Op = "floor"
	Ceil  Op = "ceil"
	Round Op = "round" // halves away from zero
)

// Operations on sets and lists.
const (
	Union      Op = "union"
	Difference Op = "difference"
	Intersect  Op = "intersect"
	Count      Op = "count" // of a set or list
	Sum        Op = "sum"   // of a list of numbers
)

// Operations on lists. Those that go by size take lists of numbers, or of
// members of an ordered enum. An operand k is a whole number.
const (
	Through Op = "through" // the whole numbers from one Literal to another
	Concat  Op = "concat"  // of two lists whose items have the result's denominators
	Any     Op = "any"     // of a list of truth values
	Every   Op = "all"     // likewise
	MinOf   Op = "min of"  // of a list that is proved not to be empty
	MaxOf   Op = "max of"  // likewise
	Highest Op = "highest" // of a list and k >= 0: its k greatest, descending, or all where it has fewer
	Lowest  Op = "lowest"  // likewise: its k least, ascending
	Nth     Op = "nth"     // of a list and k: item k, counting from 1, or none
	Members Op = "members" // the set of a list's members, or of those of its sets
)

// Operations on dice. Their numbers are whole, with the denominator 1.
const (
	AsDice       Op = "as dice" // a number as dice without a die
	MakeDice     Op = "dice"    // so many plain dice, from 0 to MaxDice, of so many sides, from 1 to MaxSides
	AddDice      Op = "dice +"  // DiceValue.Plus
	SubDice      Op = "dice -"  // Plus the Negated second operand
	DiceModifier Op = "dice modifier"
	DiceCount    Op = "dice count" // none unless DiceValue.Plain
	DiceSides    Op = "dice sides" // likewise, and none where there is no die
	Roll         Op = "roll"       // the total
	Rolls        Op = "rolls"      // of n, from 0 to MaxDice, and dice: a list of n totals
)
