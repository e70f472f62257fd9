package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
)

// A placement is a grid whose entries stand for rows.
type placement struct {
	grid
	rows []int // for each entry; layout.NoRow where there is none
}

func (t *tableWriter) placeRows(shape grid, rows []int) placement {
	shape.about = func(entry int) string {
		if rows[entry] == layout.NoRow {
			return "never read"
		}
		return reasons.RowText(t.rows[rows[entry]])
	}
	return placement{shape, rows}
}

// withCheapIndexes prepares for reading several arrays at one place.
func (t *tableWriter) withCheapIndexes(at placement) placement {
	at.dimensions = slices.Clone(at.dimensions)
	for i, d := range at.dimensions {
		at.dimensions[i].index = t.once("slot", d.index)
	}
	return at
}

// spreadOver returns for each entry what its row has.
func spreadOver[T any](at placement, byRow []T) []T {
	return mapped(at.rows, func(row int) (item T) {
		if row != layout.NoRow {
			item = byRow[row]
		}
		return item
	})
}

func (t *tableWriter) results() []model.Expr {
	return mapped(t.rows, func(row *model.Row) model.Expr { return row.Result })
}

// constantsOf leaves nil where an expression is no constant.
func constantsOf(list []model.Expr) (values []model.Value, all bool) {
	values = mapped(list, func(e model.Expr) model.Value { v, _ := layout.ConstantOf(e); return v })
	return values, !slices.Contains(values, nil)
}

func unitNote(form model.Type) string {
	if number, ok := model.Base(form).(*model.Number); ok && number.Den != 1 {
		return " Its unit is " + number.At(1).String() + "."
	}
	return ""
}

func groupAlike(list []model.Expr) (groups grouping, numbers []int) {
	numbers = make([]int, len(list))
	for i, e := range list {
		numbers[i] = groups.put(fingerprint(e), i)
	}
	return groups, numbers
}

// Working out a few short results costs less than one mispredicted branch to the right one.
const (
	maxCandidates      = 8
	maxCandidateWeight = 24
)

// prepareResults returns what delivers the result of the row at the grid's
// indexes. It adds what can be done before those are known.
func (t *tableWriter) prepareResults(at placement) (deliver func()) {
	results := t.results()
	if canChoose(results, t.result) {
		chosen := t.choose(at, "Results", results, t.result)
		return func() { t.deliver(chosen) }
	}
	return func() { t.switchResults(at) }
}

func canChoose(results []model.Expr, form model.Type) bool {
	if _, allConstant := constantsOf(results); allConstant {
		return true
	}
	groups, _ := groupAlike(results)
	if len(groups.members) > maxCandidates {
		fields := byField(results, form)
		for i, field := range fields {
			if !canChoose(field, fieldForm(form.(*model.Record), i)) {
				return false
			}
		}
		return fields != nil
	}
	total := 0
	for _, group := range groups.members {
		total += weight(results[group[0]])
		if !isHarmless(results[group[0]]) {
			return false
		}
	}
	return total <= maxCandidateWeight
}

// byField takes records apart, and returns nil unless each is written field by field.
func byField(records []model.Expr, form model.Type) [][]model.Expr {
	record, ok := form.(*model.Record)
	if !ok {
		return nil
	}
	fields := make([][]model.Expr, len(record.Fields))
	for _, e := range records {
		composed, isComposed := unconverted(e).(*model.Compose)
		constant, _ := layout.ConstantOf(e)
		folded, isFolded := constant.(*model.RecordValue)
		for i, t := range record.Fields {
			switch {
			case isComposed:
				fields[i] = append(fields[i], composed.Elems[i])
			case isFolded:
				fields[i] = append(fields[i], &model.Literal{Node: model.Node{Of: t}, Value: folded.Fields[i]})
			default:
				return nil
			}
		}
	}
	return fields
}

// choose picks a row's expression without a branch.
func (t *tableWriter) choose(at placement, name string, byRow []model.Expr, form model.Type) value {
	if constants, all := constantsOf(byRow); all {
		doc := "holds what " + t.fn.Name + " gives." + unitNote(form)
		return t.lookUp(t.stem+name, doc, at.grid, spreadOver(at, constants), form)
	}
	groups, numbers := groupAlike(byRow)
	if len(groups.members) > maxCandidates {
		record := form.(*model.Record)
		at = t.withCheapIndexes(at)
		var fields []jen.Code
		for i, field := range byField(byRow, form) {
			goName := record.Decl.Fields[i].GoName
			fields = append(fields, keyed(goName, t.choose(at, goName, field, fieldForm(record, i)).code))
		}
		return structOf(t.goType(form), form, fields...)
	}

	var lines []jen.Code
	for _, group := range groups.members {
		about := reasons.RowText(t.rows[group[0]])
		if len(group) > 1 {
			about += " and others"
		}
		lines = append(lines, commented(jen.Add(t.as(byRow[group[0]], form).element()).Op(","), about))
	}
	candidates := t.define(lowerFirst(name), value{code: jen.Index(jen.Op("...")).Add(t.goType(form)).Block(lines...)})
	doc := "says which of its results " + t.fn.Name + " gives."
	return candidates.at(t.lookUpNumber(at, name+"Index", doc, numbers), form)
}

// lookUpNumber reads a number that each row has.
func (t *tableWriter) lookUpNumber(at placement, name, doc string, byRow []int) value {
	if len(at.dimensions) == 1 && slices.Equal(spreadOver(at, byRow), countTo(at.len())) {
		return at.dimensions[0].index
	}
	entries := spreadOver(at, mapped(byRow, func(n int) model.Value { return model.NewRat(int64(n), 1) }))
	return t.lookUp(t.stem+name, doc, at.grid, entries, plainInt)
}
