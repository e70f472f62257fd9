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
// they skip. Dice are rolled in the order of Operands, each expression being
// worked out exactly once where it is reached.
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
	// A Literal is any expression that reads no input, calls nothing and
	// rolls nothing, folded to its value. A list is one only as the name of a constant.
	Literal struct {
		Node
		Value  Value
		Const  *Const // where it is the name of a constant
		Alias  *Alias // where it is the name of a dice type
		From   Expr   // what was folded, such as `1 / 3`; nil for a plain value
		Signed bool   // written with `+`
	}

	// A Ref reads a parameter, a `let`, a column, a table's total or the item of a Comprehension.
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
	// number, narrows dice, wraps a value as an optional or unwraps one, and does
	// the same inside records, optionals and lists. It is proved to keep the value.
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
		// Order holds each index of Args, in the order in which they are worked out.
		// It is nil, for their own order, unless that would roll dice otherwise than written.
		Order []int
	}

	// A Compose builds a record from all its fields, a set from members, or a list from items.
	Compose struct {
		Node
		Elems []Expr
		Order []int // as in a Call
	}

	// A With is a copy of the record X in which the fields with these Indexes
	// have these Values. Each fits its field in the type of the With, and the
	// other fields have the types that they have in X.
	With struct {
		Node
		X       Expr
		Indexes []int
		Values  []Expr
	}

	// A Comprehension makes a list. Source, a list or a set, is worked out first.
	// Then Var stands for each of its items in turn, and where Filter holds, Value is added.
	Comprehension struct {
		Node
		Var    *Var
		Source Expr
		Filter Expr // nil for every item
		Value  Expr
	}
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
		return inOrder(e.Args, e.Order)
	case *Compose:
		return inOrder(e.Elems, e.Order)
	case *With:
		return append([]Expr{e.X}, e.Values...)
	case *Comprehension:
		if e.Filter == nil {
			return []Expr{e.Source, e.Value}
		}
		return []Expr{e.Source, e.Filter, e.Value}
	case nil, *Literal, *Ref:
		return nil
	default:
		panic(unhandled.Case(e))
	}
}

func inOrder(exprs []Expr, order []int) []Expr {
	if order == nil {
		return exprs
	}
	ordered := make([]Expr, len(order))
	for i, index := range order {
		ordered[i] = exprs[index]
	}
	return ordered
}
