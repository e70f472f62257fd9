package model

import (
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// An Expr is a typed expression.
//
// Whenever a checked rule set works out a number, its scaled value is whole
// and lies in the range of its type. Operands that meet in a sum, comparison,
// choice or list have been converted to the same denominators, so a back end
// needs integer arithmetic alone. The proofs hold only where evaluation is as
// lazy as the language: If, And, Or and Coalesce must not run the side that
// they skip.
type Expr interface {
	Type() Type
	Where() diag.Span
	expr()
}

// Node gives an expression its type and place.
type Node struct {
	Of   Type
	Span diag.Span
}

// Type returns the type of the expression.
func (n *Node) Type() Type { return n.Of }

// Where returns the text of the expression.
func (n *Node) Where() diag.Span { return n.Span }

func (*Node) expr() {}

type (
	// A Literal is any expression that reads no input and calls nothing, folded to its value.
	Literal struct {
		Node
		Value  Value
		Const  *Const // where it is the name of a constant
		From   Expr   // what was folded, such as `1 / 3`; nil for a plain value
		Signed bool   // written with `+`
	}

	// A Ref reads a parameter, a `let`, a column or a table's total.
	Ref struct {
		Node
		Var *Var
	}

	// A Select reads a field of a record, or of each record in a list.
	Select struct {
		Node
		X     Expr
		Field *Var
		Index int // of Field in its record
	}

	// A Convert gives the value of X another type: it rescales or narrows a
	// number, wraps a value as an optional or unwraps one, and does the same
	// inside records, optionals and lists. It is proved to keep the value.
	Convert struct {
		Node
		X Expr
		// Purpose names the declared place that the value must fit, for messages.
		Purpose string
	}

	// An Operation applies an operator or a built-in function.
	Operation struct {
		Node
		Op   Op
		Args []Expr
	}

	// An If chooses between two values of its own type.
	If struct {
		Node
		Cond, Then, Else Expr
	}

	// A Call runs a rule or table. Args are in the order of its parameters and fit their types.
	Call struct {
		Node
		Func *Func
		Args []Expr
	}

	// A Compose builds a record from all its fields, a set from members, or
	// the list on the right of an Eq or Ne.
	Compose struct {
		Node
		Elems []Expr
	}
)

// An Op is an operator or a built-in function.
type Op string

// Operations on truth values.
const (
	Not Op = "not"
	And Op = "and"
	Or  Op = "or"
)

// Comparisons. Eq and Ne take any two values of one type that holds no text.
const (
	Eq Op = "=="
	Ne Op = "!="
	Lt Op = "<"
	Le Op = "<="
	Gt Op = ">"
	Ge Op = ">="
	In Op = "in" // a member and a set, or a value and a list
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
	Mul   Op = "*" // the result's denominator is the product of the operands'
	Div   Op = "/" // by a Literal p/q other than 0: the denominator grows by |p|, the scaled value by ±q
	Min   Op = "min"
	Max   Op = "max"
	Abs   Op = "abs"
	Clamp Op = "clamp" // max(low, min(x, high)) of x, low, high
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

// Operands returns the expressions directly inside e, in the order in which they are worked out.
func Operands(e Expr) []Expr {
	switch e := e.(type) {
	case *Select:
		return []Expr{e.X}
	case *Convert:
		return []Expr{e.X}
	case *Operation:
		return e.Args
	case *If:
		return []Expr{e.Cond, e.Then, e.Else}
	case *Call:
		return e.Args
	case *Compose:
		return e.Elems
	case nil, *Literal, *Ref:
		return nil
	default:
		panic(unhandled.Case(e))
	}
}
