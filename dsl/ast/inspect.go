package ast

import "github.com/rulec-lang/rulec/internal/unhandled"

// Inspect calls visit for node and, unless that returns false, inspects each
// of its children, in the order in which they are written. Parts that are
// missing are passed over, so visit never sees nil. For a whole file, inspect
// each of its Decls.
func Inspect(node Node, visit func(Node) bool) {
	if node != nil && visit(node) {
		inspector(visit).children(node)
	}
}

type inspector func(Node) bool

func (in inspector) children(node Node) {
	switch n := node.(type) {
	case *RuleSet:
		optional(in, n.Name)
		optional(in, n.Language)
		optional(in, n.Label)
	case *Section:
		in.head(n.Head)
	case *TypeDecl:
		in.head(n.Head, n.Type)
	case *Const:
		in.head(n.Head, n.Type, n.Value)
	case *Enum:
		in.head(n.Head)
		each(in, n.Members)
	case *Record:
		in.head(n.Head)
		each(in, n.Fields)
	case *Func:
		optional(in, n.Name)
		each(in, n.Params)
		in.nodes(n.Result)
		optional(in, n.Label)
		each(in, n.Steps)
		in.nodes(n.Return)
		optional(in, n.Table)
	case *Expect:
		in.nodes(n.Cond)
		optional(in, n.Rolling)
	case *Rolling:
		each(in, n.Faces)
	case *Message:
		optional(in, n.Name)
		each(in, n.Params)
		optional(in, n.Label)
		optional(in, n.Text)
	case *Use:
		optional(in, n.Path)
	case *AmendEnum:
		optional(in, n.Name)
		each(in, n.Members)
	case *AmendTable:
		optional(in, n.Name)
		optional(in, n.Table)
	case *Drop:
		optional(in, n.Name)
	case *BadDecl:
		optional(in, n.Name)
	case *Member:
		in.head(n.Head)
	case *Field:
		in.head(n.Head, n.Type)
	case *Let:
		in.head(n.Head, n.Value)
	case *Require:
		in.nodes(n.Cond)
		optional(in, n.Message)

	case *Table:
		each(in, n.Columns)
		optional(in, n.Across)
		each(in, n.Outputs)
		each(in, n.AcrossCells)
		each(in, n.Rows)
	case *Column:
		in.nodes(n.Expr)
		optional(in, n.Label)
	case *Output:
		optional(in, n.Name)
		optional(in, n.Label)
	case *Row:
		each(in, n.Cells)
		each(in, n.Results)
		optional(in, n.Note)
	case *Cell:
		in.nodes(n.When)
		each(in, n.Choices)
	case *Choice:
		for _, bound := range n.Bounds {
			in.nodes(bound.Value)
		}

	case *RangeType:
		in.nodes(n.Low, n.High, n.Step)
	case *DeckType:
		for _, card := range n.Cards {
			in.nodes(card.Value, card.Count)
		}
	case *SetType:
		optional(in, n.Elem)
	case *OptionalType:
		in.nodes(n.Elem)
	case *ListType:
		in.nodes(n.Elem)
	case *DiceSum:
		in.nodes(n.Sum)
	case *DiceRange:
		in.nodes(n.Low, n.High)

	case *Paren:
		in.nodes(n.X)
	case *Unary:
		in.nodes(n.X)
	case *Binary:
		in.nodes(n.X, n.Y)
	case *If:
		in.nodes(n.Cond, n.Then, n.Else)
	case *Selector:
		in.nodes(n.X)
		optional(in, n.Name)
	case *Call:
		optional(in, n.Name)
		in.args(n.Args)
	case *RecordLit:
		optional(in, n.Name)
		in.args(n.Fields)
	case *ListLit:
		each(in, n.Elems)
	case *Range:
		in.nodes(n.Low, n.High, n.Step)
	case *With:
		in.nodes(n.X)
		in.args(n.Fields)
	case *Comprehension:
		in.nodes(n.Value)
		optional(in, n.Var)
		in.nodes(n.Source, n.Filter)

	case *Ident, *Number, *String, *Bool, *None, *Wildcard, *Dice, *NamedType, *At:
	default:
		panic(unhandled.Case(node))
	}
}

// head inspects a name, what stands between it and its label, and the label.
func (in inspector) head(head Head, between ...Node) {
	optional(in, head.Name)
	in.nodes(between...)
	optional(in, head.Label)
}

func (in inspector) args(args []Arg) {
	for _, arg := range args {
		optional(in, arg.Name)
		in.nodes(arg.Value)
	}
}

func (in inspector) nodes(nodes ...Node) { each(in, nodes) }

func each[N Node](in inspector, nodes []N) {
	for _, node := range nodes {
		Inspect(node, in)
	}
}

// optional keeps a nil pointer from becoming a Node that is not nil.
func optional[N interface {
	Node
	comparable
}](in inspector, node N) {
	var missing N
	if node != missing {
		Inspect(node, in)
	}
}
