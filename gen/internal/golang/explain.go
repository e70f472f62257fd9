package golang

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
	"github.com/rulec-lang/rulec/gen/internal/support/wording"
)

// Each rule and table is written a second time, as an explainer: a resolver
// that appends steps as it goes. There every call is an effect, and every list is held.

// An explanation is what an explainer has beyond a resolver.
type explanation struct {
	why, depth value // its parameters
	leave      value // adds the step of its result, and returns that
	lets       map[*model.Var]reasons.Site
}

// explainDecls returns the methods of Explanation, and all that only they need.
func (g *generator) explainDecls() []jen.Code {
	g.helper("Explanation")
	g.sites, g.explainers = reasons.SitesOf(g.rules), map[*model.Func]string{}
	for _, fn := range g.funcs {
		g.explainers[fn] = g.names.global("explain" + stemOf(&fn.Head))
	}
	var decls []jen.Code
	plainTables := g.tables
	g.tables = nil
	for _, fn := range g.funcs {
		if !fn.Private {
			decls = append(decls, g.gates(fn, methodGate)...)
		}
		decls = append(decls, g.explainer(fn))
	}
	decls = slices.Concat(decls, g.tables, []jen.Code{g.typeOfFieldDecl()})
	g.tables = plainTables
	return decls
}

func (g *generator) explainer(fn *model.Func) jen.Code {
	f := g.newFunction()
	params := f.declareParams(fn)
	why, depth := variable(f.local("why"), nil), variable(f.local("depth"), plainInt)
	f.explanation = &explanation{why: why, depth: depth, lets: g.letSites(fn)}
	params = append([]jen.Code{jen.Add(why.code).Op("*").Id("Explanation"), jen.Add(depth.code).Int()}, params...)

	arguments := f.appendObject(why.method("blank", nil), fn.Params, func(i int) value {
		return f.vars[fn.Params[i]].value
	})
	f.addStep(g.sites.Call(fn), depth, arguments)

	result := variable(f.local("result"), resultForm(fn.Result))
	leave := f.nested(func() {
		f.addStep(g.sites.Result(fn), depth, f.stepValue(result))
		f.add(jen.Return(result.code))
	})
	signature := jen.Func().Params(jen.Add(result.code, g.goType(result.form))).Add(g.goType(result.form))
	f.explanation.leave = f.define("leave", value{code: signature.Block(leave...)})

	var dst value
	if is[*model.List](fn.Result) {
		dst = variable(f.local("dst"), result.form)
		params = slices.Insert(params, 0, jen.Code(jen.Add(dst.code, g.goType(dst.form))))
	}
	f.body(fn, dst, func(r *model.Require) { f.discard(r.Cond) })
	name := g.explainers[fn]
	return docComment(fmt.Sprintf("%s works out %s for valid inputs, and appends its steps.", name, fn.Name)).
		Func().Id(name).Params(params...).Add(g.goType(result.form)).Block(f.block...)
}

// letSites returns those of the lets, and of the columns but for a plain name, whose value has been shown.
func (g *generator) letSites(fn *model.Func) map[*model.Var]reasons.Site {
	sites := map[*model.Var]reasons.Site{}
	for _, step := range fn.Steps {
		if let, ok := step.(*model.Let); ok {
			sites[let.Var] = g.sites.Let(let.Var)
		}
	}
	for i := 0; fn.Table != nil && i < len(fn.Table.Columns); i++ {
		column := fn.Table.Columns[i]
		if _, isName := column.Value.(*model.Ref); column.Value != nil && !isName {
			sites[column.Var] = g.sites.Column(column)
		}
	}
	return sites
}

// isStep reports whether a let or column adds a step.
func (f *function) isStep(v *model.Var) bool {
	return f.explanation != nil && f.explanation.lets[v].Kind != ""
}

func (f *function) stepValue(v value) value {
	return f.appendJSON(f.explanation.why.method("blank", nil), v)
}

var stepKinds = map[wording.StepKind]string{
	wording.StepCall: "StepCall", wording.StepLet: "StepLet", wording.StepColumn: "StepColumn",
	wording.StepRow: "StepRow", wording.StepResult: "StepResult",
}

func (f *function) addStep(site reasons.Site, depth, data value) {
	f.add(marked(site, f.newStep(site, depth, value{code: jen.Lit(site.Name)}, data)).code)
}

func (f *function) newStep(site reasons.Site, depth, name, data value) value {
	kind, label := variable(known(stepKinds, site.Kind), nil), whole(0, nil)
	if site.Label != nil {
		label = f.literal(site.Label, model.TextType{})
	}
	return f.explanation.why.method("add", nil, depth, kind, name, label, value{code: jen.Lit(site.Type)}, data)
}

func marked(site reasons.Site, step value) value {
	if site.Modifier {
		return step.method("asModifier", nil)
	}
	return step
}

// writeExplained finds the rows by their numbers. Where cells make calls, it tests them as the language defines it.
func (t *tableWriter) writeExplained() {
	t.begin()
	tests := mapped(t.rows, testsOf)
	makesCalls := func(tests []model.Expr) bool { return slices.ContainsFunc(tests, t.hasEffects) }
	switch {
	case len(t.rows) == 0:
		t.returnUnreached()
	case slices.ContainsFunc(tests, makesCalls):
		t.writeInTwoPasses(tests)
	default:
		t.writeMasks(t.keys())
	}
	t.finish()
}

func (t *tableWriter) writeInTwoPasses(tests [][]model.Expr) {
	t.row = variable(t.local("row"), plainInt)
	at := t.placeRows(grid{dimensions: []dimension{{size: len(t.rows), index: t.row}}}, countTo(len(t.rows)))
	matches := t.define("matches", value{code: jen.Index(jen.Lit(len(t.rows))).Bool().Values()}).at(t.row, truth)
	t.countUp(t.row, len(t.rows), func() {
		t.switchTests(at, tests)
		t.set(matches, t.literal(model.Bool(true), truth))
		if t.fn.Table.Policy == model.First {
			t.add(jen.Break())
		}
	})
	deliver := t.prepareResults(at)
	t.countUp(t.row, len(t.rows), func() {
		t.skipUnless(matches)
		deliver()
	})
	t.returnUnreached()
}

// explainRow adds the step of the current row, and returns its result.
func (t *tableWriter) explainRow(result value) value {
	if t.rowInfos == "" {
		shape := grid{[]dimension{{size: len(t.rows)}}, func(int) string { return "" }}
		doc := "holds the conditions and note of each row of " + t.fn.Name + "."
		t.rowInfos = t.declareArray(t.stem+"Rows", doc, shape, t.helper("rowInfo"), func(i int) jen.Code {
			site := t.sites.Row(t.fn, t.rows[i])
			if site.Note == nil {
				return jen.Values(keyed("name", jen.Lit(site.Name)))
			}
			return jen.Values(jen.Lit(site.Name), t.literal(site.Note, model.TextType{}).code)
		})
	}
	site, info := t.sites.Row(t.fn, t.rows[0]), variable(t.rowInfos, nil).at(t.row, nil)
	result = t.once("given", result)
	step := t.newStep(site, t.explanation.depth.plus(1), info.dot("name", nil), t.stepValue(result))
	t.add(marked(site, step.method("noted", nil, info.dot("note", nil))).code)
	return result
}

func (g *generator) typeOfFieldDecl() jen.Code {
	var types grouping
	fields := reasons.Fields(g.rules, JSONKey)
	for i, field := range fields {
		types.put(field.Type, i)
	}
	cases := mapped(types.members, func(group []int) jen.Code {
		keys := filledLines(mapped(group, func(i int) string { return fields[i].Key }))
		return jen.Case(keys...).Block(jen.Return(jen.Lit(fields[group[0]].Type)))
	})
	return docComment("typeOfField returns the type of a field or parameter that is no number or bool.").
		Func().Id("typeOfField").Params(jen.Id("key").String()).String().
		Block(jen.Switch(jen.Id("key")).Block(cases...), jen.Return(jen.Lit("")))
}

func (g *generator) vocabulariesDecl() jen.Code {
	var entries []jen.Code
	for i, tag := range g.rules.Languages {
		v := reasons.Vocabulary(g.rules, tag)
		words := jen.Values(keyed("Yes", jen.Lit(v.Yes)), keyed("No", jen.Lit(v.No)), keyed("None", jen.Lit(v.None)),
			keyed("Die", jen.Lit(v.Die)), keyed("DecimalMark", jen.Lit(v.DecimalMark)))
		entries = append(entries, jen.Add(keyed(g.rules.GoLanguages[i], words)).Op(","))
	}
	return docComment("vocabularies holds the fixed words of an Explanation in each Language.").
		Var().Id("vocabularies").Op("=").Index(jen.Op("...")).Id("vocabulary").Block(entries...)
}
