package diagnose

import (
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Paste returns a piece of source for a suggested fix, or "…" where it is too long to repeat.
func Paste(span diag.Span) string {
	if short := phrase.Shorten(span.Text()); !strings.HasSuffix(short, "…") {
		return short
	}
	return "…"
}

// Example names each argument of a call to f.
func Example(f *model.Func, args []model.Value) []diag.Binding {
	example := make([]diag.Binding, len(args))
	for i, arg := range args {
		example[i] = diag.Binding{Name: f.Params[i].Name, Text: brief(arg), JSON: model.JSON(arg, "")}
	}
	return example
}

// brief writes a value as a rule file would, leaving out of a large record the fields that a literal may leave out.
func brief(v model.Value) string {
	const fewFields = 4
	record, ok := v.(*model.RecordValue)
	if !ok {
		return v.String()
	}
	var fields []string
	for i, value := range record.Fields {
		if field := record.Decl.Fields[i]; len(record.Fields) <= fewFields || value != eval.LeftOut(field.Type) {
			fields = append(fields, field.Name+": "+brief(value))
		}
	}
	return record.Decl.Name + "{" + strings.Join(fields, ", ") + "}"
}
