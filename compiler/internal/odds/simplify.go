package odds

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// make returns the simplest term for a head and its args, and the same one every time.
func (g *engine) make(h head, args ...*term) *term {
	g.spend(lookUpCost)
	if h.kind == chosen {
		return g.choose(args[0], args[1], args[2])
	}
	allKnown := true
	for _, arg := range args {
		if arg.kind == failed {
			return arg
		}
		allKnown = allKnown && arg.kind == known
	}
	if allKnown && (h.kind == applied || h.kind == joined) {
		return g.evaluate(h.recipe, args...)
	}
	switch h.kind {
	case joined:
		return g.regroup(h, args[0], args[1])
	case single:
		if allKnown {
			return g.known(model.ListValue{args[0].value})
		}
		return g.node(h, args...)
	case concat:
		return g.concat(args...)
	case called, rolled:
		return g.node(h, args...)
	case rolls:
		return g.rolls(h, args[0], args[1])
	case applied:
		return g.remember(h, args, g.simplify)
	case each:
		return g.remember(h, args, g.spread)
	default:
		panic(unhandled.Case(h.kind))
	}
}

func (g *engine) remember(h head, args []*term, work func(head, []*term) *term) *term {
	name := key{head: h, args: ids(args)}
	t := g.made[name]
	if t == nil {
		g.spend(termCost / 2)
		t = work(h, args)
		g.made[name] = t
	}
	return t
}

func (g *engine) apply(r *recipe, args ...*term) *term {
	return g.make(head{kind: applied, recipe: r}, args...)
}

func (g *engine) join(r *recipe, x, y *term) *term {
	return g.make(head{kind: joined, recipe: r}, x, y)
}

func (g *engine) choose(cond, then, otherwise *term) *term {
	switch {
	case cond == g.yes:
		return then
	case cond == g.no:
		return otherwise
	case cond.kind == failed:
		return cond
	case cond.kind == known:
		return g.failure(&eval.Fault{Code: diag.MaybeNone})
	case then == otherwise:
		return then
	}
	return g.node(head{kind: chosen}, cond, then, otherwise)
}

// regroup gathers what is known of a sum, or the like, in its first operand.
// That is what makes one state of 1 + (2 + x) and 2 + (1 + x).
func (g *engine) regroup(h head, x, y *term) *term {
	var fixed, rest *term
	for _, part := range [...]*term{x, y} {
		pieces := []*term{part}
		if part.head == h && part.args[0].kind == known {
			pieces = part.args
		}
		for _, piece := range pieces {
			switch {
			case piece.kind == known && fixed != nil:
				fixed = g.make(h, fixed, piece)
			case piece.kind == known:
				fixed = piece
			case rest != nil:
				rest = g.node(h, rest, piece)
			default:
				rest = piece
			}
		}
	}
	switch {
	case fixed == nil:
		return rest
	case fixed.kind == failed:
		return fixed
	}
	return g.node(h, fixed, rest)
}

// simplify applies a recipe to args of which some are not known.
func (g *engine) simplify(h head, args []*term) *term {
	var simpler *term
	if selection, ok := h.recipe.expr.(*model.Select); ok {
		simpler = g.field(h.recipe, selection.Index, args[0])
	} else if slices.ContainsFunc(args, holdsList) {
		simpler = g.onList(h.recipe, args)
	} else {
		simpler = g.sameForAllFaces(h.recipe, args)
	}
	if simpler != nil {
		return simpler
	}
	return g.node(h, args...)
}

// field takes a field out of a record that is being built, so that the others go unread. Else it returns nil.
func (g *engine) field(r *recipe, index int, record *term) *term {
	if !buildsRecord(record) {
		return nil
	}
	with, isWith := record.recipe.expr.(*model.With)
	if !isWith {
		return record.args[index]
	}
	if at := slices.Index(with.Indexes, index); at >= 0 {
		return record.args[1+at]
	}
	base := record.args[0]
	if fields, ok := base.value.(*model.RecordValue); ok {
		return g.known(fields.Fields[index])
	}
	return g.apply(g.selection(with, r), base)
}

// selection returns a recipe like r for the record that a `with` starts from, whose type may be another.
func (g *engine) selection(with *model.With, r *recipe) *recipe {
	name := builtin{on: with.X.Type(), keep: r.expr.(*model.Select).Index}
	if g.builtins[name] == nil {
		selection := *r.expr.(*model.Select)
		selection.X = with.X
		g.builtins[name] = g.recipeOf(&selection)
	}
	return g.builtins[name]
}

func buildsRecord(t *term) bool {
	if t.kind != applied {
		return false
	}
	_, isRecord := t.recipe.expr.Type().(*model.Record)
	_, isCompose := t.recipe.expr.(*model.Compose)
	_, isWith := t.recipe.expr.(*model.With)
	return isRecord && (isCompose || isWith)
}

// A substitution puts values in the place of one term inside another.
type substitution struct {
	*engine
	old, now *term
	holds    map[*term]int // the place in results of each term that holds old; -1 for the others
	results  []*term
}

// substituter returns a function that gives root with another term in place of old.
func (g *engine) substituter(root, old *term) func(now *term) *term {
	s := &substitution{engine: g, old: old, holds: map[*term]int{}}
	s.find(root)
	return func(now *term) *term {
		s.now = now
		clear(s.results)
		return s.in(root)
	}
}

func (s *substitution) find(t *term) (found bool) {
	if t.id <= s.old.id || t.settled() {
		return t == s.old
	}
	if at, seen := s.holds[t]; seen {
		return at >= 0
	}
	s.spend(lookUpCost)
	for _, arg := range t.args {
		found = s.find(arg) || found
	}
	s.holds[t] = -1
	if found {
		s.holds[t], s.results = len(s.results), append(s.results, nil)
	}
	return found
}

func (s *substitution) in(t *term) *term {
	if t == s.old {
		return s.now
	}
	at, seen := s.holds[t]
	if !seen || at < 0 {
		return t
	}
	if s.results[at] == nil {
		s.results[at] = s.remake(t)
	}
	return s.results[at]
}

func (s *substitution) remake(t *term) *term {
	if t.kind == chosen {
		switch s.in(t.args[0]) {
		case s.yes:
			return s.in(t.args[1])
		case s.no:
			return s.in(t.args[2])
		}
	}
	args := make([]*term, len(t.args))
	for i, arg := range t.args {
		args[i] = s.in(arg)
	}
	return s.make(t.head, args...)
}
