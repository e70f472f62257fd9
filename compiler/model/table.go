package model

import "github.com/rulec-lang/rulec/dsl/diag"

// A Policy says what a table makes of the rows that match.
type Policy string

// The policies.
const (
	Unique   Policy = "" // exactly one row matches
	First    Policy = "first"
	Least    Policy = "min"
	Greatest Policy = "max"
	Summed   Policy = "sum"
	All      Policy = "all"
)

// A Table is the body of a table. Every column is worked out first. Then the
// cells of each row are tested from the left until one fails, and a result is
// worked out only where its row matches. A First table stops at that row.
type Table struct {
	Span    diag.Span // of the header line
	Policy  Policy
	Columns []*Column
	Outputs []*Output // empty in a grid
	Rows    []*Row
	// GridWidth is the number of results on a line of a grid, and else 0. The
	// last column is the one along the top, and each result has a Row of its
	// own, in reading order.
	GridWidth int
	// Total stands for the least, greatest or summed result, whose denominator
	// the rows share. It is nil under the other policies.
	Total *Var
	// Layers divides the Rows of an amended table, from the top; else it is nil.
	// Amendments need nothing else of a back end. Where they must win, a Unique
	// table has become a First one, and a Least or Greatest one has gained a
	// last `when` column, which keeps each row from the inputs of the layers above.
	Layers []Layer
}

// A Layer is the rows that a table was declared with, or those of one `amend`.
type Layer struct {
	Rows     int
	Amends   bool
	Disjoint bool // no input may match two of them
}

// A Column is a column of conditions.
type Column struct {
	Span diag.Span
	// Label is the written one, or that of the name, field or call that heads the column; else nil.
	Label *Text
	Value Expr // nil in a `when` column
	Var   *Var // stands for Value in the cells' tests; nil in a `when` column
}

// An Output is a column of results.
type Output struct {
	Name  string
	Label *Text
}

// A Row is a line of a table, or one result of a grid.
type Row struct {
	Span    diag.Span // of the line; in a grid, of the result
	Cells   []Cell    // one for each column
	Result  Expr      // fits the function's result, its list's element, or Total
	Outputs []Expr    // the parts of Result, one for each output; in a grid, Result alone
	Note    *Text     // shared by the results on a line of a grid; nil where there is none
	// Overridden says, once the proofs have run, that amendments take every input that it covers.
	Overridden bool
}

// A Cell is a condition at its place in a row.
type Cell struct {
	Span diag.Span
	Cond *Condition // nil for `-`; equal constant cells of a column may share one
}

// A Condition is what a cell asks.
type Condition struct {
	// Test is the meaning: a truth value that reads the column's Var.
	Test Expr
	// Keys is the same as plain data, where the cell compares a number, an
	// enum, a truth value or an optional of these with constants; else nil.
	Keys *Keys
	// Negated and Choices are the cell as written, for showing it; a `when` cell has neither.
	Negated bool
	Choices []Choice
}

// A Choice matches where all its bounds hold.
type Choice struct {
	Bounds []Bound
	Range  bool // written `low..high`: Ge, then Le
}

// A Bound compares the column with a value. Op is a comparison, or In where
// a set stands in an enum column.
type Bound struct {
	Op    Op
	Value Expr
	Has   bool // written `has Value`: Op is In, and the column is the set
}

// Keys are the values of a column that a cell matches. The key of a number is
// its scaled value, of a member its Index, and of a truth value 0 or 1.
type Keys struct {
	Runs []Run // ascending, with room between them, inside the range of the column's type
	None bool
}

// A Run is the keys from Low to High, both included.
type Run struct{ Low, High int64 }
