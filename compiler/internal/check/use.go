package check

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A Base is a rule set that a `use` line has led to.
type Base struct {
	Files []*ast.File
	Model *model.BaseSet // set by RuleSet
}

// A namespace is one rule set, with the names that its files see.
type namespace struct {
	files []*ast.File
	base  *Base // nil for the rule set being checked
	scope *model.Scope
	// members holds those of every sound enum, which may be named without it.
	members map[string][]*model.Member
	// sees holds itself and the rule sets that it uses, directly or not.
	sees     map[*namespace]bool
	sections model.Scope
}

func newNamespace(files []*ast.File) *namespace {
	set := &namespace{files: headerFirst(files), scope: &model.Scope{}, members: map[string][]*model.Member{}}
	set.sees = map[*namespace]bool{set: true}
	return set
}

// gather declares the names of a rule set, after those of the rule sets that it uses.
func (c *checker) gather(set *namespace) {
	for _, use := range declsOf[*ast.Use](set.files...) {
		base := c.options.Bases[use]
		if base == nil {
			c.unreadFile = true
			continue
		}
		if base.Model == nil {
			base.Model = &model.BaseSet{Use: use.Span}
			used := newNamespace(base.Files)
			used.base = base
			c.gather(used)
		}
		c.inherit(set, c.setOfSource[base.Files[0].Source], use)
	}
	for _, file := range set.files {
		c.setOfSource[file.Source] = set
		c.unreadFile = c.unreadFile || file.Unread
	}
	c.sets = append(c.sets, set)
	defer c.enter(set.top())()
	c.declare()
}

func (set *namespace) top() environment { return environment{set: set, scope: set.scope} }

func (c *checker) inherit(set, used *namespace, use *ast.Use) {
	for seen := range used.sees {
		set.sees[seen] = true
	}
	for _, object := range used.scope.Objects {
		if first := set.scope.Insert(object); first != nil && first != object {
			c.report(diag.DuplicateName, use.Path.Span, "`%s` comes from two of the rule sets that are used",
				object.Name).
				hint("rename one of them, or move it into a rule set that both use").
				note(first.Span, "one is here").note(object.Span, "the other is here")
		}
	}
}

// inherited reports whether an object comes from a rule set that the current one uses.
func (c *checker) inherited(object *model.Object) bool {
	return c.setOfSource[object.Span.Source] != c.set
}

// listMembers lets each rule set name the members that it, or one that it uses, declares or adds.
func (c *checker) listMembers(enum *model.Enum) {
	for _, set := range c.sets {
		for _, member := range enum.Members {
			if set.sees[c.setOfSource[member.Span.Source]] {
				set.members[member.Name] = append(set.members[member.Name], member)
			}
		}
	}
}
