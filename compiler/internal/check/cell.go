package check

import (
	"cmp"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A column is a column of conditions while its cells are checked.
type column struct {
	*model.Column
	broken bool
	// known holds the constant cells by their text: large tables repeat a few of them.
	known map[string]*model.Condition
}

func (tc *tableChecker) column(node *ast.Column) *column {
	col := &column{Column: &model.Column{Span: node.Span}, known: map[string]*model.Condition{}}
	name := "when"
	if node.Expr != nil {
		name = spell(node.Expr.Where())
		col.Value = tc.header(node.Expr)
		if col.Value == nil {
			col.broken, tc.conditionsOK = true, false
		} else {
			col.Label = labelOf(col.Value)
			col.Var = &model.Var{Head: model.Head{Name: name, Span: node.Expr.Where()}, Type: col.Value.Type()}
		}
	}
	if node.Label != nil && node.Label.Value != "" {
		col.Label = tc.text(tc.f.Name+".column["+name+"]", tc.columnAbout(), node.Label.Value, node.Label.Span)
	}
	if col.Var != nil {
		col.Var.Label = col.Label
	}
	tc.columns = append(tc.columns, col)
	tc.t.Columns = append(tc.t.Columns, col.Column)
	return col
}

func (tc *tableChecker) header(node ast.Expr) model.Expr {
	value := tc.single(tc.expr(node, nil), "a column")
	if _, fixed := value.(*model.Literal); fixed && isDice(value) {
		tc.mismatch(value, builtinTypes["number"], "")
		return nil
	}
	return value
}

// labelOf returns the label that a column borrows. The bare name of a rule says less than its call.
func labelOf(header model.Expr) *model.Text {
	if call, ok := header.(*model.Call); ok && call.Func.Label.Unnamed {
		return nil
	}
	return walk.Label(header)
}

func (tc *tableChecker) cell(col *column, node *ast.Cell) model.Cell {
	defer tc.banning(inCell)()
	cell := model.Cell{Span: node.Span}
	switch {
	case col.broken || node.When == nil && len(node.Choices) == 0:
		return cell
	case node.When != nil:
		cell.Cond = &model.Condition{Test: tc.condition(node.When)}
	default:
		cell.Cond = col.known[node.Span.Text()]
		if cell.Cond == nil || tc.info != nil { // a tool wants to know the names in each cell
			cell.Cond = cmp.Or(cell.Cond, tc.choices(col, node))
		}
		tc.adviseOnCell(col.Var, cell.Cond, node)
	}
	tc.conditionsOK = tc.conditionsOK && cell.Cond.Test != nil
	return cell
}

func (tc *tableChecker) choices(col *column, node *ast.Cell) *model.Condition {
	cond := &model.Condition{Negated: node.Not, Choices: make([]model.Choice, len(node.Choices))}
	alternatives := make([]model.Expr, len(node.Choices))
	for i, choice := range node.Choices {
		cond.Choices[i] = model.Choice{Range: choice.Range, Bounds: make([]model.Bound, len(choice.Bounds))}
		tests := make([]model.Expr, len(choice.Bounds))
		for j, bound := range choice.Bounds {
			cond.Choices[i].Bounds[j], tests[j] = tc.bound(col, bound, choice.Span)
			if tests[j] == nil {
				return cond
			}
		}
		alternatives[i] = tc.chain(model.And, choice.Span, tests)
	}
	cond.Test = tc.chain(model.Or, node.Span, alternatives)
	if node.Not {
		cond.Test = tc.logic(model.Not, node.Span, cond.Test)
	}
	cond.Keys = keysOf(cond, col.Var.Type)
	if cond.Keys != nil && col.known[node.Span.Text()] == nil {
		col.known[node.Span.Text()] = cond
	}
	return cond
}

// chain joins tests by halves, so that a long list in a cell makes no deep tree.
func (c *checker) chain(op model.Op, span diag.Span, tests []model.Expr) model.Expr {
	if len(tests) == 1 {
		return tests[0]
	}
	half := (len(tests) + 1) / 2
	return c.logic(op, span, c.chain(op, span, tests[:half]), c.chain(op, span, tests[half:]))
}

// bound returns one comparison of a cell, as written and as a test.
func (tc *tableChecker) bound(col *column, node ast.Bound, span diag.Span) (model.Bound, model.Expr) {
	t := col.Var.Type
	hint := t
	if enum := expectedEnum(t); node.Op == ast.Has && enum != nil {
		hint = enum
	}
	bound := model.Bound{Op: model.Op(node.Op), Value: tc.coerce(tc.expr(node.Value, hint), t)}
	if bound.Value == nil {
		return bound, nil
	}
	subject := newRef(col.Var, col.Var.Span)
	// Only `none` matches `none`: it is neither in a set nor above a number.
	ifPresent := func(test model.Expr) model.Expr {
		if !isOptional(t) {
			return test
		}
		return tc.logic(model.And, span, tc.logic(model.Not, span, tc.logic(model.IsNone, span, subject)), test)
	}
	if node.Op == ast.Has {
		bound.Op, bound.Has = model.In, true
		set, isSet := model.Base(t).(*model.Set)
		if !isSet {
			tc.report(diag.TypeMismatch, span, "`has` looks into a set, and %s is %s", quote(subject), describe(t)).
				hint("leave out `has`")
			return bound, nil
		}
		return bound, ifPresent(tc.logic(model.In, span, tc.assign(bound.Value, set.Enum, ""), tc.present(subject)))
	}
	set, isSet := model.Base(bound.Value.Type()).(*model.Set)
	switch equality := bound.Op == model.Eq || bound.Op == model.Ne; {
	case equality && isSet && model.Base(t) == set.Enum:
		test := ifPresent(tc.logic(model.In, span, tc.present(subject), tc.present(bound.Value)))
		if bound.Op == model.Ne {
			return bound, tc.logic(model.Not, span, test)
		}
		bound.Op = model.In
		return bound, test
	case !tc.accepts(bound.Value, model.Base(t), "a condition on "+quote(subject)):
		if _, isTest := model.Base(bound.Value.Type()).(model.BoolType); isTest {
			tc.diags[len(tc.diags)-1].Hint = "a cell leaves out its column's name, as in `> 3`; " +
				"whole conditions go in a column headed `when`"
		}
		if set, ok := model.Base(t).(*model.Set); ok && bound.Value.Type() == set.Enum {
			written := bound.Value.Where().Text()
			report{&tc.diags[len(tc.diags)-1]}.
				hint("write `has %s` for any set with it, or `[%[1]s]` for the set that holds only it",
					phrase.Shorten(written)).
				rewrite("has " + written)
		}
		return bound, nil
	case equality:
		return bound, tc.compare(bound.Op, span, subject, bound.Value)
	}
	return bound, ifPresent(tc.compare(bound.Op, span, subject, bound.Value))
}
