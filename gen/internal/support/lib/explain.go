package lib

import (
	"encoding/json"
	"math/bits"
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

// room returns the step that the next one will replace, and whose memory it takes over.
func (e *Explanation) room() *Step {
	n := len(*e)
	if n == cap(*e) {
		*e = append(*e, Step{})[:n]
	}
	return &(*e)[:n+1][n]
}

// add appends a step without dice, and returns it. The parts come one by one, since a whole Step is slow to copy.
func (e *Explanation) add(depth int, kind StepKind, name string, label Text, typeName string, value []byte) *Step {
	next := e.room()
	next.Depth, next.Kind, next.Name, next.Label, next.Note = depth, kind, name, label, 0
	next.Type, next.Modifier = typeName, false
	next.Value, next.Dice, next.Faces = value, next.Dice[:0], next.Faces[:0]
	*e = (*e)[:len(*e)+1]
	return next
}

// noted gives the step of a row its note.
func (s *Step) noted(note Text) *Step {
	s.Note = note
	return s
}

// asModifier marks the value as one that the rules add to another.
func (s *Step) asModifier() { s.Modifier = true }

// blank returns where the value of the next step is to be written.
func (e *Explanation) blank() []byte { return e.room().Value[:0] }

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
	cup.keeping, cup.faces = true, e.room().Faces[:0]
	total := dice.rollIn(cup)
	step := e.add(depth, StepRoll, "", 0, "number", appendWhole(e.blank(), total))
	step.Dice, step.Faces = appendDice(step.Dice, dice), cup.faces
	return total
}

// appendNumber appends the JSON of n/den.
func appendNumber[N int | int64](out []byte, n N, den int64) []byte {
	if int64(n)%den != 0 {
		return strconv.AppendFloat(out, toFloat(int64(n), den), 'f', -1, 64)
	}
	return appendWhole(out, int64(n)/den)
}

// appendWhole is strconv.AppendInt, but quicker for the small numbers of a game.
func appendWhole[N int | int64](out []byte, n N) []byte {
	switch {
	case 0 <= n && n <= 9:
		return append(out, '0'+byte(n))
	case 10 <= n && n <= 99:
		return append(out, '0'+byte(n)/10, '0'+byte(n)%10)
	case -9 <= n && n < 0:
		return append(out, '-', '0'+byte(-n))
	}
	return strconv.AppendInt(out, int64(n), 10)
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

// appendName is appendString for the name of a member, in which nothing needs escaping.
func appendName(out []byte, name string) []byte {
	return append(append(append(out, '"'), name...), '"')
}

// appendSet appends the JSON of a set.
func appendSet[E Enum](out []byte, set Set[E]) []byte {
	out = append(out, '[')
	for rest := set.mask; rest != 0; rest &= rest - 1 {
		out = appendName(nextItem(out), E(bits.TrailingZeros64(rest)+1).String())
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
