package lib

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// fixedFaces is a Roller for tests. A face is a number, or "-", "0" or "+" on a Fate die.
type fixedFaces struct {
	faces []any
	used  int
}

// parseFaces reads a JSON array. Where it cannot, the first die finds no face.
func parseFaces(written string) *fixedFaces {
	var fixed fixedFaces
	if json.Unmarshal([]byte(written), &fixed.faces) != nil {
		fixed.faces = nil
	}
	return &fixed
}

// IntN gives the next face, and an answer out of range after the last.
func (f *fixedFaces) IntN(int) int {
	f.used++
	if f.used > len(f.faces) {
		return -1
	}
	if face, isNumber := f.faces[f.used-1].(float64); isNumber {
		return int(face) - 1
	}
	return strings.Index("-0+", fmt.Sprint(f.faces[f.used-1]))
}

// finished returns an error unless a die was rolled for each face.
func (f *fixedFaces) finished() error {
	if f.used != len(f.faces) {
		return fmt.Errorf("%d dice were rolled, want %d", f.used, len(f.faces))
	}
	return nil
}

// check fails a test whose dice did not go with the faces.
func (f *fixedFaces) check(t *testing.T, refusal *InputError) {
	t.Helper()
	if err := f.finished(); err != nil {
		t.Error(err)
	} else if refusal != nil {
		t.Error(refusal)
	}
}
