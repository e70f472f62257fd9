package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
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
	tests := mapped(t.rows, computedTestsOf)
	for r := range t.rows {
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
