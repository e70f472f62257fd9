package golang

import (
	"fmt"
	"math"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
)

// conditionKey treats a condition as one more column, of truth values.
func (t *tableWriter) conditionKey(c condition) key {
	column := &layout.Column{High: 1, Named: true, Cells: make([][]model.Run, len(t.rows))}
	for _, row := range c.rows {
		column.Cells[row] = []model.Run{{Low: 1, High: 1}}
	}
	return key{layout.NewAxis(column), "Condition", c.test.Where().Text(), c.test, noColumn}
}

// rowOrder returns the row that each bit stands for, and puts the keys' cells in that order.
func (t *tableWriter) rowOrder(keys []key) []int {
	policy := t.fn.Table.Policy
	orderMatters := policy == model.First || policy == model.All || t.explanation != nil ||
		!t.oneRow() && slices.ContainsFunc(t.results(), t.hasEffects)
	if len(t.rows) <= layout.WordSize || len(keys) == 0 || orderMatters {
		return countTo(len(t.rows))
	}
	var order []int
	for _, word := range layout.Cluster(mapped(keys, func(k key) *layout.Column { return k.Column })) {
		// Each cluster starts a word, unless it fits in the rest of the last.
		for len(order)%layout.WordSize+len(word) > layout.WordSize {
			order = append(order, layout.NoRow)
		}
		order = append(order, word...)
	}
	for _, k := range keys {
		k.Cells = mapped(order, func(row int) []model.Run {
			if row == layout.NoRow {
				return []model.Run{}
			}
			return k.Cells[row]
		})
	}
	return order
}

// walkWords visits the rows of a table whose masks take many words. A summary,
// with a bit for each word, skips the words that some column leaves empty.
func (t *tableWriter) walkWords(keys []key, row value, firstOnly bool, visit func()) {
	if len(keys) == 0 {
		t.countUp(row, len(t.rows), visit)
		return
	}
	words := layout.Words(len(keys[0].Cells))
	pages := layout.Words(words)
	word, page := variable(t.local("word"), plainInt), variable(t.local("page"), plainInt)
	var rowMasks, summaries, exactTests []value
	for _, k := range keys {
		masks := layout.NewMasks(k.Axis)
		slot := t.once(lowerFirst(k.name)+"Slot", asInt(t.slot(k)))
		about := fmt.Sprintf("of %s that %s allows.", t.fn.Name, k.header)
		rowMask := t.readMask(t.stem+"By"+k.name, "holds the rows "+about, masks.Rows, slot, words, word)
		doc := "marks the words with rows " + about
		summary := t.readMask(t.stem+"WordsBy"+k.name, doc, masks.Summary, slot, pages, page)
		rowMasks, summaries = append(rowMasks, rowMask), append(summaries, summary)
		if k.Coarse {
			exactTests = append(exactTests, t.exactTest(k, row))
		}
	}

	visitRow := func() {
		for _, test := range exactTests {
			t.skipUnless(test)
		}
		visit()
	}
	visitWord := func() {
		t.eachBit(t.intersection("rows", rowMasks), row, &word, firstOnly && len(exactTests) == 0, visitRow)
	}
	if pages == 1 {
		t.eachBit(t.intersection("words", summaries), word, nil, false, visitWord)
		return
	}
	t.countUp(page, pages, func() { t.eachBit(t.intersection("words", summaries), word, &page, false, visitWord) })
}

func (f *function) countUp(counter value, end int, body func()) {
	statements := f.nested(body)
	start, step := jen.Add(counter.code).Op(":=").Lit(0), jen.Add(counter.code).Op("++")
	f.add(jen.For(start, jen.Add(counter.code).Op("<").Lit(end), step).Block(statements...))
}

func (f *function) intersection(hint string, masks []value) value {
	result := f.define(hint, masks[0])
	for _, mask := range masks[1:] {
		f.add(jen.Add(result.code).Op("&=").Add(mask.code))
	}
	return result
}

// readMask declares masks of so many words a slot, and reads one word. They are
// unpacked when the program starts, since a string costs two checks at each read.
func (t *tableWriter) readMask(hint, doc string, masks []uint64, slot value, words int, word value) value {
	index := slot
	if words > 1 {
		index = slot.times(int64(words)).op("+", word)
	}
	name := t.names.global(hint)
	unpacked := jen.Index(jen.Lit(len(masks))).Uint64().Call(t.helper("unpackMasks").Call(packed(masks, 8)))
	t.tables = append(t.tables, docComment(name+" "+clean(doc)).Var().Id(name).Op("=").Add(unpacked))
	return variable(name, nil).at(index, nil)
}

// exactTest checks a row against a column whose masks let too many rows through.
func (t *tableWriter) exactTest(k key, row value) value {
	var ends []uint64
	firsts := []uint64{0}
	for _, cell := range k.Cells {
		if cell == nil {
			ends = append(ends, 0, math.MaxUint64)
		}
		for _, run := range cell {
			ends = append(ends, uint64(run.Low-k.Low), uint64(run.High-k.Low))
		}
		firsts = append(firsts, uint64(len(ends)/2))
	}
	name := t.stem + k.name
	doc := fmt.Sprintf("holds the ends of what each row of %s asks of %s.", t.fn.Name, k.header)
	return call(t.helper("inRuns"), truth,
		t.declarePacked(name+"Runs", doc, ends, 8),
		t.declarePacked(name+"FirstRuns", "says where the runs of each row begin.", firsts, 4),
		row, t.offset(k, t.keyValue(k), jen.Uint64()))
}
