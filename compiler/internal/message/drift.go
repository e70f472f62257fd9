package message

import (
	"slices"
	"strings"
)

// Drift compares the figures of a translation with those of its source, and
// returns those that it lost and those that it added. The order is free,
// but a figure may not take over the unit of another.
//
// A figure may be repeated in each form of a plural, and languages have
// different forms. So three things are compared: what readers see now, what
// every form of the source says against each form of the translation, and what
// any form of the translation says against the whole source.
func Drift(source Message, from Context, translation Message, to Context) (lost, added []string) {
	said, translated := source.figures(from, nil), translation.figures(to, nil)
	lost, added = unmatched(said, translated)
	if lost == nil && added == nil {
		lost, added = swapped(said, translated)
	}
	if lost != nil || added != nil || !source.hasPlural() && !translation.hasPlural() {
		return lost, added
	}
	lost, _ = unmatched(source.figures(from, common), translation.figures(to, common))
	_, added = unmatched(source.figures(from, union), translation.figures(to, union))
	return lost, added
}

func (m Message) hasPlural() bool {
	return slices.ContainsFunc(m, func(p Part) bool { return p.Branches != nil })
}

// figures returns the figures of the message. combine joins those of the forms
// of a plural; where it is nil, only the form that readers see counts.
func (m Message) figures(c Context, combine func(a, b []figure) []figure) []figure {
	var text strings.Builder
	var inPlurals []figure
	for _, p := range m {
		text.WriteString(strings.ReplaceAll(p.Words, placeholderMark, ""))
		if p.Name != "" {
			text.WriteString(placeholderMark + p.Name + placeholderMark)
		}
		if p.Branches == nil {
			continue
		}
		branches := p.Branches
		if combine == nil {
			branches = []Branch{*p.branchFor(c.Language, c.Number(p.Name))}
		}
		found := branches[0].figures(c, combine)
		for _, b := range branches[1:] {
			found = combine(found, b.figures(c, combine))
		}
		inPlurals = append(inPlurals, found...)
	}
	return append(figuresIn(text.String(), c.Language), inPlurals...)
}

// figures leaves out the 1 of `one {1 turn}`, which only stands for `#`.
func (b Branch) figures(c Context, combine func(a, b []figure) []figure) []figure {
	found := b.Words.figures(c, combine)
	at := slices.IndexFunc(found, func(f figure) bool { return f.String() == b.soleNumber() })
	if at >= 0 && !b.Words.hasPlaceholder() {
		return slices.Delete(found, at, at+1)
	}
	return found
}

func (m Message) hasPlaceholder() bool {
	return slices.ContainsFunc(m, func(p Part) bool { return p.Name != "" })
}

func union(a, b []figure) []figure {
	_, extra := cancel(a, b, exactly, exactly)
	return append(slices.Clip(a), extra...)
}

func common(a, b []figure) []figure {
	onlyA, _ := cancel(a, b, exactly, exactly)
	shared, _ := cancel(a, onlyA, exactly, exactly)
	return shared
}

// A reading is the key under which a figure may pair with one of the other text; "" pairs with nothing.
type reading func(figure) string

func exactly(f figure) string     { return f.String() }
func anyOperator(f figure) string { return f.value }
func secondly(f figure) string    { return f.also }
func withUnit(f figure) string    { return strings.TrimLeft(f.value, "+-") + " " + f.unit }
func noOperator(f figure) string {
	if f.operator != "" {
		return ""
	}
	return f.value
}

// unmatched pairs off equal figures, the surest pairs first, and returns the rest of each side.
func unmatched(source, translation []figure) (lost, added []string) {
	for _, pass := range [][2]reading{
		{exactly, exactly}, {anyOperator, noOperator}, {noOperator, anyOperator},
		{secondly, anyOperator}, {anyOperator, secondly},
	} {
		source, translation = cancel(source, translation, pass[0], pass[1])
	}
	return spell(source, translation), spell(translation, source)
}

// spell writes out the figures that one side has left over. A placeholder counts
// only where the other side has it with another operator: Shown watches over the rest.
func spell(left, otherSide []figure) (spelled []string) {
	opposed := map[string]bool{}
	for _, f := range otherSide {
		opposed[f.value] = true
	}
	for _, f := range left {
		if !f.isUnsignedPlaceholder() || opposed[f.value] {
			spelled = append(spelled, f.String())
		}
	}
	return spelled
}

// swapped finds a unit that has left one figure for another, as in "5 m in 2
// turns" and "2 m in 5 Zügen". Word order differs between languages, so nothing
// else shows a swap. A unit that is only spelled out or repeated is no fault.
func swapped(source, translation []figure) (lost, added []string) {
	source, translation = cancel(source, translation, withUnit, withUnit)
	gained := map[string]figure{}
	for _, f := range translation {
		gained[f.unit] = f
	}
	for _, f := range source {
		if other, ok := gained[f.unit]; ok && f.unit != "" {
			return []string{withUnit(f)}, []string{withUnit(other)}
		}
	}
	return nil, nil
}

// cancel removes the figures that a and b share, each as often as both have it.
func cancel(a, b []figure, readA, readB reading) (restA, restB []figure) {
	inB, paired := map[string]int{}, map[string]int{}
	for _, f := range b {
		inB[readB(f)]++
	}
	for _, f := range a {
		if key := readA(f); key != "" && paired[key] < inB[key] {
			paired[key]++
		} else {
			restA = append(restA, f)
		}
	}
	for _, f := range b {
		if key := readB(f); paired[key] > 0 {
			paired[key]--
		} else {
			restB = append(restB, f)
		}
	}
	return restA, restB
}

// Shown returns the constants whose value the message shows whichever plural
// forms are chosen. A form for a single number, such as `one {a turn}`, may spell it out.
func (m Message) Shown() map[string]bool {
	shown := map[string]bool{}
	for _, p := range m {
		if p.Branches == nil {
			if p.Name != "" {
				shown[p.Name] = true
			}
			continue
		}
		forms := map[string]int{}
		for _, b := range p.Branches {
			inBranch := b.Words.Shown()
			if b.soleNumber() != "" {
				inBranch[p.Name] = true
			}
			for name := range inBranch {
				forms[name]++
				if forms[name] == len(p.Branches) {
					shown[name] = true
				}
			}
		}
	}
	return shown
}
