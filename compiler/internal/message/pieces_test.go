package message

import (
	"math/rand"
	"reflect"
	"testing"

	"github.com/rulec-lang/rulec/internal/workbench"
)

func joined(pieces []workbench.Piece) (text string) {
	for _, p := range pieces {
		text += p.Text
		if p.Kind == "" {
			continue
		}
		text += "{" + p.Name + ", " + p.Kind + ","
		for _, b := range p.Branches {
			text += " " + b.Form + " {" + joined(b.Pieces) + "}"
		}
		text += "}"
	}
	return text
}

func TestPiecesJoinToTheSameMessage(t *testing.T) {
	bits := []string{"a", "'", "''", "'{'", "'}'", "'#'", "#", "{n}", "{m, form, gen}"}
	random := rand.New(rand.NewSource(1))
	words := func() (text string) {
		for range random.Intn(5) {
			text += bits[random.Intn(len(bits))]
		}
		return text
	}
	compared := 0
	for range 3000 {
		text := words() + "{n, plural, one {" + words() + "} other {{m, select, other {" + words() + "}}}}" + words()
		m, broken := Parse(text)
		if broken != nil {
			continue
		}
		compared++
		if again, _ := Parse(joined(m.Pieces())); !reflect.DeepEqual(again, m) {
			t.Fatalf("%s became %s", text, joined(m.Pieces()))
		}
	}
	if compared < 1000 {
		t.Errorf("only %d texts could be read", compared)
	}
}
