package show

import (
	"fmt"
	"io"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Evaluation prints a value on the last line, and with explain the steps above it.
func Evaluation(w io.Writer, e *compiler.Evaluation, explain bool, v Voice, style term.Style) error {
	var out strings.Builder
	if explain {
		writeSteps(&out, e.Steps, v, style)
		if e.Omitted > 0 {
			fmt.Fprintf(&out, "… and %s\n", phrase.Count(e.Omitted, "more step"))
		}
		if len(e.Steps) > 0 {
			out.WriteByte('\n')
		}
	}
	out.WriteString(term.SafeLines(v.value(e.Value)) + "\n")
	_, err := io.WriteString(w, out.String())
	return err
}

// Reasons prints the lines of gen.Why, and says how many steps they lack.
func Reasons(w io.Writer, lines string, omitted int) error {
	if omitted > 0 {
		lines += fmt.Sprintf("\n(without %s)", phrase.Count(omitted, "more step"))
	}
	_, err := io.WriteString(w, term.SafeLines(lines)+"\n")
	return err
}

func writeSteps(out *strings.Builder, steps []compiler.Step, v Voice, style term.Style) {
	v.brief = true
	running := map[int]*model.Func{} // by the depth of its steps
	for i, step := range steps {
		switch step.Kind {
		case compiler.StepCall:
			running[step.Depth+1] = step.Func
		case compiler.StepLet:
			step.Name = letName(running[step.Depth], step.Name, v)
		case compiler.StepResult:
			if table := step.Func.Table; table != nil && steps[i-1].Kind == compiler.StepRow &&
				(table.Policy == model.Unique || table.Policy == model.First) {
				continue // its one row has said it
			}
		case compiler.StepColumn, compiler.StepRow, compiler.StepRoll:
		}
		for _, line := range stepLines(step, v, style) {
			out.WriteString(strings.Repeat("  ", step.Depth) + line + "\n")
		}
	}
}

func letName(f *model.Func, name string, v Voice) string {
	for _, step := range f.Steps {
		if let, ok := step.(*model.Let); ok && let.Var.Name == name {
			return v.name(&let.Var.Head)
		}
	}
	return name
}

func stepLines(step compiler.Step, v Voice, style term.Style) []string {
	switch step.Kind {
	case compiler.StepCall:
		name := style.Paint(term.Bold, term.Safe(v.name(&step.Func.Head)))
		return []string{name + "(" + term.Safe(v.pairs(step.Func.Params, step.Args)) + ")"}
	case compiler.StepResult:
		return []string{"  = " + style.Paint(term.Bold, term.Safe(v.part(step.Value)))}
	case compiler.StepRow:
		number, _ := step.Span.Position()
		place := style.Paint(term.Faint, term.Safe(fmt.Sprintf("%s:%d:", step.Span.File(), number)))
		lines := []string{place + " " + term.Safe(rowText(step.Span)+" → "+v.part(step.Value))}
		if step.Note != nil {
			lines = append(lines, "  "+style.Paint(term.Blue, "note:")+" "+term.Safe(step.Note.In(v.Language)))
		}
		return lines
	case compiler.StepRoll:
		return []string{term.Safe(rollText(step, v))}
	case compiler.StepLet, compiler.StepColumn:
		return []string{term.Safe(step.Name + " = " + v.part(step.Value))}
	default:
		panic(unhandled.Case(step.Kind))
	}
}

// rollText returns a roll as in `2d6+1: [3, 5] → 9`.
func rollText(step compiler.Step, v Voice) string {
	faces := make(model.ListValue, len(step.Faces))
	for i, face := range step.Faces {
		faces[i] = model.NewRat(face, 1)
	}
	return fmt.Sprintf("%s: %s → %s", v.dice(step.Name), faces, step.Value)
}

// rowText returns the line of a row without its alignment, note and comment,
// which follow the last bar that is outside quotes.
func rowText(row diag.Span) string {
	number, _ := row.Position()
	line := row.Source.Line(number)
	end, quoted, escaped := len(line), false, false
	for i, r := range line {
		switch {
		case escaped:
			escaped = false
		case r == '\\':
			escaped = true
		case strings.ContainsRune(`"„“”`, r):
			quoted = !quoted
		case r == '|' && !quoted:
			end = i + 1
		case r == '#' && !quoted:
			return strings.Join(strings.Fields(line[:min(end, i)]), " ")
		}
	}
	return strings.Join(strings.Fields(line[:end]), " ")
}

type jsonStep struct {
	Depth int               `json:"depth"`
	Kind  compiler.StepKind `json:"kind"`
	Name  string            `json:"name,omitempty"`
	report.Place
	Arguments report.Bindings `json:"arguments,omitempty"`
	jsonValue
	Note  string  `json:"note,omitempty"`
	Faces []int64 `json:"faces,omitempty"`
}

type jsonResult struct {
	jsonValue
	Faces []int64 `json:"faces,omitempty"`
	Seed  *uint64 `json:"seed,omitempty"`
}

// EvaluationJSON prints the same as one object, with the seed unless that is nil.
func EvaluationJSON(w io.Writer, e *compiler.Evaluation, explain bool, seed *uint64, v Voice) error {
	result := jsonResult{v.json(e.Value), e.Faces, seed}
	if !explain {
		return report.WriteJSON(w, result)
	}
	steps := make([]jsonStep, len(e.Steps))
	for i, step := range e.Steps {
		steps[i] = jsonStep{
			Depth: step.Depth, Kind: step.Kind, Name: step.Name,
			Place: report.PlaceOf(step.Span), jsonValue: v.json(step.Value), Faces: step.Faces,
		}
		for j, arg := range step.Args {
			argument := diag.Binding{Name: step.Func.Params[j].Name, JSON: model.JSON(arg, v.Language)}
			steps[i].Arguments = append(steps[i].Arguments, argument)
		}
		if step.Note != nil {
			steps[i].Note = step.Note.In(v.Language)
		}
	}
	return report.WriteJSON(w, struct {
		jsonResult
		Steps   []jsonStep `json:"steps"`
		Omitted int        `json:"omitted_steps,omitempty"`
	}{result, steps, e.Omitted})
}
