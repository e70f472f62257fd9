// Package rulefiles finds and reads the files of rule sets.
package rulefiles

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
	"github.com/rulec-lang/rulec/compiler"
)

// A Set holds the files of one rule set, each named by its path.
type Set struct {
	Path         string // the folder or file, as the user named it
	LocaleFolder string // it need not exist
	Rules        []compiler.File
	Locales      []compiler.File
	// LeftOut names the rule files that belong with a single file but were not asked for.
	LeftOut []string
	// Bases are the rule sets that it uses, directly or not. Their own Bases are left empty.
	Bases []*Set

	tree    Tree
	id      string // of a base: where it really lies
	prefix  string
	targets map[use]target
}

// Prefix puts a word before the name of each file, to tell it from its namesake in another version.
func (s *Set) Prefix(word string) {
	s.prefix = word
	for _, base := range s.Bases {
		base.Prefix(word)
	}
	for _, files := range [][]compiler.File{s.Rules, s.Locales} {
		for i := range files {
			files[i].Name = word + files[i].Name
		}
	}
}

// Read reads the rule set in a folder, or in a single file, with its translations
// and the rule sets that it uses. Where there is none the error is fs.ErrNotExist.
func Read(tree Tree, path string) (*Set, error) {
	set, err := read(tree, path)
	if err == nil {
		set.readBases()
	}
	return set, err
}

func read(tree Tree, path string) (*Set, error) {
	rules, err := ReadRules(tree, path)
	if err != nil {
		return nil, err
	}
	set := &Set{Path: path, Rules: rules, tree: tree}
	folder := path
	if single := rules[0].Name == path; single {
		folder = filepath.Dir(path)
		if set.LeftOut, err = otherParts(tree, rules[0]); err != nil {
			return nil, err
		}
	}

	set.LocaleFolder = localeFolder(tree, folder)
	set.Locales, err = readLocales(tree, set.LocaleFolder)
	if err != nil {
		return nil, err
	}
	return set, nil
}

// ReadRules reads the rule files of a folder, or the one file named. It returns at least one.
func ReadRules(tree Tree, path string) ([]compiler.File, error) {
	if _, ok := Pattern(path); ok {
		return nil, fmt.Errorf("%s stands for several rule sets, and this takes one: name its folder", path)
	}
	if path == "" {
		return nil, errors.New("the path is empty: name a rule set's folder or file")
	}
	if isFolder, _ := tree.IsFolder(path); isFolder {
		files, _, err := tree.List(path)
		if err != nil {
			return nil, oserr.Cannot("read", path, err)
		}
		if names := withExtension(files, ruleExtension); len(names) > 0 {
			return readAll(tree, path, names)
		}
		return nil, noRules(tree, path, files)
	}
	if IsLocale(path) {
		return nil, fmt.Errorf("%s is a translation, which is read with its rules\nName the rule set's folder: %s",
			path, filepath.Join(filepath.Dir(path), ".."))
	}
	data, err := tree.ReadFile(path)
	if err != nil {
		return nil, oserr.Cannot("read", path, err)
	}
	return []compiler.File{{Name: path, Data: data}}, nil
}

func readAll(tree Tree, folder string, names []string) ([]compiler.File, error) {
	files := make([]compiler.File, len(names))
	for i, name := range names {
		path := filepath.Join(folder, name)
		data, err := tree.ReadFile(path)
		if err != nil {
			return nil, oserr.Cannot("read", path, err)
		}
		files[i] = compiler.File{Name: path, Data: data}
	}
	return files, nil
}

// otherParts looks at the folder of a file that was named alone. Where exactly
// one file has a `ruleset` line, they all form one rule set: it returns the
// others if that file was named, and an error if it was not.
func otherParts(tree Tree, file compiler.File) ([]string, error) {
	folder := filepath.Dir(file.Name)
	files, _, _ := tree.List(folder)
	named := hasHeader(file.Data)
	var parts []string
	headers := 0
	for _, name := range withExtension(files, ruleExtension) {
		if name == filepath.Base(file.Name) {
			continue
		}
		switch data, err := tree.ReadFile(filepath.Join(folder, name)); {
		case err != nil: // not asked for, so no error
		case !hasHeader(data):
			parts = append(parts, name)
		case named:
			return nil, nil
		default:
			headers++
		}
	}
	if named {
		return parts, nil
	}
	if headers == 1 {
		return nil, fmt.Errorf("%s is one file of a larger rule set\nName its folder: %s", file.Name, folder)
	}
	return nil, nil
}

var headerLine = regexp.MustCompile(`(?:^|[\r\n])[^\w#\r\n]*ruleset\b`)

// hasHeader guesses without parsing, since the file may be huge or broken and
// only a hint hangs on it. Without its zero bytes, UTF-16 reads as ASCII.
func hasHeader(data []byte) bool {
	start := bytes.ReplaceAll(data[:min(len(data), 1<<16)], []byte{0}, nil)
	return bytes.Contains(start, []byte("ruleset")) && headerLine.Match(start)
}

// IsLocale reports whether a path names a PO file.
func IsLocale(path string) bool { return strings.EqualFold(filepath.Ext(path), localeExtension) }

// SetOf returns the path of the rule set that a rule file or a PO file belongs to, or "" where there is none.
// That is the folder, unless several of its files have a `ruleset` line.
func SetOf(tree Tree, file string) string {
	folder := filepath.Dir(file)
	if IsLocale(file) {
		folder = filepath.Dir(folder)
		if localeFolder(tree, folder) != filepath.Dir(file) {
			return ""
		}
	}
	files, _, _ := tree.List(folder)
	names := withExtension(files, ruleExtension)
	var withHeader []string
	for _, name := range names {
		if data, _ := tree.ReadFile(filepath.Join(folder, name)); hasHeader(data) {
			withHeader = append(withHeader, filepath.Join(folder, name))
		}
	}
	isFolder, _ := tree.IsFolder(folder)
	switch {
	case IsLocale(file) && names == nil:
		return ""
	case IsLocale(file) && len(withHeader) > 1:
		return withHeader[0]
	case !IsLocale(file) && (len(withHeader) > 1 || !isFolder || !slices.Contains(names, filepath.Base(file))):
		return file
	}
	return folder
}
