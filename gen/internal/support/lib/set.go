package lib

import (
	"encoding/json"
	"math/bits"
	"strings"
)

// A Set holds members of an enum. The zero Set is empty, and == compares sets.
type Set[E Enum] struct {
	mask  uint64 // member m is bit m-1
	stray bool   // something was added that has no bit
}

// SetOf returns the set of the given members.
func SetOf[E Enum](members ...E) Set[E] { return Set[E]{}.With(members...) }

// With returns s with more members. A value that is no member of the enum
// spoils the set: every rule refuses it.
func (s Set[E]) With(members ...E) Set[E] {
	for _, member := range members {
		s.mask |= 1 << (member - 1)
		s.stray = s.stray || member-1 >= 64
	}
	return s
}

// Without returns s less the given members.
func (s Set[E]) Without(members ...E) Set[E] {
	s.mask &^= SetOf(members...).mask
	return s
}

// Has reports whether member is in s.
func (s Set[E]) Has(member E) bool { return s.mask>>(member-1)&1 != 0 }

// Len returns the number of members in s.
func (s Set[E]) Len() int { return bits.OnesCount64(s.mask) }

// Members returns the members of s in the order of the enum, after a zero if s is spoilt.
func (s Set[E]) Members() []E {
	members := make([]E, 0, s.Len())
	if s.stray {
		members = append(members, 0)
	}
	for rest := s.mask; rest != 0; rest &= rest - 1 {
		members = append(members, E(bits.TrailingZeros64(rest)+1))
	}
	return members
}

// String returns s as the rule files write it.
func (s Set[E]) String() string {
	var names []string
	for _, member := range s.Members() {
		names = append(names, member.String())
	}
	return "[" + strings.Join(names, ", ") + "]"
}

// MarshalJSON returns an array of names.
func (s Set[E]) MarshalJSON() ([]byte, error) { return json.Marshal(s.Members()) }

// UnmarshalJSON reads an array of names.
func (s *Set[E]) UnmarshalJSON(data []byte) error {
	var members []*E // a []E could be read from base64
	if err := json.Unmarshal(data, &members); err != nil || members == nil {
		return err
	}
	var read Set[E]
	for _, member := range members {
		if member == nil {
			return &InputError{Input: "set", Value: string(data), Allowed: "names without null"}
		}
		read = read.With(*member)
	}
	*s = read
	return nil
}

// setUnion returns the members that are in a or b.
func setUnion[E Enum](a, b Set[E]) Set[E] { return Set[E]{mask: a.mask | b.mask} }

// setDifference returns the members of a that are not in b.
func setDifference[E Enum](a, b Set[E]) Set[E] { return Set[E]{mask: a.mask &^ b.mask} }

// setIntersection returns the members that are in both a and b.
func setIntersection[E Enum](a, b Set[E]) Set[E] { return Set[E]{mask: a.mask & b.mask} }
