package message

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler/internal/figure"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func whole(n int64) model.Rat { return model.NewRat(n, 1) }

// contextOf gives every constant the value n.
func contextOf(language string, n model.Rat) Context {
	return Context{Language: language, Value: func(string) model.Value { return n }}
}

func parse(t *testing.T, text string) Message {
	t.Helper()
	m, broken := Parse(text)
	if broken != nil {
		t.Fatalf("Parse(%q): %s", text, broken.At(diag.Span{}).Message)
	}
	return m
}

const czechTurns = "{n, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}"

func TestRender(t *testing.T) {
	for _, c := range []struct {
		text, language string
		n              model.Rat
		want           string
	}{
		{"Freebooter's Fate #1", "en", whole(0), "Freebooter's Fate #1"},
		{"{n}'s and l''{n}, 'quoted'", "en", whole(2), "2's and l'2, 'quoted'"},
		{"'{'n'}' '{it''s}' {n}", "en", whole(2), "{n} {it's} 2"},
		{"{ n } {n, number}", "de", model.NewRat(3, 2), "1,5 1,5"},
		{"{n}", "en", model.NewRat(-3, 2), "-1.5"},
		{"{n}", "de-CH", model.NewRat(3, 2), "1.5"},
		{"{n}", "pt-BR", model.NewRat(12345, 10), "1234,5"},
		{czechTurns, "cs", whole(0), "0 tahů"},
		{czechTurns, "cs", whole(1), "1 tah"},
		{czechTurns, "cs", whole(-1), "-1 tah"},
		{czechTurns, "cs", whole(4), "4 tahy"},
		{czechTurns, "cs", whole(5), "5 tahů"},
		{czechTurns, "cs", whole(22), "22 tahů"},
		{czechTurns, "cs", model.NewRat(3, 2), "1,5 tahu"},
		{czechTurns, "cs", model.NewRat(1, 3), "1/3 tahu"},
		{"{n,plural,one{#a}few{#b}many{#c}other{#d}}", "pl", whole(22), "22b"},
		{"{n,plural,one{#a}few{#b}many{#c}other{#d}}", "ru", whole(1_000_021), "1000021a"},
		{"{n, plural, =0 {no turn} one {a turn} other {# turns}}", "en", whole(0), "no turn"},
		{"{n, plural, =1.50 {half again} other {#}}", "en", model.NewRat(3, 2), "half again"},
		{"{n, plural, other {'#'# {m, plural, other {#!}}}}", "ja", whole(3), "#3 3!"},
	} {
		got := parse(t, c.text).Render(contextOf(c.language, c.n), func(Part) string { return c.n.In(c.language) })
		if got != c.want {
			t.Errorf("%s in %s with %s = %q, want %q", c.text, c.language, c.n, got, c.want)
		}
	}
}

var brokenTexts = []struct {
	text string
	code diag.Code
	says string
}{
	{"{bonus k útoku", diag.MessageSyntax, "the } after {bonus is missing"},
	{"bonus} k útoku", diag.MessageSyntax, "a } with no {"},
	{"{}", diag.MessageSyntax, "no name"},
	{"{{bonus}}", diag.MessageSyntax, "no name"},
	{"l'{bonus}", diag.MessageSyntax, "apostrophe"},
	{"{n, Mehrzahl, one {a} other {b}}", diag.MessageSyntax, "{n, Mehrzahl…}"},
	{"{n, select, a {a} a {b}}", diag.MessageSyntax, "twice"},
	{"{n, select, a {a} other {b}", diag.MessageSyntax, "are broken"},
	{"{n, select,}", diag.MessageSyntax, "are broken"},
	{"{n, form}", diag.MessageSyntax, "the name of a form"},
	{"{n, form, 2. pád}", diag.MessageSyntax, "the name of a form"},
	{"{n, plural one {a} other {b}}", diag.MessageSyntax, "comma is missing"},
	{"{n, plural, one {a} other {b}", diag.MessageSyntax, "a } is missing"},
	{"{n, plural, one {# a other {# b}}", diag.MessageSyntax, "a } is missing"},
	{"{n, plural, one {a}, other {b}}", diag.MessageSyntax, "are broken"},
	{"{n, plural, one {a} other {b} Züge.", diag.MessageSyntax, "are broken"},
	{"{n, plural, =- {a} other {b}}", diag.MessageSyntax, "are broken"},
	{"{n, plural, eins {a} other {b}}", diag.PluralForms, "`eins`"},
	{"{n, plural, one {a} one {b} other {c}}", diag.PluralForms, "twice"},
	{"{n, plural, one {a}}", diag.PluralForms, "`other`"},
	{"{n, plural,}", diag.PluralForms, "`other`"},
	{strings.Repeat("{n, plural, other {", 100_000), diag.Limit, "inside each other"},
}

func TestBrokenTexts(t *testing.T) {
	for _, c := range brokenTexts {
		if _, broken := Parse(c.text); broken == nil || broken.Code() != c.code || !strings.Contains(broken.At(diag.Span{}).Message, c.says) {
			t.Errorf("Parse(%.60q) = %+v, want %s that says %q", c.text, broken, c.code, c.says)
		}
	}
}

func TestPlaceholdersLieAtTheirNames(t *testing.T) {
	const text = "\"ž\"\n'{a}' \\{ b } {n, plural, other {# {č}}} {open"
	source := &diag.Source{Text: `x „\"ž\"\n'{a}' \\{ b } {n, plural, other {# {č}}} {open“`}
	var got []string
	for _, p := range Placeholders(text, diag.Span{Source: source, Start: 2, End: len(source.Text)}) {
		got = append(got, p.Name+"="+source.Text[p.Span.Start-1:p.Span.End+1])
	}
	if diff := cmp.Diff([]string{"b= b ", "n={n,", "č={č}", "open={open\xe2"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestMissingForms(t *testing.T) {
	for _, c := range []struct {
		forms, language string
		n               model.Rat
		want            []string
	}{
		{"one other", "de", whole(2), nil},
		{"other", "de", whole(2), []string{"one"}},
		{"=1 other", "en", whole(2), nil},
		{"=1 other", "fr", whole(2), []string{"one"}}, // 0 is singular too
		{"one other", "cs", whole(1), []string{"few"}},
		{"one few other", "cs", whole(1), nil},
		{"one few other", "cs", model.NewRat(3, 2), []string{"many"}},
		{"one other", "pl", whole(1), []string{"few", "many"}},
		{"other", "ja", whole(1), nil},
	} {
		plural := parse(t, "{n, plural, "+strings.ReplaceAll(c.forms, " ", "{#}")+"{#}}")[0]
		var got []string
		for _, form := range plural.MissingForms(GrammarOf(c.language), append(WholeNumbers(), c.n)) {
			got = append(got, form.Name)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s in %s with %s:\n%s", c.forms, c.language, c.n, diff)
		}
	}
}

// An English source, its German translation, and the figures that it lost and added.
var driftCases = []struct{ source, translation, lost, added string }{
	{"-3 to hit", "-2 auf Treffer", "-3", "-2"},
	{"-3 to hit", "3 auf Treffer", "-3", "3"},
	{"+3 to hit", "3 auf Treffer", "+3", "3"},
	{"+3 to hit", "−3 auf Treffer", "+3", "-3"},
	{"-4, -4 and -4", "−4, –4 und ‑4", "", ""},
	{"2 hexes in 3 turns", "in 3 Zügen 2 Felder", "", ""},
	{"-2, -2 or -3", "-2, -3 oder -3", "-2", "-3"},
	{"for 2 turns", "für zwei Züge", "", ""},
	{"for 2 turns", "für einige Züge", "2", ""},
	{"prone", "liegend (-4)", "", "-4"},
	{"the 3rd turn, at most 4.", "der 3. Zug, höchstens 4.", "", ""},

	{"1.5 m", "1,5 m", "", ""},
	{"1.5 m", "1.50 m", "", ""},
	{"or .5 m", "oder 0,5 m", "", ""},
	{"1.5 m", "15 m", "1.5", "15"},
	{"1,000 m", "1.000 m", "", ""},
	{"1000 m", "1\u202f000 m", "", ""},
	{"1,234,567.5", "1.234.567,5", "", ""},
	{"12,000", "12’000", "", ""},
	{"1,000 m", "1,000 m", "1000", "1"},
	{"1.125 m", "1,125 m", "", ""},
	{"1, 2, 3", "1,2,3", "", ""},
	{"01–05", "1-5", "", ""},
	{"1/2 or 1 1/2", "½ oder 1½", "", ""},
	{"1/3", "3/1", "1/3", "3/1"},
	{"12 m", "١٢ m", "", ""},
	{"-12 m", "－１２ m", "", ""},

	{"3–6 hexes", "3-6 Felder", "", ""},
	{"3-6 hexes", "3 bis 6 Felder", "", ""},
	{"3 – 6 hexes", "3−6 Felder", "", ""},
	{"3–6 hexes", "3 -6 Felder", "6", "-6"},
	{"10+ hexes", "10 oder mehr Felder", "", ""},
	{"HT-2", "KO − 2", "", ""},
	{"HT-2", "KO - 2", "", ""},
	{"HT-2", "KO 2", "-2", "2"},
	{"HT - 2", "KO + 2", "-2", "+2"},
	{"Will-3", "Wille −3", "", ""},
	{"a level-2 spell", "Zauber der Stufe 2", "", ""},
	{"a spell of level 2", "ein Stufe-2-Zauber", "", ""},
	{"Kick: 2 hexes", "Tritt – 2 Felder", "", ""},
	{"-2/-4", "-2 oder -4", "", ""},
	{"HT/2", "KO×2", "/2", "×2"},
	{"HT/2", "KO geteilt durch 2", "", ""},
	{"roll <= 4", "Wurf ≤ 4", "", ""},
	{"roll ≤ 4", "Wurf ≥ 4", "≤4", "≥4"},
	{"2x3", "2 × 3", "", ""},

	{"roll against Will-3.", "wirf auf Wille 3.", "-3", "3"},
	{"x2 damage", "Schaden /2", "×2", "/2"},
	{"2x damage", "Schaden ×2", "", ""},
	{"10+ hexes", "≥ 10 Felder", "", ""},
	{"10+ hexes", "≤ 10 Felder", "≥10", "≤10"},
	{"10+ hexes", "10- Felder", "≥10", "≤10"},
	{"2 or 3 times", "2- oder 3-mal", "", ""},
	{"HT/{n}", "KO×{n}", "/{n}", "×{n}"},
	{"roll ≤ {n}", "Wurf ≥ {n}", "≤{n}", "≥{n}"},
	{"roll ≤ {n}", "höchstens {n}", "", ""},

	{"5 m in 2 turns", "2 m in 5 Zügen", "5 m", "2 m"},
	{"5 m in 2 turns", "in 2 Zügen 5 m", "", ""},
	{"{n}% for {m} turns", "{m} % für {n} Züge", "{n} %", "{m} %"},
	{"3–6 m", "3 m bis 6 m", "", ""},
	{"5 m in 2 turns", "5 Meter in 2 min", "", ""},

	{"3d6", "3W6", "", ""},
	{"3k6-2", "3w6 − 2", "", ""},
	{"3d6", "6W3", "3d6", "6d3"},
	{"1d6-3", "1W6+3", "-3", "+3"},
	{"1d6-3", "1W6 3", "-3", "3"},
	{"a d20", "1W20", "", ""},
	{"1d-3", "1W6-3", "", ""},
	{"roll 2d", "wirf 2 Würfel", "", ""},
	{"5 kg", "5kg", "", ""},

	{"{n} to hit", "-{n} auf Treffer", "{n}", "-{n}"},
	{"+{n} to hit", "-{n} auf Treffer", "+{n}", "-{n}"},
	{"−{n} to hit", "-{n} auf Treffer", "", ""},
	{"{n}–{m} hexes", "{n} bis {m} Felder", "", ""},
	{"{d6_roll}", "{d6_roll}", "", ""},
	{"{n}, plainly", "{n}", "", ""},

	{"{n, plural, one {# turn at -2} other {# turns at -2}}", "{n, plural, one {# Zug} other {# Züge}} mit -2", "", ""},
	{"-2 for {n} turns", "{n, plural, =0 {nie -2} one {# Zug -2} other {# Züge -2}}", "", ""},
	{"-2 for {n} turns", "{n, plural, one {# Zug -3} other {# Züge -2}}", "-2", "-3"},
	{"-2 for {n} turns", "{n, plural, one {# Zug} other {# Züge -2}}", "-2", ""},
	{"{n, plural, one {1 turn} other {# turns}}", "{n, plural, one {ein Zug} other {# Züge}}", "", ""},
	{"{n, plural, one {# at -1} other {# at -2}}", "{n, plural, one {# mit -2} other {# mit -1}}", "-2", "-1"},
	{"{n, plural, =0 {free} other {# turns}}", "{n, plural, other {# Züge}}", "", ""},
}

func certainDrift(source Message, from Context, translation Message, to Context) (lost, added []string) {
	isLikely := func(d figure.Difference) bool { return !d.IsCertain() }
	return figure.Sides(slices.DeleteFunc(Compare(source, from, translation, to), isLikely))
}

func TestDrift(t *testing.T) {
	for _, c := range driftCases {
		lost, added := certainDrift(parse(t, c.source), contextOf("en", whole(3)), parse(t, c.translation), contextOf("de", whole(3)))
		if strings.Join(lost, " ") != c.lost || strings.Join(added, " ") != c.added {
			t.Errorf("%q as %q: lost %q and added %q, want %q and %q", c.source, c.translation, lost, added, c.lost, c.added)
		}
	}
}

// FuzzParse checks that any text is refused or rendered, and never drifts from itself.
func FuzzParse(f *testing.F) {
	for _, c := range driftCases {
		f.Add(c.translation)
	}
	for _, c := range brokenTexts {
		f.Add(c.text[:min(200, len(c.text))])
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, broken := Parse(text)
		if broken != nil {
			if broken.At(diag.Span{}).Message == "" || broken.At(diag.Span{}).Hint == "" {
				t.Fatalf("a cause without words: %+v", broken)
			}
			return
		}
		c := contextOf("cs", whole(3))
		words := m.Render(c, func(Part) string { return "3" })
		if len(words) > len(text) || !strings.ContainsAny(text, "{}'") && words != text {
			t.Fatalf("%q renders as %q", text, words)
		}
		if lost, added := figure.Sides(Compare(m, c, m, c)); lost != nil || added != nil {
			t.Fatalf("%q drifts from itself: lost %q, added %q", text, lost, added)
		}
		m.Shown(func(_, _ string) bool { return true })
	})
}
