package lib

import (
	"encoding/json"
	"slices"
	"strconv"
)

// An Explanation says how results came about. Each rule and table is a method,
// which does what the function does and appends its steps; one that fails appends none.
//
// After why = why[:0] new steps reuse the memory of the old ones, also that of
// their Value, Dice and Faces. Steps that are to outlive that must be cloned.
type Explanation []Step

// A Step is one thing that the rules did.
type Step struct {
	// Depth is the number of calls under way. A call and its result stand one level above the steps between them.
	Depth int      `json:"depth"`
	Kind  StepKind `json:"kind"`
	// Name is that of the rule, table or let, the header of the column, or the conditions of the row.
	Name  string `json:"name,omitempty"`
	Label Text   `json:"label,omitempty"` // of a row, that of its table
	Note  Text   `json:"note,omitempty"`  // of a row
	// Type names the enum or record of the value, or of what its list, set or optional holds.
	// Else it is number, bool, text or dice, and in a call the name of what is called.
	Type     string          `json:"type"`
	Value    json.RawMessage `json:"value"`              // as the types of this package write it
	Modifier bool            `json:"modifier,omitempty"` // the rules add the value to another
	Dice     json.RawMessage `json:"dice,omitempty"`     // of a roll
	Faces    []int           `json:"faces,omitempty"`    // of a roll, one for each die
}

// In returns what a player needs, a line each: the labelled steps, the rolls,
// and the rows that matched with their notes, but no modifier of 0.
func (e Explanation) In(language Language) string {
	steps := make([]toldStep, len(e))
	for i, step := range e {
		steps[i] = step.told(language)
	}
	return vocabularyOf(language).Lines(steps)
}

// Clone returns a copy that shares no memory with e.
func (e Explanation) Clone() Explanation {
	steps := slices.Clone(e)
	for i, step := range e {
		steps[i].Value, steps[i].Dice = slices.Clone(step.Value), slices.Clone(step.Dice)
		steps[i].Faces = slices.Clone(step.Faces)
	}
	return steps
}

// room returns the emptied memory of the step that the next one will replace.
func (e *Explanation) room() Step {
	if len(*e) == cap(*e) {
		return Step{}
	}
	old := &(*e)[:len(*e)+1][len(*e)]
	return Step{Value: old.Value[:0], Dice: old.Dice[:0], Faces: old.Faces[:0]}
}

// add appends a step that is no roll.
func (e *Explanation) add(step Step, value []byte) {
	room := e.room()
	step.Value, step.Dice, step.Faces = value, room.Dice, room.Faces
	*e = append(*e, step)
}

// blank returns where the value of the next step is to be written.
func (e *Explanation) blank() []byte { return e.room().Value }

// Words returns the value for readers, a modifier with its sign.
func (s Step) Words(language Language) string { return vocabularyOf(language).Words(s.told(language)) }

// Number returns the value, and whether it is a number.
func (s Step) Number() (float64, bool) {
	n, err := strconv.ParseFloat(string(s.Value), 64)
	return n, err == nil
}

// told returns s in a language.
func (s Step) told(language Language) toldStep {
	return toldStep{
		Depth: s.Depth, Kind: s.Kind, Label: s.Label.In(language), Note: s.Note.In(language),
		Type: s.Type, Modifier: s.Modifier, Value: s.Value, Dice: s.Dice, Faces: s.Faces,
	}
}

// vocabularyOf returns that of a language, or of the rule files.
func vocabularyOf(language Language) vocabulary {
	if int(language) >= len(vocabularies) {
		language = 0
	}
	v := vocabularies[language]
	v.TypeOf = typeOfField
	v.Text = func(key string) string {
		text, _ := ParseText(key)
		return text.In(language)
	}
	return v
}

// A rowInfo is what a step says of a row.
type rowInfo struct {
	name string
	note Text
}

// explainRoll rolls dice, and appends the step.
func explainRoll(e *Explanation, depth int, cup *diceCup, dice Dice) int {
	step := e.room()
	cup.keeping, cup.faces = true, step.Faces
	total := dice.rollIn(cup)
	step.Depth, step.Kind, step.Type, step.Faces = depth, StepRoll, "number", cup.faces
	step.Value, step.Dice = appendNumber(step.Value, total, 1), appendDice(step.Dice, dice)
	*e = append(*e, step)
	return total
}

// appendNumber appends the JSON of n/den.
func appendNumber[N int | int64](out []byte, n N, den int64) []byte {
	if int64(n)%den == 0 {
		return strconv.AppendInt(out, int64(n)/den, 10)
	}
	return strconv.AppendFloat(out, toFloat(int64(n), den), 'f', -1, 64)
}

// appendString appends the JSON of a string.
func appendString(out []byte, s string) []byte {
	const digits = "0123456789abcdef"
	out = append(out, '"')
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' {
			out = append(out, '\\', 'u', '0', '0', digits[c>>4], digits[c&15])
		} else {
			out = append(out, c)
		}
	}
	return append(out, '"')
}

// appendSet appends the JSON of a set.
func appendSet[E Enum](out []byte, set Set[E]) []byte {
	out = append(out, '[')
	for member := E(1); member.IsValid(); member++ {
		if set.Has(member) {
			out = appendString(nextItem(out), member.String())
		}
	}
	return append(out, ']')
}

// appendDice appends the JSON of dice.
func appendDice(out []byte, dice Dice) []byte { return append(dice.spell(append(out, '"'), "d"), '"') }

// nextItem appends a comma to JSON, unless an array has just begun.
func nextItem(out []byte) []byte {
	if out[len(out)-1] == '[' {
		return out
	}
	return append(out, ',')
}
