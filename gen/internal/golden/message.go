package golden

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// MessagePath is Path for a message.
func MessagePath(m *model.Message) string { return Path(&model.Func{Head: m.Head}) }

// MessageFile returns the golden file of a message in one language.
func (s *Suite) MessageFile(m *model.Message, language string) []byte {
	names, rounds := []string{"language"}, 1
	samples := make([][]model.Value, len(m.Params))
	for i, p := range m.Params {
		names, samples[i] = append(names, p.Name), samplesOf(p)
		rounds = max(rounds, len(samples[i]))
	}
	lines := []string{"# " + s.marker, fmt.Sprintf("# %s(%s)", m.Name, strings.Join(names, ", "))}
	// All inputs go through their samples at once, and then again out of step.
	argsOf := func(round, shift int) (args []model.Value) {
		for i, values := range samples {
			args = append(args, values[(round+i*shift)%len(values)])
		}
		return args
	}
	for round := range 2 * rounds {
		line := MessageCase(m, language, argsOf(round%rounds, round/rounds))
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	for i, p := range m.Params {
		if _, isName := p.Type.(model.TextType); isName {
			continue
		}
		for _, wrong := range (refuser{}).wrongValues(p.Type, samples[i][0]) {
			args := argsOf(0, 0)
			args[i] = wrong.value
			lines = append(lines, messageInputs(language, args)+" -> refuses "+p.Name)
		}
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

// MessageCase returns the line for arguments that lie within their types.
func MessageCase(m *model.Message, language string, args []model.Value) string {
	return messageInputs(language, args) + " -> " + jsonString(m.In(language, args...))
}

func messageInputs(language string, args []model.Value) string {
	written := []string{jsonString(language)}
	for _, arg := range args {
		if name, isName := arg.(*model.Text); isName {
			written = append(written, jsonString(name.Source))
		} else {
			written = append(written, string(JSON(arg)))
		}
	}
	return strings.Join(written, ", ")
}

func jsonString(s string) string {
	data, _ := json.Marshal(s) // a string always has a JSON form
	return string(data)
}

func samplesOf(p *model.Var) (samples []model.Value) {
	switch t := p.Type.(type) {
	case *model.Number:
		// Plural forms differ most among the first few numbers from zero.
		start := t.Min + max(0, -t.Min)/t.Step*t.Step
		for _, steps := range []int64{0, 1, 2, 5, 11, 21} {
			if steps <= (t.Max-start)/t.Step && start <= t.Max {
				samples = append(samples, t.At(start+steps*t.Step))
			}
		}
		return append(samples, t.At(t.Min), t.At(t.Max))
	case *model.DiceType:
		const sides = 6
		if low := max(t.Min, min(2, t.Max-sides+1)); low+sides-1 <= t.Max {
			die := []model.DiceTerm{{Count: 1, Sides: sides}}
			samples = append(samples, &model.DiceValue{Terms: die, Modifier: low - 1})
		}
		return append(samples, &model.DiceValue{Modifier: min(max(t.Min, 0), t.Max)})
	case *model.Enum:
		for _, member := range t.Members {
			samples = append(samples, member)
		}
		return samples
	case model.BoolType:
		return []model.Value{model.Bool(false), model.Bool(true)}
	case model.TextType:
		return []model.Value{&model.Text{Source: strings.ToUpper(p.Name)}, &model.Text{Source: "{" + p.Name + "} # %s"}}
	default:
		panic(unhandled.Case(t))
	}
}
