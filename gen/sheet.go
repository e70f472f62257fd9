package gen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/sheet"
)

// SheetOptions say which sheet to make. The zero value gives HTML in the language of the rule files.
type SheetOptions struct {
	Language string // one of the rule set's Languages
	Markdown bool
}

// Sheet returns the players' reference sheet of a rule set: one HTML page that
// needs no other file, or Markdown.
func Sheet(rs *model.RuleSet, options SheetOptions) (page []byte, err error) {
	defer failOnUnhandled(&err)
	language := options.Language
	if language == "" {
		language = rs.Languages[0]
	}
	if !slices.Contains(rs.Languages, language) {
		return nil, fmt.Errorf("%s has no language %q, only %s", rs.Name, language, strings.Join(rs.Languages, ", "))
	}
	document := sheet.Compose(rs, language)
	if options.Markdown {
		return document.Markdown(), nil
	}
	return document.HTML()
}
