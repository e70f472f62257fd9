// Package limit holds the limits that the text of a file shows, so that
// reading it takes bounded time, memory and stack.
package limit

// The limits. docs/language.md lists them for authors.
const (
	FileBytes  = 16 << 20
	Rows       = 100_000   // in a table; each result of a grid is one
	Cells      = 2_000_000 // in all tables of a file; each takes a few hundred bytes in the tree
	Tokens     = 500_000   // in a row, or in a declaration with each row counted as one
	FileTokens = 2_000_000 // in a file, with each row counted as one
	Nesting    = 200       // brackets and `if`s inside one another
	Height     = 2_000     // of an expression's tree, which later phases recurse over
	Decimals   = 6
	Dice       = 100
	Sides      = 1_000

	ImportColumns    = 1_000
	ImportCellLength = 32_767 // characters, as in Excel
	ImportCells      = 1_000_000

	ErrorsShown   = 100
	ErrorsCounted = 10_000 // past this, the rest of the file is not read
)
