package ast

// An Expr is an expression.
type Expr interface {
	Node
	expr()
}

// An Op is an operator, in the spelling that `rulec fmt` gives it.
type Op string

// The operators. Add and Sub are the signs too.
const (
	Or       Op = "or"
	And      Op = "and"
	Not      Op = "not"
	Eq       Op = "=="
	Ne       Op = "!="
	Lt       Op = "<"
	Le       Op = "<="
	Gt       Op = ">"
	Ge       Op = ">="
	In       Op = "in"
	NotIn    Op = "not in"
	Coalesce Op = "??"
	Add      Op = "+"
	Sub      Op = "-"
	Mul      Op = "*"
	Div      Op = "/"
	Has      Op = "has" // only in a Bound
)

type (
	// Ident is a name.
	Ident struct {
		At
		Name string
	}

	// Number is a number without a sign: Digits divided by ten to the power of Decimals.
	Number struct {
		At
		Digits   int64
		Decimals int
	}

	// String is words in quotes. Value has its escapes resolved and its braces as written.
	String struct {
		At
		Value string
	}

	// Bool is `true` or `false`.
	Bool struct {
		At
		Value bool
	}

	// None is `none`.
	None struct{ At }

	// Paren is an expression in parentheses.
	Paren struct {
		At
		X Expr
	}

	// Unary is `not x`, `-x` or `+x`.
	Unary struct {
		At
		Op Op
		X  Expr
	}

	// Binary is `x op y`.
	Binary struct {
		At
		Op   Op
		X, Y Expr
	}

	// If is `if cond then x else y`.
	If struct {
		At
		Cond, Then, Else Expr
	}

	// Selector is `wound.ht` or `Location.head`.
	Selector struct {
		At
		X    Expr
		Name *Ident
	}

	// Call is `name(1, other: 2)`.
	Call struct {
		At
		Name *Ident
		Args []Arg
	}

	// RecordLit is `Contest{actor: 1, foe: 2}`.
	RecordLit struct {
		At
		Name   *Ident
		Fields []Arg // all named
	}

	// ListLit is `[a, b]`: a set, or a list to compare with.
	ListLit struct {
		At
		Elems []Expr
	}

	// Range is `8..16`: right of `in` or `not in`, as the source of a
	// Comprehension, or as an argument or field in a query.
	Range struct {
		At
		Low, High Expr
		Step      Expr // only in an argument or field; nil where none is written
	}

	// Wildcard is `*` as an argument or field in a query: every value.
	Wildcard struct{ At }

	// With is `fighter with {hp: 3}`.
	With struct {
		At
		X      Expr
		Fields []Arg // all named
	}

	// Comprehension is `f(x) for x in xs if c`: the only argument of a
	// call, or in brackets, which its place then includes.
	Comprehension struct {
		At
		Value  Expr
		Var    *Ident
		Source Expr // may be a *Range
		Filter Expr // nil where none is written
	}
)

// An Arg is an argument of a call or a field of a record literal.
type Arg struct {
	Name  *Ident // nil where it is given by position
	Value Expr
	// Glued says that only a comma separates its first digit from the last digit
	// of the argument before, as in `f(1,5)`. The compiler, which knows how
	// many arguments are due, judges whether that could be a decimal comma.
	Glued bool
}

func (*Ident) expr()         {}
func (*Number) expr()        {}
func (*String) expr()        {}
func (*Bool) expr()          {}
func (*None) expr()          {}
func (*Paren) expr()         {}
func (*Unary) expr()         {}
func (*Binary) expr()        {}
func (*If) expr()            {}
func (*Selector) expr()      {}
func (*Call) expr()          {}
func (*RecordLit) expr()     {}
func (*ListLit) expr()       {}
func (*Range) expr()         {}
func (*Dice) expr()          {}
func (*Wildcard) expr()      {}
func (*With) expr()          {}
func (*Comprehension) expr() {}
