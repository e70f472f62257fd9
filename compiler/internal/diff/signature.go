package diff

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/model"
)

func (c *comparison) signature(old, now *model.Func) {
	if now.Random && !old.Random {
		c.add(Interface, &now.Head, "the rule has become random, so in Go it takes a `Roller`").Breaking = true
	} else if old.Random && !now.Random {
		c.add(Interface, &now.Head, "the rule is no longer random, so in Go it takes no `Roller`").Breaking = true
	}
	c.inputs(&now.Head, old.Params, now.Params, ", so its results were not compared")
	c.typeChange(&now.Head, "the result", old.Result, now.Result, given)
}

// inputs reports the inputs of a function or message, and adds a remark where they cannot be paired.
func (c *comparison) inputs(owner *model.Head, old, now []*model.Var, unpaired string) {
	oldNames, newNames := domain.Names(old), domain.Names(now)
	order, paired := pairInputs(old, now)
	if !slices.Equal(oldNames, newNames) {
		before, after := strings.Join(oldNames, ", "), strings.Join(newNames, ", ")
		change := c.add(Interface, owner, "the inputs were (%s) and are now (%s)", before, after)
		change.Breaking = !paired || !slices.IsSorted(order)
		if !paired {
			change.Message += unpaired
			for _, name := range oldNames {
				c.removed[owner.Name+"."+name] = true
			}
		}
	}
	for i, was := range order {
		if was >= 0 {
			c.typeChange(owner, "the input `"+newNames[i]+"`", old[was].Type, now[i].Type, filled)
		}
	}
}

// pairInputs returns the old place of each input, or -1, and whether all have
// one and none is gone. Inputs that were renamed are paired in their order.
func pairInputs(old, now []*model.Var) (order []int, paired bool) {
	order = places(domain.Names(now), domain.Names(old))
	if len(old) != len(now) {
		return order, false
	}
	for was, param := range old {
		if indexOf(now, param.Name) < 0 {
			order[slices.Index(order, -1)] = was
		}
	}
	return order, true
}

// requirements reports another order, as the first that fails is the one that callers hear of.
func (c *comparison) requirements(old, now *model.Func) {
	if reordered(places(conditions(old), conditions(now))) {
		c.add(Interface, &now.Head, "the `require` lines are in another order, so a refusal may name another one")
	}
}

func conditions(f *model.Func) (written []string) {
	for _, step := range f.Steps {
		if require, ok := step.(*model.Require); ok && !require.Implied {
			written = append(written, unspaced(require.Cond))
		}
	}
	return written
}
