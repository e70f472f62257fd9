package symbolic

import (
	"cmp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Rows returns, for each row of the frame's table, the formula that its cells match.
func (fr *Frame) Rows() []*prove.Term {
	if fr.conds != nil {
		return fr.conds
	}
	t := fr.Func.Table
	conds, cells := make([]*prove.Term, len(t.Rows)), make([]*prove.Term, len(t.Columns))
	for i, row := range t.Rows {
		for column, cell := range row.Cells {
			cells[column] = fr.Cell(t.Columns[column], cell.Cond)
		}
		conds[i] = fr.And(cells...)
	}
	fr.conds = conds
	return conds
}

// NoneBefore returns the formula that no row before the given one matches, or True where that does not matter.
func (fr *Frame) NoneBefore(row int, matters bool) *prove.Term {
	if !matters {
		return fr.True
	}
	// Rows are asked about in order, and in a ladder the formula stays one test.
	if fr.passed == nil || row < fr.passedRows {
		fr.passed, fr.passedRows = fr.True, 0
	}
	fr.passed = fr.And(fr.passed, fr.Not(fr.Or(fr.Rows()[fr.passedRows:row]...)))
	fr.passedRows = row
	return fr.passed
}

// applies returns the formula that the result of a row is worked out.
func (fr *Frame) applies(row int) *prove.Term {
	oneWins := fr.Func.Table.Policy == model.First || fr.Faults.overlaps(fr.Func)
	return fr.And(fr.Rows()[row], fr.NoneBefore(row, oneWins))
}

// Cell returns the formula that a column meets a condition.
func (fr *Frame) Cell(column *model.Column, cond *model.Condition) *prove.Term {
	switch {
	case cond == nil:
		return fr.True
	case cond.Keys == nil:
		return fr.Expr(cond.Test).Term
	}
	return fr.HasKey(column, cond.Keys)
}

// HasKey returns the formula that a column has one of the keys.
func (fr *Frame) HasKey(column *model.Column, keys *model.Keys) *prove.Term {
	v := fr.Var(column.Var)
	test := fr.In(fr.Key(column), keys.Runs)
	switch {
	case v.Present == nil:
		return test
	case keys.None:
		return fr.Or(fr.Not(v.Present), test)
	}
	return fr.And(v.Present, test)
}

// Key returns the key of a column's value, where that is not `none`.
func (fr *Frame) Key(column *model.Column) *prove.Term {
	key := fr.Var(column.Var).Term
	if model.Base(column.Var.Type) == (model.BoolType{}) {
		return fr.oneIf(key)
	}
	return key
}

// outcomes returns the rows that can match as a list of their results.
func (fr *Frame) outcomes() (list Value) {
	for i, cond := range fr.Rows() {
		if cond != fr.False {
			list.Listed = append(list.Listed, cond)
			list.Parts = append(list.Parts, fr.Expr(fr.Func.Table.Rows[i].Result))
		}
	}
	return list
}

func (fr *Frame) tableResult() Value {
	rows := fr.outcomes()
	switch policy := fr.Func.Table.Policy; policy {
	case model.All:
		return rows
	case model.Unique:
		if !fr.Faults.overlaps(fr.Func) {
			rows = inCanonicalOrder(rows)
		}
	case model.First:
	default:
		panic(unhandled.Case(policy))
	}
	if len(rows.Parts) == 0 {
		return fr.filler(fr.Func.Result)
	}
	return fr.choose(rows.Listed, rows.Parts, fr.Func.Result)
}

// inCanonicalOrder sorts rows whose order does not matter, so that it does not show in the terms.
func inCanonicalOrder(rows Value) (sorted Value) {
	order := make([]int, len(rows.Parts))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(rows.Listed[i].ID(), rows.Listed[j].ID()) })
	for _, i := range order {
		sorted.Listed, sorted.Parts = append(sorted.Listed, rows.Listed[i]), append(sorted.Parts, rows.Parts[i])
	}
	return sorted
}

func (fr *Frame) total() Value {
	t, rows := fr.Func.Table, inCanonicalOrder(fr.outcomes())
	switch t.Policy {
	case model.Summed:
		return Value{Term: fr.aggregate(model.Sum, rows, nil)}
	case model.Greatest:
		return Value{Term: fr.extreme(rows, 1)}
	case model.Least:
		return Value{Term: fr.extreme(rows, -1)}
	default:
		panic(unhandled.Case(t.Policy))
	}
}

// extreme returns the greatest of a list, or with the sign -1 the least: the negated greatest of the negated items.
// Constants are tried from the top, which makes them one choice however many there are.
func (fr *Frame) extreme(rows Value, sign int64) *prove.Term {
	if len(rows.Parts) == 0 {
		return fr.Const(0)
	}
	type candidate struct {
		cond, value *prove.Term
		low, high   int64
	}
	candidates := make([]candidate, len(rows.Parts))
	for i, result := range rows.Parts {
		value := fr.Scale(sign, result.Term)
		low, high := value.Bounds()
		candidates[i] = candidate{rows.Listed[i], value, low, high}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.low, a.low) })
	bottom := fr.Const(candidates[len(candidates)-1].low)
	var constants, others []*prove.Term
	for _, c := range candidates {
		if c.low == c.high {
			constants = append(constants, c.cond, c.value)
		} else {
			others = append(others, fr.If(c.cond, c.value, bottom))
		}
	}
	greatest := fr.Case(append(constants, bottom))
	for _, other := range others {
		greatest = fr.Max(greatest, other)
	}
	return fr.Scale(sign, greatest)
}
