package studio

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/atomicfile"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
)

const maxSteps = 200

// A step is one change that can be undone.
type step struct {
	subject string // what it is about: a source text, or the name of a table or language
	files   []replacement
}

// A replacement has nil for a file that does not exist.
type replacement struct {
	path          string
	before, after []byte
}

type history struct{ done, undone []step }

// replace adds a file, unless it stays as it is.
func (st *step) replace(set *rulefiles.Set, path string, data []byte) {
	r := replacement{path: path, after: data}
	for _, f := range slices.Concat(set.Rules, set.Locales) {
		if f.Name == path {
			r.before = append([]byte{}, f.Data...)
		}
	}
	if !bytes.Equal(r.before, r.after) {
		st.files = append(st.files, r)
	}
}

func (st step) reversed() step {
	back := step{subject: st.subject}
	for _, r := range st.files {
		back.files = append(back.files, replacement{r.path, r.after, r.before})
	}
	return back
}

func (s *Studio) write(st step) error {
	if st.files == nil {
		return nil
	}
	if err := s.apply(st); err != nil {
		return err
	}
	done := s.history.done
	s.history = history{done: append(done[max(0, len(done)-maxSteps+1):], st)}
	return nil
}

func (s *Studio) undo(nothing) (nothing, error) {
	return nothing{}, s.reverse(&s.history.done, &s.history.undone)
}

func (s *Studio) redo(nothing) (nothing, error) {
	return nothing{}, s.reverse(&s.history.undone, &s.history.done)
}

// reverse takes back the last step of one list, and notes in the other that it has.
func (s *Studio) reverse(from, to *[]step) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if len(*from) == 0 {
		return errGone
	}
	last := len(*from) - 1
	back := (*from)[last].reversed()
	if err := s.apply(back); err != nil {
		return err
	}
	*from, *to = (*from)[:last], append(*to, back)
	return nil
}

// apply is the only way to the disk. It looks at each file again just before it writes.
func (s *Studio) apply(st step) error {
	var files []atomicfile.File
	for _, r := range st.files {
		if !s.holds(r.path) {
			return errOutside
		}
		data, err := os.ReadFile(r.path)
		absent := errors.Is(err, fs.ErrNotExist)
		if err != nil && !absent {
			return err
		}
		if absent != (r.before == nil) || !bytes.Equal(data, r.before) {
			return errConflict
		}
		if r.after != nil {
			files = append(files, atomicfile.File{Path: r.path, Data: r.after})
		}
	}
	_, err := atomicfile.Write(files...)
	for _, r := range st.files {
		if r.after == nil && err == nil {
			err = os.Remove(r.path)
		}
	}
	return err
}

// holds reports whether a file lies in the rule set's folder, wherever links lead.
func (s *Studio) holds(path string) bool {
	folder, err := rulefiles.Disk{}.Real(filepath.Dir(s.atStart.LocaleFolder))
	if err != nil {
		return false
	}
	_, err = os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) && filepath.Dir(path) != path {
		return s.holds(filepath.Dir(path))
	}
	target, err := rulefiles.Disk{}.Real(path)
	if err != nil {
		return false
	}
	relative, err := filepath.Rel(folder, target)
	return err == nil && filepath.IsLocal(relative)
}

func isOwnRuleFile(set *rulefiles.Set, name string) bool {
	return slices.ContainsFunc(set.Rules, func(f compiler.File) bool { return f.Name == name })
}
