// Package workbench is what the studio and the language server need of compiler and gen
// beyond their exported API, which could never be taken back. It declares the data; those
// two packages fill in the functions when they are linked.
package workbench

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// OpenCatalogs is filled in by package compiler. It returns one for each PO file that can be read,
// sorted by language. The rule set may have errors.
var OpenCatalogs func(rs *model.RuleSet, locales []File, bases []Base) []Catalog

// FollowRename is filled in by package compiler. It returns those PO files that must change, with their
// new content, when two rule sets differ only in some names. Each translation stays with its text, and
// needs no review. The diagnostics are for files that cannot be read.
var FollowRename func(before, after *model.RuleSet, locales []File) (changed []File, unreadable []diag.Diagnostic)

// TraceSheet is filled in by package gen.
var TraceSheet func(rs *model.RuleSet, language string) (*Sheet, error)

// A File is a rule file or a PO file as it was saved.
type File struct {
	Name string
	Data []byte
}

// Files converts those of package compiler, which this one cannot import.
func Files[F ~struct {
	Name string
	Data []byte
}](files []F) []File {
	converted := make([]File, len(files))
	for i, f := range files {
		converted[i] = File(f)
	}
	return converted
}

// A Base is the files of a rule set that is used, directly or not.
type Base struct{ Rules, Locales []File }

// A Catalog is the texts of a rule set with their entries in one PO file. It is safe for concurrent use.
// Its diagnostics are worded for a reader of "cs", "de" or else English.
type Catalog interface {
	Language() string
	File() string
	Entries(reader string) []Entry
	// Entry returns that of a key, and whether there is one. The other methods take only keys that have one.
	Entry(key, reader string) (Entry, bool)
	// Outline returns the parts of a text, and what its placeholders stand for.
	Outline(key, translation string) Outline
	// Check looks at one entry, and at the few that it must agree with.
	Check(key string, draft Draft, reader string) Verdict
	// Save returns the file with one entry changed. A draft with an error is marked as needing work.
	Save(key string, draft Draft) []byte
}

// Progress counts entries by their State.
type Progress map[State]int

// A State says how far an entry has come.
type State string

// The states.
const (
	Translated State = "translated"
	NeedsWork  State = "needsWork"
	Missing    State = "missing"
	Faulty     State = "faulty"
)

// A Draft is what a translator writes into an entry.
type Draft struct {
	Text      string `json:"text"`
	Comment   string `json:"comment"`
	NeedsWork bool   `json:"needsWork"`
}

// An Entry is a text and its translation.
type Entry struct {
	Key         string       `json:"key"`
	Source      string       `json:"source"`
	Previous    string       `json:"previous,omitempty"` // the source that was translated, where that has changed
	Saved       Draft        `json:"saved"`
	State       State        `json:"state"`
	Diagnostics []Diagnostic `json:"diagnostics,omitempty"`
	Unnamed     bool         `json:"unnamed,omitempty"`
	Fixed       bool         `json:"fixed,omitempty"`   // one of the sheet's own words
	AskedBy     string       `json:"askedBy,omitempty"` // of a form of a label: the words that it must fit into
}

// A Diagnostic is about one entry.
type Diagnostic struct {
	Advice    bool   `json:"advice"`
	Message   string `json:"message"`
	Hint      string `json:"hint"`
	Corrected string `json:"corrected,omitempty"` // the whole text as it should be
	Waiver    string `json:"waiver,omitempty"`    // the comment that says that it is meant
}

// A Verdict is what comes of a draft.
type Verdict struct {
	Diagnostics []Diagnostic `json:"diagnostics"`
	Words       string       `json:"words"`    // as the sheet shows it; "" where the draft has an error
	Examples    []string     `json:"examples"` // one for each branch
}

// An Outline is a text taken apart for editing.
type Outline struct {
	Source   []Piece   `json:"source"`
	Pieces   []Piece   `json:"pieces"` // of the translation; nil where its braces are broken
	Operands []Operand `json:"operands"`
	Place    string    `json:"place"` // in English
}

// A Piece is words with their plain placeholders, as they are written, or else a choice between branches.
type Piece struct {
	Text     string   `json:"text"`
	Kind     string   `json:"kind,omitempty"` // the keyword `plural` or `select`
	Name     string   `json:"name,omitempty"`
	Branches []Branch `json:"branches,omitempty"`
}

// A Branch is one case of a Piece.
type Branch struct {
	Form   string  `json:"form"`
	Pieces []Piece `json:"pieces"`
}

// An Operand is what a placeholder names.
type Operand struct {
	Name    string `json:"name"`
	Example string `json:"example"`
	Plural  []Case `json:"plural,omitempty"` // the forms that the language needs for it
	Select  []Case `json:"select,omitempty"`
	Label   bool   `json:"label,omitempty"` // it has forms, as in {part, form, gen}
}

// A Case is the name of a branch, and the values that take it.
type Case struct {
	Form    string `json:"form"`
	Example string `json:"example"`
}

// A Sheet is the printed sheet in parts, whose HTML gives each text's key in a data-key attribute.
type Sheet struct {
	Style string
	Parts []Part
	Home  map[string]int // for the key of each text that is shown, the part that shows it best
}

// A Part is the head of the sheet, a heading, a card or a run of constants.
type Part struct {
	Title, HTML string
	Keys        []string // in reading order
}
