package gitrepo

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
)

var errDangling = errors.New("it is a link to something that the revision does not hold")

const maxLinks = 40 // in one path, as on Linux

// Real returns the absolute path without links that a path led to.
func (r *Revision) Real(path string) (string, error) { return r.follow(path) }

// follow returns the key of r.known to which a path leads. Inside the repository
// it takes the links of the revision, and on the way there those of the disk.
func (r *Revision) follow(path string) (string, error) {
	at, names := split(absolute(path))
	links, fromLinks := 0, 0 // the first fromLinks of the names are those of links' targets
	for len(names) > 0 {
		next, target, err := r.step(at, names[0])
		if errors.Is(err, fs.ErrNotExist) && fromLinks > 0 || links > maxLinks {
			return "", errDangling
		}
		if err != nil {
			return "", err
		}
		names, fromLinks = names[1:], max(0, fromLinks-1)
		if target == "" {
			at = next
			continue
		}
		start, more := split(target)
		at, names = cmp.Or(start, at), append(more, names...)
		links, fromLinks = links+1, fromLinks+len(more)
	}
	if _, inside := r.known[at]; !inside {
		return "", oserr.ErrOutside
	}
	return at, nil
}

// step goes from a folder to one name in it, or returns the target of the link that is there.
func (r *Revision) step(at, name string) (next, target string, err error) {
	next = filepath.Join(at, name)
	if name == "." || name == ".." {
		return next, "", nil
	}
	if _, inside := r.known[at]; !inside {
		target, _ = os.Readlink(next)
		return physical(next), target, nil
	}
	entries, err := r.list(at)
	if err != nil {
		return "", "", err
	}
	name, found := spelling(at, name, entries)
	e, next := entries[name], filepath.Join(at, name)
	switch {
	case !found:
		return "", "", fs.ErrNotExist
	case e.mode == linkMode:
		data, err := e.store.read(e.id, r.maxRead)
		return "", filepath.FromSlash(string(data)), err
	}
	r.known[next] = e
	return next, "", nil
}

// spelling finds the entry of a name, also where the disk ignores case.
func spelling(folder, name string, entries map[string]entry) (string, bool) {
	if _, ok := entries[name]; ok {
		return name, true
	}
	typed, _ := os.Lstat(filepath.Join(folder, name))
	for other := range entries {
		if strings.EqualFold(other, name) {
			stored, _ := os.Lstat(filepath.Join(folder, other))
			return other, os.SameFile(typed, stored)
		}
	}
	return name, false
}

// split returns the names in a path, and the top folder if it is absolute.
func split(path string) (top string, names []string) {
	if filepath.IsAbs(path) {
		top = filepath.VolumeName(path) + string(filepath.Separator)
	}
	return top, strings.FieldsFunc(path[len(top):], func(r rune) bool { return r == '/' || r == filepath.Separator })
}
