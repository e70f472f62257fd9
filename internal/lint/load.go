package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A listing is what `go list` says of a package.
type listing struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	DepOnly                 bool
	Module                  *struct{ Main bool }
}

func list(patterns []string) ([]listing, error) {
	var stderr strings.Builder
	cmd := exec.Command("go", append([]string{"list", "-export", "-deps", "-json"}, patterns...)...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &stderr)
	}
	var listings []listing
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		listings = append(listings, listing{})
		if err := decoder.Decode(&listings[len(listings)-1]); err != nil {
			return nil, err
		}
	}
	return listings, nil
}

// lint returns what is wrong in the packages that the patterns name, a line each.
func lint(patterns []string) ([]string, error) {
	listings, err := list(patterns)
	if err != nil {
		return nil, err
	}
	l := &linter{files: token.NewFileSet(), own: map[string]bool{}}
	exports := map[string]string{}
	for _, listed := range listings {
		exports[listed.ImportPath] = listed.Export
		l.own[listed.ImportPath] = listed.Module != nil && listed.Module.Main
	}
	open := func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) }
	config := types.Config{Importer: importer.ForCompiler(l.files, "gc", open)}
	for _, listed := range listings {
		if listed.DepOnly {
			continue
		}
		if err := l.lintPackage(listed, config); err != nil {
			return nil, err
		}
	}
	return l.complaints, nil
}

func (l *linter) lintPackage(listed listing, config types.Config) error {
	trees := make([]*ast.File, len(listed.GoFiles))
	texts := make([][]byte, len(trees))
	for i, name := range listed.GoFiles {
		var err error
		path := filepath.Join(listed.Dir, name)
		if texts[i], err = os.ReadFile(path); err != nil {
			return err
		}
		if trees[i], err = parser.ParseFile(l.files, path, texts[i], parser.ParseComments); err != nil {
			return err
		}
	}
	l.info = &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	if _, err := config.Check(listed.ImportPath, l.files, trees, l.info); err != nil {
		return err
	}
	for i, tree := range trees {
		if !ast.IsGenerated(tree) {
			l.lintFile(tree, string(texts[i]))
		}
	}
	return nil
}
