package golang

import (
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
)

// Faces are those of dice as generated tests read them. A Roller cannot tell a
// Fate die from a d3, so the faces of a Fate die are written as signs.
type Faces []string

// Recording returns a roller that adds to f what the given one answers.
func (f *Faces) Recording(roller model.Roller) model.Roller {
	return func(low, high int64) int64 {
		face := roller(low, high)
		if low < 0 {
			*f = append(*f, []string{`"-"`, `"0"`, `"+"`}[face-low])
		} else {
			*f = append(*f, strconv.FormatInt(face, 10))
		}
		return face
	}
}

// String returns a JSON array.
func (f Faces) String() string { return "[" + strings.Join(f, ", ") + "]" }

// facesOf runs an expectation to learn which die shows each of its faces.
func facesOf(expect *model.Expect) string {
	var faces Faces
	next := func(low, high int64) int64 {
		if len(faces) < len(expect.Faces) {
			return max(low, min(expect.Faces[len(faces)], high))
		}
		return low
	}
	condition := &model.Func{Result: truth, Return: expect.Cond, Random: true}
	_, _ = compiler.NewEvaluator().CallRolling(condition, nil, faces.Recording(next)) // it held when it was checked
	return faces.String()
}
