package textkey

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

// Nobody spells a longer cell item by item.
const (
	mostNumbers = 3
	mostMembers = 6
)

// rowSpellings returns Entry.Spellings for each text of a row that has any.
func rowSpellings(rs *model.RuleSet) map[*model.Text][][]string {
	found := map[*model.Text][][]string{}
	for _, f := range rs.Funcs() {
		if f.Table == nil {
			continue
		}
		for _, row := range f.Table.Rows {
			for _, text := range append(Given(row.Result), row.Note) {
				if text != nil && strings.HasPrefix(text.Key, f.Name+"[") {
					found[text] = keySpellings(text.Key, f.Table, row)
				}
			}
		}
	}
	return found
}

func keySpellings(key string, table *model.Table, row *model.Row) [][]string {
	parts := split(key)
	spellings, hasOthers := make([][]string, len(parts)), false
	for i, written := range parts {
		spellings[i] = []string{written}
		// The note on a line of a grid lacks the last cell.
		if isCell := 0 < i && i < len(parts)-1 && i <= len(row.Cells); !isCell {
			continue
		}
		for _, other := range cellSpellings(table.Columns[i-1], row.Cells[i-1].Cond) {
			if !slices.Contains(spellings[i], other) {
				spellings[i], hasOthers = append(spellings[i], other), true
			}
		}
	}
	if !hasOthers {
		return nil
	}
	return spellings
}

// cellSpellings returns the usual ways to write a condition on numbers or members, spaced as in a key.
func cellSpellings(column *model.Column, cond *model.Condition) []string {
	if column.Var == nil {
		return nil
	}
	base := model.Base(column.Var.Type)
	optional := base != column.Var.Type
	runs := []model.Run{{Low: -model.MaxScaled, High: model.MaxScaled}}
	switch {
	case cond == nil && optional, cond != nil && (cond.Keys == nil || cond.Keys.None):
		return nil
	case cond != nil:
		runs = cond.Keys.Runs
	}
	if number, ok := base.(*model.Number); ok {
		return numberSpellings(number, runs, optional)
	}
	if enum, ok := base.(*model.Enum); ok {
		return append(memberSpellings(enum, runs, optional), orderedSpellings(enum, runs)...)
	}
	return nil
}

func numberSpellings(t *model.Number, runs []model.Run, optional bool) []string {
	at := func(scaled int64) string { return t.At(scaled).String() }
	var ranges, numbers []string
	var low, high int64
	for _, run := range runs {
		from, to := onStep(run, t)
		switch {
		case from > to:
			continue
		case from == to:
			ranges = append(ranges, at(from))
		default:
			ranges = append(ranges, at(from)+".."+at(to))
		}
		low, high = from, to
		for n := low; n <= high && len(numbers) <= mostNumbers; n += t.Step {
			numbers = append(numbers, at(n))
		}
	}
	if ranges == nil {
		return nil
	}
	spellings := []string{strings.Join(ranges, ",")}
	if len(numbers) <= mostNumbers {
		spellings = append(spellings, strings.Join(numbers, ","))
	}
	atLeast, above, atMost, below := ">="+at(low), ">"+at(low-t.Step), "<="+at(high), "<"+at(high+t.Step)
	switch {
	case len(ranges) > 1:
	case low == t.Min && high == t.Max && !optional:
		spellings = append(spellings, "-", atLeast, atMost)
	case low == t.Min:
		spellings = append(spellings, atMost, below)
	case high == t.Max:
		spellings = append(spellings, atLeast, above)
	case low < high:
		spellings = append(spellings, atLeast+" and"+atMost, above+" and"+atMost, atLeast+" and"+below)
	}
	return spellings
}

// onStep returns the least and the greatest value of a type in a run.
func onStep(run model.Run, t *model.Number) (low, high int64) {
	low, high = max(run.Low, t.Min), min(run.High, t.Max)
	return low + (t.Step-low%t.Step)%t.Step, high - (t.Step+high%t.Step)%t.Step
}

func memberSpellings(enum *model.Enum, runs []model.Run, optional bool) (spellings []string) {
	var inside, outside []string
	next, end := int64(0), int64(len(enum.Members))
	for _, run := range runs {
		low, after := max(run.Low, 0), min(run.High+1, end)
		outside, inside = appendNames(outside, enum.Members[next:low]), appendNames(inside, enum.Members[low:after])
		next = after
	}
	outside = appendNames(outside, enum.Members[next:])
	if 0 < len(inside) && len(inside) <= mostMembers {
		spellings = append(spellings, strings.Join(inside, ","))
	}
	if len(inside) == 2 {
		spellings = append(spellings, inside[1]+","+inside[0])
	}
	switch {
	case optional: // the forms below match `none` too
	case outside == nil:
		spellings = append(spellings, "-")
	case len(outside) == 1:
		spellings = append(spellings, "not "+outside[0], "!="+outside[0])
	case len(outside) <= min(len(inside), mostMembers):
		spellings = append(spellings, "not "+strings.Join(outside, ","))
	}
	return spellings
}

// orderedSpellings returns the ways to write one run of an ordered enum by its ends.
func orderedSpellings(enum *model.Enum, runs []model.Run) (spellings []string) {
	if !enum.Ordered || len(runs) != 1 {
		return nil
	}
	last := int64(len(enum.Members) - 1)
	low, high := max(runs[0].Low, 0), min(runs[0].High, last)
	name := func(index int64) string { return enum.Members[index].Name }
	if low < high {
		spellings = append(spellings, name(low)+".."+name(high))
	}
	if low == 0 && high < last {
		spellings = append(spellings, "<="+name(high), "<"+name(high+1))
	}
	if low > 0 && high == last {
		spellings = append(spellings, ">="+name(low), ">"+name(low-1))
	}
	return spellings
}

// appendNames stops once there are too many to spell.
func appendNames(names []string, members []*model.Member) []string {
	for _, member := range members[:min(len(members), mostMembers+1-len(names))] {
		names = append(names, member.Name)
	}
	return names
}
