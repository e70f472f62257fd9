package golang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// testDecl names a test with an underscore before a letter, as no rule is ever named.
func testDecl(kind, subject, t string, body ...jen.Code) *jen.Statement {
	return jen.Func().Id("Test" + kind + "_" + subject).Params(jen.Id(t).Op("*").Qual("testing", "T")).Block(body...)
}

// Exported returns the rules and tables that have a Go function, and so a golden file.
func Exported(rules *model.RuleSet) []*model.Func {
	return slices.DeleteFunc(rules.Funcs(), func(fn *model.Func) bool { return fn.Private })
}

func (g *generator) goldenTests() []jen.Code {
	var tests []jen.Code
	for _, fn := range Exported(g.rules) {
		check := func(resolve jen.Code) jen.Code {
			return g.testHelper("checkGolden").Call(jen.Id("t"), jen.Lit(g.GoldenPath(fn)), resolve)
		}
		checks := []jen.Code{check(jen.Id(fn.GoName))}
		if g.Explain {
			method := jen.Parens(jen.Op("*").Id("Explanation")).Dot(fn.GoName)
			checks = append(checks, check(g.testHelper("explained").Call(method)))
		}
		tests = append(tests, testDecl("Golden", fn.GoName, "t", checks...))
	}
	return tests
}

// expectTests call the unexported functions, whose fractions are exact. The
// golden tests cover the exported ones.
func (g *generator) expectTests() []jen.Code {
	var tests []jen.Code
	taken, numbers := map[string]bool{}, numbering{}
	for _, expect := range g.rules.Expects {
		f := g.newFunction()
		f.isTest = true
		t := f.local("t")
		if walk.Rolls(expect.Cond) {
			f.expectRolling(jen.Id(t), expect)
		} else {
			f.expect(jen.Id(t), expect)
		}
		subject := "Constants"
		if fn := firstCalled(expect.Cond); fn != nil {
			subject = stemOf(&fn.Head)
		}
		subject = numbers.free(subject, func(name string) bool { return taken[name] })
		taken[subject] = true
		tests = append(tests, docComment(clean(expect.Span.Text())).Add(testDecl("Expect", subject, t, f.block...)))
	}
	return tests
}

func firstCalled(e model.Expr) (first *model.Func) {
	walk.Expr(e, func(e model.Expr) bool {
		if call, ok := e.(*model.Call); ok && first == nil {
			first = call.Func
		}
		return first == nil
	})
	return first
}

func (f *function) expectRolling(t *jen.Statement, expect *model.Expect) {
	faces := f.define("faces", call(f.testHelper("parseFaces"), nil, value{code: jen.Lit(facesOf(expect))}))
	f.cup = f.define("cup", structOf(jen.Op("&").Add(f.helper("diceCup")), nil, keyed("roller", faces.code)))
	f.expect(t, expect)
	f.add(faces.method("check", nil, value{code: t}, f.cup.dot("err", nil)).code)
}

func (f *function) expect(t *jen.Statement, expect *model.Expect) {
	condition := expect.Cond
	if folded, ok := condition.(*model.Literal); ok && folded.From != nil { // so that it reads the Go constants
		condition = folded.From
	}
	equality, ok := condition.(*model.Operation)
	if !ok || equality.Op != model.Eq || slices.ContainsFunc(equality.Args, f.isLong) {
		fail := jen.Add(t).Dot("Error").Call(jen.Lit("the expectation does not hold"))
		f.addIf(f.as(condition, truth).not(), func() { f.add(fail) })
		return
	}
	form := commonForm(equality.Args[0].Type(), equality.Args[1].Type())
	got := f.define("got", f.inlined(f.as(equality.Args[0], form)))
	want := f.define("want", f.inlined(f.as(equality.Args[1], form)))
	differ := got.compare("!=", want)
	if _, isList := form.(*model.List); isList {
		differ = call(jen.Qual("slices", "Equal"), truth, got, want).not()
	}
	message := "got %+v, want %+v"
	if number, ok := model.Base(form).(*model.Number); ok && number.Den != 1 {
		message = strings.ReplaceAll(message, "%+v", fmt.Sprintf("%%v/%d", number.Den))
	}
	f.addIf(differ, func() { f.add(jen.Add(t).Dot("Errorf").Call(jen.Lit(message), got.code, want.code)) })
}
