package gitrepo

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
)

func TestRevisionReadsBesideTheOpenedFolder(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil && os.Getenv("RULEC_TEST_TOOLS") != "required" {
		t.Skip("git is not installed")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	git := func(dir string, args ...string) string {
		out, err := in(dir).ask(args...)
		must(err)
		return out
	}
	dir := t.TempDir()
	base, house := filepath.Join(dir, "base", "a.rules"), filepath.Join(dir, "house")
	must(os.Mkdir(filepath.Dir(base), 0o777))
	must(os.WriteFile(base, []byte("as it was"), 0o666))
	git(dir, "init")
	git(dir, "add", ".")
	must(os.Remove(base))

	past, err := Open(git(dir, "write-tree"), house, 5)
	must(err)
	defer past.Close()
	if data, err := past.ReadFile(house + "/../base/a.rules"); string(data) != "as it" || err != nil {
		t.Errorf("got %q, %v", data, err)
	}
	if _, err := past.ReadFile(filepath.Join(dir, "..", "a.rules")); !errors.Is(err, oserr.ErrOutside) {
		t.Errorf("beside the repository: got %v", err)
	}
}
