package goname

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A request asks for the Go names of one named thing.
type request struct {
	head   *model.Head
	kind   string                     // in the author's words
	owner  string                     // what qualifies the name in a message
	suffix string                     // makes a new name to suggest
	spell  func(name string) []string // its GoName, then the names derived from it
}

func (r request) String() string { return fmt.Sprintf("the %s `%s%s`", r.kind, r.owner, r.head.Name) }

// A claim says who has a Go name: a request, or else the generated code for some purpose.
type claim struct {
	by      *request
	derived bool
	purpose string
}

type collision struct {
	name          string
	first, second claim
}

// A scope is a set of Go names that must differ.
type scope struct {
	taken      map[string]claim
	collisions []collision
	found      *[]diag.Diagnostic
}

func newScope(found *[]diag.Diagnostic, reserved []string) *scope {
	s := &scope{taken: map[string]claim{}, found: found}
	for _, name := range reserved {
		s.taken[name] = claim{purpose: "its own use"}
	}
	return s
}

// grant sets the GoName of r, and reports whether all its names were free.
func (s *scope) grant(r request) bool {
	names := r.spell(r.head.Name)
	r.head.GoName = names[0]
	for i, name := range names {
		if first, taken := s.taken[name]; taken {
			s.collisions = append(s.collisions, collision{name, first, claim{by: &r, derived: i > 0}})
			return false
		}
	}
	for i, name := range names {
		s.taken[name] = claim{by: &r, derived: i > 0}
	}
	return true
}

// report comes after the last grant, so that no suggestion collides with a later name.
func (s *scope) report() {
	for _, c := range s.collisions {
		r := c.second.by
		d := diag.Diagnostic{
			Code: diag.GoNameCollision,
			Span: r.head.Span,
			Hint: fmt.Sprintf("rename it, for example to `%s`", s.suggest(*r)),
		}
		switch first := c.first.by; {
		case first == nil:
			d.Message = fmt.Sprintf("%s would be `%s` in Go, a name that the generated code keeps for %s",
				r, c.name, c.first.purpose)
		case c.first.derived || c.second.derived:
			d.Message = fmt.Sprintf("%s and %s would both need the name `%s` in Go", r, first, c.name)
		default:
			d.Message = fmt.Sprintf("%s and %s would both be `%s` in Go", r, first, c.name)
		}
		if first := c.first.by; first != nil {
			d.Notes = []diag.Note{{Span: first.head.Span, Message: fmt.Sprintf("%s is declared here", first)}}
		}
		*s.found = append(*s.found, d)
	}
}

// suggest returns a name like that of r whose Go names are free, and takes them.
func (s *scope) suggest(r request) string {
	isTaken := func(name string) bool { _, taken := s.taken[name]; return taken }
	name := r.head.Name + r.suffix
	for n := 2; slices.ContainsFunc(r.spell(name), isTaken); n++ {
		name = r.head.Name + r.suffix + "_" + strconv.Itoa(n)
	}
	for _, goName := range r.spell(name) {
		s.taken[goName] = claim{}
	}
	return name
}
