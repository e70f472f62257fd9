package check

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func (c *checker) function(e *entity, node *ast.Func) model.Decl {
	about := "the title of a rule"
	if node.Table != nil {
		about = "the title of a table"
	}
	f := &model.Func{Head: c.head(node.Head, node.Name.Name, about)}
	ok := c.parameters(f, node)
	if f.Result = c.typ(node.Result); ok {
		e.signature = f
	}
	for _, param := range f.Params {
		c.scope.locals[param.Name] = param
	}
	if node.Broken {
		return nil
	}
	for _, step := range node.Steps {
		ok = c.step(f, step) && ok
	}
	switch {
	case node.Table != nil:
		conditionsOK, resultsOK := c.table(f, node.Table)
		if ok && conditionsOK && !resultsOK {
			c.sketch(f)
		}
		ok = ok && resultsOK
	case f.Result != nil:
		value := c.expr(node.Return, f.Result)
		if f.Return = c.assign(value, f.Result, resultPurpose(f)); f.Return == nil {
			return nil
		}
		f.Result = c.instantiate(f.Result, []model.Type{value.Type()})
	}
	if !ok || f.Result == nil {
		return nil
	}
	if c.calls[f] = c.callsOf(f); !c.affordable(c.calls[f], f.Span) {
		return nil
	}
	return f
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

func (c *checker) parameters(f *model.Func, node *ast.Func) (ok bool) {
	f.Params, ok = c.variables("input", node.Params, &f.Head)
	for _, param := range f.Params {
		if path := c.facts(param.Type).resultsOnly; path != "" {
			r := c.report(diag.InvalidType, param.Span, "`%s%s` cannot be an input: the proofs need to know every value that an input can have", param.Name, path).
				hint("give it a range such as `0..20` or `0..10 step 0.5`")
			if c.facts(param.Type).hasText {
				r.hint("use an enum in place of text, and ranges such as `0..20` for numbers")
			}
			param.Type, ok = nil, false
		}
	}
	return ok
}

func (c *checker) step(f *model.Func, node ast.Step) bool {
	switch node := node.(type) {
	case *ast.Require:
		require := &model.Require{Cond: c.condition(node.Cond)}
		if node.Message != nil {
			key := fmt.Sprintf("%s.require[%s]", f.Name, spell(node.Cond.Where()))
			require.Message = c.text(key, "the error shown unless "+node.Cond.Where().Text(), node.Message.Value, node.Message.Span)
		}
		f.Steps = append(f.Steps, require)
		return require.Cond != nil
	case *ast.Let:
		let := &model.Let{Var: &model.Var{Head: bareHead(node.Head)}, Value: c.stored(node.Value, nil)}
		if first, taken := c.scope.locals[node.Name.Name]; taken {
			c.duplicate("name", node.Name, first.Span)
			return false
		}
		if node.Label != nil {
			let.Var.Label = c.label(node.Head, f.Name+"."+node.Name.Name, fmt.Sprintf("a step in working out %s", f.Label))
		}
		if let.Value != nil {
			let.Var.Type = let.Value.Type()
		}
		c.scope.locals[node.Name.Name] = let.Var
		f.Steps = append(f.Steps, let)
		return let.Value != nil
	}
	return false
}
