package outdir

import (
	"cmp"
	"fmt"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
)

// Package returns the name for the package generated into dir: the one asked
// for, which must agree with the files there, or else that folder's package.
// It reads package clauses only, so the folder need not compile. It returns ""
// where nothing suggests a name.
func Package(dir, asked string) (string, error) {
	var written, writtenIn, tested, generated string
	for _, path := range list(dir, ".go") {
		name := packageClause(path)
		switch owner, _ := ownerOf(path); {
		case name == "":
		case owner != "":
			generated = cmp.Or(generated, strings.TrimSuffix(name, "_test"))
		case strings.HasSuffix(path, "_test.go"):
			tested = cmp.Or(tested, strings.TrimSuffix(name, "_test"))
		case written == "":
			written, writtenIn = name, path
		}
	}
	switch {
	case asked != "" && !isPackageName(asked):
		const rule = "a package's name is one word of letters and digits, and no Go keyword"
		return "", fmt.Errorf("--package %s: %s", asked, rule)
	case asked != "" && written != "" && asked != written:
		return "", fmt.Errorf("--package %s does not fit: %s says package %s", asked, writtenIn, written)
	}
	return cmp.Or(asked, written, fromGoGenerate(dir), tested, generated, fromFolderName(dir)), nil
}

// packageClause returns "" for a file outside the build, such as a `//go:build ignore` script.
func packageClause(path string) string {
	if matches, err := build.Default.MatchFile(filepath.Split(path)); err == nil && !matches {
		return ""
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly)
	if err != nil {
		return ""
	}
	return file.Name.Name
}

// fromGoGenerate returns the package of the //go:generate line, which speaks for the current folder only.
func fromGoGenerate(dir string) string {
	here, _ := os.Stat(".")
	there, err := os.Stat(dir)
	if err != nil || !os.SameFile(here, there) {
		return ""
	}
	return strings.TrimSuffix(os.Getenv("GOPACKAGE"), "_test")
}

func fromFolderName(dir string) string {
	absolute, _ := filepath.Abs(dir)
	name := strings.ToLower(strings.NewReplacer("-", "", " ", "", ".", "").Replace(filepath.Base(absolute)))
	importable := name != "main" && name != "init" && !strings.HasSuffix(name, "_test")
	if !isPackageName(name) || !importable {
		return ""
	}
	return name
}

func isPackageName(name string) bool { return token.IsIdentifier(name) && name != "_" }
