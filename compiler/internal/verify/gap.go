package verify

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Growing a gap from a point into a region is a courtesy, and gets few steps.
const growingSteps = prove.Budget / 10

// A gapFinder reports a table's gaps as regions that overlap neither a row nor each other.
type gapFinder struct {
	*verifier
	valid *prove.Term
	taken []region // the rows, then the gaps found so far
}

func (v *verifier) gaps() {
	g := &gapFinder{verifier: v, valid: v.assumptions()}
	found := &tally{v: v, noun: "gaps"}
	defer found.close()
	var known []*prove.Term
	v.en.NewRows(g.valid, v.frame.Rows()).Uncovered(func(part *prove.Term) bool {
		for {
			w := v.find(v.en.And(part, v.en.Not(v.en.Or(known...))))
			if w == nil {
				return true
			}
			rows, fault := v.rows(w)
			v.confirm(fault == nil && len(rows) == 0, w.inputs)
			v.en.Faults.Gaps[v.f], v.en.Faults.Funcs[v.f] = true, true
			// Past those that are listed, a large table's gaps are counted as the search meets them.
			var gap *region
			if found.count < mostListed || found.count*len(v.f.Table.Rows) < mostCounted*mostCounted/10 {
				v.en.Within(growingSteps, func() { gap = g.grow(w.point) })
			}
			if !found.add(func() diag.Diagnostic { return v.shownBy(w, g.report(gap)) }) {
				return false
			}
			if gap == nil {
				return true
			}
			g.taken, known = append(g.taken, *gap), append(known, gap.formula)
		}
	})
}

func (g *gapFinder) report(gap *region) diag.Diagnostic {
	d := diag.Diagnostic{
		Code:    diag.Gap,
		Span:    g.f.Span,
		Message: fmt.Sprintf("no row of `%s` covers this input", g.f.Name),
		Hint:    "add a row for it, or widen one",
	}
	if gap != nil {
		d.Message = fmt.Sprintf("no row of `%s` covers %s", g.f.Name, g.describe(gap.cells))
		g.offerRow(&d, gap.cells)
	}
	return d
}

// grow returns a large region round a point that no row matches. The evaluator holds that point's columns.
func (g *gapFinder) grow(point prove.Point) *region {
	t := g.f.Table
	if g.taken == nil {
		for i, row := range t.Rows {
			g.taken = append(g.taken, region{cells: g.cellsOf(row), formula: g.frame.Rows()[i]})
		}
	}
	// These cells settle every row's, so they are all inside the gap.
	cells := make([]regionCell, writtenColumns(t))
	for i := range cells {
		cells[i] = regionCell{keys: g.keyAt(i), tests: g.testsAt(i, point)}
	}
	// A computed bound says more than the number that it happens to be at the point.
	for i := range cells {
		if len(cells[i].tests) > 0 {
			g.relax(cells, i, regionCell{keys: everything, tests: cells[i].tests})
		}
	}
	for i := range cells {
		g.relax(cells, i, regionCell{keys: everything})
		for j := len(cells[i].tests) - 1; j >= 0; j-- {
			fewer := slices.Delete(slices.Clone(cells[i].tests), j, j+1)
			g.relax(cells, i, regionCell{keys: cells[i].keys, tests: fewer})
		}
	}
	for i := range cells {
		if !slices.Equal(cells[i].keys, everything) {
			g.widen(cells, i)
		}
	}
	return &region{cells: cells, formula: g.formula(cells)}
}

// relax replaces a cell if the region stays inside the gap.
func (g *gapFinder) relax(cells []regionCell, column int, wider regionCell) {
	narrower := cells[column]
	cells[column] = wider
	if len(g.met(cells, 1)) > 0 {
		cells[column] = narrower
	}
}

// widen gives a cell every key that keeps the region inside the gap; for a number, those in one run.
func (g *gapFinder) widen(cells []regionCell, column int) {
	own := cells[column].keys
	cells[column].keys = everything
	var blocked []model.Run
	for _, other := range g.met(cells, len(g.taken)) {
		blocked = append(blocked, other.cells[column].keys...)
	}
	free := runs.Merge(append(runs.Merge(blocked).Complement(), own...))
	cells[column].keys = g.occurring(cells, column, free, own.Low())
}

// occurring narrows keys to those that valid inputs give the column.
func (g *gapFinder) occurring(cells []regionCell, column int, keys runs.Set, own int64) runs.Set {
	header := g.f.Table.Columns[column]
	possible := func(keys runs.Set) *prove.Term {
		cells[column].keys = keys
		return g.en.And(g.valid, g.formula(cells))
	}
	var kept []model.Run
	keys = keys.Intersect(domainOf(header.Var.Type))
	if _, isNumber := model.Base(header.Var.Type).(*model.Number); isNumber {
		if own == eval.NoneKey {
			return runs.Only(own)
		}
		low, high := g.en.Extent(possible(keys.Around(own)), g.frame.Key(header))
		return runs.Between(low, high)
	}
	for _, run := range keys {
		for key := run.Low; key <= run.High; key++ {
			if g.en.Possible(possible(runs.Only(key))) {
				kept = append(kept, model.Run{Low: key, High: key})
			}
		}
	}
	return runs.Merge(kept)
}

// met returns up to limit of the rows and known gaps that share a valid input with a region.
func (g *gapFinder) met(cells []regionCell, limit int) (met []region) {
	formula := g.en.And(g.valid, g.formula(cells))
	plain := g.valid == g.en.True && g.independentColumns()
	g.en.Spend(len(g.taken) / 8)
	for _, other := range g.taken {
		if !touch(cells, other.cells) || other.formula == g.en.False {
			continue
		}
		if plain && isPlain(cells) && isPlain(other.cells) || g.en.Possible(g.en.And(formula, other.formula)) {
			met = append(met, other)
			if len(met) == limit {
				break
			}
		}
	}
	return met
}

// independentColumns reports whether each column is a different input, so that every box holds inputs.
func (g *gapFinder) independentColumns() bool {
	seen := map[*model.Var]bool{}
	for _, column := range g.f.Table.Columns {
		ref, ok := column.Value.(*model.Ref)
		if !ok || seen[ref.Var] || !slices.Contains(g.f.Params, ref.Var) {
			return false
		}
		seen[ref.Var] = true
	}
	return true
}

// testsAt returns what the computed cells of a column ask, each in the form that holds at the point.
func (g *gapFinder) testsAt(index int, point prove.Point) (tests []regionTest) {
	column := g.f.Table.Columns[index]
	seen := map[*prove.Term]bool{}
	add := func(test regionTest) bool {
		holds := point.Holds(test.formula)
		if holds && !seen[test.formula] {
			seen[test.formula], tests = true, append(tests, test)
		}
		return holds
	}
	for _, row := range g.f.Table.Rows {
		cell := row.Cells[index]
		if cell.Cond == nil || cell.Cond.Keys != nil || g.addComparisons(column, cell.Cond, add) {
			continue
		}
		formula := g.frame.Cell(column, cell.Cond)
		if !add(regionTest{formula: formula, text: cell.Span.Text(), alone: column.Var != nil}) {
			add(regionTest{formula: g.en.Not(formula), text: opposite(cell, column), alone: column.Var != nil})
		}
	}
	return tests
}

// addComparisons adds how a number lies to each bound of a cell, and reports whether that settles the cell.
func (g *gapFinder) addComparisons(column *model.Column, cond *model.Condition, add func(regionTest) bool) bool {
	if column.Var == nil {
		return false
	}
	if _, isNumber := model.Base(column.Var.Type).(*model.Number); !isNumber {
		return false
	}
	for _, choice := range cond.Choices {
		for _, bound := range choice.Bounds {
			if _, constant := bound.Value.(*model.Literal); constant {
				continue
			}
			settled := slices.ContainsFunc([]model.Op{model.Lt, model.Eq, model.Gt}, func(op model.Op) bool {
				text := string(op) + " " + bound.Value.Where().Text()
				return add(regionTest{formula: g.frame.Compare(op, column.Var, bound.Value), text: text})
			})
			if !settled {
				return false
			}
		}
	}
	return true
}
