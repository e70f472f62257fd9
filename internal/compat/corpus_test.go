package compat

import (
	"archive/zip"
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
)

var record = flag.String("record", "", "rewrite testdata/*.txt with the release in this `folder`")

// A corpus is a scratch copy of the frozen files, with the rulec under test.
type corpus struct{ dir, repo, rulec string }

func TestRelease(t *testing.T) {
	repo, err := filepath.Abs(cmp.Or(*record, "../.."))
	must(t, err)
	c := corpus{dir: t.TempDir(), repo: repo, rulec: filepath.Join(t.TempDir(), "rulec.exe")}
	// The go command caches a test's result until a folder that the test has read changes.
	for _, folder := range []string{"cmd", "compiler", "dsl", "gen", "internal"} {
		_ = filepath.WalkDir(filepath.Join(repo, folder), func(string, fs.DirEntry, error) error { return nil })
	}
	runGo(t, repo, "build", "-buildvcs=false", "-o", c.rulec, "./cmd/rulec")

	archive, err := zip.OpenReader("testdata/release.zip")
	must(t, err)
	defer archive.Close()
	copyFiles(t, archive, c.dir)
	copyFiles(t, os.DirFS("testdata/corpus"), c.dir)

	t.Run("commands", c.testCommands)
	t.Run("generated", c.testGenerated)
}

// testGenerated generates the rule sets anew, and runs the old golden files and programs against that code.
func (c corpus) testGenerated(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles four generated packages")
	}
	module := strings.Replace(read(t, filepath.Join(c.repo, "go.mod")), modulePath, "corpus", 1)
	module += fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\n", modulePath, c.repo)
	write(t, filepath.Join(c.dir, "go.mod"), module)
	write(t, filepath.Join(c.dir, "go.sum"), read(t, filepath.Join(c.repo, "go.sum")))

	for _, name := range []string{"every", "names", "gurps", "freebooters"} {
		golden, out := os.DirFS(filepath.Join(c.dir, "golden", name)), filepath.Join(c.dir, "gen", name)
		copyFiles(t, golden, filepath.Join(out, "testdata")) // gen must know them for its own
		if result := c.run(t, "gen", name, "--out", out); result.status != 0 {
			t.Fatalf("gen %s:\n%s", name, result.stderr)
		}
		tests := read(t, filepath.Join(out, "rules_gen_test.go"))
		for _, file := range copyFiles(t, golden, filepath.Join(out, "testdata")) {
			if !strings.Contains(tests, `"testdata/`+file+`"`) {
				t.Errorf("no test of %s reads %s", name, file)
			}
		}
	}
	runGo(t, c.dir, "test", "-vet=off", "./gen/...")

	for _, caller := range []string{"game", "tool"} {
		got, path := runGo(t, c.dir, "run", "-buildvcs=false", "./callers/"+caller), "testdata/"+caller+".txt"
		if *record != "" {
			write(t, path, got)
		}
		if diff := gocmp.Diff(read(t, path), got); diff != "" {
			t.Errorf("callers/%s (-release +now):\n%s", caller, diff)
		}
	}
}

const modulePath = "github.com/rulec-lang/rulec"

func runGo(t *testing.T, dir string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "GOWORK=off"), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return string(out)
}

// copyFiles returns the paths of what it has copied.
func copyFiles(t *testing.T, from fs.FS, to string) (paths []string) {
	t.Helper()
	must(t, fs.WalkDir(from, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(from, path)
		write(t, filepath.Join(to, path), string(data))
		paths = append(paths, path)
		return err
	}))
	return paths
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
