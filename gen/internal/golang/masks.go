package golang

import (
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
)

// A condition is something that cells compute, with the rows that ask for it.
type condition struct {
	test model.Expr
	rows []int
}

// maxConditions bounds the conditions that a long table works out for every call.
const maxConditions = 16

// conditions splits the computed cells into what is worked out once beforehand,
// and what is tested only when a row's turn has come.
func (t *tableWriter) conditions() (eager []condition, lazy [][]model.Expr) {
	var groups grouping
	tests := make([][]model.Expr, len(t.rows))
	for r, row := range t.rows {
		for _, cell := range row.Cells {
			if isComputed(cell) {
				tests[r] = append(tests[r], split(cell.Cond.Test, model.And)...)
			}
		}
		for _, test := range tests[r] {
			if isHarmless(test) && groups.put(fingerprint(test), r) == len(eager) {
				eager = append(eager, condition{test: test})
			}
		}
	}
	if len(t.rows) > layout.WordSize && len(eager) > maxConditions {
		return nil, tests
	}
	for i := range eager {
		eager[i].rows = groups.members[i]
	}
	return eager, mapped(tests, func(tests []model.Expr) []model.Expr { return slices.DeleteFunc(tests, isHarmless) })
}

// writeMasks keeps a bit for each row, clears those that a column rules out, and visits the rest in order.
func (t *tableWriter) writeMasks(keys []key) {
	eager, lazy := t.conditions()
	hasLazy := slices.ContainsFunc(lazy, func(tests []model.Expr) bool { return len(tests) > 0 })
	row := variable(t.local("row"), plainInt)
	t.row = row
	if len(t.rows) > layout.WordSize {
		keys = append(keys, mapped(eager, t.conditionKey)...)
	}
	order := t.rowOrder(keys)
	at := t.placeRows(grid{dimensions: []dimension{{size: len(order), index: row}}}, order)
	var deliver func()
	visit := func() {
		if hasLazy {
			t.switchTests(at, lazy)
		}
		deliver()
	}

	if len(t.rows) > layout.WordSize {
		deliver = t.prepareResults(at)
		t.walkWords(keys, row, t.oneRow() && !hasLazy, visit)
		t.returnUnreached()
		return
	}
	byMember, eager := t.memberKeys(eager)
	rows := t.matchingRows(append(keys, byMember...), eager)
	deliver = t.prepareResults(at)
	if t.oneRow() && !hasLazy {
		t.add(jen.Add(row.code).Op(":=").Add(lowestBit(rows).code))
		deliver()
		return
	}
	t.eachBit(rows, row, nil, false, visit)
	t.returnUnreached()
}

func (f *function) skipUnless(holds value) { f.addIf(holds.not(), func() { f.add(jen.Continue()) }) }

func lowestBit(mask value) value {
	return call(jen.Qual("math/bits", "TrailingZeros64"), plainInt, mask)
}

// eachBit visits the bits of a mask, or only the first. Unless word is nil, it
// says which word of a longer mask this is.
func (t *tableWriter) eachBit(mask, position value, word *value, firstOnly bool, body func()) {
	bit := lowestBit(mask)
	if word != nil {
		bit = word.times(layout.WordSize).op("+", bit)
	}
	statements := t.nested(func() {
		t.add(jen.Add(position.code).Op(":=").Add(bit.code))
		body()
	})
	some := mask.compare("!=", whole(0, nil)).code
	if firstOnly {
		t.add(jen.If(some).Block(statements...))
		return
	}
	t.add(jen.For(jen.Empty(), some, jen.Add(mask.code).Op("&=").Add(mask.plus(-1).code)).Block(statements...))
}

// bitsOf writes a mask with a digit for each row.
func (t *tableWriter) bitsOf(mask uint64) value {
	return constantValue(jen.Id(fmt.Sprintf("0b%0*b", len(t.rows), mask)), nil)
}

// matchingRows returns a variable with a bit for each row of a short table that passes the keys and conditions.
func (t *tableWriter) matchingRows(keys []key, conditions []condition) value {
	var rows value
	for i, k := range keys {
		masks := layout.NewMasks(k.Axis).Rows
		d := t.dimension(k)
		shape := grid{dimensions: []dimension{d}, about: func(slot int) string {
			if d.enum != nil {
				return ""
			}
			return k.describeBand(slot)
		}}
		doc := fmt.Sprintf("holds the rows of %s that %s allows, the first row in the lowest bit.", t.fn.Name, k.header)
		mask := func(slot int) jen.Code { return t.bitsOf(masks[slot]).code }
		allowed := shape.read(t.declareArray(t.stem+"By"+k.name, doc, shape, jen.Uint64(), mask), nil)
		if i == 0 {
			rows = t.define("rows", allowed)
		} else {
			t.add(jen.Add(rows.code).Op("&=").Add(allowed.code))
		}
	}
	if len(keys) == 0 {
		rows = t.define("rows", call(jen.Uint64(), nil, t.bitsOf(1<<len(t.rows)-1)))
	}
	for _, c := range conditions {
		var mask uint64
		for _, row := range c.rows {
			if mask>>row&1 == 0 {
				t.add(comment("for " + reasons.RowText(t.rows[row])))
			}
			mask |= 1 << row
		}
		failing := t.bitsOf(mask)
		for _, alternative := range split(c.test, model.Or) {
			failing = call(t.helper("rowsUnless"), nil, t.as(alternative, truth), failing)
		}
		t.add(jen.Add(rows.code).Op("&^=").Add(failing.code))
	}
	return rows
}
