package diff

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// laws compares what the laws say as written. Their meaning tells nothing, as each is true of its own version.
func (c *comparison) laws() {
	before, after := claimsOf(c.old), claimsOf(c.new)
	for _, was := range before {
		if slices.ContainsFunc(after, func(now claim) bool { return c.covers(now, was) }) {
			continue
		}
		switch at := slices.IndexFunc(after, was.hasName); {
		case at < 0:
			c.add(Expect, &was.Head, "the law is gone")
		case after[at].says == was.says:
			c.add(Expect, &after[at].Head, "the law holds for fewer inputs")
		default:
			c.add(Expect, &after[at].Head, "the law says something else")
		}
	}
	for _, now := range after {
		switch at := slices.IndexFunc(before, now.hasName); {
		case at < 0:
			c.add(Text, &now.Head, "the law is new")
		case !c.covers(now, before[at]):
		case !c.covers(before[at], now):
			c.add(Text, &now.Head, "the law holds for more inputs")
		case before[at].Label.Source != now.Label.Source:
			change := c.add(Text, &now.Head, "the words changed")
			change.Old, change.New = before[at].Label, now.Label
		}
	}
}

// A claim is a law as tokens.
type claim struct {
	*model.Func
	says     string // its `let` lines and what it returns
	requires []string
}

func (cl claim) hasName(other claim) bool { return cl.Name == other.Name }

func claimsOf(rs *model.RuleSet) (claims []claim) {
	for _, law := range rs.Laws {
		var says, requires []string
		for _, step := range law.Steps {
			switch step := step.(type) {
			case *model.Let:
				says = append(says, step.Var.Name, writtenAs(step.Value))
			case *model.Require:
				if !step.Implied {
					requires = append(requires, writtenAs(step.Cond))
				}
			default:
				panic(unhandled.Case(step))
			}
		}
		claims = append(claims, claim{law, strings.Join(append(says, writtenAs(law.Return)), "\n\n"), requires})
	}
	return claims
}

func writtenAs(e model.Expr) string { return expectTokens("expect (" + e.Where().Text() + ")") }

// covers reports whether one law says what another does, for all of its inputs at least.
func (c *comparison) covers(outer, inner claim) bool {
	isFurther := func(require string) bool { return !slices.Contains(inner.requires, require) }
	isNarrowed := func(param *model.Var) bool {
		at := indexOf(outer.Params, param.Name)
		return at < 0 || !spans(outer.Params[at].Type, param.Type)
	}
	return outer.says == inner.says && !slices.ContainsFunc(outer.requires, isFurther) &&
		!slices.ContainsFunc(inner.Params, isNarrowed)
}

// spans reports whether one type has the values of another. Where both have one
// name, a difference is that of the declaration, and is reported there.
func spans(outer, inner model.Type) bool {
	if model.Base(outer) == outer && model.Base(inner) != inner {
		return false
	}
	outer, inner = model.Base(outer), model.Base(inner)
	if outer, ok := outer.(*model.Number); ok {
		inner, ok := inner.(*model.Number)
		return ok && (sameAlias(outer, inner) || holdsAll(outer, inner))
	}
	if outer, ok := outer.(*model.DiceType); ok {
		inner, ok := inner.(*model.DiceType)
		return ok && holdsAllDice(outer, inner)
	}
	return goType(outer) == goType(inner)
}
