// Package tables makes up large rule files, the same ones every time.
package tables

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A Range is the whole numbers from Low to High. Members count from 1, and false is 0.
type Range struct{ Low, High int }

// A Column is an input of the wide table.
type Column struct {
	Name, Type string
	Range
	Members []string
}

// Columns are the inputs of the wide table.
var Columns = [7]Column{
	{"unit", "Unit", Range{1, 8}, strings.Fields("archer pikeman knight scout mage ram healer rogue")},
	{"terrain", "Terrain", Range{1, 6}, strings.Fields("plain forest hill swamp desert town")},
	{"weather", "Weather", Range{1, 4}, strings.Fields("sun rain fog snow")},
	{"night", "bool", Range{0, 1}, []string{"false", "true"}},
	{"level", "1..30", Range{1, 30}, nil},
	{"morale", "0..100", Range{0, 100}, nil},
	{"distance", "0..1000", Range{0, 1000}, nil},
}

// A Row of the wide table matches a box of inputs.
type Row struct {
	Cells  [len(Columns)]Range
	Result int
}

// A Tree is a row, or a cut of a column into what is at most Bound and what is above.
type Tree struct {
	Row
	Column, Bound int
	Below, Above  *Tree
}

// Wide cuts the space of all inputs at random places into so many rows.
func Wide(rows int) *Tree {
	source := rand.New(rand.NewPCG(7, 7))
	var cut func(box Row, rows int) *Tree
	cut = func(box Row, rows int) *Tree {
		if rows == 1 {
			box.Result = source.IntN(41) - 20
			return &Tree{Row: box}
		}
		column := source.IntN(len(Columns))
		for box.Cells[column].Low == box.Cells[column].High {
			column = source.IntN(len(Columns))
		}
		low, width := box.Cells[column].Low, box.Cells[column].High-box.Cells[column].Low
		bound := low + width/4 + source.IntN((width+1)/2)
		below, above := box, box
		below.Cells[column].High, above.Cells[column].Low = bound, bound+1
		return &Tree{Column: column, Bound: bound, Below: cut(below, rows/2), Above: cut(above, rows-rows/2)}
	}
	var all Row
	for i, c := range Columns {
		all.Cells[i] = c.Range
	}
	return cut(all, rows)
}

// Rows returns the rows in a shuffled order, which gives no hint of the tree.
func (t *Tree) Rows() []Row {
	rows := t.Leaves()
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return rows
}

// Leaves returns the rows in the order of the tree.
func (t *Tree) Leaves() []Row {
	if t.Below == nil {
		return []Row{t.Row}
	}
	return slices.Concat(t.Below.Leaves(), t.Above.Leaves())
}

// RuleFile returns a rule set with the table `modifier`.
func (t *Tree) RuleFile() string {
	out := &strings.Builder{}
	out.WriteString("ruleset synthetic language en\n\n")
	var params, headers []string
	for _, c := range Columns {
		if c.Members != nil && c.Type != "bool" {
			fmt.Fprintf(out, "enum %s { %s }\n", c.Type, strings.Join(c.Members, ", "))
		}
		params, headers = append(params, c.Name+": "+c.Type), append(headers, c.Name)
	}
	fmt.Fprintf(out, "\ntable modifier(%s) -> int {\n  | %s || result |\n", strings.Join(params, ", "), strings.Join(headers, " | "))
	for _, row := range t.Rows() {
		out.WriteString(" ")
		for i, cell := range row.Cells {
			out.WriteString(" | " + Columns[i].cell(cell))
		}
		fmt.Fprintf(out, " || %d |\n", row.Result)
	}
	return out.String() + "}\n"
}

func (c Column) cell(r Range) string {
	switch {
	case r == c.Range:
		return "-"
	case c.Members != nil:
		return strings.Join(c.Members[r.Low-c.Low:r.High-c.Low+1], ", ")
	}
	return fmt.Sprintf("%d..%d", r.Low, r.High)
}

// Bands returns a rule set whose table cuts one range into so many bands.
func Bands(rows int) string {
	return oneColumn("table", rows, func(low, high int) string { return fmt.Sprintf("%d..%d", low, high) })
}

// Bounds returns the same as a `first` table of upper bounds.
func Bounds(rows int) string {
	return oneColumn("table first", rows, func(_, high int) string { return fmt.Sprintf("<= %d", high) })
}

func oneColumn(head string, rows int, cell func(low, high int) string) string {
	const width = 10
	out := &strings.Builder{}
	fmt.Fprintf(out, "ruleset synthetic language en\n\n%s modifier(x: 0..%d) -> int {\n  | x || result |\n", head, width*rows-1)
	for i := range rows {
		fmt.Fprintf(out, "  | %s || %d |\n", cell(width*i, width*i+width-1), i*7%1000)
	}
	return out.String() + "}\n"
}
