package cause

import (
	"testing"

	"github.com/rulec-lang/rulec/dsl/diag"
)

func TestEachKindIsWorded(t *testing.T) {
	for kind, w := range english {
		if w.code == "" || w.message == "" || w.hint == "" {
			t.Errorf("kind %d has only %+v", kind, w)
		}
	}
}

func TestArgumentsStayWords(t *testing.T) {
	got := New(MissingForms, "$2", "$L").In("cs").At(diag.Span{}).Message
	if want := "the plural of {$2} lacks $L, which Czech needs"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
