package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
	"github.com/rulec-lang/rulec/internal/walk"
)

// splitOf returns the split of a list or a sum, or nil where none suits the table.
func (g *generator) splitOf(fn *model.Func) *layout.Split {
	if fn.Table == nil || fn.Table.Policy != model.All && fn.Table.Policy != model.Summed {
		return nil
	}
	plan, known := g.splits[fn]
	if !known {
		plan = newTableWriter(g.newFunction(), fn, value{}).planSplit()
		g.splits[fn] = plan
	}
	return plan
}

func (t *tableWriter) planSplit() *layout.Split {
	if len(t.rows) <= 2 || len(t.rows) > layout.WordSize || t.isTooLong(t.fn.Result) {
		return nil
	}
	keys, settled := t.keys(), map[string]layout.Test{}
	settle := func(test model.Expr) layout.Test {
		same := fingerprint(test)
		if settled[same] == nil {
			settled[same] = mapped(keys, func(k key) []layout.Verdict {
				return layout.Settle(t.fn, t.fn.Table.Columns[k.column], test)
			})
		}
		return settled[same]
	}
	tests := mapped(t.rows, func(row *model.Row) []layout.Test { return mapped(computedTestsOf(row), settle) })
	return layout.NewSplit(mapped(keys, func(k key) *layout.Axis { return k.Axis }), tests)
}

// A splitWriter switches on one column of a list or a sum, and takes the rows that are left.
type splitWriter struct {
	*tableWriter
	plan *layout.Split
	list *filling // nil for a sum
}

func (t *tableWriter) writeSplit(keys []key) bool {
	s := &splitWriter{tableWriter: t, plan: t.splitOf(t.fn)}
	if s.plan == nil {
		return false
	}
	if t.fn.Table.Policy == model.Summed {
		s.write(keys)
		return true
	}
	places, hasLast := s.plan.Room(s.fn.Result.(*model.List).MaxLen)
	s.gathered = s.fill(s.gathered, places, hasLast, func(list *filling) {
		s.list = list
		s.write(keys)
	})
	return true
}

func (s *splitWriter) write(keys []key) {
	s.takeRows(s.plan.Before, noColumn)
	if len(s.plan.Cases) > 0 {
		s.switchOn(keys[s.plan.Axis])
	}
	s.takeRows(s.plan.After, noColumn)
}

func (s *splitWriter) switchOn(k key) {
	d, lets := s.dimension(k), s.letsOfCases(k)
	var clauses []jen.Code
	for _, c := range s.plan.Cases {
		var labels []jen.Code
		for _, slot := range c.Slots {
			if slot >= d.firstSlot() {
				labels = append(labels, d.key(slot))
			}
		}
		if labels == nil {
			continue
		}
		body := s.nested(func() { s.withSteps(lets, nil, func() { s.takeRows(c.Rows, k.column) }) })
		clauses = append(clauses, jen.Case(labels...).Block(body...))
		for _, let := range lets {
			s.vars[let.(*model.Let).Var].used = false
		}
	}
	s.add(jen.Switch(d.index.code).Block(clauses...))
}

// letsOfCases returns the lets that only cases read, and that take a call: each is worked out where it is needed.
func (s *splitWriter) letsOfCases(k key) (lets []model.Step) {
	readOutside, takesCall := map[*model.Var]bool{}, map[*model.Var]bool{}
	note := func(root model.Expr) {
		for _, v := range s.varsReadBy(root) {
			readOutside[v] = true
		}
	}
	note(k.source)
	for _, c := range slices.Concat(s.plan.Before, s.plan.After) {
		for _, e := range append(testsOf(s.rows[c.Row]), s.rows[c.Row].Result) {
			note(e)
		}
	}
	for _, step := range s.steps {
		if let, ok := step.(*model.Let); ok {
			throughLet := slices.ContainsFunc(s.varsReadBy(let.Value), func(v *model.Var) bool { return takesCall[v] })
			takesCall[let.Var] = throughLet || firstCalled(let.Value) != nil
		}
	}
	for i := len(s.steps) - 1; i >= 0; i-- {
		let, ok := s.steps[i].(*model.Let)
		if ok && takesCall[let.Var] && !readOutside[let.Var] && !s.hasEffects(let.Value) {
			lets = slices.Insert(lets, 0, s.steps[i])
		} else {
			note(walk.Step(s.steps[i]))
		}
	}
	return lets
}

// varsReadBy looks through the names that stand for an expression.
func (f *function) varsReadBy(root model.Expr) (vars []*model.Var) {
	walk.Expr(root, func(e model.Expr) bool {
		if ref, ok := e.(*model.Ref); ok {
			vars = append(vars, ref.Var)
			if b := f.vars[ref.Var]; b != nil {
				vars = append(vars, f.varsReadBy(b.alias)...)
			}
		}
		return true
	})
	return vars
}

// takeRows adds the results of the rows that match, where one column is known to.
func (s *splitWriter) takeRows(rows []layout.Candidate, settled int) {
	const maxItemSize = 64 // a larger one costs more to write than a branch
	isLarge := s.sizeOf(s.result) > maxItemSize
	var pending []listEntry
	flush := func() {
		if len(pending) > 0 {
			s.list.putEach(pending)
		}
		pending = nil
	}
	for _, c := range rows {
		row := s.rows[c.Row]
		tests := openTestsOf(row, c, settled)
		isEager := len(tests) > 0 && !isLarge && !slices.ContainsFunc(tests, s.isCostly) && !s.isCostly(row.Result)
		if isEager && s.list != nil {
			pending = append(pending, listEntry{row, s.joinedEagerly("both", tests), s.as(row.Result, s.result)})
			continue
		}
		flush()
		s.add(comment(reasons.RowText(row)))
		switch {
		case isEager:
			holds := s.joinedEagerly("both", tests)
			s.deliver(s.pick(s.result, holds, s.inlined(s.as(row.Result, s.result)), whole(0, s.result)))
		case len(tests) > 0:
			s.addIf(s.allOf(tests), func() { s.take(row) })
		default:
			s.take(row)
		}
	}
	flush()
}

// openTestsOf keeps the order of the cells, as one may guard the next.
func openTestsOf(row *model.Row, c layout.Candidate, settled int) (tests []model.Expr) {
	computed := 0
	for column, cell := range row.Cells {
		if layout.IsKeyed(cell) && column != settled {
			tests = append(tests, cell.Cond.Test)
		}
		if !layout.IsComputed(cell) {
			continue
		}
		for _, test := range split(cell.Cond.Test, model.And) {
			if slices.Contains(c.Tests, computed) {
				tests = append(tests, test)
			}
			computed++
		}
	}
	return tests
}

func (s *splitWriter) take(row *model.Row) {
	if s.list == nil {
		s.deliverRow(row)
	} else {
		s.list.put(s.inlined(s.as(row.Result, s.result)))
	}
}
