package dsl_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// show prints every field of a tree that is set, but for its places.
func show(node any) string {
	var out strings.Builder
	showValue(&out, reflect.ValueOf(node))
	return out.String()
}

func showValue(out *strings.Builder, v reflect.Value) {
	if !v.IsValid() {
		return
	}
	switch node := v.Interface().(type) {
	case *ast.Ident:
		out.WriteString(node.Name)
		return
	case *ast.Number:
		out.WriteString(strings.TrimSuffix(fmt.Sprintf("%de-%d", node.Digits, node.Decimals), "e-0"))
		return
	case *ast.Binary:
		fmt.Fprintf(out, "(%s %s %s)", show(node.X), node.Op, show(node.Y))
		return
	case *ast.Unary:
		fmt.Fprintf(out, "(%s %s)", node.Op, show(node.X))
		return
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		showValue(out, v.Elem())
	case reflect.Slice:
		parts := make([]string, v.Len())
		for i := range parts {
			parts[i] = show(v.Index(i).Interface())
		}
		fmt.Fprint(out, parts)
	case reflect.Struct:
		var parts []string
		for _, field := range reflect.VisibleFields(v.Type()) {
			if value := v.FieldByIndex(field.Index); !field.Anonymous && field.Name != "Span" && !value.IsZero() {
				parts = append(parts, field.Name+":"+show(value.Interface()))
			}
		}
		fmt.Fprintf(out, "%s{%s}", v.Type().Name(), strings.Join(parts, " "))
	default:
		fmt.Fprint(out, v)
	}
}

func walk(file *ast.File, visit func(ast.Node)) {
	for _, decl := range file.Decls {
		ast.Inspect(decl, func(node ast.Node) bool {
			visit(node)
			return true
		})
	}
}

func TestExpressionTrees(t *testing.T) {
	for text, want := range map[string]string{
		"a or b and not c == d":                         "(a or (b and (not (c == d))))",
		"not a and b":                                   "((not a) and b)",
		"a - b - c * -d / 2":                            "((a - b) - ((c * (- d)) / 2))",
		"a ?? b ?? -1 < 2":                              "(((a ?? b) ?? (- 1)) < 2)",
		"-a with {x: 1}.y with {}":                      "(- With{X:Selector{X:With{X:a Fields:[Arg{Name:x Value:1}]} Name:y}})",
		"not a in b - 1..2 * c and d not in 1..2":       "((not (a in Range{Low:(b - 1) High:(2 * c)})) and (d not in Range{Low:1 High:2}))",
		"f(*, R{a: *}, b: 1..9 step 2)":                 "Call{Name:f Args:[Arg{Value:Wildcard{}} Arg{Value:RecordLit{Name:R Fields:[Arg{Name:a Value:Wildcard{}}]}} Arg{Name:b Value:Range{Low:1 High:9 Step:2}}]}",
		"f(if a then b else c for x in 1..n if x in s)": "Call{Name:f Args:[Arg{Value:Comprehension{Value:If{Cond:a Then:b Else:c} Var:x Source:Range{Low:1 High:n} Filter:(x in s)}}]}",
		"[for for for in if a then b else c,]":          "Comprehension{Value:for Var:for Source:If{Cond:a Then:b Else:c}}",
		"[4k6kh3, 2d20kl1, 4dF, d6!, 1d6!=d20]":         "ListLit{Elems:[Dice{Count:4 Sides:6 Keep:3} Dice{Count:2 Sides:20 Keep:1 KeepLowest:true} Dice{Count:4 Sides:3 Fate:true} Dice{Count:1 Sides:6 Explodes:true} (Dice{Count:1 Sides:6} != d20)]}",
		"a not in b + c":                                "(a not in (b + c))",
		"-f().x.y":                                      "(- Selector{X:Selector{X:Call{Name:f} Name:x} Name:y})",
		"08 ≤ 0.125 × −1234.567":                        "(8 <= (125e-3 * (- 1234567e-3)))",
		"if a then 1 else 2 + 3":                        "If{Cond:a Then:1 Else:(2 + 3)}",
		"if a then b else if c then d else e":           "If{Cond:a Then:b Else:If{Cond:c Then:d Else:e}}",
		"(a < b) == true":                               "(Paren{X:(a < b)} == Bool{Value:true})",
		"[none, false,]":                                "ListLit{Elems:[None{} Bool{}]}",
		`„a "b" \\ {n}\n“`:                              "String{Value:a \"b\" \\ {n}\n}",
		"R{a: 1\n b: x\n c: 2,\n}":                      "RecordLit{Name:R Fields:[Arg{Name:a Value:1} Arg{Name:b Value:x} Arg{Name:c Value:2}]}",
		"f(1,5, 6 ,7.5,8,x,9)":                          "Call{Name:f Args:[Arg{Value:1} Arg{Value:5 Glued:true} Arg{Value:6} Arg{Value:75e-1} Arg{Value:8} Arg{Value:x} Arg{Value:9}]}",
		"f(x: a * 1,5 + b)":                             "Call{Name:f Args:[Arg{Name:x Value:(a * 1)} Arg{Value:(5 + b) Glued:true}]}",
		"f(3W6-1, R{skill: -8..16})":                    "Call{Name:f Args:[Arg{Value:(Dice{Count:3 Sides:6} - 1)} Arg{Value:RecordLit{Name:R Fields:[Arg{Name:skill Value:Range{Low:(- 8) High:16}}]}}]}",
	} {
		x, diagnostics := dsl.ParseQuery(text)
		if got := show(x); got != want {
			t.Errorf("%s\n got %s %v\nwant %s", text, got, diagnostics, want)
		}
	}
}

func TestQueryErrors(t *testing.T) {
	for text, want := range map[string]string{"": "found nothing", "f(1": "never closed", "1 2": "the end of the expression", "f(2d0)": "cannot be rolled", "a\xff": "encoding"} {
		x, diagnostics := dsl.ParseQuery(text)
		if wantOne(t, diagnostics, want); x != nil || diagnostics[0].Span.File() != "<expression>" {
			t.Errorf("%q gave %v, in %s", text, x, diagnostics[0].Span.File())
		}
	}
}

func TestDeclarationTrees(t *testing.T) {
	for text, want := range map[string]string{
		`ruleset r language or-IN "R"`:                                           "RuleSet{Name:r Label:String{Value:R} Language:or-IN}",
		"# no\n\n#one\n #  two\nsection s":                                       "Section{Name:s Doc:one\n two}",
		"# one\n# rulec: ignore gap\nreplace private const c = 2d6+1":            "Const{Name:c Doc:one Value:(Dice{Count:2 Sides:6} + 1) Private:true Replace:true}",
		"private\nrandom\nrule r() -> list of 1..6 { return a }":                 "Func{Name:r Private:true Random:true Result:ListType{Elem:RangeType{Low:1 High:6}} Return:a}",
		"law l() \"L\" { require a return b }":                                   "Func{Name:l Label:String{Value:L} Law:true Steps:[Require{Cond:a}] Return:b}",
		"type A = 4d6kh3-1 type B = d20+5-1d4":                                   "TypeDecl{Name:A Type:Dice{Count:4 Sides:6 Bonus:-1 Keep:3}} TypeDecl{Name:B Type:DiceSum{Sum:((d20 + 5) - Dice{Count:1 Sides:4})}}",
		"type A = dice in -1..n type B = d66":                                    "TypeDecl{Name:A Type:DiceRange{Low:(- 1) High:n}} TypeDecl{Name:B Type:NamedType{Name:d66}}",
		"enum A ordered {} enum B \"B\" ordered {}":                              "Enum{Name:A Ordered:true} Enum{Name:B Label:String{Value:B} Ordered:true}",
		"expect a rolling [14,3,-1]":                                             "Expect{Cond:a Rolling:Rolling{Faces:[14 3 (- 1)]}}",
		"use \"../a\"\ndrop law l\namend enum E { a }":                           "Use{Path:String{Value:../a}} Drop{Name:l} AmendEnum{Name:E Members:[Member{Name:a}]}",
		"message m(who: name) =\n\"{who}\"":                                      "Message{Name:m Params:[Field{Name:who Type:NamedType{Name:name}}] Text:String{Value:{who}}}",
		"amend t {\n| s || r |\n| not has a, b and c || 1 |\n}":                  "AmendTable{Name:t Table:Table{Columns:[Column{Expr:s}] Outputs:[Output{Name:r}] Rows:[Row{Cells:[Cell{Not:true Choices:[Choice{Bounds:[Bound{Op:has Value:a}]} Choice{Bounds:[Bound{Op:has Value:b} Bound{Op:has Value:c}]}]}] Results:[1]}]}}",
		"section a # no\nsection b":                                              "Section{Name:a} Section{Name:b}",
		"type T = -low..9 step 0.5?":                                             "TypeDecl{Name:T Type:OptionalType{Elem:RangeType{Low:(- low) High:9 Step:5e-1}}}",
		"type T = deck(1:3,2:4)":                                                 "TypeDecl{Name:T Type:DeckType{Cards:[Card{Value:1 Count:3} Card{Value:2 Count:4}]}}",
		`const c = "text" "Label"`:                                               "Const{Name:c Label:String{Value:Label} Value:String{Value:text}}",
		"const type: set of set = table\nrule\n rule() -> deck { return const }": "Const{Name:type Type:SetType{Elem:NamedType{Name:set}} Value:table} Func{Name:rule Result:NamedType{Name:deck} Return:const}",
		"enum enum {\ntable\n# doc\nrule \"R\"\nexpect\n}":                       "Enum{Name:enum Members:[Member{Name:table} Member{Name:rule Label:String{Value:R} Doc:doc} Member{Name:expect}]}",
		"record R {\na: 0..1\nstep: set\nof: int\n}":                             "Record{Name:R Fields:[Field{Name:a Type:RangeType{Low:0 High:1}} Field{Name:step Type:NamedType{Name:set}} Field{Name:of Type:NamedType{Name:int}}]}",
		"rule r() -> int { require require \"M\" let first = 1 \"L\" return 2 }": "Func{Name:r Result:NamedType{Name:int} Steps:[Require{Cond:require Message:String{Value:M}} Let{Name:first Label:String{Value:L} Value:1}] Return:2}",
	} {
		file, diagnostics := dsl.Parse("test.rules", []byte(text))
		if got := show(file.Decls); got != "["+want+"]" || diagnostics != nil {
			t.Errorf("%s\n got %s %v\nwant [%s]", text, got, diagnostics, want)
		}
	}
}

func TestTableTrees(t *testing.T) {
	for text, want := range map[string]string{
		"table first() -> int {\n| when \"W\" || when |\n| a > 1 || 1 | \"N\"\n| - || 2 |\n}": "Table{Columns:[Column{Label:String{Value:W}}] Outputs:[Output{Name:when}] Rows:[Row{Cells:[Cell{When:(a > 1)}] Results:[1] Note:String{Value:N}} Row{Cells:[Cell{}] Results:[2]}]}",
		"table first first(when: bool) -> int {\n| when || r |\n}":                            "Table{Policy:first Columns:[Column{Expr:when}] Outputs:[Output{Name:r}]}",
		"table all t() -> int { | a \\ b || not 1, 2..3 |\n| > 1 and <= 2 || \"|}\" | }": "Table{Policy:all Columns:[Column{Expr:a}] Across:Column{Expr:b} " +
			"AcrossCells:[Cell{Not:true Choices:[Choice{Bounds:[Bound{Op:== Value:1}]} Choice{Bounds:[Bound{Op:>= Value:2} Bound{Op:<= Value:3}] Range:true}]}] " +
			"Rows:[Row{Cells:[Cell{Choices:[Choice{Bounds:[Bound{Op:> Value:1} Bound{Op:<= Value:2}]}]}] Results:[String{Value:|}}]}]}",
	} {
		file, diagnostics := dsl.Parse("test.rules", []byte(text))
		if diagnostics != nil {
			t.Fatalf("%s: %s", text, describe(diagnostics[0]))
		}
		if got := show(file.Decls[0].(*ast.Func).Table); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestWhatSurvivesAnError(t *testing.T) {
	for text, want := range map[string]string{
		"tabel first loot(x: bool) -> int {\n| x || y |\n}\nsection s": "BadDecl{Keyword:table Name:loot} Section{Name:s}",
		"const c = 1 +\nsection s":                                     "BadDecl{Keyword:const Name:c} Section{Name:s}",
		"enum E {\na \"one\ntwo\"\nb\n}":                               "Enum{Name:E Members:[Member{Name:b}] Broken:true}",
		"The damage is halved.":                                        "BadDecl{}",
		"damage(a: 1) == 2":                                            "BadDecl{}",
		"damage(a: bool) -> int { return 1 }":                          "BadDecl{Name:damage}",
		"privat random rule r() -> T { return 1 }":                     "BadDecl{Keyword:rule Name:r}",
		"random const c = 1":                                           "Const{Name:c Value:1}",
		"const c = (\nlaw l() { return a }":                            "BadDecl{Keyword:const Name:c} Func{Name:l Law:true Return:a}",
		"amend t {\n| a |\n}":                                          "AmendTable{Name:t Broken:true}",
		"limit = 3":                                                    "BadDecl{Name:limit}",
		"expect a =":                                                   "BadDecl{Keyword:expect}",
		"enum E { a, 1b, c }":                                          "Enum{Name:E Members:[Member{Name:a} Member{Name:c}] Broken:true}",
		"record R { a: , b: bool }":                                    "Record{Name:R Fields:[Field{Name:b Type:NamedType{Name:bool}}] Broken:true}",
		"rule r() -> int { let a = 1\nreturn ) }":                      "Func{Name:r Result:NamedType{Name:int} Steps:[Let{Name:a Value:1}] Broken:true}",
		"table t() -> T {\n|a||r|\n|||\n|-||1|\n}":                     "Func{Name:t Result:NamedType{Name:T} Table:Table{Columns:[Column{Expr:a}] Outputs:[Output{Name:r}] Rows:[Row{Cells:[Cell{}] Results:[1]}] Broken:true}}",
	} {
		file, diagnostics := dsl.Parse("test.rules", []byte(text))
		wantOne(t, diagnostics)
		if got := show(file.Decls); got != "["+want+"]" {
			t.Errorf("%s\n got %s\nwant [%s]", text, got, want)
		}
	}
}

func TestPlaces(t *testing.T) {
	file, _ := dsl.Parse("test.rules", []byte("table t(é: 0..9 \"É\") -> T {\n  | é || r |\n  | 1, 2..3 || -f(é).x | \"N\"\n} # end"))
	var got []string
	walk(file, func(node ast.Node) { got = append(got, node.Where().Text()) })
	want := []string{
		strings.TrimSuffix(file.Source.Text, " # end"), "t", `é: 0..9 "É"`, "é", "0..9", "0", "9", `"É"`, "T",
		"| é || r |", "é", "é", "r", "r",
		"| 1, 2..3 || -f(é).x |", "1, 2..3", "1", "1", "2..3", "2", "3", "-f(é).x", "f(é).x", "f(é)", "f", "é", "x", `"N"`,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func inSource(span diag.Span) bool {
	return span.Source != nil && 0 <= span.Start && span.Start <= span.End && span.End <= len(span.Source.Text)
}

func TestABadStepSpoilsOnlyItself(t *testing.T) {
	const steps = "let a = ) \"A\"\nrequire >\nb = 2\nlet c = 3 + let d = a\n"
	const kept = "Steps:[Let{Name:a} Let{Name:b} Let{Name:c} Let{Name:d Value:a}]"
	for text, want := range map[string]string{
		"rule f() -> T {\n" + steps + "return d }":     "Return:d",
		"table f() -> T {\n" + steps + "| d || r |\n}": "Table:Table{Columns:[Column{Expr:d}] Outputs:[Output{Name:r}]}",
	} {
		file, diagnostics := dsl.Parse("test.rules", []byte(text))
		want = "[Func{Name:f Result:NamedType{Name:T} " + kept + " " + want + " Broken:true}]"
		if got := show(file.Decls); got != want || len(diagnostics) != 4 {
			t.Errorf("%s\n got %s, with %d diagnostics\nwant %s, with 4", text, got, len(diagnostics), want)
		}
	}
}

func TestContextualWordsStayNames(t *testing.T) {
	const text = `ruleset
@ language
@ "R"
enum @ {
@ "L"
}
record R { a: @
@: set of
@ }
const a =
@ "Label"
const b =
@ const c: 0..
@ step @ = @{@: @(@)}.@ section
@ type T =
@ table first @(@: @) -> @ {
let @ =
@ require
@ require @!=@
| @ || @ |
| not @, @ - 1 || [@] |
}
expect
@ expect @`
	plain, diagnostics := dsl.Parse("test.rules", []byte(strings.ReplaceAll(text, "@", "xyz")))
	if diagnostics != nil {
		t.Fatal(describe(diagnostics[0]))
	}
	const words = "law message use amend drop replace private random with for has list dice ordered rolling step d20 dF name"
	for _, word := range strings.Fields(words) {
		file, diagnostics := dsl.Parse("test.rules", []byte(strings.ReplaceAll(text, "@", word)))
		if got := show(file.Decls); diagnostics != nil || got != strings.ReplaceAll(show(plain.Decls), "xyz", word) {
			t.Errorf("%s: got %s, %v", word, got, diagnostics)
		}
	}
}
