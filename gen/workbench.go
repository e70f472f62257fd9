package gen

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/sheet"
	"github.com/rulec-lang/rulec/internal/workbench"
)

func init() {
	workbench.TraceSheet = func(rs *model.RuleSet, language string) (traced *workbench.Sheet, err error) {
		defer failOnUnhandled(&err)
		return sheet.Compose(rs, sheet.Options{Language: language}).Trace(), nil
	}
}
