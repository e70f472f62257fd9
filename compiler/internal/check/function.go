package check

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

func (c *checker) function(d *declaration, node *ast.Func) model.Decl {
	f := &model.Func{Head: c.head(node.Head, d.Name, "the title of a "+string(d.Kind))}
	f.Random, f.Private = node.Random, node.Private
	d.Inner = &model.Scope{Parent: c.scope, Span: node.Span}
	c.objects[&f.Head] = d.Object
	ok := c.parameters(d, f, node.Params)
	f.Result = c.resultType(node)
	if ok {
		d.signature = f
	}
	c.scope, c.ban = d.Inner, banIn(node, d.Kind)
	if !c.body(f, node, d.amendments(), ok) {
		return nil
	}
	c.calls[f] = c.callsOf(f)
	if !c.affordable(c.calls[f], f.Span) || !c.fewTerms(c.termsOf(f, model.MaxInputTerms).most, f.Span) {
		return nil
	}
	return f
}

func (c *checker) resultType(node *ast.Func) model.Type {
	if node.Law {
		return model.BoolType{}
	}
	t := c.typ(node.Result)
	if list, ok := t.(*model.List); ok && node.Table != nil {
		c.report(diag.InvalidType, node.Result.Where(), "a table's `->` gives the type of one row's result").
			hint("write `table all` and `-> %s` for a list of the matching rows", list.Elem)
		return nil
	}
	return t
}

// body checks whatever could be read of it, and reports whether it is whole and sound, as ok says of the inputs.
func (c *checker) body(f *model.Func, node *ast.Func, amendments []change, ok bool) bool {
	if node.Broken {
		c.skipUnread(node)
		ok = false
	}
	for _, step := range node.Steps {
		ok = c.step(f, step) && ok
	}
	if node.Table != nil {
		conditionsOK, resultsOK := c.table(f, node.Table, amendments)
		if ok && conditionsOK && !resultsOK {
			c.sketch(f)
		}
		return ok && resultsOK
	}
	if f.Result == nil || node.Return == nil {
		return false
	}
	value := c.coerce(c.expr(node.Return, f.Result), f.Result)
	f.Return = c.assign(value, f.Result, resultPurpose(f))
	if f.Return == nil {
		return false
	}
	f.Result = c.instantiate(f.Result, []model.Type{value.Type()})
	return ok
}

// skipUnread skips the text between the steps that could be read: it may have been meant as a `let`.
func (c *checker) skipUnread(node *ast.Func) {
	unread := after(node.Name, node.Span)
	skipTo := func(read ast.Node) {
		c.skip(unread.Source.Text[unread.Start:read.Where().Start])
		unread.Start = read.Where().End
	}
	if node.Result != nil {
		unread.Start = node.Result.Where().End
	}
	for _, step := range node.Steps {
		skipTo(step)
	}
	if node.Table != nil {
		skipTo(node.Table)
	} else if node.Return != nil {
		skipTo(node.Return)
	}
}

// sketch keeps a table for the proofs although some result is wrong.
func (c *checker) sketch(f *model.Func) {
	f.Return, f.Table.Total = nil, nil
	for _, row := range f.Table.Rows {
		row.Result, row.Outputs = nil, nil
	}
	if c.callsOf(f) <= maxCallsPerRun {
		c.sketches = append(c.sketches, f)
	}
}

func resultPurpose(f *model.Func) string { return "the result of `" + f.Name + "`" }

func (c *checker) parameters(d *declaration, f *model.Func, nodes []*ast.Field) (ok bool) {
	f.Params, ok = c.variables(d.Inner, model.ObjectInput, nodes, &f.Head)
	for _, param := range f.Params {
		facts := c.facts(param.Type)
		if facts.resultsOnly == "" {
			continue
		}
		r := c.report(diag.InvalidType, param.Span,
			"`%s%s` cannot be an input: the proofs need to know every value that an input can have",
			param.Name, facts.resultsOnly).
			hint("give it a range such as `0..20` or `0..10 step 0.5`")
		if facts.hasText {
			r.hint("use an enum in place of text, and ranges such as `0..20` for numbers")
		}
		if facts.hasDice && strings.HasSuffix(facts.resultsOnly, ": dice") {
			r.hint("say what the dice may total, as in `dice in 0..60`")
		}
		param.Type, ok = nil, false
	}
	for i := 0; ok && i < len(nodes); i++ {
		for _, cond := range c.showable(newRef(f.Params[i], nodes[i].Type.Where())) {
			f.Steps = append(f.Steps, &model.Require{Cond: cond, Implied: true})
		}
	}
	return ok
}

func (c *checker) step(f *model.Func, node ast.Step) bool {
	switch node := node.(type) {
	case *ast.Require:
		return c.require(f, node)
	case *ast.Let:
		return c.let(f, node)
	default:
		panic(unhandled.Case(node))
	}
}

func (c *checker) require(f *model.Func, node *ast.Require) bool {
	defer c.banning(inRequire)()
	require := &model.Require{Cond: c.unrolled(c.condition(node.Cond))}
	if node.Message != nil {
		key := fmt.Sprintf("%s.require[%s]", f.Name, spell(node.Cond.Where()))
		about := "the error shown unless " + node.Cond.Where().Text()
		require.Message = c.text(key, about, node.Message.Value, node.Message.Span)
	}
	f.Steps = append(f.Steps, require)
	return require.Cond != nil
}

func (c *checker) let(f *model.Func, node *ast.Let) bool {
	let := &model.Let{}
	if node.Value != nil {
		let.Value = c.expr(node.Value, nil)
	}
	let.Var = c.defineVar(c.scope, model.ObjectLet, node.Head)
	if let.Var == nil || let.Value == nil {
		return false
	}
	let.Var.Type = let.Value.Type()
	if c.ban == nil && (walk.Rolls(let.Value) || c.readsRoll(let.Value) != nil) {
		c.rolledLets[let.Var] = true
	}
	if node.Label != nil {
		let.Var.Label = c.label(node.Head, f.Name+"."+node.Name.Name, fmt.Sprintf("a step in working out %s", f.Label))
	}
	f.Steps = append(f.Steps, let)
	return true
}
