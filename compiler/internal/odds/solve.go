package odds

import (
	"math/big"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// odds returns the distribution of a term that holds no card.
func (g *engine) odds(t *term) *distribution {
	if t.odds == nil {
		t.odds = g.workOut(t)
	}
	return t.odds
}

func (g *engine) workOut(t *term) *distribution {
	switch {
	case t.settled():
		return &distribution{outcomes: []outcome{{t, one}}, total: one}
	case t.kind == die:
		return t.die
	case t.kind == rolled && t.args[0].settled():
		if _, ok := t.args[0].value.(*model.DiceValue); !ok {
			return g.odds(g.failure(&eval.Fault{Code: diag.MaybeNone}))
		}
		return g.totals(t.args[0])
	case t.kind == called && unsettledIn(t.args) == 0:
		return g.odds(g.calledBody(t))
	}
	if whole := g.wholePool(t); whole != nil {
		return whole
	}
	var m mixture
	switch cut := g.cutOf(t); {
	case cut != nil && cut.kind == pool:
		return g.splitPool(t, cut)
	case cut != nil:
		with := g.substituter(t, cut)
		for _, o := range g.odds(cut).outcomes {
			g.mix(&m, o.ways, with(o.term))
		}
	case t.kind == chosen:
		for _, o := range g.odds(t.args[0]).outcomes {
			g.mix(&m, o.ways, g.choose(o.term, t.args[1], t.args[2]))
		}
	default:
		parts := make([]*distribution, len(t.args))
		for i, arg := range t.args {
			parts[i] = g.odds(arg)
		}
		return g.combine(t.head, parts...)
	}
	return m.done()
}

// calledBody returns the term of a random function for known arguments.
func (g *engine) calledBody(t *term) *term {
	call := t.recipe.expr.(*model.Call)
	for i, arg := range t.args {
		if misfit := eval.Fit(arg.value, call.Func.Params[i].Type); misfit != nil {
			return g.failure(&eval.Fault{Code: misfit.Code(), At: call.Args[i], Misfit: misfit})
		}
	}
	return g.body(call.Func, t.args)
}

// combine returns the odds of a head whose args are independent.
func (g *engine) combine(h head, parts ...*distribution) *distribution {
	combinations := int64(1)
	for _, part := range parts {
		combinations = exact.Mul(combinations, int64(len(part.outcomes)))
	}
	if len(parts) == 2 && h.recipe != nil && combinations > 2*int64(len(parts[0].outcomes)+len(parts[1].outcomes)) {
		if quick := g.combineTwo(h, parts[0], parts[1]); quick != nil {
			return quick
		}
	}
	g.foresee(exact.Mul(combinations, lookUpCost+evaluateCost+int64(2*len(parts))))
	var m mixture
	args := make([]*term, len(parts))
	var fill func(i int, ways *big.Int)
	fill = func(i int, ways *big.Int) {
		if i == len(parts) {
			g.mix(&m, ways, g.make(h, slices.Clone(args)...))
			return
		}
		product := new(big.Int)
		for _, o := range parts[i].outcomes {
			args[i] = o.term
			fill(i+1, g.multiply(product, ways, o.ways))
		}
	}
	fill(0, one)
	return m.done()
}

// combineTwo avoids trying every pair for a sum or a comparison. Else it returns nil.
func (g *engine) combineTwo(h head, x, y *distribution) *distribution {
	op := h.recipe.op
	byOrder := slices.Contains([]model.Op{
		model.Eq, model.Ne, model.Lt, model.Le, model.Gt, model.Ge, model.Min, model.Max,
	}, op)
	switch {
	case !byOrder && op != model.Add || !x.allNumbers() || !y.allNumbers():
		return nil
	case byOrder:
		return g.byOrder(h, x, y)
	case h.kind == joined:
		return g.added(x, y, h.recipe.expr.Type().(*model.Number).Den)
	}
	return nil
}

// byOrder combines two numbers where the one that loses matters no further: all
// that lose to a value are tried as one. The lesser loses, but for Min.
func (g *engine) byOrder(h head, x, y *distribution) *distribution {
	order := func(a, b outcome) int { return eval.Compare(a.value, b.value) }
	if h.recipe.op == model.Min {
		order = func(a, b outcome) int { return eval.Compare(b.value, a.value) }
	}
	xs, ys := slices.Clone(x.outcomes), slices.Clone(y.outcomes)
	slices.SortFunc(xs, order)
	slices.SortFunc(ys, order)
	var m mixture
	try := func(a, b outcome) {
		if a.term != nil && b.term != nil {
			g.mix(&m, g.multiply(new(big.Int), a.ways, b.ways), g.make(h, a.term, b.term))
		}
	}
	xLosers, yLosers := outcome{ways: new(big.Int)}, outcome{ways: new(big.Int)}
	for len(xs) > 0 || len(ys) > 0 {
		var a, b outcome
		takeX := len(ys) == 0 || len(xs) > 0 && order(xs[0], ys[0]) <= 0
		if len(xs) == 0 || len(ys) > 0 && order(ys[0], xs[0]) <= 0 {
			b, ys = ys[0], ys[1:]
		}
		if takeX {
			a, xs = xs[0], xs[1:]
		}
		try(a, yLosers)
		try(xLosers, b)
		try(a, b)
		xLosers.absorb(a)
		yLosers.absorb(b)
	}
	return m.done()
}

func (o *outcome) absorb(other outcome) {
	if other.term != nil {
		o.term = other.term
		o.ways.Add(o.ways, other.ways)
	}
}
