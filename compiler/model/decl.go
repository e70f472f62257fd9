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
	Messages  []*Message
	Expects   []*Expect
	Laws      []*Func // each is proved to give true on every valid input; they have no Go name, and nothing calls them
	Texts     []*Text // every label and text, in source order, each once
	Phrases   []*Text // the fixed words of the printed sheet, which are translated like Texts
	// GoLanguages holds the Go name of each of Languages.
	GoLanguages []string

	// Bases are the rule sets that this one uses, directly or not, each after its own.
	// In every list above their parts come first, and what is replaced or amended keeps its place.
	Bases []*BaseSet
	// SkippedExpects counts the inherited `expect` lines that are left out, as they reach something changed.
	SkippedExpects int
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
	// Replaces is the name of the inherited declaration whose place this one takes; else it is zero.
	Replaces diag.Span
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
	Type    Type
	Value   Value
	From    Expr // what Value was worked out from
	Signed  bool // written with `+`, and printed so
	Private bool // it has no Go name, and the sheet writes it out where it is used
}

// A RecordDecl declares a record.
type RecordDecl struct {
	Head
	Fields []*Var
	Type   *Record // with the fields' declared types
}

// A Var is a parameter, a field, a `let`, the value of a table's column, or the item of a Comprehension.
type Var struct {
	Head
	Type Type
}

// A Func is a rule or a table. A call runs Steps, then Table, then Return.
type Func struct {
	Head
	Params []*Var
	Result Type   // a *List for an `all` table, and for no other table
	Steps  []Step // in source order
	Table  *Table // nil in a rule
	// Return has type Result. In a `min`, `max` or `sum` table it converts
	// Table.Total; in other tables it is nil, and the rows give the result.
	Return Expr

	Random  bool // it may roll dice, though none of its `require`s and cells does
	Private bool // as of a Const
}

func (*Section) decl()    {}
func (*Alias) decl()      {}
func (*Const) decl()      {}
func (*Enum) decl()       {}
func (*RecordDecl) decl() {}
func (*Func) decl()       {}

// A Message is a translated text with inputs, which a program fills in. No rule calls one, and no sheet prints it.
type Message struct {
	Head
	Params []*Var // a number, dice, an enum, a truth value, or TextType for a `name`
	Text   *Text
}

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
	// Implied says that nobody wrote it: it leaves out what the dice of an input
	// cannot show, such as 17 of `d66`. The place of Cond is that input's type.
	Implied bool
}

func (*Let) step()     {}
func (*Require) step() {}

// An Expect is a condition that held when the rule set was checked.
type Expect struct {
	Span     diag.Span // of the whole declaration
	Cond     Expr      // calls in it are never folded
	*Rolling           // never nil
}

// Rolling holds the faces that the dice of an Expect show, one by one.
type Rolling struct{ Faces []int64 }
