package rulefiles

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
	"github.com/rulec-lang/rulec/compiler"
)

// localeFolder finds `Locales` too, so that Linux reads what Windows does.
func localeFolder(tree Tree, folder string) string {
	name := "locales"
	files, folders, _ := tree.List(folder)
	for _, other := range slices.Concat(files, folders) { // a link counts as a file
		if strings.EqualFold(other, name) {
			name = other
		}
	}
	return filepath.Join(folder, name)
}

// readLocales reads the PO files of a folder. It may be absent, but not out of reach.
func readLocales(tree Tree, folder string) ([]compiler.File, error) {
	switch isFolder, err := tree.IsFolder(folder); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, oserr.Cannot("read", folder, err)
	case !isFolder:
		return nil, flattenedLink(tree, folder)
	}
	files, _, err := tree.List(folder)
	if err != nil {
		return nil, oserr.Cannot("read", folder, err)
	}
	return readAll(tree, folder, withExtension(files, localeExtension))
}

// flattenedLink gives an error for a file that holds just the path of a folder,
// which is how git checks out a link where it may not make one.
func flattenedLink(tree Tree, path string) error {
	target, _ := tree.ReadFile(path)
	if len(target) == 0 {
		return nil
	}
	if isFolder, _ := tree.IsFolder(filepath.Join(filepath.Dir(path), string(target))); !isFolder {
		return nil
	}
	const hint = "Run `git config core.symlinks true` and check it out again; Windows needs Developer Mode for that"
	return fmt.Errorf("%s should be a link to %s, but was checked out as a file\n%s", path, target, hint)
}
