package dsl_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/dsl"
)

func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// A typist writes a sound rule file in a random layout.
type typist struct {
	*rapid.T
	text     strings.Builder
	comments int
	inRow    bool
}

func (w *typist) pick(options ...string) string { return rapid.SampledFrom(options).Draw(w.T, "") }
func (w *typist) upTo(n int) int                { return rapid.IntRange(0, n).Draw(w.T, "") }

func (w *typist) lineBreak() string {
	if w.upTo(2) < 2 {
		return w.pick("\n", "\r\n", "\n\n\n") + w.pick(" ", "\t")
	}
	w.comments++
	return fmt.Sprintf("%s# c%d | \" ≤%s ", w.pick(" ", "\n", "\n\n"), w.comments, w.pick("\n", "\n\n"))
}

// put writes tokens, each after a gap that cannot change their meaning.
func (w *typist) put(tokens ...string) {
	for _, token := range tokens {
		switch gap := w.upTo(12); {
		case gap == 12 && !w.inRow:
			w.text.WriteString(w.lineBreak())
		case gap < 6 && strings.Contains("()[]{}:", token):
		default:
			w.text.WriteString(w.pick(" ", "   ", "\t", "\u00a0"))
		}
		w.text.WriteString(token)
	}
}

func (w *typist) name() {
	w.put(w.pick("a", "zásah", "Sta\u0308rke", "剣", "first", "of", "when", "long_name", "law", "private", "with", "for", "has", "use", "d20"))
}

func (w *typist) label() {
	if w.upTo(1) == 1 {
		w.put(w.pick(`"L"`, `„a "b" | #“`, `“c\n”`, `"\"\\"`))
	}
}

func (w *typist) list(open, closer string, item func()) {
	w.put(open)
	for n := w.upTo(3); n > 0; n-- {
		if item(); n > 1 || w.upTo(3) == 3 {
			w.text.WriteString(",")
		}
	}
	w.put(closer)
}

func (w *typist) operand(depth int) {
	switch w.upTo(min(11, 2+9*depth)) {
	case 0:
		w.name()
	case 1:
		w.put(w.pick("1", "08", "0.125", "true", "none", `"t"`, "f(1,05)", "(2d6 + 1)", "4k6kh3", "d6!", "4dF"))
	case 2:
		w.name()
		w.put(".", "x")
	case 3:
		w.put(w.pick("-", "−", "+"))
		w.operand(depth - 1)
	case 4:
		w.put("(")
		w.expr(depth - 1)
		w.put(")")
	case 5:
		w.list("[", "]", func() { w.expr(depth - 1) })
	case 6:
		w.name()
		w.list("(", ")", func() { w.expr(depth - 1) })
	case 7:
		w.name()
		w.list("{", "}", func() { w.name(); w.put(":"); w.expr(depth - 1) })
	case 8:
		w.name()
		w.put(w.pick("+", "–", "×", "/"))
		w.operand(depth - 1)
	case 9:
		w.put("a", "with")
		w.list("{", "}", func() { w.name(); w.put(":"); w.expr(depth - 1) })
	case 10, 11:
		brackets := w.pick("[]", "()")
		if brackets == "()" {
			w.name()
		}
		w.put(brackets[:1])
		w.expr(depth - 1)
		w.put("for")
		w.name()
		w.put(strings.Fields(w.pick("in", "in 1 ..", "in xs if"))...)
		w.expr(depth - 1)
		w.put(brackets[1:])
	}
}

func (w *typist) expr(depth int) {
	switch w.upTo(min(3, 3*depth)) {
	case 0:
		w.operand(depth)
	case 1:
		w.operand(depth - 1)
		w.put(strings.Fields(w.pick("==", "≠", "≤", ">", "in", "not in", "in 1 ..", "and", "or not"))...)
		w.operand(depth - 1)
	case 2:
		for _, word := range []string{"if", "then", "else"} {
			w.put(word)
			w.expr(depth - 1)
		}
	case 3:
		w.operand(0)
		w.put("??")
		w.operand(0)
	}
}

func (w *typist) typ() {
	w.put(strings.Fields(w.pick("list of - 1 .. 6", "dice in 0 .. 60", "d20 + 1d4 - 1",
		"bool", "T ?", "- 5 .. n", "0 .. 9 step 0.5", "2k6 + 1", "set of Z", "deck ( 1 : 3 , 2 : 4 )"))...)
}

func (w *typist) field() { w.name(); w.put(":"); w.typ(); w.label() }

func (w *typist) block(item func()) {
	w.put("{")
	for range w.upTo(3) {
		item()
		if w.upTo(1) == 0 {
			w.text.WriteString(",")
		} else {
			w.text.WriteString(w.lineBreak())
		}
	}
	w.put("}")
}

func (w *typist) cell() {
	if w.upTo(3) == 0 {
		w.put(w.pick("-", "–"))
		return
	}
	w.put(w.pick("", "not", "≥", "1 ..", "x,", "> 1 and <", "has a and", "not has a,"))
	w.operand(1)
}

func (w *typist) row(cell, result func(), conditions, results int) {
	w.text.WriteString(w.lineBreak())
	w.inRow = true
	for range conditions {
		w.put("|")
		cell()
	}
	w.put("||")
	for range results {
		result()
		w.put("|")
	}
}

func (w *typist) function(keyword string) {
	w.put(strings.Fields(keyword)...)
	w.name()
	w.list("(", ")", w.field)
	if keyword != "law" {
		w.put("->")
		w.typ()
	}
	w.label()
	w.put("{")
	for range w.upTo(2) {
		w.put(strings.Fields(w.pick("require", "let x ="))...)
		w.expr(2)
		w.label()
	}
	if !strings.Contains(keyword, "table") {
		w.put("return")
		w.expr(2)
	} else {
		w.table()
	}
	w.put("}")
}

func (w *typist) declaration() {
	keyword := w.pick("ruleset", "section", "type", "const", "expect", "enum", "record", "rule", "table", "table first",
		"law", "private random rule", "replace table", "private const", "message", "use", "drop law", "amend enum", "amend")
	switch keyword {
	case "use":
		w.put(keyword, `"../a"`)
		return
	case "drop law":
		w.put("drop", "law", "a")
		return
	case "message":
		w.put(keyword, "m")
		w.list("(", ")", w.field)
		w.put("=", `"t"`)
		return
	case "amend enum":
		w.put("amend", "enum", "E")
		w.block(func() { w.name(); w.label() })
		return
	case "amend":
		w.put(keyword, "t", "{")
		w.table()
		w.put("}")
		return
	case "rule", "table", "table first", "law", "private random rule", "replace table":
		w.function(keyword)
		return
	case "expect":
		w.put(keyword)
		w.expr(3)
		w.put(strings.Fields(w.pick("", "rolling [ 1 , - 1 ]", "rolling [14,3]"))...)
		return
	}
	w.put(strings.Fields(keyword)...)
	w.name()
	switch keyword {
	case "ruleset":
		w.put("language", "de-AT")
	case "type":
		w.put("=")
		w.typ()
	case "enum":
		w.put(strings.Fields(w.pick("", "ordered"))...)
	case "const", "private const":
		w.put("=")
		w.expr(2)
	}
	w.label()
	switch keyword {
	case "enum":
		w.block(func() { w.name(); w.label() })
	case "record":
		w.block(w.field)
	}
}

var numberedComment = regexp.MustCompile(`# c\d+ .*`)

func TestFormatKeepsMeaningAndComments(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := &typist{T: t}
		for range 1 + w.upTo(3) {
			w.declaration()
			w.text.WriteString(w.lineBreak())
		}
		text := w.text.String()
		before, diagnostics := dsl.Parse("test.rules", []byte(text))
		if diagnostics != nil {
			t.Fatalf("%s\nin\n%s", describe(diagnostics[0]), text)
		}
		formatted, _ := dsl.Format("test.rules", []byte(text))
		after, _ := dsl.Parse("test.rules", formatted)
		if show(before.Decls) != show(after.Decls) {
			t.Fatalf("the tree of\n%s\nis not that of\n%s\n%s\n%s", text, formatted, show(before.Decls), show(after.Decls))
		}
		if got := numberedComment.FindAllString(string(formatted), -1); !slices.Equal(got, numberedComment.FindAllString(text, -1)) {
			t.Fatalf("the comments of\n%s\nare not those of\n%s", text, formatted)
		}
		if again, _ := dsl.Format("test.rules", formatted); string(again) != string(formatted) {
			t.Fatalf("formatted once:\n%s\nand twice:\n%s", formatted, again)
		}
	})
}

func (w *typist) table() {
	conditions, results := 1+w.upTo(2), 1+w.upTo(1)
	w.row(func() { w.put("x"); w.label() }, w.name, conditions, results)
	if w.upTo(3) == 0 {
		w.text.WriteString(w.lineBreak() + "|---|:-:|")
	}
	for range w.upTo(3) {
		w.row(w.cell, func() { w.expr(1) }, conditions, results)
		w.label()
	}
	w.inRow = false
}
