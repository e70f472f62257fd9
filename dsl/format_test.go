package dsl_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/rulec-lang/rulec/dsl"
)

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return paths
}

func wantFormat(t *testing.T, text, want string) {
	t.Helper()
	got, diagnostics := dsl.Format("test.rules", []byte(text))
	if got == nil {
		t.Fatalf("refused: %v", diagnostics)
	}
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestFormatLayout(t *testing.T) {
	files := txtar.Parse([]byte(read(t, "testdata/format/layout.txtar"))).Files
	for i := 0; i < len(files); i += 2 {
		in, out := string(files[i].Data), string(files[i+1].Data)
		t.Run(files[i].Name, func(t *testing.T) {
			wantFormat(t, in, out)
			wantFormat(t, out, out)
		})
	}
}

func TestFormatLeavesSamplesAlone(t *testing.T) {
	for _, path := range glob(t, "testdata/sample/*.rules") {
		wantFormat(t, read(t, path), read(t, path))
	}
}

func TestFormatUndoesWhatEditorsDo(t *testing.T) {
	for _, path := range glob(t, "testdata/typed/*.rules") {
		t.Run(filepath.Base(path), func(t *testing.T) { wantFormat(t, read(t, path), read(t, "testdata/typed/clean.rules")) })
	}
}

func TestFormatRefusesSyntaxErrors(t *testing.T) {
	if got, diagnostics := dsl.Format("test.rules", []byte("const   a = ")); got != nil || len(diagnostics) != 1 {
		t.Errorf("got %q and %v, want no bytes and one diagnostic", got, diagnostics)
	}
}

func TestFormatDoesNotPadToAHugeCell(t *testing.T) {
	huge := `  | 1 || "` + strings.Repeat("x", 100_000) + "\" |\n"
	text := "table t(a: 0..9) -> text {\n  | a || r  |\n" + huge + strings.Repeat("  | 2 || \"\" |\n", 1000) + "}\n"
	wantFormat(t, text, text)
}

func TestFormatGivesUpPaddingToStayReadable(t *testing.T) {
	wide := strings.Repeat(" "+strings.Repeat("a", 75)+" |", 10)
	text := "table t(a: 0..9) -> R {\n  | a ||" + wide + "\n" + strings.Repeat("  | 1 ||"+strings.Repeat(" 1 |", 10)+"\n", 22_000) + "}\n"
	wantFormat(t, text, text)
}
