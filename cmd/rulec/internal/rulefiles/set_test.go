package rulefiles

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// lockedTree is the disk with one folder that cannot be listed, which permissions cannot show to root.
type lockedTree struct {
	Disk
	locked string
}

func (t lockedTree) List(folder string) (files, folders []string, err error) {
	if folder == t.locked {
		return nil, nil, fs.ErrPermission
	}
	return t.Disk.List(folder)
}

func TestUnreadableFolderIsAnError(t *testing.T) {
	dir := t.TempDir()
	tree := lockedTree{locked: filepath.Join(dir, "locales")}
	if err := errors.Join(os.Mkdir(tree.locked, 0o777), os.WriteFile(filepath.Join(dir, "a.rules"), nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	_, readErr := Read(tree, dir)
	_, expandErr := Expand(tree, filepath.Join(dir, "..."))
	for _, err := range []error{readErr, expandErr} {
		if want := "cannot read " + tree.locked + ": permission denied"; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
