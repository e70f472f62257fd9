package rulefiles

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/rulec-lang/rulec/internal/phrase"
)

// Modules finds the folders of the Go modules that one module requires. It reads
// go.mod itself, where the go command could not: in a past revision, or without Go.
type modules struct {
	tree Tree
	from string // a folder in the current module
}

// isModulePath goes by Go's rule: the first part is a host name.
func isModulePath(path string) bool {
	host, _, _ := strings.Cut(path, "/")
	return strings.Contains(host, ".") && !strings.HasPrefix(host, ".") && !strings.HasSuffix(host, ruleExtension)
}

// folderOf returns where an import path lies. Nothing is downloaded.
func (m *modules) folderOf(path string) (string, error) {
	root, data := m.above("go.mod")
	if data == nil {
		return "", fmt.Errorf("%s lies in a Go module, but this rule set lies in none\n"+
			"write the path from this file's folder, or run `go mod init` and require that module", phrase.Quote(path))
	}
	name := filepath.Join(root, "go.mod")
	current, err := parseModule(name, data)
	if err != nil {
		return "", fmt.Errorf("%s\ncorrect %s", strings.SplitN(err.Error(), "\n", 2)[0], name)
	}
	local := m.workspace()
	if current.Module != nil {
		local[current.Module.Mod.Path] = root
	}
	var holder module.Version
	consider := func(candidate module.Version) {
		if strings.HasPrefix(path+"/", candidate.Path+"/") && len(candidate.Path) > len(holder.Path) {
			holder = candidate
		}
	}
	for modulePath := range local {
		consider(module.Version{Path: modulePath})
	}
	for _, required := range current.Require {
		consider(required.Mod)
	}
	if holder.Path == "" {
		return "", fmt.Errorf("%s lies in no module that %s requires\nrun `go get` with that module's path",
			phrase.Quote(path), name)
	}
	folder := local[holder.Path]
	if folder == "" {
		folder, err = requiredFolder(holder, current.Replace, root)
	}
	return filepath.Join(folder, filepath.FromSlash(strings.TrimPrefix(path, holder.Path))), err
}

// parseModule leaves out all directives but three, since a later Go may know more of them than package modfile.
func parseModule(name string, data []byte) (*modfile.File, error) {
	lax, err := modfile.ParseLax(name, data, nil) // which passes over `replace` too
	if err != nil {
		return nil, err
	}
	lax.Syntax.Stmt = slices.DeleteFunc(lax.Syntax.Stmt, func(statement modfile.Expr) bool {
		var tokens []string
		switch statement := statement.(type) {
		case *modfile.Line:
			tokens = statement.Token
		case *modfile.LineBlock:
			tokens = statement.Token
		}
		return tokens == nil || !slices.Contains([]string{"module", "require", "replace"}, tokens[0])
	})
	return modfile.Parse(name, modfile.Format(lax.Syntax), nil)
}

// above returns the nearest folder that holds a file of that name, and its content; or nil.
func (m *modules) above(name string) (folder string, data []byte) {
	for folder = m.from; ; folder = filepath.Join(folder, "..") {
		if data, err := m.tree.ReadFile(filepath.Join(folder, name)); err == nil {
			return folder, data
		}
		if whole, err := filepath.Abs(folder); err != nil || whole == filepath.Dir(whole) {
			return "", nil
		}
	}
}

// workspace returns the folders of the modules that a go.work uses, by their paths.
func (m *modules) workspace() map[string]string {
	folders := map[string]string{}
	root, data := m.above("go.work")
	work, err := modfile.ParseWork("go.work", data, nil)
	if err != nil || os.Getenv("GOWORK") == "off" {
		return folders
	}
	for _, used := range work.Use {
		folder := from(root, used.Path)
		if data, err := m.tree.ReadFile(filepath.Join(folder, "go.mod")); err == nil {
			folders[modfile.ModulePath(data)] = folder
		}
	}
	return folders
}

func from(root, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(root, filepath.FromSlash(path))
}

func requiredFolder(required module.Version, replacements []*modfile.Replace, root string) (string, error) {
	source := required
	for _, r := range replacements {
		if r.Old == required || r.Old == (module.Version{Path: required.Path}) && source == required {
			source = r.New
		}
	}
	if source.Version == "" {
		return from(root, source.Path), nil
	}
	path, pathErr := module.EscapePath(source.Path)
	version, versionErr := module.EscapeVersion(source.Version)
	folder := filepath.Join(moduleCache(), filepath.FromSlash(path+"@"+version))
	if _, err := os.Stat(folder); cmp.Or(pathErr, versionErr, err) != nil {
		return "", fmt.Errorf("the module %s is not on this machine, and rulec downloads nothing\n"+
			"run `go mod download %s`",
			source, required.Path)
	}
	return folder, nil
}

// moduleCache asks Go, which also knows what `go env -w` has set.
func moduleCache() string {
	cmd := exec.Command("go", "env", "GOMODCACHE")
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=local", "GOFLAGS=")
	out, _ := cmd.Output()
	return cmp.Or(strings.TrimSpace(string(out)), os.Getenv("GOMODCACHE"))
}
