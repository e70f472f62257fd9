package rulefiles

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
)

// Pattern returns the folder of a path of the form DIR/..., and whether it has that form.
func Pattern(path string) (folder string, ok bool) {
	folder, name := filepath.Split(path)
	if name != "..." {
		return path, false
	}
	return filepath.Clean(cmp.Or(folder, ".")), true
}

// Expand replaces each DIR/... with the rule sets below DIR. It names each path once.
func Expand(tree Tree, paths ...string) ([]string, error) {
	var all []string
	seen := map[string]bool{}
	for _, path := range paths {
		found := []string{path}
		if folder, ok := Pattern(path); ok {
			var err error
			if found, err = setsBelow(tree, folder); err != nil {
				return nil, err
			}
		}
		for _, path := range found {
			if key, _ := filepath.Abs(path); !seen[key] {
				seen[key], all = true, append(all, path)
			}
		}
	}
	return all, nil
}

// A search is what lies in and below a folder.
type search struct {
	sets    []string // the folders that hold rule files
	modules []string // the nested Go modules, which were passed over
}

// below searches as the go command does: it follows no link, and passes
// over hidden folders, nested modules and other people's code.
func below(tree Tree, folder string) (search, error) {
	files, folders, err := tree.List(folder)
	if err != nil {
		return search{}, oserr.Cannot("read", folder, err)
	}
	var all search
	if len(withExtension(files, ruleExtension)) > 0 {
		all.sets = append(all.sets, folder)
	}
	for _, name := range folders {
		if strings.HasPrefix(name, ".") || slices.Contains([]string{"node_modules", "testdata", "vendor"}, name) {
			continue
		}
		path := filepath.Join(folder, name)
		if isModule(tree, path) {
			all.modules = append(all.modules, path)
			continue
		}
		found, err := below(tree, path)
		if err != nil {
			return search{}, err
		}
		all.sets, all.modules = append(all.sets, found.sets...), append(all.modules, found.modules...)
	}
	return all, nil
}

// isModule asks the disk where a commit cannot tell, as of a submodule whose past a shallow clone lacks.
func isModule(tree Tree, folder string) bool {
	path := filepath.Join(folder, "go.mod")
	isFolder, err := tree.IsFolder(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		isFolder, err = Disk{}.IsFolder(path)
	}
	return err == nil && !isFolder
}

// setsBelow returns at least one rule set.
func setsBelow(tree Tree, folder string) ([]string, error) {
	found, err := below(tree, folder)
	if err != nil || len(found.sets) > 0 {
		return found.sets, err
	}
	message := "there is no *.rules file in or below " + folder
	if len(found.modules) > 0 {
		const hint = "\nA nested Go module is passed over unless you name it: %s%c..."
		message += fmt.Sprintf(hint, found.modules[0], filepath.Separator)
	}
	return nil, absent(message)
}

const (
	ruleExtension   = ".rules"
	localeExtension = ".po"
)

// withExtension picks files by their extension in any case. It leaves out
// hidden files and the locks of editors: .#x from Emacs, ._x from macOS, ~$x from Word.
func withExtension(names []string, extension string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		litter := strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
		return litter || !strings.EqualFold(filepath.Ext(name), extension)
	})
}

// absent says that there is no rule set at a path.
type absent string

func (a absent) Error() string      { return string(a) }
func (absent) Is(target error) bool { return target == fs.ErrNotExist }

// noRules explains a folder without rule files by what it holds instead.
func noRules(tree Tree, folder string, files []string) error {
	message := "there is no *.rules file in " + folder
	savedAsText := func(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".rules.txt") }
	if i := slices.IndexFunc(files, savedAsText); i >= 0 {
		return absent(fmt.Sprintf("%s\nRename %s: the editor has added .txt to its name.", message, files[i]))
	}
	if sets, _ := setsBelow(tree, folder); len(sets) > 0 {
		const hint = "There is a rule set in %s; check, fmt and diff also take %s for all that lie below."
		return absent(message + "\n" + fmt.Sprintf(hint, sets[0], folder+string(filepath.Separator)+"..."))
	}
	if len(withExtension(files, localeExtension)) > 0 {
		return absent(message + "\nTranslations are checked with their rules: name the folder above.")
	}
	return absent(message + "\n`rulec init DIR` starts a rule set.")
}
