package lib

import (
	"strconv"
	"strings"
)

// Enum is satisfied by every enum of the rule set.
type Enum interface {
	~uint8 | ~uint16 | ~uint32
	IsValid() bool
	String() string
	Label(Language) string
}

// An enumInfo holds the names and labels of an enum's members, by value.
type enumInfo[E Enum] struct {
	name    string
	members []memberInfo
}

// A memberInfo describes a member of an enum.
type memberInfo struct {
	name  string
	label Text
}

// nameOf returns the name of a member, or else one such as "Location(0)".
func (e *enumInfo[E]) nameOf(member E) string {
	if uint(member)-1 >= uint(len(e.members)-1) { // IsValid would be a call through a table of methods
		return e.name + "(" + strconv.FormatUint(uint64(member), 10) + ")"
	}
	return e.members[member].name
}

// labelOf returns the label of a member, or else its name.
func (e *enumInfo[E]) labelOf(member E, language Language) string {
	if !member.IsValid() {
		return e.nameOf(member)
	}
	return e.members[member].label.In(language)
}

// values returns the members in order.
func (e *enumInfo[E]) values() []E {
	members := make([]E, len(e.members)-1)
	for i := range members {
		members[i] = E(i + 1)
	}
	return members
}

// parse returns the member with the given name.
func (e *enumInfo[E]) parse(name string) (E, error) {
	for i := 1; i < len(e.members); i++ {
		if e.members[i].name == name {
			return E(i), nil
		}
	}
	return 0, &InputError{Input: e.name, Value: name, Allowed: e.allowed()}
}

// marshal returns the name of a member.
func (e *enumInfo[E]) marshal(member E) ([]byte, error) {
	if !member.IsValid() {
		return nil, &InputError{Input: e.name, Value: int(member), Allowed: e.allowed()}
	}
	return []byte(e.members[member].name), nil
}

// unmarshal leaves the member alone where the name is unknown.
func (e *enumInfo[E]) unmarshal(member *E, name []byte) error {
	parsed, err := e.parse(string(name))
	if err == nil {
		*member = parsed
	}
	return err
}

// allowed lists the members for an error.
func (e *enumInfo[E]) allowed() string {
	var names []string
	for _, member := range e.members[1:] {
		names = append(names, member.name)
	}
	return "one of " + strings.Join(names, ", ")
}
