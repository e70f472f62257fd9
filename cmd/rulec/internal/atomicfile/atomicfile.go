// Package atomicfile replaces files so that none is ever seen cut short.
//
// Each new content is first written beside its file, under a hidden name. Only
// when all of them are on the disk do they take their files' places, by
// renaming. A full disk or a read-only folder therefore changes nothing, and
// a kill leaves each file either old or new.
package atomicfile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
)

// A File is a path with the content that it is to have.
type File struct {
	Path string
	Data []byte
}

// Write gives the files their contents, making folders where needed, and
// returns the paths of those that had to change. A file keeps its permissions,
// and a symbolic link stays a link to the same file.
func Write(files ...File) (changed []string, err error) {
	// Ctrl-C waits for the hidden files to be cleared away.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	b := batch{open: make(chan struct{}, mostOpen)}
	defer b.clear()
	for _, file := range files {
		if err := b.stage(file); err != nil {
			return nil, oserr.Cannot("write", file.Path, err)
		}
		if ctx.Err() != nil {
			return nil, errInterrupted
		}
	}
	b.filling.Wait()
	if ctx.Err() != nil {
		return nil, errInterrupted
	}
	for _, s := range b.staged {
		if s.err != nil {
			return nil, oserr.Cannot("write", s.path, s.err)
		}
	}
	for _, s := range b.staged {
		if err := os.Rename(s.hidden, s.target); err != nil {
			return changed, oserr.Cannot("write", s.path, err)
		}
		changed = append(changed, s.path)
	}
	b.staged, b.folders = nil, nil
	return changed, nil
}

var errInterrupted = errors.New("interrupted: no file was changed")

// holds reports whether the file at path has exactly this content.
func holds(path string, data []byte) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	old, err := os.ReadFile(path)
	return err == nil && bytes.Equal(old, data)
}

// mostOpen files are filled at a time. Each waits for the disk, which serves many nearly as fast as one.
const mostOpen = 32

type batch struct {
	filling sync.WaitGroup
	open    chan struct{} // holds a value for each file that is being filled
	staged  []*staged
	folders []string // made for this batch, outermost first
}

type staged struct {
	path   string // as the caller named it
	target string // behind any links
	hidden string
	err    error // of filling it
}

func (b *batch) stage(file File) error {
	if holds(file.Path, file.Data) {
		return nil
	}
	old, err := os.Stat(file.Path)
	switch {
	case err == nil && !old.Mode().IsRegular():
		return oserr.ErrIrregular
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	if err := b.makeFolder(filepath.Dir(file.Path)); err != nil {
		return err
	}
	target, err := followLinks(file.Path)
	if err != nil {
		return err
	}

	mode := fs.FileMode(0o666) // less the umask, for a new file
	if old != nil {
		mode = 0o600
	}
	hidden := filepath.Join(filepath.Dir(target), fmt.Sprintf(".rulec-%016x.tmp", rand.Uint64()))
	f, err := os.OpenFile(hidden, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	s := &staged{path: file.Path, target: target, hidden: hidden}
	b.staged = append(b.staged, s)
	b.open <- struct{}{}
	b.filling.Add(1)
	go func() {
		defer b.filling.Done()
		s.err = cmp.Or(fill(f, file.Data, old), f.Close())
		<-b.open
	}()
	return nil
}

func fill(f *os.File, data []byte, old fs.FileInfo) error {
	if _, err := f.Write(data); err != nil {
		return err
	}
	if old != nil {
		keepOwner(f, old)
		if err := f.Chmod(old.Mode()); err != nil {
			return err
		}
	}
	return f.Sync()
}

// followLinks differs from filepath.EvalSymlinks in that the file need not exist.
// The caller's os.Stat has ruled out a loop.
func followLinks(path string) (string, error) {
	dir, name := filepath.Split(path)
	dir, err := filepath.EvalSymlinks(dir + ".")
	if err != nil {
		return "", err
	}
	path = filepath.Join(dir, name)
	link, err := os.Readlink(path)
	if err != nil {
		return path, nil
	}
	if !filepath.IsAbs(link) {
		link = dir + string(filepath.Separator) + link // not Join, which would undo a ".." after a link
	}
	return followLinks(link)
}

func (b *batch) makeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := b.makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	err := os.Mkdir(dir, 0o777)
	if errors.Is(err, fs.ErrExist) { // another run was quicker
		return nil
	}
	b.folders = append(b.folders, dir)
	return err
}

// clear removes what a failed batch made, as far as it can.
func (b *batch) clear() {
	b.filling.Wait()
	for _, s := range b.staged {
		os.Remove(s.hidden)
	}
	for i := len(b.folders) - 1; i >= 0; i-- {
		os.Remove(b.folders[i])
	}
}
