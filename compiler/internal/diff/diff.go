// Package diff compares two versions of a rule set by meaning: what Go callers
// see, what each rule gives, and what readers read. Declarations, members and
// fields are paired by name.
package diff

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A Kind is a kind of change.
type Kind string

// The kinds, in the order in which they are listed.
const (
	Behavior  Kind = "behavior"
	Unproven  Kind = "unproven"
	Interface Kind = "interface"
	Expect    Kind = "expect"
	Text      Kind = "text"
)

// A Change is one difference; see compiler.Change.
type Change struct {
	Kind     Kind
	Name     string
	Message  string
	Span     diag.Span
	Example  []diag.Binding
	Old, New model.Value
	Language string
	Breaking bool
}

type comparison struct {
	old, new           *model.RuleSet
	oldDecls, newDecls map[string]model.Decl
	// removed holds the declarations, and as `Owner.name` their parts, that are reported as gone.
	removed map[string]bool
	texts   *textPairs
	moved   map[*model.Text]*model.Text // the old text whose words a text has taken
	// agrees maps a function of the new version to the old one that does the same with the same arguments.
	agrees map[*model.Func]*model.Func
	// same maps a function of the new version to the old one that can stand in for it.
	same map[*model.Func]*model.Func
	// patches holds stand-ins for both versions of a large table with few edited rows.
	patches map[*model.Func]*model.Func
	// memberPlaces holds, for an old enum and a new one, the new place of each old member.
	memberPlaces map[[2]*model.Enum][]int
	extended     map[[2]model.Decl]bool
	evaluator    *eval.Evaluator // one for all, as it keeps an index of each large table
	budgets      symbolic.Budgets
	steps        int64
	changes      []Change
}

// Compare returns the changes from one version to the other, and the prover's steps.
func Compare(old, new *model.RuleSet) (changes []Change, steps int64) {
	c := &comparison{
		old: old, new: new, oldDecls: byName(old), newDecls: byName(new), removed: map[string]bool{},
		texts: pairTexts(old, new), moved: map[*model.Text]*model.Text{},
		agrees: map[*model.Func]*model.Func{}, extended: map[[2]model.Decl]bool{},
		same: map[*model.Func]*model.Func{}, patches: map[*model.Func]*model.Func{},
		memberPlaces: map[[2]*model.Enum][]int{}, evaluator: eval.New(),
	}
	c.declarations()
	c.messages()
	c.functions()
	c.laws()
	c.words()
	c.keys()
	c.sections()
	kinds := []Kind{Behavior, Unproven, Interface, Expect, Text}
	rank := func(change Change) int { return slices.Index(kinds, change.Kind) }
	slices.SortStableFunc(c.changes, func(a, b Change) int { return cmp.Compare(rank(a), rank(b)) })
	return c.changes, c.steps
}

// byName leaves out sections, which are only words.
func byName(rs *model.RuleSet) map[string]model.Decl {
	decls := map[string]model.Decl{}
	for _, decl := range rs.Decls {
		if _, isSection := decl.(*model.Section); !isSection {
			decls[decl.Heading().Name] = decl
		}
	}
	return decls
}

// add records a change to the named thing, which the caller may fill in further.
func (c *comparison) add(kind Kind, head *model.Head, format string, args ...any) *Change {
	message := fmt.Sprintf(format, args...)
	c.changes = append(c.changes, Change{Kind: kind, Name: head.Name, Span: head.Span, Message: message})
	return &c.changes[len(c.changes)-1]
}

func indexOf(vars []*model.Var, name string) int {
	return slices.IndexFunc(vars, func(v *model.Var) bool { return v.Name == name })
}

func memberNames(enum *model.Enum) []string {
	names := make([]string, len(enum.Members))
	for i, member := range enum.Members {
		names[i] = member.Name
	}
	return names
}

// places returns, for each name, where it stands among others, or -1.
func places(names, others []string) []int {
	index := make(map[string]int, len(others))
	for i, name := range others {
		index[name] = i + 1
	}
	found := make([]int, len(names))
	for i, name := range names {
		found[i] = index[name] - 1
	}
	return found
}
