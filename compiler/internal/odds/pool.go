package odds

import (
	"math/big"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Where the order of a pool's dice does not matter, it is enough to ask how
// many show the highest face, then the next, and so on (Liu, "Icepool", AIIDE
// 2022). The dice that are left are a smaller pool of a smaller die. What reads
// them is simplified with that in mind, so that few states stay apart.

func (g *engine) rolls(h head, count, dice *term) *term {
	if !count.settled() || !dice.settled() {
		return g.node(h, count, dice)
	}
	n, ok := natural(count)
	if _, isDice := dice.value.(*model.DiceValue); !ok || !isDice || n > model.MaxDice {
		return g.failure(&eval.Fault{Code: diag.OutOfRange})
	}
	return g.pool(h.source, n, g.totals(dice))
}

func (g *engine) pool(source, count int, die *distribution) *term {
	if count == 0 || len(die.outcomes) == 1 {
		return g.repeated(die.outcomes[0].term, count)
	}
	return g.node(head{kind: pool, source: source, count: count, die: die})
}

func (g *engine) repeated(face *term, count int) *term {
	list := make(model.ListValue, count)
	for i := range list {
		list[i] = face.value
	}
	return g.known(list)
}

// facesIn returns what the items of a list can be, rising, where they come from a pool.
func facesIn(list *term) []outcome {
	for list.is(model.Highest, model.Lowest) {
		list = list.args[0]
	}
	if list.kind != pool {
		return nil
	}
	return list.die.outcomes
}

// keepFromSorted takes the highest or lowest items of a list whose known part beats all the rest. Else it returns nil.
func (g *engine) keepFromSorted(r *recipe, list *term, keep int) *term {
	if keep == 0 {
		return g.empty
	}
	if list.kind != concat || len(list.args) != 2 || list.args[0].kind != known {
		return nil
	}
	shown, rest := list.args[0], list.args[1]
	faces := facesIn(rest)
	if faces == nil {
		return nil
	}
	first := g.apply(r, shown, g.whole(keep))
	if first.kind == failed {
		return first
	}
	items := itemsOf(first.value)
	last := items[len(items)-1]
	if r.op == model.Highest && eval.Compare(last, faces[len(faces)-1].value) < 0 ||
		r.op == model.Lowest && eval.Compare(last, faces[0].value) > 0 {
		return nil
	}
	return g.concat(first, g.apply(r, rest, g.whole(keep-len(items))))
}

// sameForAllFaces returns the result of a recipe that reads one die of a pool, if its face makes no difference.
func (g *engine) sameForAllFaces(r *recipe, args []*term) (result *term) {
	unsettled := func(t *term) bool { return !t.settled() }
	at := slices.IndexFunc(args, unsettled)
	if !args[at].is(model.Nth) || slices.ContainsFunc(args[at+1:], unsettled) {
		return nil
	}
	list := args[at].args[0]
	n, _ := length(list)
	if k, _ := natural(args[at].args[1]); k < 1 || k > n {
		return nil
	}
	args = slices.Clone(args)
	for _, face := range facesIn(list) {
		args[at] = face.term
		this := g.evaluate(r, args...)
		if result != nil && this != result {
			return nil
		}
		result = this
	}
	return result
}

// passesNoFace reports whether the filter of a loop keeps out every die of a pool.
func (g *engine) passesNoFace(l *loop, list *term, read []*term) bool {
	faces := facesIn(list)
	passes := func(face outcome) bool { return g.frameOf(l, face.term, read).expr(l.Filter) != g.no }
	return faces != nil && l.Filter != nil && !slices.ContainsFunc(faces, passes)
}

// splitPool returns the odds of t by what the dice of a pool inside it show.
func (g *engine) splitPool(t, p *term) *distribution {
	with := g.substituter(t, p)
	use := g.useOf(t, p)
	if use.ordered {
		dice := make([]*term, p.count)
		for i := range dice {
			dice[i] = g.oneOf(p)
		}
		return g.odds(with(g.concat(dice...)))
	}
	face, rest := p.die.peel(use.lowest)
	var m mixture
	for k := 0; k <= p.count; k++ {
		ways := new(big.Int).Binomial(int64(p.count), int64(k))
		ways.Mul(ways, power(face.ways, k)).Mul(ways, power(rest.total, p.count-k))
		g.spend(outcomeCost + int64(p.count))
		g.mix(&m, ways, with(g.concat(g.repeated(face.term, k), g.pool(p.source, p.count-k, rest))))
	}
	return m.done()
}

// oneOf returns a list of one new die like those of a pool.
func (g *engine) oneOf(p *term) *term {
	return g.single(g.node(head{kind: die, source: g.newSource(), die: p.die}))
}

// wholePool returns the odds of a term that only sums up one pool, for which there are quicker ways; else nil.
func (g *engine) wholePool(t *term) *distribution {
	if t.kind != applied || listOperand(t.recipe.op) < 0 {
		return nil
	}
	list := t.args[listOperand(t.recipe.op)]
	if t.is(model.Sum) && list.is(model.Highest, model.Lowest) && list.args[0].kind == pool {
		if keep, ok := natural(list.args[1]); ok {
			p := list.args[0]
			return g.numbers(g.kept(countsOf(p.die, 1), p.count, min(keep, p.count), list.is(model.Lowest)), 1)
		}
	}
	p := list
	for p.kind == each && unsettledIn(p.args[1:]) == 0 {
		p = p.args[0]
	}
	join := g.joinOf(t.recipe, t.args)
	if p.kind != pool || join == nil || unsettledIn(t.args) > 1 {
		return nil
	}
	if t.isList && p == list { // it goes face by face, unless it has too many results
		kept := int64(min(join.keep, p.count))
		results := new(big.Int).Binomial(kept+int64(len(p.die.outcomes))-1, kept)
		if results.Cmp(big.NewInt(g.left/(termCost+outcomeCost+3*kept))) > 0 {
			panic(overBudget{})
		}
		return nil
	}
	one := g.odds(g.substituter(t, p)(g.oneOf(p)))
	all := one
	for range p.count - 1 {
		all = g.combine(head{kind: joined, recipe: join}, all, one)
	}
	return all
}

func unsettledIn(terms []*term) (n int) {
	for _, t := range terms {
		if !t.settled() {
			n++
		}
	}
	return n
}

// A use says what a term wants of a pool.
type use struct {
	ordered bool // the order in which its dice fell matters
	lowest  bool // its lowest dice are looked for
}

func (g *engine) useOf(root, p *term) (u use) {
	type state struct {
		*term
		ordered bool
	}
	seen := map[state]bool{}
	var visit func(t *term, ordered bool)
	visit = func(t *term, ordered bool) {
		u.ordered = u.ordered || t == p && ordered
		if t.id <= p.id || t.settled() || seen[state{t, ordered}] {
			return
		}
		seen[state{t, ordered}] = true
		g.spend(lookUpCost)
		u.lowest = u.lowest || t.is(model.Lowest) && t.args[0] == p
		for i, arg := range t.args {
			switch {
			case !arg.isList:
				visit(arg, true)
			case t.kind == applied || t.kind == joined:
				visit(arg, listOperand(t.recipe.op) < 0)
			case t.kind == each && i > 0:
				list := t.loop.reads[i-1]
				visit(arg, readsOrder(t.loop.Filter, list, true) || readsOrder(t.loop.Value, list, true))
			default:
				visit(arg, ordered)
			}
		}
	}
	visit(root, true)
	return u
}

// readsOrder reports whether e depends on the order of a list, given whether the order of its own items matters.
func readsOrder(e model.Expr, list *model.Var, ordered bool) bool {
	if ref, ok := e.(*model.Ref); ok {
		return ordered && ref.Var == list
	}
	if operation, ok := e.(*model.Operation); ok && operation.Op != model.Concat {
		ordered = listOperand(operation.Op) < 0
	}
	return slices.ContainsFunc(model.Operands(e), func(operand model.Expr) bool {
		_, isList := operand.Type().(*model.List)
		return readsOrder(operand, list, ordered || !isList)
	})
}
