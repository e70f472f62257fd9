// Package ast declares the syntax tree of a rule file. It records what was
// written and where; what the names mean is left to the compiler.
//
// The tree grows by addition: new node types and fields may appear.
package ast

import "github.com/rulec-lang/rulec/dsl/diag"

// A Node is any part of the tree.
type Node interface{ Where() diag.Span }

// At gives a node its place.
type At struct{ Span diag.Span }

// Where returns the text that the node covers.
func (a At) Where() diag.Span { return a.Span }

// A File is one rule file. After a syntax error it holds whatever could be read.
type File struct {
	Source *diag.Source
	Decls  []Decl
	// Unread says that the file was refused whole, so that it may declare anything.
	Unread bool
}

// A Decl is a declaration at the top of a file.
type Decl interface {
	Node
	decl()
}

// Head is what every named thing has.
type Head struct {
	Name  *Ident
	Label *String // nil where none is written
	Doc   string  // the comment lines directly above, without "# ", joined by "\n"
}

type (
	// RuleSet is `ruleset gurps language cs "GURPS"`.
	RuleSet struct {
		At
		Head
		Language *Ident // a BCP 47 tag, so it may hold hyphens
	}

	// Section is `section ranged "Ranged combat"`.
	Section struct {
		At
		Head
	}

	// TypeDecl is `type Health = 1..30 "HT"`.
	TypeDecl struct {
		At
		Head
		Type Type
	}

	// Const is `const limbs: set of Location = [arm, leg] "Limbs"`.
	Const struct {
		At
		Head
		Type             Type // nil where none is written
		Value            Expr
		Private, Replace bool
	}

	// Enum is `enum Posture "Posture" { standing "Standing", prone }`.
	Enum struct {
		At
		Head
		Members []*Member
		Ordered bool
		Broken  bool // a member could not be read
	}

	// Record is `record Contest { actor: int "Actor" }`.
	Record struct {
		At
		Head
		Fields []*Field
		Broken bool // a field could not be read
	}

	// Func is a rule, a table or a law: `rule name(params) -> Result "Label" { … }`.
	Func struct {
		At
		Head
		Private, Random, Replace, Law bool

		Params []*Field
		Result Type   // nil in a law
		Steps  []Step // `require` and `let` lines, in order
		Return Expr   // of a rule; nil where it could not be read
		Table  *Table // of a table; nil where its header could not be read
		Broken bool   // a step, the result or the header could not be read; the rest is there
	}

	// Expect is `expect f(1) == 2`.
	Expect struct {
		At
		Cond    Expr
		Rolling *Rolling // nil where none is written
	}

	// Message is `message wounded(who: name) = "{who} is hit."`. It has no label.
	Message struct {
		At
		Head
		Params []*Field
		Text   *String
	}

	// Use is `use "../gurps"`.
	Use struct {
		At
		Path *String
	}

	// AmendEnum is `amend enum Size { huge }`.
	AmendEnum struct {
		At
		Name    *Ident
		Members []*Member
		Broken  bool // a member could not be read
	}

	// AmendTable is `amend modifier { … }`, with a header and rows.
	AmendTable struct {
		At
		Name   *Ident
		Table  *Table
		Broken bool // the header could not be read, and Table is nil
	}

	// Drop is `drop law armor_helps`.
	Drop struct {
		At
		Name *Ident
	}

	// BadDecl stands for a declaration that could not be read.
	BadDecl struct {
		At
		Keyword string // "" where not even that was understood
		Name    *Ident // nil where none was found
	}
)

func (*RuleSet) decl()    {}
func (*Section) decl()    {}
func (*TypeDecl) decl()   {}
func (*Const) decl()      {}
func (*Enum) decl()       {}
func (*Record) decl()     {}
func (*Func) decl()       {}
func (*Expect) decl()     {}
func (*Message) decl()    {}
func (*Use) decl()        {}
func (*AmendEnum) decl()  {}
func (*AmendTable) decl() {}
func (*Drop) decl()       {}
func (*BadDecl) decl()    {}

// Rolling is `rolling [14, 3, 5]`: the faces that the dice of an Expect show.
type Rolling struct {
	At
	Faces []Expr // each a Number, perhaps under a sign
}

// A Member is one value of an enum.
type Member struct {
	At
	Head
}

// A Field is a record's field or a parameter: `ht: Health "HT"`.
type Field struct {
	At
	Head
	Type Type
}

// A Step is a line before the result of a rule or the header of a table.
type Step interface {
	Node
	step()
}

type (
	// Let is `let through = basic - armor "Penetrating damage"`.
	Let struct {
		At
		Head
		Value Expr // nil where it could not be read
	}

	// Require is `require count(attack) <= 4 "At most four cards."`.
	Require struct {
		At
		Cond    Expr
		Message *String // nil where none is written
	}
)

func (*Let) step()     {}
func (*Require) step() {}
