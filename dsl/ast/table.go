package ast

// A Table is the header and rows of a table. Its place is the header line.
type Table struct {
	At
	Policy  string    // "", "first", "min", "max", "sum" or "all"
	Columns []*Column // left of `||`
	Outputs []*Output // right of `||`; empty in a grid
	// A grid has a second input after `\` in its last column, and conditions
	// on that input right of `||`.
	Across      *Column
	AcrossCells []*Cell
	Rows        []*Row // each has as many cells and results as the header asks for
	Broken      bool   // a row could not be read, and is left out
}

// A Column is the header of a column of conditions.
type Column struct {
	At
	Expr  Expr // nil in a `when` column
	Label *String
}

// An Output is the header of a column of results.
type Output struct {
	At
	Name  *Ident
	Label *String
}

// A Row is one line of a table. Its place runs from its first bar to its last.
type Row struct {
	At
	Cells   []*Cell
	Results []Expr
	Note    *String
}

// A Cell is a condition. With neither When nor Choices it is `-`.
type Cell struct {
	At
	When    Expr      // in a `when` column
	Not     bool      // `not` before the choices
	Choices []*Choice // separated by commas
}

// A Choice is one way to match a cell: all of its bounds must hold.
type Choice struct {
	At
	// A bare value is one bound with Op Eq, `3..6` is Ge 3 and Le 6, and
	// `> 1 and <= 2` and `has a and b` are the two as written.
	Bounds []Bound
	Range  bool // written with `..`
}

// A Bound compares the column with a value.
type Bound struct {
	Op    Op // Eq, Ne, Lt, Le, Gt, Ge or Has
	Value Expr
}
