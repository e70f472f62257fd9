package model

import "github.com/rulec-lang/rulec/dsl/diag"

// An ObjectKind says what a name stands for.
type ObjectKind string

// The kinds of object.
const (
	ObjectSection    ObjectKind = "section"
	ObjectType       ObjectKind = "type"
	ObjectEnum       ObjectKind = "enum"
	ObjectRecord     ObjectKind = "record"
	ObjectConstant   ObjectKind = "constant"
	ObjectRule       ObjectKind = "rule"
	ObjectTable      ObjectKind = "table"
	ObjectMessage    ObjectKind = "message"
	ObjectMember     ObjectKind = "member"
	ObjectField      ObjectKind = "field"
	ObjectInput      ObjectKind = "input"
	ObjectLet        ObjectKind = "let"
	ObjectItem       ObjectKind = "item" // the name after `for`
	ObjectLaw        ObjectKind = "law"
	ObjectBuiltin    ObjectKind = "builtin"    // a function, type or value that every rule set has
	ObjectUnreadable ObjectKind = "unreadable" // a declaration with a syntax error
)

// An Object is a thing that has a name. It exists even where its declaration has errors.
type Object struct {
	Kind ObjectKind
	Name string
	Span diag.Span // of the name where it is declared; zero for a built-in

	// The kind says which of these holds the checked form.
	Decl   Decl // nil where it has an error, or needs a declaration that has one
	Member *Member
	Var    *Var   // its Type is nil after an error
	Usage  string // of a built-in function, as in `clamp(x, low, high)`

	// Inner holds the members of an enum, the fields of a record, or the inputs and `let`s of a rule or table.
	Inner *Scope
}

// A Scope holds objects by their names. The zero Scope is empty.
type Scope struct {
	Parent  *Scope    // whose names are seen here too; nil for a rule set, an enum or a record
	Span    diag.Span // the text in which its names are seen; zero for a rule set
	Objects []*Object // in the order of their declarations

	byName map[string]*Object
}

// Lookup returns the object of that name in s itself, or nil.
func (s *Scope) Lookup(name string) *Object { return s.byName[name] }

// Insert adds an object. Where the name is taken, it returns the object that has it and adds nothing.
func (s *Scope) Insert(object *Object) (first *Object) {
	if first := s.byName[object.Name]; first != nil {
		return first
	}
	if s.byName == nil {
		s.byName = map[string]*Object{}
	}
	s.byName[object.Name] = object
	s.Objects = append(s.Objects, object)
	return nil
}

// Info tells a tool what the names and expressions in the rule files mean, as far as errors allow.
type Info struct {
	Scope *Scope                // of the rule set; sections and laws, having namespaces of their own, are not in it
	Defs  map[diag.Span]*Object // by the name that declares it
	Uses  map[diag.Span]*Object // by each other name that stands for it, also in the braces of a text
	Types map[diag.Span]Type    // of each expression, with its inferred range
	// Unknowns holds each name that stands for nothing, with what could stand there.
	Unknowns map[diag.Span]Unknown
}

// An Unknown says what a place is fit for.
type Unknown struct {
	Candidates []*Object
	Expected   Type // of the value, where that is known
}

// ObjectAt returns the object whose name touches a byte offset, and that name. The object is nil where there is none.
func (info *Info) ObjectAt(source *diag.Source, offset int) (*Object, diag.Span) {
	for _, names := range []map[diag.Span]*Object{info.Defs, info.Uses} {
		for span, object := range names {
			if span.Source == source && span.Start <= offset && offset <= span.End {
				return object, span
			}
		}
	}
	return nil, diag.Span{}
}
