// Package convention holds the endings of names by which a text constant speaks to the printed sheet.
package convention

import "github.com/rulec-lang/rulec/compiler/model"

// The endings.
const (
	InWords  = "_in_words"    // after the name of a rule or table: printed in place of its formulas
	Footnote = "_footnote"    // printed once; its sign marks the declaration so named and the rows that cite it
	Notice   = "sheet_notice" // printed under the title
)

// TextOf returns the value of a text constant, and nil for any other declaration or none.
func TextOf(decl model.Decl) (text *model.Text) {
	if constant, ok := decl.(*model.Const); ok {
		text, _ = constant.Value.(*model.Text)
	}
	return text
}
