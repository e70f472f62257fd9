package rulefiles

import (
	"cmp"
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
			if found, err = below(tree, folder); err != nil {
				return nil, err
			}
			if len(found) == 0 {
				return nil, absent(fmt.Sprintf("there is no *.rules file in or below %s", folder))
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

// below returns the folders that hold rule files. Like the go command it
// follows no link, and passes over hidden folders and other people's code.
func below(tree Tree, folder string) ([]string, error) {
	files, folders, err := tree.List(folder)
	if err != nil {
		return nil, oserr.Cannot("read", folder, err)
	}
	var sets []string
	if len(withExtension(files, ruleExtension)) > 0 {
		sets = append(sets, folder)
	}
	for _, name := range folders {
		if strings.HasPrefix(name, ".") || slices.Contains([]string{"node_modules", "testdata", "vendor"}, name) {
			continue
		}
		found, err := below(tree, filepath.Join(folder, name))
		if err != nil {
			return nil, err
		}
		sets = append(sets, found...)
	}
	return sets, nil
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
	if sets, _ := below(tree, folder); len(sets) > 0 {
		const hint = "There is a rule set in %s; check, fmt and diff also take %s for all that lie below."
		return absent(message + "\n" + fmt.Sprintf(hint, sets[0], folder+string(filepath.Separator)+"..."))
	}
	if len(withExtension(files, localeExtension)) > 0 {
		return absent(message + "\nTranslations are checked with their rules: name the folder above.")
	}
	return absent(message + "\n`rulec init DIR` starts a rule set.")
}
