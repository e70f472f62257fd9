package gen_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
)

func checked(t *testing.T, source string, locales ...compiler.File) *model.RuleSet {
	t.Helper()
	rules, found := compiler.Check([]compiler.File{{Name: "test.rules", Data: []byte(source)}}, locales)
	for _, d := range found {
		if line, _ := d.Span.Position(); d.Severity() == diag.Error {
			t.Fatalf("%s: %s\n%s", d.Code, d.Message, d.Span.Source.Line(line))
		}
	}
	return rules
}

func generated(t *testing.T, rules *model.RuleSet) []gen.File {
	t.Helper()
	files, err := gen.Go(rules, gen.GoOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A scratchModule is a user's Go module in a temporary folder.
type scratchModule struct {
	*testing.T
	dir string
}

func newScratchModule(t *testing.T) scratchModule {
	m := scratchModule{t, t.TempDir()}
	m.write(".",
		gen.File{Name: "go.mod", Data: []byte("module example.com/game\n\ngo 1.22\n\nrequire github.com/google/go-cmp v0.7.0\n")},
		gen.File{Name: "go.sum", Data: []byte(readFile(t, "../go.sum"))})
	return m
}

func (m scratchModule) write(folder string, files ...gen.File) {
	m.Helper()
	for _, file := range files {
		path := filepath.Join(m.dir, folder, file.Name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			m.Fatal(err)
		}
		if err := os.WriteFile(path, file.Data, 0o666); err != nil {
			m.Fatal(err)
		}
	}
}

// try runs a program in the module.
func (m scratchModule) try(env []string, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Dir, command.Env = m.dir, append(os.Environ(), append(env, "GOWORK=off")...)
	out, err := command.CombinedOutput()
	return string(out), err
}

func (m scratchModule) run(env []string, program string, args ...string) {
	m.Helper()
	if out, err := m.try(env, program, args...); err != nil {
		m.Errorf("%v %s %v: %v\n%s", env, program, args, err, out)
	}
}
