package lsp

import (
	"errors"
	"io/fs"
	"maps"
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
)

// A document is a file that is open in the editor.
type document struct {
	uri     documentURI // as the editor spells it
	version int
	text    []byte
	project string // the path of its rule set; empty for a PO file that has none
}

// Documents, by their paths, lie over the disk as a rulefiles.Tree.
type documents map[string]*document

func (d documents) IsFolder(path string) (bool, error) {
	if d[path] != nil {
		return false, nil
	}
	return rulefiles.Disk{}.IsFolder(path)
}

func (d documents) List(folder string) (files, folders []string, err error) {
	files, folders, err = rulefiles.Disk{}.List(folder)
	for path := range d {
		if filepath.Dir(path) == folder && !slices.Contains(files, filepath.Base(path)) {
			files = append(files, filepath.Base(path))
		}
	}
	if files != nil && errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	slices.Sort(files)
	return files, folders, err
}

func (d documents) ReadFile(path string) ([]byte, error) {
	if open := d[path]; open != nil {
		return open.text, nil
	}
	return rulefiles.Disk{}.ReadFile(path)
}

func (documents) Real(path string) (string, error) { return rulefiles.Disk{}.Real(path) }

// with returns the documents as they would be if some files had other texts.
func (d documents) with(texts map[string][]byte) documents {
	changed := maps.Clone(d)
	for path, text := range texts {
		changed[path] = &document{text: text}
	}
	return changed
}

// pathOf gives a document that is no file, such as one never saved, a folder of its own that does not exist.
func pathOf(uri documentURI) string {
	parsed, err := url.Parse(string(uri))
	if err != nil || parsed.Scheme != "file" {
		return filepath.Join(string(filepath.Separator), url.QueryEscape(string(uri)), "untitled.rules")
	}
	path := parsed.Path
	if runtime.GOOS == "windows" {
		path = strings.TrimPrefix(path, "/")
		if parsed.Host != "" {
			path = "//" + parsed.Host + parsed.Path
		}
	}
	return filepath.Clean(filepath.FromSlash(path))
}

func (s *server) uriOf(path string) documentURI {
	if open := s.documents[path]; open != nil {
		return open.uri
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return documentURI(uri.String())
}

func (s *server) didOpen(params documentParams) error {
	opened := params.TextDocument
	path := pathOf(opened.URI)
	s.documents[path] = &document{uri: opened.URI, version: opened.Version, text: []byte(opened.Text)}
	s.changed(path)
	return nil
}

func (s *server) didChange(params documentParams) error {
	path, changes := pathOf(params.TextDocument.URI), params.ContentChanges
	open := s.documents[path]
	if open == nil || len(changes) == 0 {
		return nil
	}
	open.version, open.text = params.TextDocument.Version, []byte(changes[len(changes)-1].Text)
	s.changed(path)
	return nil
}

func (s *server) didClose(params documentParams) error {
	path := pathOf(params.TextDocument.URI)
	delete(s.documents, path)
	s.changed(path)
	return nil
}

func (s *server) diskChanged(struct{}) error {
	s.changed("")
	return nil
}
