package main

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/gen"
)

// TestReadmeCall compiles the README's first table, and wants its Go call to print what the comment beside it says.
func TestReadmeCall(t *testing.T) {
	blocks := blocksOf(readFile(t, "../../README.md"))
	first := func(language string) string {
		return blocks[slices.IndexFunc(blocks, func(b block) bool { return b.language == language })].text
	}
	rules, diags := compiler.Check([]compiler.File{{Name: "README.md", Data: []byte(first("rules"))}}, nil)
	if rules == nil {
		t.Fatal(diags)
	}
	files, err := gen.Go(rules, gen.GoOptions{NoTests: true})
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for _, file := range files {
		writeFile(t, filepath.Join(dir, "skirmish", file.Name), string(file.Data))
	}
	writeFile(t, filepath.Join(dir, "go.mod"), "module game\n\ngo 1.22\n")
	writeFile(t, filepath.Join(dir, "main.go"), "package main\nimport (\"fmt\"; \"game/skirmish\")\nfunc main() {\n"+first("go")+"}\n")

	run := exec.Command("go", "run", ".")
	run.Dir = dir
	got, err := run.CombinedOutput()
	if _, want, _ := strings.Cut(first("go"), "// "); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
