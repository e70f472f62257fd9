package gitrepo

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
)

// A Revision shows the files of a commit under their paths in the work tree.
// Its links lead where they led then, and its submodules are at the commits that it names.
type Revision struct {
	maxRead int64
	stores  []*store
	// These two are keyed by absolute paths without links, and fill as paths are followed.
	known    map[string]entry
	contents map[string]map[string]entry
}

// Open opens a revision of the repository in which path lies, or once lay. It can
// then read any path of that repository, and of each file at most maxRead bytes.
func Open(revision, path string, maxRead int64) (*Revision, error) {
	root := rootFor(revision, path)
	if root == "" {
		return nil, fmt.Errorf("%s is not in a git repository", path)
	}
	tree, err := in(root).tree(revision)
	if errors.Is(err, errNo) {
		const hint = "A CI job often has only the last commit: fetch the others first"
		return nil, fmt.Errorf("git knows no revision %q\n%s", revision, hint)
	}
	if err != nil {
		return nil, err
	}
	top, err := openStore(in(root), root)
	if err != nil {
		return nil, err
	}
	known := map[string]entry{root: {top, folderMode, tree}}
	return &Revision{maxRead, []*store{top}, known, map[string]map[string]entry{}}, nil
}

// Close ends the git processes.
func (r *Revision) Close() (err error) {
	for _, s := range r.stores {
		err = errors.Join(err, s.close())
	}
	return err
}

// IsFolder reports whether path is a folder. A link that led nowhere counts as absent,
// so that the edit that mends it can be compared.
func (r *Revision) IsFolder(path string) (bool, error) {
	at, err := r.follow(path)
	if errors.Is(err, errDangling) {
		err = fs.ErrNotExist
	}
	return r.known[at].isFolder(), err
}

// ReadFile returns the content of a file.
func (r *Revision) ReadFile(path string) ([]byte, error) {
	at, err := r.follow(path)
	if err != nil {
		return nil, err
	}
	file := r.known[at]
	if file.isFolder() {
		return nil, oserr.ErrIrregular
	}
	return file.store.read(file.id, r.maxRead)
}

// List returns the names in a folder, sorted.
func (r *Revision) List(folder string) (files, folders []string, err error) {
	at, err := r.follow(folder)
	if err != nil {
		return nil, nil, err
	}
	entries, err := r.list(at)
	for name, e := range entries {
		if e.isFolder() {
			folders = append(folders, name)
		} else {
			files = append(files, name)
		}
	}
	slices.Sort(files)
	slices.Sort(folders)
	return files, folders, err
}

// list returns what a known folder holds.
func (r *Revision) list(at string) (entries map[string]entry, err error) {
	switch folder := r.known[at]; {
	case r.contents[at] != nil:
		return r.contents[at], nil
	case folder.mode == folderMode:
		entries, err = folder.store.entries(folder.id)
	case folder.mode == submoduleMode:
		entries, err = r.listSubmodule(at, folder)
	default:
		err = fs.ErrNotExist
	}
	if err == nil {
		r.contents[at] = entries
	}
	return entries, err
}
