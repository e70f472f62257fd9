package wording

import (
	"strconv"
	"strings"
)

// A StepKind says what happened in a step.
type StepKind string

// The kinds of step.
const (
	StepCall   StepKind = "call"   // a rule or table is called; the value is an object of its arguments
	StepLet    StepKind = "let"    // a name gets its value
	StepColumn StepKind = "column" // the header of a column is worked out
	StepRow    StepKind = "row"    // a row matches, and gives its value
	StepRoll   StepKind = "roll"   // dice are rolled; the value is their total
	StepResult StepKind = "result" // a rule or table gives its value
)

// A toldStep is a step with its label and note in one language.
type toldStep struct {
	Depth       int
	Kind        StepKind
	Label, Note string
	Type        string
	Modifier    bool
	Value, Dice []byte
	Faces       []int
}

// Lines returns a line for each step that a player needs.
func (v vocabulary) Lines(steps []toldStep) string {
	type call struct {
		subject string
		rows    []string // the values of those that are shown
	}
	var lines []string
	calls := []call{{}} // that are under way, after one for the question itself
	for i, step := range steps {
		running, line := &calls[len(calls)-1], ""
		switch step.Kind {
		case StepCall:
			calls = append(calls, call{subject: v.subject(step)})
		case StepLet, StepColumn:
			if step.Label != "" && !isIdleStep(step) {
				line = v.statement(step.Label, step)
			}
		case StepRoll:
			line = v.roll(step)
		case StepRow:
			line = v.row(step.Label+running.subject, step)
			if step.Label != "" && !isIdleStep(step) {
				running.rows = append(running.rows, string(step.Value))
			}
		case StepResult:
			result := string(step.Value)
			saidByRows := len(running.rows) == 1 && running.rows[0] == result ||
				len(running.rows) > 0 && strings.HasPrefix(result, "[")
			idle := step.Label == "" || isIdleStep(step) || i+1 < len(steps) && repeatsResult(steps[i+1], step)
			if !saidByRows && (step.Depth == 0 || !idle) {
				line = v.statement(step.Label, step)
			}
			calls = calls[:max(1, len(calls)-1)]
		}
		if line != "" {
			lines = append(lines, strings.ReplaceAll(line, "\n", " "))
		}
	}
	return strings.Join(lines, "\n")
}

// isIdleStep reports whether a step is a modifier that changes nothing.
func isIdleStep(step toldStep) bool {
	return step.Modifier && (string(step.Value) == "0" || string(step.Value) == "null")
}

// repeatsResult reports whether a step says the result before it in words of its own.
func repeatsResult(step, result toldStep) bool {
	return step.Kind != StepCall && step.Label != "" && string(step.Value) == string(result.Value)
}

// statement returns "Posture −2" for a modifier, and "Skill: 12" for any other value.
func (v vocabulary) statement(label string, step toldStep) string {
	switch words := v.Words(step); {
	case label == "":
		return words
	case step.Modifier:
		return label + " " + words
	default:
		return label + ": " + words
	}
}

// row leaves out a modifier of 0, but not its note.
func (v vocabulary) row(label string, step toldStep) string {
	switch {
	case step.Label == "":
		return step.Note
	case isIdleStep(step) && step.Note == "":
		return ""
	case isIdleStep(step):
		return label + " – " + step.Note
	case step.Note == "":
		return v.statement(label, step)
	}
	return v.statement(label, step) + " – " + step.Note
}

// roll returns "3d6 (4, 2, 5): 11", and leaves out a single face that is the total.
func (v vocabulary) roll(step toldStep) string {
	faces := make([]string, len(step.Faces))
	for i, face := range step.Faces {
		faces[i] = v.number(strconv.Itoa(face))
	}
	dice, total := v.value(step.Dice, "dice"), v.Words(step)
	switch shown := strings.Join(faces, ", "); shown {
	case "":
		return ""
	case total:
		return dice + ": " + total
	default:
		return dice + " (" + shown + "): " + total
	}
}

// subject says what a table is asked about, as in " (Neck)": its members, or its only argument if that is a number.
func (v vocabulary) subject(call toldStep) string {
	var about []string
	arguments := jsonParts(call.Value)
	for _, argument := range arguments {
		t := v.TypeOf(call.Type + "." + argument.name)
		if isJSONNumber(argument.value) && len(arguments) == 1 || argument.value[0] == '"' {
			about = append(about, v.value(argument.value, t))
		}
	}
	if len(about) == 0 {
		return ""
	}
	return " (" + strings.Join(about, ", ") + ")"
}
