package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
)

// isLadder reports whether the table tests all its rows and then picks a result.
func (t *tableWriter) isLadder() bool {
	if !t.oneRow() || !layout.SuitsLadder(t.rows) || areAlike(t.results()) {
		return false
	}
	for i, row := range t.rows {
		matchesAll := len(testsOf(row)) == 0
		if slices.ContainsFunc(testsOf(row), t.isCostly) || matchesAll && (i < len(t.rows)-1 || t.rowsExclude()) {
			return false
		}
	}
	return t.canPick(t.results(), t.result)
}

// rowsExclude reports whether no row matches where another does.
func (t *tableWriter) rowsExclude() bool { return t.fn.Table.Policy == model.Unique }

// ladder returns the result in one expression. The variables for the rows that it asks about begin with a prefix.
func (t *tableWriter) ladder(prefix string) (result value) {
	var matches []model.Expr
	var variables []*binding
	ordinals := [layout.MaxLadderRows]string{"First", "Second", "Third", "Fourth"}
	for _, ordinal := range ordinals[:len(t.rows)] {
		read, b := t.named(variable(t.local(lowerFirst(prefix+ordinal)), truth))
		matches, variables = append(matches, read), append(variables, b)
	}
	picking := t.nested(func() { result = t.pickRow(matches, t.results(), t.result) })
	for i, row := range t.rows {
		if variables[i].used {
			t.add(comment(reasons.RowText(row)))
			t.add(jen.Add(variables[i].code).Op(":=").Add(t.joinedEagerly("both", testsOf(row)).code))
		}
	}
	t.add(picking...)
	return result
}

func areAlike(list []model.Expr) bool {
	groups, _ := groupAlike(list)
	return len(groups.members) == 1
}

func (f *function) canPick(results []model.Expr, form model.Type) bool {
	if fields := byField(results, form); fields != nil {
		return !slices.ContainsFunc(countTo(len(fields)), func(i int) bool {
			return !f.canPick(fields[i], fieldForm(form.(*model.Record), i))
		})
	}
	return (form == truth || pickerOf(form) != "") && !slices.ContainsFunc(results, f.isCostly)
}

// pickRow returns the result of the first row that matches; as there is no gap, that may be
// taken for the last. It picks a record field by field.
func (t *tableWriter) pickRow(matches, results []model.Expr, form model.Type) value {
	if areAlike(results) {
		return t.eagerly(results[0], form)
	}
	if record, ok := form.(*model.Record); ok {
		var fields []jen.Code
		for i, field := range byField(results, form) {
			picked := t.pickRow(matches, field, fieldForm(record, i))
			fields = append(fields, keyed(record.Decl.Fields[i].GoName, picked.code))
		}
		return structOf(t.goType(form), form, fields...)
	}
	if form == truth && t.rowsExclude() {
		return t.anyRowHolds(matches, results)
	}
	first := t.eagerly(results[0], form)
	return t.pick(form, t.natural(matches[0]), first, t.pickRow(matches[1:], results[1:], form))
}

// anyRowHolds leaves out the rows that give false.
func (t *tableWriter) anyRowHolds(matches, results []model.Expr) value {
	var ways []model.Expr
	for i, result := range results {
		switch constant, _ := layout.ConstantOf(result); constant {
		case model.Bool(true):
			ways = append(ways, matches[i])
		case nil:
			both := []model.Expr{matches[i], result}
			ways = append(ways, &model.Operation{Node: model.Node{Of: truth}, Op: model.And, Args: both})
		}
	}
	return t.joinedEagerly("either", ways)
}
