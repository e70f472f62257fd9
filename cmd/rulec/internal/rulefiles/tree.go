package rulefiles

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
)

// MaxRead is one byte more than the largest file that the compiler takes:
// enough for it to report a larger one, however large that is.
const MaxRead = 16<<20 + 1

// A Tree is where rule sets lie: on the disk, or in a commit.
// A path that is not there gives an error that is fs.ErrNotExist.
type Tree interface {
	IsFolder(path string) (bool, error)
	// List returns what a folder holds, sorted. A link counts as a file.
	List(folder string) (files, folders []string, err error)
	// ReadFile returns at most MaxRead bytes.
	ReadFile(path string) ([]byte, error)
	// Real returns the absolute path without links that a path leads to.
	Real(path string) (string, error)
}

// Disk is the Tree of the file system.
type Disk struct{}

// IsFolder implements Tree.
func (Disk) IsFolder(path string) (bool, error) {
	info, err := os.Stat(path)
	return err == nil && info.IsDir(), explainLink(path, err)
}

// List implements Tree.
func (Disk) List(folder string) (files, folders []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if entry.IsDir() {
			folders = append(folders, entry.Name())
		} else {
			files = append(files, entry.Name())
		}
	}
	return files, folders, explainLink(folder, err)
}

// ReadFile implements Tree.
func (Disk) ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, explainLink(path, err)
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, oserr.ErrIrregular
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, MaxRead))
}

// Real implements Tree.
func (Disk) Real(path string) (string, error) {
	whole, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(whole)
}

// explainLink keeps a link that leads nowhere from passing for a path that is not there.
func explainLink(path string, err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if target, linkErr := os.Readlink(filepath.Clean(path)); linkErr == nil {
		return errors.New("it is a link to " + target + ", which does not exist")
	}
	return err
}

// ReadFile returns at most MaxRead bytes of a file on the disk, or an error worded for users.
func ReadFile(path string) ([]byte, error) {
	data, err := Disk{}.ReadFile(path)
	if err != nil {
		return nil, oserr.Cannot("read", path, err)
	}
	return data, nil
}
