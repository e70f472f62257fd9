package odds

import "slices"

// A visit holds the dates of one walk through a term. A term is a module where
// all visits to what lies inside it fall between entering and leaving it: nothing
// else then reads its dice (Dutuit and Rauzy's test for fault trees).
type visit struct {
	entered, left, last int
	earliest, latest    int // of the visits to what lies inside; 0 until they are gathered
	shared, searched    bool
}

// A search looks for the term by whose value another is best split.
type search struct {
	*engine
	start  int // the clock before the walk
	shared []*term
	best   *term
}

// cutOf returns a module to fix before the operands of t can be worked out
// each on its own, or nil where they can be already.
func (g *engine) cutOf(t *term) *term {
	if t.kind == pool {
		return t
	}
	wanted := t.awaited()
	if len(wanted) == 0 && unsettledIn(t.args) < 2 {
		return nil
	}
	s := &search{engine: g, start: g.clock}
	for i, arg := range t.args {
		before := g.clock
		if t.kind == chosen && i == 2 { // only one branch is taken, so they may share anything
			before = t.args[0].visit.left
		}
		s.walk(arg, before)
	}
	if len(s.shared) > 0 {
		wanted = s.shared
	}
	for _, inside := range wanted {
		s.pick(inside)
	}
	return s.best
}

// awaited returns the operands that must be known better before t can take a list apart.
func (t *term) awaited() []*term {
	if t.kind == chosen || t.kind == joined {
		return nil
	}
	if t.kind == each || t.kind == rolls || slices.ContainsFunc(t.args, func(arg *term) bool { return arg.open }) {
		return t.args
	}
	if t.kind == applied && slices.ContainsFunc(t.args, func(arg *term) bool { return arg.isList }) {
		return slices.DeleteFunc(slices.Clone(t.args), func(arg *term) bool { return arg.isList || arg.settled() })
	}
	return nil
}

// walk dates the visits, and notes the terms that were already entered at the time before.
func (s *search) walk(t *term, before int) {
	if t.settled() {
		return
	}
	s.spend(1)
	s.clock++
	if v := &t.visit; v.entered > s.start {
		v.last = s.clock
		if v.entered <= before && !v.shared {
			v.shared, s.shared = true, append(s.shared, t)
		}
		return
	}
	t.visit = visit{entered: s.clock}
	for _, arg := range t.args {
		s.walk(arg, before)
	}
	s.clock++
	t.visit.left, t.visit.last = s.clock, s.clock
}

func (s *search) isModule(t *term) bool {
	v := &t.visit
	if v.earliest == 0 {
		v.earliest, v.latest = v.entered, v.entered
		for _, arg := range t.args {
			if !arg.settled() {
				s.isModule(arg)
				inner := arg.visit
				v.earliest, v.latest = min(v.earliest, inner.earliest), max(v.latest, inner.latest, inner.last)
			}
		}
	}
	return v.earliest == v.entered && v.latest < v.left
}

// pick considers the outermost modules in t. Lists have too many values, so it looks inside them.
func (s *search) pick(t *term) {
	if t.settled() || t.visit.searched {
		return
	}
	t.visit.searched = true
	if t.kind != pool && (t.isList || !s.isModule(t)) {
		for _, arg := range t.args {
			s.pick(arg)
		}
	} else if s.best == nil || comesBefore(t, s.best) {
		s.best = t
	}
}

// comesBefore follows the order of rolling, in which the rules forget what they
// have used. Pools come last, and take turns so that they stay at the same face.
func comesBefore(a, b *term) bool {
	switch {
	case (a.kind == pool) != (b.kind == pool):
		return b.kind == pool
	case a.kind == pool && len(a.die.outcomes) != len(b.die.outcomes):
		return len(a.die.outcomes) > len(b.die.outcomes)
	}
	return a.latest < b.latest
}
