package importer

import "golang.org/x/text/language"

// Options are the author's choices, already checked. The zero value of each leaves the choice to the importer.
type Options struct {
	Name       string
	Language   language.Tag
	Conditions int
	Table      int // from 1
	All        bool
	Header     Header
	Layout     Layout
	Thresholds Thresholds
	Empty      Empty
	Text       []string // columns, by their letters or headers
}

// Header is how many rows head a table.
type Header string

// The headers.
const (
	NoHeader Header = "none"
	OneRow   Header = "one"
	TwoRows  Header = "two"
)

// Layout is how a table is laid out on the page.
type Layout string

// The layouts.
const (
	Plain    Layout = "plain"
	Folded   Layout = "folded"   // its parts stand side by side
	Apart    Layout = "apart"    // several tables stand side by side
	Sideways Layout = "sideways" // its conditions run along the top
	Grid     Layout = "grid"     // a second input runs along the top
)

// Thresholds is what single figures with gaps between them stand for.
type Thresholds string

// The readings of such figures.
const (
	From         Thresholds = "from"
	UpTo         Thresholds = "up-to"
	NoThresholds Thresholds = "none"
)

// Empty is what an empty cell stands for.
type Empty string

// The readings of an empty cell.
const (
	EmptyIsNone  Empty = "none"
	EmptyIsAbove Empty = "above"
)
