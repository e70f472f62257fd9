// Package model declares the checked form of a rule set, which every back end
// reads in place of syntax. Names are resolved, constants are folded, and each
// conversion is a node of its own.
//
// Treat a model as read-only. It grows by addition: new node types and fields
// may appear.
package model

import "github.com/rulec-lang/rulec/dsl/diag"

// A RuleSet is a folder of rule files with their translations.
type RuleSet struct {
	Head
	// Languages holds BCP 47 tags: that of the rule files, then those of the translations, sorted.
	Languages []string
	Decls     []Decl // in source order: the file with the `ruleset` line, then the others by name
	Expects   []*Expect
	Texts     []*Text // every label and text, in source order, each once
	Phrases   []*Text // the fixed words of the printed sheet, which are translated like Texts
	// GoLanguages holds the Go name of each of Languages.
	GoLanguages []string
}

// Funcs returns the rules and tables in source order.
func (rs *RuleSet) Funcs() []*Func {
	var funcs []*Func
	for _, d := range rs.Decls {
		if f, ok := d.(*Func); ok {
			funcs = append(funcs, f)
		}
	}
	return funcs
}

// Head is what every named thing has.
type Head struct {
	Name   string
	GoName string // of an Alias, that of its dice or deck function; empty where Go has no name
	// Label is what readers see. A field or parameter without one shares the
	// written label of its type, unless a neighbour would too; failing
	// that the name serves. It is nil only for a `let` or text constant without one.
	Label *Text
	Doc   string    // the comment above the declaration
	Span  diag.Span // of the name
}

// Heading returns h, so that it can be reached through a Decl.
func (h *Head) Heading() *Head { return h }

// A Decl is a *Section, *Alias, *Const, *Enum, *RecordDecl or *Func.
type Decl interface {
	Heading() *Head
	decl()
}

// A Section is a heading on the printed sheet. Sections have a namespace of their own.
type Section struct{ Head }

// An Alias is a named type.
type Alias struct {
	Head
	Type Type
}

// A Const is a named value.
type Const struct {
	Head
	// Type is the declared type. Without one, a number has Kind Int or Real.
	Type   Type
	Value  Value
	Signed bool // written with `+`, and printed so
}

// A RecordDecl declares a record.
type RecordDecl struct {
	Head
	Fields []*Var
	Type   *Record // with the fields' declared types
}

// A Var is a parameter, a field, a `let`, or the value of a table's column.
type Var struct {
	Head
	Type Type
}

// A Func is a rule or a table. A call runs Steps, then Table, then Return.
type Func struct {
	Head
	Params []*Var
	Result Type   // a *List for an `all` table
	Steps  []Step // in source order
	Table  *Table // nil in a rule
	// Return has type Result. In a `min`, `max` or `sum` table it converts
	// Table.Total; in other tables it is nil, and the rows give the result.
	Return Expr
}

func (*Section) decl()    {}
func (*Alias) decl()      {}
func (*Const) decl()      {}
func (*Enum) decl()       {}
func (*RecordDecl) decl() {}
func (*Func) decl()       {}

// A Step is a *Let or a *Require.
type Step interface{ step() }

// A Let gives a value a name. It is worked out whether or not it is used.
type Let struct {
	Var   *Var
	Value Expr
}

// A Require is a condition on the inputs. Calls inside the rule set are proved
// to meet it; only a caller from outside can break it.
type Require struct {
	Cond    Expr
	Message *Text // nil where none is written
}

func (*Let) step()     {}
func (*Require) step() {}

// An Expect is a condition that held when the rule set was checked.
type Expect struct {
	Span diag.Span // of the whole declaration
	Cond Expr      // calls in it are never folded
}
