package rulefiles

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A use is a `use` line: the file in which it stands, and its path.
type use struct{ file, path string }

// A target is what a `use` line has led to.
type target struct {
	set *Set
	err error
}

// Find implements compiler.Finder with the rule sets that Read has found.
func (s *Set) Find(file, path string) (*compiler.Base, error) {
	found, known := s.targets[use{strings.TrimPrefix(file, s.prefix), path}]
	switch {
	case !known:
		return nil, errors.New("this rule set was not read\nrun the command again")
	case found.err != nil:
		return nil, found.err
	}
	return &compiler.Base{ID: found.set.id, Rules: found.set.Rules, Locales: found.set.Locales}, nil
}

// readBases reads the rule sets that s uses, directly or not. It does so at
// once, because the tree of a revision is closed before anything is compiled.
func (s *Set) readBases() {
	s.targets = map[use]target{}
	modules := &modules{tree: s.tree, from: filepath.Dir(s.Rules[0].Name)}
	for queue := []*Set{s}; len(queue) > 0; queue = queue[1:] {
		for _, u := range usesIn(queue[0].Rules) {
			base, err := readBase(queue[0].tree, u, modules)
			if err == nil {
				known := slices.IndexFunc(s.Bases, func(other *Set) bool { return other.id == base.id })
				if known < 0 {
					s.Bases, queue = append(s.Bases, base), append(queue, base)
				} else {
					base = s.Bases[known]
				}
			}
			s.targets[u] = target{base, err}
		}
	}
}

// likeUse spares most files, which may be huge, a second parse.
var likeUse = regexp.MustCompile(`use(?:[\s\pZ]|#[^\r\n]*)*["\p{Pi}\p{Pf}„]`)

func usesIn(files []compiler.File) (uses []use) {
	for _, file := range files {
		if isUTF16 := bytes.IndexByte(file.Data, 0) >= 0; !isUTF16 && !likeUse.Match(file.Data) {
			continue
		}
		tree, _ := dsl.Parse(file.Name, file.Data)
		for _, decl := range tree.Decls {
			if line, ok := decl.(*ast.Use); ok {
				uses = append(uses, use{file.Name, line.Path.Value})
			}
		}
	}
	return uses
}

func readBase(tree Tree, u use, modules *modules) (*Set, error) {
	quoted := phrase.Quote(u.path)
	if u.path == "" || strings.HasPrefix(u.path, "/") || strings.ContainsAny(u.path, `\:`) {
		return nil, fmt.Errorf("%s is no path that works on every machine\n"+
			"write it from this file's folder, with `/` between its parts, as in `../base`", quoted)
	}
	path := besideFile(tree, u)
	if _, err := tree.IsFolder(path); errors.Is(err, fs.ErrNotExist) && isModulePath(u.path) {
		tree = modules.tree
		if path, err = modules.folderOf(u.path); err != nil {
			return nil, err
		}
	}
	if _, err := tree.IsFolder(path); errors.Is(err, oserr.ErrOutside) {
		tree = Disk{} // no commit changes it
	}
	set, err := read(tree, path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no rule set at %s\n"+
			"the path starts from this file's folder, and so leads to %s",
			quoted, path)
	case err != nil:
		cause, hint, _ := strings.Cut(err.Error(), "\n")
		return nil, errors.New(cause + "\n" + cmp.Or(hint, "correct the path, or make that rule set readable"))
	case len(set.LeftOut) > 0:
		return nil, fmt.Errorf("%s is one file of a larger rule set\nname its folder", quoted)
	}
	set.id, err = tree.Real(path)
	return set, err
}

// besideFile follows a path from where the file really lies, so that it means
// the same through any link. Without one, it is spelled as the file's name is.
func besideFile(tree Tree, u use) string {
	folder, path := filepath.Dir(u.file), filepath.FromSlash(u.path)
	plain := filepath.Join(folder, path)
	real, err := tree.Real(folder)
	if err != nil {
		return plain
	}
	throughLinks := filepath.Join(real, path)
	meant, _ := tree.Real(throughLinks)
	if found, _ := tree.Real(plain); found == meant {
		return plain
	}
	return throughLinks
}
