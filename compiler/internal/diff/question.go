package diff

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A question asks for an input that both versions of a function take, and treat differently.
type question struct {
	*comparison
	en           *symbolic.Encoder
	oldFunc, now *model.Func
	valid        *prove.Term // says that both versions take the input
}

// An answer says how two versions of a function differ.
type answer struct {
	change *Change // nil where they agree
	at     *input  // on which they differ
	edit   *edit   // where they are tables that take the same inputs, and their rows could be paired
}

// ask compares two functions whose inputs can be paired. It first looks into
// no callee that is the same, which settles an unchanged caller by its structure alone.
func (c *comparison) ask(old, now *model.Func) answer {
	budget := c.budgets.For(old, now)
	mayBeOpaque := func(f *model.Func) bool { return c.same[f] != nil || c.patches[f] != nil }
	for _, opaque := range []bool{true, false} {
		q := c.newQuestion(old, now, opaque)
		steps := budget
		if opaque && slices.ContainsFunc(walk.Callees(now), mayBeOpaque) {
			steps /= 10
		}
		var found answer
		finished := q.en.Within(steps, func() { found = q.answer() })
		c.steps += q.en.Steps()
		if finished {
			return found
		}
		if !q.en.Approximate && steps == budget {
			break
		}
	}
	if rolls(old, now) {
		return c.tryFalls(old, now)
	}
	return unproven()
}

func unproven() answer {
	const message = "no input with another result was found, but none could be ruled out"
	return answer{change: &Change{Kind: Unproven, Message: message}}
}

func (c *comparison) newQuestion(old, now *model.Func, opaque bool) *question {
	en := symbolic.New()
	en.TextNumber = c.texts.number
	en.Same = func(f *model.Func) *model.Func {
		if patch := c.patches[f]; opaque && patch != nil {
			return patch
		}
		return cmp.Or(c.same[f], f)
	}
	en.Opaque = func(f *model.Func) bool { return opaque && c.same[f] != nil }
	return &question{comparison: c, en: en, oldFunc: old, now: now}
}

// answer gives up where it cannot tell.
func (q *question) answer() (found answer) {
	en := q.en
	order, _ := pairInputs(q.oldFunc.Params, q.now.Params)
	oldArgs, newArgs := make([]symbolic.Value, len(order)), make([]symbolic.Value, len(order))
	for i, was := range order {
		old, now, ok := q.shared(q.oldFunc.Params[was].Type, q.now.Params[i].Type)
		if !ok {
			return found // no input suits both, and an interface change says so
		}
		oldArgs[was], newArgs[i] = old, now
	}
	calls := q.apply(oldArgs, newArgs)
	old, now := calls.old, calls.now
	point, differ := prove.Point{}, false
	q.valid = en.And(old.Valid(), now.Valid(), calls.fallAlike)
	edit := q.edit(old, now)
	if focus := q.focus(edit, old); focus != en.False {
		differs := q.differ(old.Result(), now.Result(), q.oldFunc.Result, q.now.Result)
		point, differ = en.Find(en.And(q.valid, focus, differs))
	}
	if !differ && calls.otherDice != en.False {
		point, differ = en.Find(en.And(q.valid, calls.otherDice))
	}
	if !differ {
		point, differ = en.Find(en.Differ(old.Valid(), now.Valid()))
	}
	if differ {
		in := input{old: old.Inputs(point), now: now.Inputs(point)}
		in.faces = q.facesAt(point, old, in.old)
		found = q.confirm(in)
	}
	if old.Valid() == now.Valid() {
		found.edit = edit
	}
	return found
}

func (q *question) confirm(in input) answer {
	found := q.replay(q.now, in, q.play(q.oldFunc, in.old, in.faces, lowestFace))
	if found.change == nil {
		// The point may rest on an opaque call, or on rolls that only group the same dice otherwise.
		if q.en.Approximate || rolls(q.oldFunc, q.now) {
			q.en.GiveUp()
		}
		panic(fmt.Sprintf("the evaluator does not confirm that `%s` changed for %v", q.now.Name, in.now))
	}
	return found
}
