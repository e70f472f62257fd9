package figure

import (
	"slices"
	"strings"
)

// CompareDigits compares two texts by their numerals alone, which needs no
// knowledge of either language. It is all that the first release did, so
// where it finds nothing, words may add an error only if they leave no doubt.
func CompareDigits(a, b *Text) (lost, added []string) {
	isPlain := func(n numeral) bool { return n.isUnsignedPlaceholder() && n.operator == "" && n.unit == "" }
	source := slices.DeleteFunc(slices.Clone(a.numerals), isPlain)
	translation := slices.DeleteFunc(slices.Clone(b.numerals), isPlain)
	lost, added = unmatched(source, translation)
	if lost == nil && added == nil {
		return swapped(source, translation)
	}
	return lost, added
}

// A key is that under which a numeral may pair with one of the other text; "" pairs with nothing.
type key func(numeral) string

func exactly(n numeral) string     { return n.String() }
func anyOperator(n numeral) string { return n.value }
func secondly(n numeral) string    { return n.also }
func withUnit(n numeral) string    { return strings.TrimLeft(n.value, "+-") + " " + n.unit }
func noOperator(n numeral) string {
	if n.operator != "" {
		return ""
	}
	return n.value
}

// unmatched pairs off equal numerals, the surest pairs first, and returns the rest of each side.
func unmatched(source, translation []numeral) (lost, added []string) {
	for _, pass := range [][2]key{
		{exactly, exactly}, {anyOperator, noOperator}, {noOperator, anyOperator},
		{secondly, anyOperator}, {anyOperator, secondly},
	} {
		source, translation = cancel(source, translation, pass[0], pass[1])
	}
	return spell(source, translation), spell(translation, source)
}

// spell writes out the numerals that one side has left over. A placeholder counts
// only where the other side has it with another operator: the rest is not about figures.
func spell(left, otherSide []numeral) (spelled []string) {
	opposed := map[string]bool{}
	for _, n := range otherSide {
		opposed[n.value] = true
	}
	for _, n := range left {
		if !n.isUnsignedPlaceholder() || opposed[n.value] {
			spelled = append(spelled, n.String())
		}
	}
	return spelled
}

// swapped finds a unit that has left one numeral for another, as in "5 m in 2
// turns" and "2 m in 5 Zügen". Word order differs between languages, so nothing
// else shows a swap. A unit that is only spelled out or repeated is no fault.
func swapped(source, translation []numeral) (lost, added []string) {
	source, translation = cancel(source, translation, withUnit, withUnit)
	gained := map[string]numeral{}
	for _, n := range translation {
		gained[n.unit] = n
	}
	for _, n := range source {
		if other, ok := gained[n.unit]; ok && n.unit != "" {
			return []string{withUnit(n)}, []string{withUnit(other)}
		}
	}
	return nil, nil
}

// cancel removes the numerals that a and b share, each as often as both have it.
func cancel(a, b []numeral, keyA, keyB key) (restA, restB []numeral) {
	if len(a) == 0 || len(b) == 0 {
		return a, b
	}
	inB, paired := map[string]int{}, map[string]int{}
	for _, n := range b {
		inB[keyB(n)]++
	}
	for _, n := range a {
		if k := keyA(n); k != "" && paired[k] < inB[k] {
			paired[k]++
		} else {
			restA = append(restA, n)
		}
	}
	for _, n := range b {
		if k := keyB(n); paired[k] > 0 {
			paired[k]--
		} else {
			restB = append(restB, n)
		}
	}
	return restA, restB
}
