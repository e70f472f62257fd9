package check

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// expectedEnum returns the enum whose members a bare name may mean under a hint.
func expectedEnum(hint model.Type) *model.Enum {
	if set, ok := model.Base(hint).(*model.Set); ok {
		return set.Enum
	}
	enum, _ := model.Base(hint).(*model.Enum)
	return enum
}

func (c *checker) name(node *ast.Ident, hint model.Type) model.Expr {
	enum, _ := model.Base(hint).(*model.Enum)
	if member := c.member(enum, node.Name); member != nil {
		return c.expectedMember(node, member)
	}
	if local := c.local(node.Name); local != nil {
		c.use(node.Span, local)
		if local.Var.Type == nil {
			return nil
		}
		return newRef(local.Var, node.Span)
	}
	switch d, members := c.global(node.Name), c.set.members[node.Name]; {
	case isUnreadable(d):
		c.use(node.Span, d.Object)
	case isConst(d):
		c.use(node.Span, d.Object)
		if constant, ok := c.resolve(d, node.Span).(*model.Const); ok {
			literal := newLiteral(constant.Value, constant.Type, node.Span)
			literal.Const, literal.Signed = constant, constant.Signed
			return literal
		}
	case len(members) == 1:
		return c.memberLiteral(members[0], node, node.Span)
	case len(members) > 1 && enum == nil:
		first, second := members[0].Enum.Name, members[1].Enum.Name
		r := c.report(diag.AmbiguousName, node.Span, "`%s` is a member of both `%s` and `%s`",
			node.Name, first, second).
			hint("write `%s.%s` or `%s.%[2]s`", first, node.Name, second)
		for _, member := range members {
			r.rewrite(member.Enum.Name + "." + member.Name)
		}
	case d.is(model.ObjectType) && diceNamedBy(c.resolve(d, node.Span)) != nil:
		c.use(node.Span, d.Object)
		dice := c.diceLiteral(diceNamedBy(d.Decl), node.Span, hint)
		if literal, ok := dice.(*model.Literal); ok {
			literal.Alias = d.Decl.(*model.Alias)
		}
		return dice
	case d == nil && members == nil && oneDie.MatchString(node.Name):
		return c.diceLiteral(c.namedDie(node), node.Span, hint)
	case d != nil && enum == nil:
		c.use(node.Span, d.Object)
		r := c.report(diag.TypeMismatch, node.Span, "`%s` is %s, not a value", node.Name, d.describe()).
			hint("call it with its inputs: `%s(…)`", node.Name)
		if !isFunc(d) {
			r.hint("name an input of that type, or write one of its values")
		}
		if d.is(model.ObjectMessage) {
			r.hint("only a program shows a message; a rule can give a text constant")
		}
	default:
		c.unknownValue(node, hint)
	}
	return nil
}

func newRef(v *model.Var, span diag.Span) *model.Ref {
	return &model.Ref{Node: model.Node{Of: v.Type, Span: span}, Var: v}
}

func (c *checker) memberLiteral(member *model.Member, name *ast.Ident, span diag.Span) model.Expr {
	c.use(name.Span, c.objects[&member.Head])
	c.need(c.declarations[c.objects[&member.Enum.Head]])
	return newLiteral(member, member.Enum, span)
}

// expectedMember reads a name as a member of the expected enum, unless a value of that enum has the name too.
func (c *checker) expectedMember(node *ast.Ident, member *model.Member) model.Expr {
	var rival *model.Head
	if local := c.local(node.Name); local != nil {
		if model.Base(local.Var.Type) == member.Enum {
			rival = &local.Var.Head
		}
	} else if d := c.global(node.Name); isConst(d) && d.state != checking {
		if constant, ok := c.resolve(d, node.Span).(*model.Const); ok && model.Base(constant.Type) == member.Enum {
			rival = &constant.Head
		}
	}
	if rival == nil {
		return c.memberLiteral(member, node, node.Span)
	}
	enum := member.Enum.Name
	c.report(diag.AmbiguousName, node.Span, "`%s` is both a member of `%s` and a value of that type", node.Name, enum).
		hint("write `%s.%s` for the member, or give the value another name", enum, node.Name).
		note(rival.Span, "the value is declared here").
		rewrite(enum + "." + node.Name)
	return nil
}

// countedDice matches a name such as `nd6`, which was probably meant as so many dice.
var countedDice = regexp.MustCompile(`^(\pL\w*?)_?[dkW](\d+)$`)

func (c *checker) unknownValue(node *ast.Ident, hint model.Type) {
	values := func() []*model.Object { return append(c.locals(), c.globals(isConst)...) }
	all := func() []*model.Object {
		return slices.Concat(values(), c.allMembers(), builtinObjects("true", "false", "none"))
	}
	const what = "input, constant or member"
	switch enum, dice := expectedEnum(hint), countedDice.FindStringSubmatch(node.Name); {
	case enum != nil:
		c.unknownMember(node, enum, values)
	case dice != nil && c.local(dice[1]) != nil:
		c.unknown(node, what, func() []*model.Object { return nil },
			fmt.Sprintf("write `dice(%s, %s)`", dice[1], dice[2]))
	default:
		c.unknown(node, what, all,
			"declare it as an input, with `let` above this line, or as a `const`; words go in quotes")
	}
	if c.info == nil {
		return
	}
	if unknown, noted := c.info.Unknowns[node.Span]; noted { // a call could stand there too
		unknown.Candidates, unknown.Expected = append(unknown.Candidates, c.callable()...), hint
		c.info.Unknowns[node.Span] = unknown
	}
}

func (c *checker) allMembers() (objects []*model.Object) {
	for _, name := range sortedKeys(c.set.members) {
		member := c.set.members[name][0]
		objects = append(objects, c.objects[&member.Enum.Head].Inner.Lookup(name))
	}
	return objects
}

func (c *checker) unknownMember(node *ast.Ident, enum *model.Enum, others func() []*model.Object) {
	members := c.objects[&enum.Head].Inner.Objects
	c.unknown(node, "member of `"+enum.Name+"`",
		func() []*model.Object { return slices.Concat(members, others()) },
		"its members are "+listNames(objectNames(members[:min(len(members), longestList+1)])))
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
		members := len(c.set.members[node.Name])
		switch {
		case c.local(node.Name) != nil || isConst(c.global(node.Name)):
			return min(members, valueOrMember)
		case members == 1:
			return oneEnum
		}
		return untyped
	case *ast.Number, *ast.String, *ast.Bool, *ast.Dice, *ast.Range, *ast.Wildcard, *ast.Unary, *ast.Binary,
		*ast.Selector, *ast.Call, *ast.RecordLit, *ast.With, *ast.Comprehension:
		return selfTyped
	default:
		panic(unhandled.Case(node))
	}
}
