package finding

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Quote returns a piece of source for a message: on one line, cut short, in backquotes.
func Quote(span diag.Span) string { return "`" + Shorten(span.Text()) + "`" }

// Shorten puts text on one line and cuts it where it would drown a message.
func Shorten(text string) string {
	const longest = 70
	text = strings.Join(strings.Fields(text[:min(len(text), 20*longest)]), " ")
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return text
}

// Paste returns a piece of source for a suggested fix, or "…" where it is too long to repeat.
func Paste(span diag.Span) string {
	if short := Shorten(span.Text()); !strings.HasSuffix(short, "…") {
		return short
	}
	return "…"
}

// Count returns "1 row" or "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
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
