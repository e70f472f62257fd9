package sheet

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
)

func check(t *testing.T, rules, locales []compiler.File) *model.RuleSet {
	t.Helper()
	rs, found := compiler.Check(rules, locales)
	if rs == nil {
		t.Fatalf("%s: %s", found[0].Span.Text(), found[0].Message)
	}
	return rs
}

func checkText(t *testing.T, rules string) *model.RuleSet {
	t.Helper()
	return check(t, []compiler.File{{Name: "test.rules", Data: []byte(rules)}}, nil)
}

// checkIn adds empty translations, in which only the fixed words are Czech and German.
func checkIn(t *testing.T, rules string) *model.RuleSet {
	t.Helper()
	locales := []compiler.File{{Name: "cs.po"}, {Name: "de.po"}}
	return check(t, []compiler.File{{Name: "test.rules", Data: []byte(rules)}}, locales)
}

func markdownOf(rs *model.RuleSet, options Options) string {
	return string(Compose(rs, options).Markdown())
}

// expect looks for each line of want in the page, and for the absence of each that begins with "! ".
func expect(t *testing.T, page, want string) {
	t.Helper()
	for _, line := range strings.Split(strings.TrimSpace(want), "\n") {
		text, absent := strings.CutPrefix(line, "! ")
		if strings.Contains(page, strings.ReplaceAll(text, "⏎", "\n")) == absent {
			t.Errorf("want %s\nin:\n%s", line, page)
		}
	}
}

func readFiles(t *testing.T, pattern string) (files []compiler.File) {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, compiler.File{Name: path, Data: data})
	}
	return files
}

func checkFolder(t *testing.T, dir string) *model.RuleSet {
	t.Helper()
	return check(t, readFiles(t, dir+"/*.rules"), readFiles(t, dir+"/locales/*.po"))
}

func TestMarkdown(t *testing.T) {
	got := Compose(checkFolder(t, "testdata"), Options{Language: "cs"}).Markdown()
	if diff := cmp.Diff(string(readFiles(t, "testdata/skirmish.md")[0].Data), string(got)); diff != "" {
		t.Error(diff)
	}
}

const formulaSetting = `ruleset test language en
enum Zone { head, left_arm, legs }
record Fighter { strength: 0..9 "ST", zone: Zone }
record Contest { me: int "Me", foe: int "Foe" }
record Weapon { reach: 0..3 "Reach" }
rule twice(x: -99..99 "A") -> int "Double" { return 2 * x }
rule gap(x: -99..99 "A", y: -99..99 "Other") -> int "Gap" { return x - y }
rule aim(zone: Zone, x: -99..99 "A") -> int "Aim" { return if zone == head then x else 0 }
rule test(a: 1..9 "A", b: 1..9 "B", p: bool "P", q: bool "Q", o: 0..9? "O", z: Zone, hit: set of Zone, me: Fighter "Me", foe: Fighter "Foe", sole: Weapon) -> `

func TestFormulas(t *testing.T) {
	for _, c := range []struct{ result, body, want string }{
		{"int", "return a - (b - 1) + (a + b) * 2", "A − (B − 1) + (A + B) × 2"},
		{"int", "return a + -2 - -b", "A − 2 − (−B)"},
		{"int", "return -(a + b) * -2", "−(A + B) × (−2)"},
		{"number", "return a * 1.5 + b / (1 / 3)", "A × 1.5 + B/(1/3)"},
		{"int", "return floor(a / (b * 2))", "A / (B × 2), rounded down"},
		{"int", "return a + ceil(b / 2)", "A + (B/2, rounded up)"},
		{"int", "return max(0, min(round(a / 2), 3))", "A/2, rounded, at most 3, at least 0"},
		{"int", "return clamp(abs(a - b), 1, 5)", "|A − B|, at most 5, at least 1"},
		{"int", "return max(a, b, 3)", "highest of (A, B, 3)"},
		{"int", "return (o ?? 0) + 1", "O + 1"},
		{"int", "return (o ?? 2) + (o ?? 0) * a", "(O; otherwise 2) + O × A"},
		{"int", "return min(a - 2, a - b)", "lowest of (A − 2, A − B)"},
		{"int", "return aim(legs, a)", "Aim (legs)"},
		{"int", "return if p then +1 else if q then -1 else 0", "+1, if P; −1, if Q; otherwise 0"},
		{"int", "return if z == left_arm then a else if z == head and p then b else 0", "A, if z: left arm // B, if z: head and P // otherwise 0"},
		{"int", "return a + (if p then -2 else 0) - (if q then 1 else b)", "A − (2, if P) − (1, if Q; otherwise B)"},
		{"int", "return twice(a) + twice(b) + gap(a, b)", "Double + Double (B) + Gap (Other: B)"},
		{"int", "return sole.reach + me.strength", "Reach + ST (Me)"},
		{"int", "return me.strength - foe.strength", "ST (Me) − ST (Foe)"},
		{"Contest", "return Contest{me: 1, foe: foe.strength - me.strength}", "ST − ST (Me)"},
		{"int", "return count(hit - [head, legs])", "number of (hit except (head, legs))"},
		{"bool", "return p or q and a > b", "yes, if P or (Q and A > B)"},
		{"bool", "return not (p or q) and not a < b", "yes, if not (P or Q) and A ≥ B"},
		{"bool", "return o != none and z not in [head, left_arm]", "yes, if O applies and z is not head / left arm"},
		{"bool", "return z in hit", "yes, if z in hit"},
		{"int", "let both = a + b\nreturn both * 2", "(A + B) × 2"},
		{"int", "let long_way = a * b + a * a - b * b * b + a * b\nreturn long_way * long_way + long_way", "long way × long way + long way"},
	} {
		sections := Compose(checkText(t, formulaSetting+c.result+" {\n"+c.body+"\n}"), Options{Language: "en"}).Sections
		blocks := sections[0].Blocks
		definitions := blocks[len(blocks)-1].Card.Definitions
		var lines []string
		for _, line := range definitions[len(definitions)-1].Lines {
			lines = append(lines, strings.ReplaceAll(concat(line.Lead, line.Words).String(), noBreak, " "))
		}
		if got := strings.Join(lines, " // "); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.body, got, c.want)
		}
	}
}

func TestWordsStandInForFormulas(t *testing.T) {
	got := Compose(checkText(t, `ruleset test language en
const bonus = +2
rule attack(skill: 0..9) -> int "Attack" {
  let total = skill + bonus "Total"
  return total
}
const attack_in_words = "Take the skill.\nAdd {bonus}."
record Outcome { modifier: int "Modifier", never: bool, skill: int "New skill" }
table first stance(skill: 0..9 "Skill", height: 0..9 "Height") -> Outcome "Stance" {
  let low = height < 3 "Crouching"
  | skill | when || modifier | never | skill |
  | 0     | low  || -2       | false | skill |
  | 0     | -    || -1       | false | skill |
  | 1     | -    || 1        | false | skill |
  | -     | -    || 0        | false | skill |
}
const stance_in_words = "Look at the model."
const other_in_words = "Explains nothing."`), Options{Language: "en"}).Markdown()
	want := `# Test

## Attack

1. Take the skill.
2. Add +2.

## Stance

Look at the model.

Use the first row that fits.

| Skill | If | Modifier |
| --- | --- | :-: |
| 0 | Crouching | −2 |
| 0 | otherwise | −1 |
| 1 |  | 1 |
| otherwise |  | 0 |

---

- Explains nothing.
`
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Error(diff)
	}
}

func TestWideTableJoinsItsConditions(t *testing.T) {
	blocks := Compose(checkText(t, `ruleset test language en
enum Part { neck "Neck", arm "Arm" }
table all effects(part: Part? "Struck part", damage: 0..9 "Injury", level: 0..9 "Experience", bare: bool "Unprotected by armor") -> text {
  | part | damage | level | when || effect        |
  | neck | > 2    | -     | bare || "Decapitated" |
  | arm  | -      | 3..4  | -    || "Crippled"    |
  | none | -      | -     | -    || "Missed"      |
  | -    | -      | -     | -    || "Shock"       |
}`), Options{Language: "en"}).Sections[0].Blocks
	l := blocks[len(blocks)-1].Card.Table.layout()
	var got []string
	for _, row := range l.Rows {
		got = append(got, strings.ReplaceAll(row.Cells[0].String(), noBreak, " "))
	}
	want := []string{"Neck · Injury > 2 · Unprotected by armor", "Arm · Experience: 3–4", "Struck part: none", "any"}
	if diff := cmp.Diff(want, got); diff != "" || l.Wide {
		t.Errorf("wide: %v\n%s", l.Wide, diff)
	}
}

// hostile is a label that would be markup in HTML and in Markdown.
const hostile = `<img src=x onerror=alert(1)></td>*a* | [b](c) &amp;`

// markupEverywhere has that label in each place where a label or text can stand.
var markupEverywhere = strings.ReplaceAll(`ruleset test language en @
section s @
enum E @ { a @, b @ }
const c = 1 @
const words = @
table t(e: E @, n: 0..1 @) -> text @ {
  require n == 0 @
  | e | n | e | n | e || r @ |
  | a | - | - | - | - || @   | @
  | b | - | - | - | - || @   |
}
rule r(e: E) -> text @ {
  let x = t(e, 0) @
  return x
}
rule one(e: E) -> E @ { return e }
const one_in_words = @`, "@", `"`+hostile+`"`)

func TestMarkupStaysTextInMarkdown(t *testing.T) {
	page := string(Compose(checkText(t, markupEverywhere+"\nconst list = \"1. a\\n# b\""), Options{Language: "en"}).Markdown())
	rest := strings.ReplaceAll(page, `&lt;img src=x onerror=alert(1)>&lt;/td>\*a\* \| \[b\](c) &amp;amp;`, "")
	if strings.Contains(rest, "img") || !strings.Contains(rest, `- 1\. a<br>\# b`+"\n") {
		t.Error(page)
	}
}
