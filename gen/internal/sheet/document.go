// Package sheet makes the printed reference sheet of a rule set. Compose puts
// the model into players' words, as a Document that knows no markup; HTML and
// Markdown only lay that out, and escape every word of it.
package sheet

// A Document is a whole sheet in one language.
type Document struct {
	Title    Words
	Language string
	Notices  []Words
	Legend   []Entry
	Sections []*Section
}

// An Entry of the legend says what a sign means.
type Entry struct {
	Sign    string
	Meaning Words
}

// A Section is a heading and what follows it. What comes before the first heading has no Title.
type Section struct {
	Title  Words
	Blocks []Block
}

// A Block is either a run of constants or a card.
type Block struct {
	Facts []Fact
	Card  *Card
}

// A Fact is a constant. A rule that is only words may have no Label.
type Fact struct {
	Marks, Label, Value Words
	Prose               bool // set as running text, not as a figure at the margin
}

// A Card is a rule, a table or a deck.
type Card struct {
	Anchor       string
	Title, Marks Words
	Explanation  []Words // the author's words in place of Definitions; several are numbered steps
	Remarks      []Words // the dice that it takes, and what it requires
	Definitions  []Definition
	Advice       Words // how to read the table
	Table        *Table
	Rest         Words   // where the rows are that Table leaves out
	Insets       []*Card // the private rules and tables that it is first to name
}

// A Definition is a step on the way, or a result. The only one of a card has no Label: the title serves.
type Definition struct {
	Label  Words
	Lines  []Line
	Result bool
}

// A Line is a case of a choice, or a term of a long sum or condition.
type Line struct {
	Lead  Words // the operator that joins it to the line above
	Words Words
}

// A Table has Conditions columns of conditions, then those of results.
type Table struct {
	Across     Words // what the result columns of a grid are values of
	Header     []Words
	Conditions int
	CaseHeader Words // heads the Case of the rows
	Rows       []Row
}

// A Row is a line of a table.
type Row struct {
	Above Words // a line of its own, which says when this row and those below apply
	Marks Words
	Cells []Words
	Case  Words // all its conditions in one phrase, where the table has a column of free conditions
	Note  Words
}

// eachRun visits all that the block shows.
func (b Block) eachRun(visit func(Run)) {
	for _, f := range b.Facts {
		eachRun(visit, f.Marks, f.Label, f.Value)
	}
	if b.Card != nil {
		b.Card.eachRun(visit)
	}
}

func (c *Card) eachRun(visit func(Run)) {
	eachRun(visit, c.Title, c.Marks, c.Advice, c.Rest)
	eachRun(visit, c.Explanation...)
	eachRun(visit, c.Remarks...)
	for _, d := range c.Definitions {
		eachRun(visit, d.Label)
		for _, line := range d.Lines {
			eachRun(visit, line.Lead, line.Words)
		}
	}
	if c.Table != nil {
		eachRun(visit, c.Table.Across)
		eachRun(visit, c.Table.Header...)
		for _, row := range c.Table.Rows {
			eachRun(visit, row.Above, row.Marks, row.Note)
			eachRun(visit, row.Cells...)
		}
	}
	for _, inset := range c.Insets {
		inset.eachRun(visit)
	}
}

func eachRun(visit func(Run), all ...Words) {
	for _, words := range all {
		for _, run := range words {
			visit(run)
		}
	}
}
