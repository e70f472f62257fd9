package odds

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

func (g *engine) single(item *term) *term { return g.make(head{kind: single}, item) }

// concat joins lists into a flat row of parts, with no two known ones side by side.
func (g *engine) concat(lists ...*term) *term {
	var parts []*term
	var run model.ListValue
	endRun := func() {
		if len(run) > 0 {
			parts, run = append(parts, g.known(run)), nil
		}
	}
	for _, list := range lists {
		for _, part := range partsOf(list) {
			switch {
			case part.kind == failed:
				return part
			case part.kind == known:
				run = append(run, itemsOf(part.value)...)
			default:
				endRun()
				parts = append(parts, part)
			}
		}
	}
	endRun()
	switch len(parts) {
	case 0:
		return g.empty
	case 1:
		return parts[0]
	}
	return g.node(head{kind: concat}, parts...)
}

func partsOf(list *term) []*term {
	if list.kind == concat {
		return list.args
	}
	return []*term{list}
}

// itemsOf returns those of a list or set.
func itemsOf(value model.Value) model.ListValue {
	if set, ok := value.(model.SetValue); ok {
		return set.Members()
	}
	list, _ := value.(model.ListValue)
	return list
}

// listOperand returns where an operator that does not care for the order of a list has it, or -1.
func listOperand(op model.Op) int {
	switch {
	case op == model.In:
		return 1
	case slices.Contains(reductions, op):
		return 0
	}
	return -1
}

var reductions = []model.Op{
	model.Count, model.Sum, model.Any, model.Every, model.Members, model.MinOf, model.MaxOf,
	model.Highest, model.Lowest,
}

// joins holds the operator that makes the result for two lists of their own results.
var joins = map[model.Op]model.Op{
	model.Count: model.Add, model.Sum: model.Add, model.Any: model.Or, model.In: model.Or, model.Every: model.And,
	model.Members: model.Union, model.Highest: model.Highest, model.Lowest: model.Lowest,
}

// joinOf returns the recipe for that, or nil.
func (g *engine) joinOf(r *recipe, args []*term) *recipe {
	op, t := joins[r.op], r.expr.Type()
	switch {
	case op == "":
		return nil
	case !r.givesList:
		return g.builtin(op, t, 0)
	}
	keep, ok := natural(args[1])
	if !ok {
		return nil
	}
	return g.builtin(op, t.(*model.List).Elem, keep)
}

// natural returns the value of a term that is known to be a whole number from 0.
func natural(t *term) (int, bool) {
	const most = 1 << 30
	n, ok := t.value.(model.Rat)
	return int(min(n.Num(), most)), ok && n.Den() == 1 && n.Num() >= 0
}

// onList applies an operator to each part of a list, so that the list is never made. It returns nil where it cannot.
func (g *engine) onList(r *recipe, args []*term) *term {
	switch {
	case r.op == model.Nth:
		return g.nth(r, args[0], args[1])
	case r.op == model.MinOf || r.op == model.MaxOf:
		return g.extreme(r, args[0])
	}
	join := g.joinOf(r, args)
	if join == nil {
		return nil
	}
	at := listOperand(r.op)
	on := func(part *term) *term { return g.apply(r, slices.Replace(slices.Clone(args), at, at+1, part)...) }
	list := args[at]
	if r.givesList {
		if kept := g.keepFromSorted(r, list, join.keep); kept != nil {
			return kept
		}
	}
	switch {
	case list.kind == chosen:
		return g.choose(list.args[0], on(list.args[1]), on(list.args[2]))
	case list.kind == single && r.op == model.Count:
		return g.whole(1)
	case list.kind == single && r.op == model.Sum:
		return list.args[0]
	case list.kind != concat:
		return nil
	}
	result := on(list.args[0])
	for _, part := range list.args[1:] {
		result = g.join(join, result, on(part))
	}
	return result
}

// extreme looks for the least or greatest item in the list of the one lowest or highest, which may be empty.
func (g *engine) extreme(r *recipe, list *term) *term {
	if list.kind != concat && list.kind != pool && list.kind != each {
		return nil
	}
	op := model.Highest
	if r.op == model.MinOf {
		op = model.Lowest
	}
	name := builtin{op: op, on: r.slots[0].Of, keep: -1}
	if g.builtins[name] == nil {
		args := []model.Expr{r.slots[0], &model.Literal{Node: model.Node{Of: anyCount}}}
		g.builtins[name] = g.recipeOf(&model.Operation{Node: r.slots[0].Node, Op: op, Args: args})
	}
	return g.apply(r, g.apply(g.builtins[name], list, g.whole(1)))
}

// nth passes over the parts of a list whose length is known.
func (g *engine) nth(r *recipe, list, place *term) *term {
	k, ok := natural(place)
	if !ok || k == 0 {
		return nil
	}
	for _, part := range partsOf(list) {
		n, ok := length(part)
		switch {
		case !ok:
			return nil
		case k > n:
			k -= n
		case part.kind == known:
			return g.known(itemsOf(part.value)[k-1])
		case part.kind == single:
			return part.args[0]
		default:
			return g.node(head{kind: applied, recipe: r}, part, g.whole(k))
		}
	}
	return g.known(model.None{})
}

func length(list *term) (int, bool) {
	switch {
	case list.kind == known:
		return len(itemsOf(list.value)), true
	case list.kind == single:
		return 1, true
	case list.kind == pool:
		return list.count, true
	case list.is(model.Highest, model.Lowest):
		n, nKnown := length(list.args[0])
		keep, keepKnown := natural(list.args[1])
		return min(n, keep), nKnown && keepKnown
	}
	return 0, false
}

// A loop is a `for`, with the variables from outside that it reads.
type loop struct {
	*model.Comprehension
	reads []*model.Var
	rolls bool
	trust trust
}

// loopOf returns that of a Comprehension, or of a Select on a list.
func (g *engine) loopOf(e model.Expr, trust trust) *loop {
	if l := g.loops[e]; l != nil {
		return l
	}
	l := &loop{trust: trust}
	if selection, ok := e.(*model.Select); ok {
		item, field := &model.Var{Type: selection.X.Type().(*model.List).Elem}, *selection
		field.Of, field.X = e.Type().(*model.List).Elem, &model.Ref{Node: model.Node{Of: item.Type}, Var: item}
		l.Comprehension = &model.Comprehension{Var: item, Source: selection.X, Value: &field}
	} else {
		l.Comprehension = e.(*model.Comprehension)
	}
	bound := map[*model.Var]bool{l.Var: true}
	for _, root := range []model.Expr{l.Filter, l.Value} {
		l.rolls = l.rolls || walk.Rolls(root)
		walk.Expr(root, func(e model.Expr) bool {
			if inner, ok := e.(*model.Comprehension); ok {
				bound[inner.Var] = true
			}
			if ref, ok := e.(*model.Ref); ok && !bound[ref.Var] {
				bound[ref.Var], l.reads = true, append(l.reads, ref.Var)
			}
			return true
		})
	}
	g.loops[e] = l
	return l
}

// each returns the list that a loop makes of another. What it rolls is new.
func (g *engine) each(l *loop, list *term, read []*term) *term {
	h := head{kind: each, loop: l}
	if l.rolls {
		h.source = g.newSource()
	}
	return g.make(h, append([]*term{list}, read...)...)
}

// spread runs a loop over the items that can be told apart.
func (g *engine) spread(h head, args []*term) *term {
	list, read := args[0], args[1:]
	var parts []*term
	switch {
	case list.kind == known:
		for _, item := range itemsOf(list.value) {
			parts = append(parts, g.turn(h.loop, g.known(item), read))
		}
	case list.kind == single:
		return g.turn(h.loop, list.args[0], read)
	case list.kind == concat:
		for _, part := range list.args {
			parts = append(parts, g.each(h.loop, part, read))
		}
	case list.kind == chosen && list.isList:
		return g.choose(list.args[0], g.each(h.loop, list.args[1], read), g.each(h.loop, list.args[2], read))
	case !g.passesNoFace(h.loop, list, read):
		return g.node(h, args...)
	}
	return g.concat(parts...)
}

// turn returns what a loop makes of one item: a list of one, or of none.
func (g *engine) turn(l *loop, item *term, read []*term) *term {
	f := g.frameOf(l, item, read)
	value := func() *term { return g.single(f.expr(l.Value)) }
	if l.Filter == nil {
		return value()
	}
	return f.branch(f.expr(l.Filter), value, constant(g.empty))
}

func (g *engine) frameOf(l *loop, item *term, read []*term) *frame {
	f := g.newFrame(l.reads, read, l.trust)
	f.vars[l.Var] = item
	return f
}
