package lib

import (
	"encoding/json"
	"math/bits"
	"strings"
)

// A Set holds members of an enum. The zero Set is empty, and == compares sets.
type Set[E Enum] struct {
	// A value that is no member sets the last bit of mask. An enum of 64
	// members needs that bit, and a rule set that has one gets a flag instead.
	spoilt [setFlags]bool
	mask   uint64 // member m is bit m-1
}

// SetOf returns the set of the given members.
func SetOf[E Enum](members ...E) Set[E] { return Set[E]{}.With(members...) }

// With returns s with more members. A value that is no member of the enum
// spoils the set: every rule refuses it.
func (s Set[E]) With(members ...E) Set[E] {
	for _, member := range members {
		s.mask |= 1 << min(member-1, 63)
		for i := range s.spoilt {
			s.spoilt[i] = s.spoilt[i] || member-1 > 63
		}
	}
	return s
}

// Without returns s less the given members.
func (s Set[E]) Without(members ...E) Set[E] {
	for _, member := range members {
		s.mask &^= 1 << (member - 1)
	}
	return s
}

// Union returns the members that are in s or in other.
func (s Set[E]) Union(other Set[E]) Set[E] {
	for i := range s.spoilt {
		s.spoilt[i] = s.spoilt[i] || other.spoilt[i]
	}
	s.mask |= other.mask
	return s
}

// Difference returns the members of s that are not in other.
func (s Set[E]) Difference(other Set[E]) Set[E] { return Set[E]{s.spoilt, s.mask &^ other.mask} }

// Intersection returns the members that are in both s and other.
func (s Set[E]) Intersection(other Set[E]) Set[E] { return Set[E]{s.spoilt, s.mask & other.mask} }

// Has reports whether member is in s.
func (s Set[E]) Has(member E) bool { return s.mask>>(member-1)&1 != 0 }

// Len returns the number of members in s.
func (s Set[E]) Len() int { return bits.OnesCount64(s.mask) }

// Members returns the members of s in the order of the enum, and a zero if s is spoilt.
func (s Set[E]) Members() []E {
	members := make([]E, 0, s.Len())
	for rest := s.mask; rest != 0; rest &= rest - 1 {
		member := E(bits.TrailingZeros64(rest) + 1)
		if member == 64 && (!member.IsValid() || s.spoilt != [setFlags]bool{}) {
			member = 0
		}
		members = append(members, member)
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

// setUnion is Set.Union for sets that are known to be sound.
func setUnion[E Enum](a, b Set[E]) Set[E] { return Set[E]{mask: a.mask | b.mask} }

// setOfOne is SetOf for a single valid member.
func setOfOne[E Enum](member E) Set[E] { return Set[E]{mask: 1 << ((member - 1) % 64)} }

// countFew is Set.Len for a sound set of an enum of up to eight members. It need not ask what the processor can do.
func countFew[E Enum](s Set[E]) int { return bits.OnesCount8(uint8(s.mask)) }
