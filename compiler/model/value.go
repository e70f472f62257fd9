package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Value is a Bool, Rat, *Member, SetValue, *RecordValue, *Text, ListValue,
// *DiceValue or None. An optional that is present is its plain value.
type Value interface {
	// String returns the value as a rule file writes it.
	String() string
	value()
}

// Bool is `true` or `false`.
type Bool bool

// None is `none`.
type None struct{}

// A SetValue has bit i set where it holds the member with Index i.
type SetValue struct {
	Enum *Enum
	Bits uint64
}

// A RecordValue has a value for each field, in the order of the declaration.
type RecordValue struct {
	Decl   *RecordDecl
	Fields []Value
}

// A ListValue holds the items of a list.
type ListValue []Value

func (Bool) value()         {}
func (None) value()         {}
func (Rat) value()          {}
func (*Member) value()      {}
func (SetValue) value()     {}
func (*RecordValue) value() {}
func (*Text) value()        {}
func (ListValue) value()    {}

// Members returns the members of the set, in the order of the enum.
func (s SetValue) Members() ListValue {
	var members ListValue
	for i := 0; s.Bits>>i != 0; i++ {
		if s.Bits>>i&1 != 0 {
			members = append(members, s.Enum.Members[i])
		}
	}
	return members
}

// String returns `true` or `false`.
func (b Bool) String() string { return strconv.FormatBool(bool(b)) }

// String returns `none`.
func (None) String() string { return "none" }

// String returns the member's name, without that of its enum.
func (m *Member) String() string { return m.Name }

// String returns the members in brackets.
func (s SetValue) String() string { return s.Members().String() }

// String returns the words of the source language in quotes, with placeholders filled in.
func (t *Text) String() string { return `"` + stringEscapes.Replace(t.In(t.Language)) + `"` }

var stringEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// String returns a record literal with every field.
func (r *RecordValue) String() string {
	fields := make([]string, len(r.Fields))
	for i, v := range r.Fields {
		fields[i] = r.Decl.Fields[i].Name + ": " + v.String()
	}
	return r.Decl.Name + "{" + strings.Join(fields, ", ") + "}"
}

// String returns the items in brackets.
func (l ListValue) String() string {
	elems := make([]string, len(l))
	for i, v := range l {
		elems[i] = v.String()
	}
	return "[" + strings.Join(elems, ", ") + "]"
}

// Equal reports whether two values of one rule set are the same.
func Equal(a, b Value) bool {
	switch a := a.(type) {
	case *RecordValue:
		b, ok := b.(*RecordValue)
		return ok && slices.EqualFunc(a.Fields, b.Fields, Equal)
	case ListValue:
		b, ok := b.(ListValue)
		return ok && slices.EqualFunc(a, b, Equal)
	case *DiceValue:
		b, ok := b.(*DiceValue)
		return ok && a.Modifier == b.Modifier && slices.Equal(a.Terms, b.Terms)
	case nil, Bool, None, Rat, *Member, SetValue, *Text:
		return a == b
	default:
		panic(unhandled.Case(a))
	}
}
