package figure

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Read returns the figures of some words. Each spare number, such as "1", may be there or not.
func Read(words, language string, spare ...string) *Text {
	lexicon := lexiconOf(language)
	numerals, rest := numeralsIn(words, language)
	t := &Text{tokens: lexicon.tokenize(numerals, rest), known: lexicon.known}
	for i := 0; i < len(t.tokens); i++ {
		if f := t.figureAt(i); f != nil {
			t.add(f)
			i = f.last
		}
	}
	t.attachBounds()
	t.numerals = slices.Clone(numerals)
	for _, written := range spare {
		if at := slices.IndexFunc(t.numerals, func(n numeral) bool { return n.String() == written }); at >= 0 {
			t.numerals = slices.Delete(t.numerals, at, at+1)
		}
		for _, f := range t.figures {
			if f.name == "" && f.sign == 0 && strconv.FormatFloat(f.amount, 'f', -1, 64) == written {
				f.firmness = faint
				break
			}
		}
	}
	return t
}

// figureAt reads the figure that begins at a token, if any does.
func (t *Text) figureAt(i int) *figure {
	f := startFigure(t.tokens[i])
	if f == nil {
		return nil
	}
	f.first, f.last = i, i
	for t.extend(f) {
	}
	if f.numeral == nil || f.last > f.first {
		f.spelling = t.spell(f.first, f.last)
	}
	if t.tokens[i].is(eachWord) && t.after(f.last, 1).numeral != nil { // "both -2" counts nothing
		f.firmness = faint
	}
	t.takeUnit(f)
	if t.after(f.last, 1).is(andHalf) { // an hour and a half
		f.last++
		f.amount, f.firmness, f.cardinal = f.amount+0.5, firm, false
		f.spelling, f.unitWord = t.spell(f.first, f.last), ""
	}
	return f
}

func startFigure(t token) *figure {
	if t.numeral != nil {
		return fromNumeral(t.numeral)
	}
	for _, s := range t.senses {
		f := figure{amount: s.amount, also: s.also, firmness: s.firmness}
		switch {
		case s.kind == number || s.kind == group:
			f.cardinal = true
		case s.kind == article:
			f.amount, f.firmness, f.cardinal = 1, faint, true
		case s.kind == factor && s.amount >= 1:
			f.scale = up
		case s.kind == unitWord && s.unit.measures() && !t.is(ordinal): // "per hour" is one hour
			f.amount, f.firmness, f.unit = 1, faint, s.unit
		case s.kind != ordinal && s.kind != fraction && s.kind != factor:
			continue
		}
		started := f // so that only this one is allocated
		return &started
	}
	return nil
}

var (
	signs        = map[string]direction{"+": up, "-": down, "±": up | down}
	scales       = map[string]direction{"×": up, "/": down}
	symbolBounds = map[string]bound{"≥": {direction: up}, "≤": {direction: down},
		">": {direction: up, strict: true}, "<": {direction: down, strict: true}}
)

func fromNumeral(n *numeral) *figure {
	digits := strings.TrimLeft(n.value, "+-±")
	f := &figure{
		spelling: n.String(), numeral: n, sign: signs[strings.TrimSuffix(n.value, digits)],
		scale: scales[n.operator], bound: symbolBounds[n.operator],
	}
	f.maybeDash = f.sign == down && n.also != "" && n.also[0] != '-'
	parse := func(digits string) float64 {
		amount, _ := strconv.ParseFloat(digits, 64) // too many digits give infinity, which serves
		return amount
	}
	count, sides, isDice := strings.Cut(digits, "d")
	top, bottom, isFraction := strings.Cut(digits, "/")
	switch {
	case digits[0] == '{':
		f.name = digits
	case isDice:
		f.amount, f.sides, f.anyDice = parse(count), parse(sides), n.letter == ""
	case isFraction:
		f.amount = parse(top) / parse(bottom)
	default:
		f.amount, f.cardinal = parse(digits), true
	}
	if math.IsNaN(f.amount) {
		f.name = digits
	}
	return f
}

// after returns a later token of the same clause, or an empty one.
func (t *Text) after(i, by int) token {
	if i+by < len(t.tokens) && t.tokens[i+by].clause == t.tokens[i].clause {
		return t.tokens[i+by]
	}
	return token{}
}

func (t *Text) spell(first, last int) string {
	for t.tokens[first].glued {
		first--
	}
	var words []string
	for _, token := range t.tokens[first : last+1] {
		if !token.glued {
			words = append(words, token.text)
		}
	}
	return strings.Join(words, " ")
}

// takeUnit gives a figure the unit that follows it, perhaps after a word such as "full".
func (t *Text) takeUnit(f *figure) {
	if f.unit != nil || f.scale == up && f.numeral == nil {
		return
	}
	for by := 1; by <= 3; by++ {
		next := t.after(f.last, by)
		if s, ok := next.sense(unitWord); ok && s.firmness != faint && !(next.is(ordinal) && f.firmness == faint) {
			f.unit, f.unitWord, f.last = s.unit, next.text, f.last+by
			return
		}
		if next.is(diceWord) {
			f.anyDice, f.last = f.anyDice || f.sides == 0, f.last+by
			return
		}
		if !next.is(filler) && !(next.is(article) && f.amount < 1 && f.name == "") {
			return
		}
	}
}

// add appends a figure, joining it to the one before where they belong together.
func (t *Text) add(f *figure) {
	if len(t.figures) > 0 {
		previous := t.figures[len(t.figures)-1]
		countsDice := f.sides != 0 && f.numeral == nil && f.amount == 1 && previous.cardinal
		if countsDice && previous.last+1 == f.first && t.tokens[previous.last].clause == t.tokens[f.first].clause {
			previous.sides, previous.last, previous.cardinal, previous.firmness = f.sides, f.last, false, firm
			previous.spelling += " " + f.spelling
			return
		}
		f.previous, f.link = previous, t.linkBetween(previous, f)
	}
	t.figures = append(t.figures, f)
}

func (t *Text) linkBetween(a, b *figure) link {
	if b.first == a.last+1 && b.numeral != nil && b.sign == 0 {
		if gap := strings.TrimSpace(b.numeral.before); gap == "-" || gap == "−" || gap == ".." {
			return link{rangeWord, "–"}
		}
	}
	if b.first != a.last+2 {
		return link{}
	}
	switch word := t.tokens[a.last+1]; {
	case word.is(rangeWord), word.is(joiner) && a.first > 0 && t.tokens[a.first-1].is(between):
		return link{rangeWord, " " + word.text + " "}
	case word.is(orWord):
		return link{orWord, " " + word.text + " "}
	}
	return link{}
}
