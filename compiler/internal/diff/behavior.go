package diff

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

func (c *comparison) constant(old, now *model.Const) {
	same := c.sameValue(old.Value, now.Value)
	if same || goType(old.Type) != goType(now.Type) {
		c.typeChange(&now.Head, "the constant", old.Type, now.Type, given)
	}
	if !same {
		change := c.add(Behavior, &now.Head, "the constant has another value")
		change.Old, change.New = old.Value, now.Value
	}
}

// functions compares callees first, so that a caller need not look into those that are the same.
func (c *comparison) functions() {
	found := map[*model.Func]Change{}
	for _, now := range walk.CalleesFirst(c.new) {
		if old, ok := c.oldDecls[now.Name].(*model.Func); ok {
			if change := c.function(old, now); change != nil {
				change.Name, change.Span = now.Name, now.Span
				found[now] = *change
			}
		}
	}
	for _, f := range c.new.Funcs() {
		if change, changed := found[f]; changed {
			c.changes = append(c.changes, change)
		}
	}
}

func (c *comparison) function(old, now *model.Func) *Change {
	order, paired := pairInputs(old, now)
	if !paired {
		return nil // no call suits both, and the interface change says so
	}
	budget := c.budgets.For(old, now)
	for _, opaque := range []bool{true, false} {
		q := c.newQuestion(old, now, order, opaque)
		steps := budget
		if opaque && slices.ContainsFunc(walk.Callees(now), func(f *model.Func) bool { return c.same[f] != nil }) {
			steps /= 10
		}
		var change *Change
		finished := q.en.Within(steps, func() { change = q.answer() })
		c.steps += q.en.Steps()
		if finished {
			if change == nil && interchangeable(old, now) {
				c.same[now], c.same[old] = old, old
			}
			return change
		}
		if !q.en.Approximate && steps == budget {
			break
		}
	}
	return &Change{Kind: Unproven, Message: "no input with another result was found, but none could be ruled out"}
}

// interchangeable reports whether the terms of one function's inputs and result suit the other.
func interchangeable(old, now *model.Func) bool {
	return sameLayout(old.Result, now.Result) && slices.EqualFunc(old.Params, now.Params, func(a, b *model.Var) bool {
		return a.Name == b.Name && sameLayout(a.Type, b.Type)
	})
}

func sameLayout(old, now model.Type) bool {
	if goType(old) != goType(now) {
		return false
	}
	switch now := element(now).(type) {
	case *model.Number:
		return element(old).String() == now.String()
	case *model.Enum:
		return slices.Equal(memberNames(element(old).(*model.Enum)), memberNames(now))
	case *model.Set:
		return sameLayout(element(old).(*model.Set).Enum, now.Enum)
	case *model.Record:
		old := element(old).(*model.Record)
		sameNames := slices.Equal(varNames(old.Decl.Fields), varNames(now.Decl.Fields))
		return sameNames && slices.EqualFunc(old.Fields, now.Fields, sameLayout)
	case model.BoolType, model.TextType:
		return true
	default:
		panic(unhandled.Case(now))
	}
}

// A question asks for an input that both versions of a function take, and treat differently.
type question struct {
	*comparison
	en           *symbolic.Encoder
	oldFunc, now *model.Func
	order        []int
	valid        *prove.Term // says that both versions take the input
}

// newQuestion sets one up. If it is opaque, it does not look into callees that
// are the same, which settles an unchanged caller by its structure alone.
func (c *comparison) newQuestion(old, now *model.Func, order []int, opaque bool) *question {
	en := symbolic.New()
	en.TextNumber = c.texts.number
	en.Same = func(f *model.Func) *model.Func {
		if same := c.same[f]; same != nil {
			return same
		}
		return f
	}
	en.Opaque = func(f *model.Func) bool { return opaque && c.same[f] != nil }
	return &question{comparison: c, en: en, oldFunc: old, now: now, order: order}
}

// answer returns nil where the versions agree. It gives up where it cannot tell.
func (q *question) answer() *Change {
	en := q.en
	oldArgs, newArgs := make([]symbolic.Value, len(q.order)), make([]symbolic.Value, len(q.order))
	for i, was := range q.order {
		old, now, ok := q.shared(q.oldFunc.Params[was].Type, q.now.Params[i].Type)
		if !ok {
			return nil // no input suits both, and an interface change says so
		}
		oldArgs[was], newArgs[i] = old, now
	}
	old, now := en.Apply(q.oldFunc, oldArgs), en.Apply(q.now, newArgs)
	point, found := prove.Point{}, false
	q.valid = en.And(old.Valid(), now.Valid())
	if focus := q.changedRows(old, now); focus != en.False {
		differs := q.differ(old.Result(), now.Result(), q.oldFunc.Result, q.now.Result)
		point, found = en.Find(en.And(q.valid, focus, differs))
	}
	if !found {
		point, found = en.Find(en.Differ(old.Valid(), now.Valid()))
	}
	if !found {
		return nil
	}
	return q.confirm(old.Inputs(point), now.Inputs(point))
}

// changedRows returns a formula that holds wherever two one-match tables
// differ: the row that matches in one has no twin in the other.
func (q *question) changedRows(old, now *symbolic.Frame) *prove.Term {
	oldTable, newTable := q.oldFunc.Table, q.now.Table
	if oldTable == nil || newTable == nil || oldTable.Policy != model.Unique || newTable.Policy != model.Unique {
		return q.en.True
	}
	twins := map[*prove.Term]model.Expr{}
	for i, cond := range now.Rows() {
		twins[cond] = newTable.Rows[i].Result
	}
	var changed []*prove.Term
	for i, cond := range old.Rows() {
		twin, result := twins[cond], oldTable.Rows[i].Result
		if twin == nil || q.differ(old.Expr(result), now.Expr(twin), q.oldFunc.Result, q.now.Result) != q.en.False {
			changed = append(changed, cond)
		}
	}
	return q.en.Or(changed...)
}

func (q *question) confirm(oldInputs, newInputs []model.Value) *Change {
	change := &Change{Kind: Behavior, Message: "gives another result", Example: diagnose.Example(q.now, newInputs)}
	change.Old, _ = eval.New().Call(q.oldFunc, oldInputs)
	change.New, _ = eval.New().Call(q.now, newInputs)
	switch {
	case change.Old == nil && change.New != nil:
		change.Message = "takes an input that a `require` refused"
	case change.Old != nil && change.New == nil:
		change.Message = "refuses an input that it took, by a `require`"
	case change.Old == nil || q.sameValue(change.Old, change.New):
		if q.en.Approximate {
			q.en.GiveUp() // the point rests on an opaque call
		}
		panic(fmt.Sprintf("the prover says that `%s` changed for %v, and the evaluator does not", q.now.Name, newInputs))
	}
	return change
}
