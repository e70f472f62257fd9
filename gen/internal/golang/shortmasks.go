package golang

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
)

// matchingRows returns a variable with a bit for each row of a short table that passes the keys and conditions.
func (t *tableWriter) matchingRows(keys []key, conditions []condition) value {
	if len(keys) == 0 {
		return t.withoutFailing(t.define("rows", call(jen.Uint64(), nil, t.bitsOf(1<<len(t.rows)-1))), conditions)
	}
	legend := "The rows are:"
	for i, row := range t.rows {
		legend += fmt.Sprintf("\n- %d: %s", i+1, reasons.RowText(row))
	}
	first, allowed := t.declareMasks(keys[0], legend)
	rows := t.define("rows", allowed)
	for _, k := range keys[1:] {
		_, allowed := t.declareMasks(k, "The rows are listed at "+first+".")
		t.add(jen.Add(rows.code).Op("&=").Add(allowed.code))
	}
	return t.withoutFailing(rows, conditions)
}

// declareMasks writes the array of the rows that each slot of a key allows, and reads it.
func (t *tableWriter) declareMasks(k key, legend string) (name string, allowed value) {
	masks := layout.NewMasks(k.Axis).Rows
	d := t.dimension(k)
	shape := grid{dimensions: []dimension{d}, about: func(slot int) string {
		if d.enum != nil {
			return rowNumbers(masks[slot])
		}
		return k.describeBand(slot) + ": " + rowNumbers(masks[slot])
	}}
	name = t.names.global(t.stem + "By" + k.name)
	doc := fmt.Sprintf("%s holds the rows of %s that %s allows, row 1 in the lowest bit.", name, t.fn.Name, k.header)
	mask := func(slot int) jen.Code { return t.bitsOf(masks[slot]).code }
	t.tables = append(t.tables, docComment(clean(doc)+"\n"+legend).Add(shape.declaration(name, jen.Uint64(), mask)))
	return name, shape.read(name, nil)
}

// withoutFailing clears the rows whose conditions do not hold, each under a comment that names them.
func (t *tableWriter) withoutFailing(rows value, conditions []condition) value {
	if len(conditions) == 0 {
		return rows
	}
	failing, assignment := variable(t.local("failing"), nil), ":="
	for _, c := range conditions {
		var mask uint64
		for _, row := range c.rows {
			if mask>>row&1 == 0 {
				t.add(comment("for " + reasons.RowText(t.rows[row])))
			}
			mask |= 1 << row
		}
		ruledOut := call(t.helper("rowsUnless"), nil, t.eagerly(c.test, truth), t.bitsOf(mask))
		t.add(jen.Add(failing.code).Op(assignment).Add(ruledOut.code))
		assignment = "|="
	}
	t.add(jen.Add(rows.code).Op("&^=").Add(failing.code))
	return rows
}

// bitsOf writes a mask with a digit for each row.
func (t *tableWriter) bitsOf(mask uint64) value {
	return constantValue(jen.Id(fmt.Sprintf("0b%0*b", len(t.rows), mask)), nil)
}

// rowNumbers words a mask: `rows 1-3, 7`.
func rowNumbers(mask uint64) string {
	switch bits.OnesCount64(mask) {
	case 0:
		return "no row"
	case 1:
		return "row " + strconv.Itoa(bits.Len64(mask))
	}
	var runs []string
	for mask != 0 {
		first := bits.TrailingZeros64(mask)
		end := first + bits.TrailingZeros64(^(mask >> first))
		run := strconv.Itoa(first + 1)
		if end > first+1 {
			run += "-" + strconv.Itoa(end)
		}
		runs, mask = append(runs, run), mask>>end<<end
	}
	return "rows " + strings.Join(runs, ", ")
}
