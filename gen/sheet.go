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
	Changes  bool // only what differs from the rule sets that it uses, of which it needs one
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
	if options.Changes && rs.Bases == nil {
		return nil, fmt.Errorf("%s has no `use` line, so there is nothing that it could differ from", rs.Name)
	}
	document := sheet.Compose(rs, sheet.Options{Language: language, Changes: options.Changes})
	if options.Markdown {
		return document.Markdown(), nil
	}
	return document.HTML(), nil
}
