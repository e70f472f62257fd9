package figure

import "slices"

// A cue is what some words say of a direction: "erschwert", "rounded up".
type cue struct {
	firm, weak direction
	words      string // the first firm ones
}

// direction lets weak words speak only where there are no others.
func (c cue) direction() direction {
	if c.firm != 0 {
		return c.firm
	}
	return c.weak
}

func cueIn(tokens []token, kinds ...kind) (c cue) {
	for _, t := range tokens {
		for _, s := range t.senses {
			switch {
			case s.direction == 0, !slices.Contains(kinds, s.kind):
			case s.firmness != firm:
				c.weak |= s.direction
			case c.firm == 0:
				c.firm, c.words = s.direction, t.text
			default:
				c.firm |= s.direction
			}
		}
	}
	return c
}

func has(tokens []token, kinds ...kind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return slices.ContainsFunc(kinds, t.is) })
}

func (t *Text) clauseOf(f *figure) []token {
	return t.around(f, func(t token) int { return t.clause })
}

func (t *Text) sentenceOf(f *figure) []token {
	return t.around(f, func(t token) int { return t.sentence })
}

func (t *Text) around(f *figure, part func(token) int) []token {
	const farthest = 30
	first, end := f.first, f.last+1
	for first > max(0, f.first-farthest) && part(t.tokens[first-1]) == part(t.tokens[f.first]) {
		first--
	}
	for end < min(len(t.tokens), f.last+farthest) && part(t.tokens[end]) == part(t.tokens[f.first]) {
		end++
	}
	return t.tokens[first:end]
}

// attachBounds gives each "at least" and "or more" to the figure that it stands by.
func (t *Text) attachBounds() {
	next := 0 // the first figure after the token
	for i, token := range t.tokens {
		for next < len(t.figures) && t.figures[next].first <= i {
			next++
		}
		for _, s := range token.senses {
			if s.kind != limit && s.kind != beyond && s.kind != orBeyond || s.direction == 0 {
				continue
			}
			b := bound{direction: s.direction, strict: s.kind == beyond, weak: s.firmness != firm, words: token.text}
			if b.strict && t.isNegated(i) {
				b.direction, b.strict, b.negated = b.direction.opposite(), false, true
			}
			f := t.bounded(i, next, s)
			if f != nil && f.link.kind != rangeWord && (f.bound.direction == 0 || f.bound.weak && !b.weak) {
				b.trailing = f.first < i
				f.bound = b
			}
		}
	}
}

// bounded returns the figure that a bound at token i speaks of, or nil. next is the index of the first one after it.
func (t *Text) bounded(i, next int, s sense) (found *figure) {
	reach := 4
	if s.firmness != firm { // a preposition
		reach = 1
	}
	isNear := func(at int) bool { return t.tokens[at].clause == t.tokens[i].clause && max(at-i, i-at) <= reach }
	for _, f := range t.figures[next:] {
		if s.kind == orBeyond || !isNear(f.first) {
			break
		}
		if f.firmness != faint {
			return f
		}
		if f.first == i+1 {
			found = f
		}
	}
	mayTrail := s.kind == orBeyond || s.kind == limit && s.firmness == firm
	if found == nil && mayTrail && next > 0 && isNear(t.figures[next-1].last) {
		return t.figures[next-1]
	}
	return found
}

func (t *Text) isNegated(i int) bool {
	const reach = 4
	for at := i - 1; at >= max(0, i-reach) && t.tokens[at].clause == t.tokens[i].clause; at-- {
		if t.tokens[at].is(negation) {
			return true
		}
	}
	return false
}

// limitsAnything reports whether the text has a bound of any sort, or could have put one another way.
func (t *Text) limitsAnything() bool {
	for _, token := range t.tokens {
		for _, s := range token.senses {
			isBound := s.kind == limit || s.kind == beyond || s.kind == orBeyond
			if s.kind == negation || isBound && (s.firmness == firm || s.direction == 0) {
				return true
			}
		}
	}
	return false
}
