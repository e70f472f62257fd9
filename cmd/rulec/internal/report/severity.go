package report

import (
	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A grade is what the formats make of a severity.
type grade struct {
	colour                term.Colour
	one, many             string // for counting
	github, gitlab, sarif string
}

func gradeOf(severity diag.Severity) grade {
	switch severity {
	case diag.Error:
		return grade{term.Red, "error", "errors", "error", "major", "error"}
	case diag.Warning:
		return grade{term.Yellow, "warning", "warnings", "warning", "minor", "warning"}
	case diag.Advice:
		return grade{term.Cyan, "piece of advice", "pieces of advice", "notice", "info", "note"}
	default:
		panic(unhandled.Case(severity))
	}
}

func (g grade) count(n int) string {
	if n == 1 {
		return "1 " + g.one
	}
	return phrase.Number(n) + " " + g.many
}
