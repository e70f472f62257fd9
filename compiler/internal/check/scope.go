package check

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A scope is what one declaration sees besides the other declarations.
type scope struct {
	locals map[string]*model.Var // with a nil Type after an error
	// textKey says where a string met now belongs.
	textKey func() (key, about string)
}

// newScope keeps no texts where owner is empty: those of an `expect` are not translated.
func newScope(owner string) *scope {
	s := &scope{locals: map[string]*model.Var{}}
	if owner != "" {
		s.textKey = func() (string, string) { return owner + ".text", "words that the rule " + owner + " gives" }
	}
	return s
}

func (c *checker) enterScope(owner string) (leave func()) {
	outer := c.scope
	c.scope = newScope(owner)
	return func() { c.scope = outer }
}

func (c *checker) isDeclared(name string) bool { return c.entities[name] != nil }

func isBad(e *entity) bool { _, ok := e.node.(*ast.BadDecl); return ok }

const (
	aConstant = "a constant"
	aFunction = "a rule or table"
	aType     = "a type"
)

func kindOf(e *entity) string {
	if _, ok := e.node.(*ast.Const); ok {
		return aConstant
	}
	if _, ok := e.node.(*ast.Func); ok {
		return aFunction
	}
	return aType
}

func isConst(e *entity) bool { return e != nil && kindOf(e) == aConstant }
func isFunc(e *entity) bool  { return e != nil && kindOf(e) == aFunction }
func isType(e *entity) bool  { return e != nil && !isBad(e) && kindOf(e) == aType }

func (c *checker) declared(keep func(*entity) bool) []string {
	return slices.DeleteFunc(sortedKeys(c.entities), func(name string) bool { return !keep(c.entities[name]) })
}

func sortedKeys[V any](m map[string]V) []string {
	keys := make([]string, 0, len(m))
	for key := range m {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

// expectedEnum returns the enum whose members a bare name may mean under a hint.
func expectedEnum(hint model.Type) *model.Enum {
	switch hint := model.Base(hint).(type) {
	case *model.Enum:
		return hint
	case *model.Set:
		return hint.Enum
	}
	return nil
}

func (c *checker) name(node *ast.Ident, hint model.Type) model.Expr {
	local, e := c.scope.locals[node.Name], c.entities[node.Name]
	enum, _ := model.Base(hint).(*model.Enum)
	if member := c.byName[memberName{enum, node.Name}]; member != nil {
		return c.expectedMember(node, member)
	}
	switch members := c.members[node.Name]; {
	case local != nil && local.Type == nil, local == nil && e != nil && isBad(e):
	case local != nil:
		return &model.Ref{Node: model.Node{Of: local.Type, Span: node.Span}, Var: local}
	case isConst(e):
		if constant, ok := c.resolve(e, node.Span).(*model.Const); ok {
			literal := newLiteral(constant.Value, constant.Type, node.Span)
			literal.Const, literal.Signed = constant, constant.Signed
			return literal
		}
	case len(members) == 1:
		return newLiteral(members[0], members[0].Enum, node.Span)
	case len(members) > 1 && enum == nil:
		c.report(diag.AmbiguousName, node.Span, "`%s` is a member of both `%s` and `%s`", node.Name, members[0].Enum.Name, members[1].Enum.Name).
			hint("write `%s.%s` or `%s.%s`", members[0].Enum.Name, node.Name, members[1].Enum.Name, node.Name)
	case isFunc(e) && enum == nil:
		c.report(diag.TypeMismatch, node.Span, "`%s` is %s, not a value", node.Name, aFunction).hint("call it with its inputs: `%s(…)`", node.Name)
	case e != nil && enum == nil:
		c.report(diag.TypeMismatch, node.Span, "`%s` is a type, not a value", node.Name).hint("name an input of that type, or write one of its values")
	default:
		c.unknownValue(node, expectedEnum(hint))
	}
	return nil
}

// expectedMember reads a name as a member of the expected enum, unless a value of that enum has the name too.
func (c *checker) expectedMember(node *ast.Ident, member *model.Member) model.Expr {
	var rival *model.Head
	if local := c.scope.locals[node.Name]; local != nil {
		if model.Base(local.Type) == member.Enum {
			rival = &local.Head
		}
	} else if e := c.entities[node.Name]; isConst(e) && e.state != checking {
		if constant, ok := c.resolve(e, node.Span).(*model.Const); ok && model.Base(constant.Type) == member.Enum {
			rival = &constant.Head
		}
	}
	if rival != nil {
		c.report(diag.AmbiguousName, node.Span, "`%s` is both a member of `%s` and a value of that type", node.Name, member.Enum.Name).
			hint("write `%s.%s` for the member, or give the value another name", member.Enum.Name, node.Name).
			note(rival.Span, "the value is declared here")
		return nil
	}
	return newLiteral(member, member.Enum, node.Span)
}

var oneDie = regexp.MustCompile(`^[dDkKwW]\d+$`)

func (c *checker) unknownValue(node *ast.Ident, enum *model.Enum) {
	values := func() []string { return append(sortedKeys(c.scope.locals), c.declared(isConst)...) }
	if c.open != nil && oneDie.MatchString(node.Name) {
		c.report(diag.UnknownName, node.Span, "`%s` does not say how many dice are rolled", node.Name).hint("write `1%s`", node.Name)
		return
	}
	if enum == nil {
		c.unknown(node.Span, "input, constant or member", node.Name,
			func() []string {
				return slices.Concat(values(), sortedKeys(c.members), []string{"true", "false", "none"})
			},
			"declare it as an input, with `let` above this line, or as a `const`; words go in quotes")
		return
	}
	c.unknownMember(node, enum, values)
}

func (c *checker) unknownMember(node *ast.Ident, enum *model.Enum, others func() []string) {
	names := func(limit int) (names []string) {
		for _, member := range enum.Members[:min(limit, len(enum.Members))] {
			names = append(names, member.Name)
		}
		return names
	}
	c.unknown(node.Span, "member of `"+enum.Name+"`", node.Name,
		func() []string { return append(names(len(enum.Members)), others()...) },
		"its members are "+listNames(names(longestList+1)))
}

const longestList = 12

func listNames(names []string) string {
	if len(names) > longestList {
		return "`" + strings.Join(names[:longestList], "`, `") + "` and more"
	}
	return "`" + strings.Join(names, "`, `") + "`"
}

func varNames(vars []*model.Var) []string {
	names := make([]string, len(vars))
	for i, v := range vars {
		names[i] = v.Name
	}
	return names
}

// guesswork ranks how much an expression needs to be told its type. Of two
// that must agree, the lower is checked first and guides the other.
func (c *checker) guesswork(node ast.Expr) int {
	const selfTyped, valueOrMember, oneEnum, untyped = 0, 1, 2, 3
	switch node := node.(type) {
	case *ast.Paren:
		return c.guesswork(node.X)
	case *ast.If:
		return min(c.guesswork(node.Then), c.guesswork(node.Else))
	case *ast.None:
		return untyped
	case *ast.ListLit:
		least := untyped
		for _, elem := range node.Elems {
			least = min(least, c.guesswork(elem))
		}
		return max(least, oneEnum)
	case *ast.Ident:
		members := len(c.members[node.Name])
		switch {
		case c.scope.locals[node.Name] != nil || isConst(c.entities[node.Name]):
			return min(members, valueOrMember)
		case members == 1:
			return oneEnum
		}
		return untyped
	}
	return selfTyped
}
