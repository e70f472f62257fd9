package odds

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// manyRows is the size of a table from which the evaluator's index beats a chain of conditions.
const manyRows = 64

// call either writes a function out in its caller's term, which shows what it
// does with each die, or leaves it closed, to be worked out once for each value of its arguments.
func (f *frame) call(e *model.Call, args []*term) *term {
	callee := e.Func
	closed := head{kind: applied, recipe: f.recipeOf(e)}
	if callee.Random {
		closed.kind, closed.source = called, f.newSource()
	}
	var unknown []*term
	for _, arg := range args {
		unknown = addUnknowns(unknown, arg)
	}
	switch {
	case f.trust != proved && f.mayRefuse(e, args), slices.ContainsFunc(args, isFailed):
	case !callee.Random:
		if len(unknown) > 1 && (callee.Table == nil || len(callee.Table.Rows) < manyRows) {
			return f.body(callee, args)
		}
	case len(unknown) > 1, isList(e.Of), len(unknown) == 0 && f.isLoose(callee, args):
		return f.newFrame(callee.Params, args, proved).run(callee)
	}
	return f.make(closed, args...)
}

func isFailed(t *term) bool { return t.kind == failed }

// addUnknowns adds the values that t is put together from, and that are not settled.
func addUnknowns(unknown []*term, t *term) []*term {
	for t.kind == applied && isSelect(t.recipe.expr) {
		t = t.args[0]
	}
	switch {
	case buildsRecord(t):
		for _, field := range t.args {
			unknown = addUnknowns(unknown, field)
		}
	case !t.settled() && !slices.Contains(unknown, t):
		unknown = append(unknown, t)
	}
	return unknown
}

func isSelect(e model.Expr) bool { _, ok := e.(*model.Select); return ok }

// isLoose reports whether a call gives a record of several fields that are rolled apart, and are best kept so.
func (g *engine) isLoose(f *model.Func, args []*term) bool {
	if _, isRecord := f.Result.(*model.Record); !isRecord {
		return false
	}
	record := g.body(f, args)
	return buildsRecord(record) && len(addUnknowns(nil, record)) > 1 && g.cutOf(record) == nil
}

// body returns the term of a function for some arguments. It is the same one
// every time, so that of a random function must not become part of another.
func (g *engine) body(f *model.Func, args []*term) *term {
	name := key{f: f, args: ids(args)}
	t := g.bodies[name]
	if t == nil {
		g.spend(termCost)
		t = g.newFrame(f.Params, args, proved).run(f)
		g.bodies[name] = t
	}
	return t
}

// mayRefuse reports whether a call in the question can be given what it does not take.
func (f *frame) mayRefuse(e *model.Call, args []*term) bool {
	for _, arg := range args {
		if f.trust == guarded && slices.ContainsFunc(addUnknowns(nil, arg), f.mayFail) {
			return true
		}
	}
	callee, refusal := f.newFrame(e.Func.Params, args, proved), false
	for _, step := range e.Func.Steps[:requiring(e.Func)] {
		require, isRequire := step.(*model.Require)
		if !isRequire {
			callee.let(step.(*model.Let))
			continue
		}
		broken := f.failure(&eval.Fault{Code: diag.BrokenRequire, At: e, Require: require})
		refusal = refusal || f.mayFail(f.choose(callee.expr(require.Cond), f.yes, broken))
	}
	return refusal
}

// requiring returns the number of steps up to the last `require`.
func requiring(f *model.Func) (n int) {
	for i, step := range f.Steps {
		if _, ok := step.(*model.Require); ok {
			n = i + 1
		}
	}
	return n
}

func (f *frame) let(let *model.Let) { f.vars[let.Var] = f.expr(let.Value) }

func (f *frame) run(callee *model.Func) (result *term) {
	for _, step := range callee.Steps {
		switch step := step.(type) {
		case *model.Let:
			f.let(step)
		case *model.Require:
			if f.expr(step.Cond) == f.no {
				site := &model.Call{Node: model.Node{Span: step.Cond.Where()}, Func: callee}
				return f.failure(&eval.Fault{Code: diag.BrokenRequire, At: site, Require: step})
			}
		default:
			panic(unhandled.Case(step))
		}
	}
	if callee.Table != nil {
		result = f.table(callee.Table)
	}
	if callee.Return != nil {
		result = f.expr(callee.Return)
	}
	return result
}

func (f *frame) table(t *model.Table) *term {
	for _, column := range t.Columns {
		if column.Value != nil {
			f.vars[column.Var] = f.expr(column.Value)
		}
	}
	var total model.Op
	switch t.Policy {
	case model.Unique, model.First:
		return f.firstRow(t.Rows)
	case model.All:
		return f.allRows(t.Rows)
	case model.Summed:
		total = model.Sum
	case model.Least:
		total = model.MinOf
	case model.Greatest:
		total = model.MaxOf
	default:
		panic(unhandled.Case(t.Policy))
	}
	f.vars[t.Total] = f.apply(f.builtin(total, t.Total.Type, 0), f.allRows(t.Rows))
	return f.vars[t.Total]
}

func (f *frame) firstRow(rows []*model.Row) *term {
	if len(rows) == 0 {
		return f.gap
	}
	return f.branch(f.matches(rows[0].Cells), f.later(rows[0].Result), func() *term { return f.firstRow(rows[1:]) })
}

func (f *frame) allRows(rows []*model.Row) *term {
	results := make([]*term, len(rows))
	for i, row := range rows {
		result := func() *term { return f.single(f.expr(row.Result)) }
		results[i] = f.branch(f.matches(row.Cells), result, constant(f.empty))
	}
	return f.concat(results...)
}

func (f *frame) matches(cells []model.Cell) *term {
	for i, cell := range cells {
		if cell.Cond != nil {
			return f.branch(f.expr(cell.Cond.Test), func() *term { return f.matches(cells[i+1:]) }, constant(f.no))
		}
	}
	return f.yes
}
