package lsp

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
)

// A document is a file that is open in the editor.
type document struct {
	uri     documentURI // as the editor spells it
	version int
	text    []byte
	project string // the path of its rule set; empty for a PO file that has none
}

// Documents, by their resolved paths, lie over the disk as a rulefiles.Tree.
type documents map[string]*document

func (d documents) IsFolder(path string) (bool, error) {
	if d[resolve(path)] != nil {
		return false, nil
	}
	return rulefiles.Disk{}.IsFolder(path)
}

func (d documents) List(folder string) (files, folders []string, err error) {
	files, folders, err = rulefiles.Disk{}.List(folder)
	resolved := resolve(folder)
	for path := range d {
		if filepath.Dir(path) == resolved && !slices.Contains(files, filepath.Base(path)) {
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
	if open := d[resolve(path)]; open != nil {
		return open.text, nil
	}
	return rulefiles.Disk{}.ReadFile(path)
}

func (documents) Real(path string) (string, error) { return rulefiles.Disk{}.Real(path) }

// with returns the documents as they would be if some files had other texts.
func (d documents) with(texts map[string][]byte) documents {
	changed := maps.Clone(d)
	for path, text := range texts {
		changed[resolve(path)] = &document{text: text}
	}
	return changed
}

func (s *server) didOpen(params documentParams) error {
	opened := params.TextDocument
	path := pathOf(opened.URI)
	s.documents[path] = &document{uri: opened.URI, version: opened.Version, text: []byte(opened.Text)}
	s.regroup()
	s.changed(path)
	return nil
}

func (s *server) didChange(params documentParams) error {
	path, changes := pathOf(params.TextDocument.URI), params.ContentChanges
	open := s.documents[path]
	if open == nil || len(changes) == 0 {
		return nil
	}
	old := open.text
	open.version, open.text = params.TextDocument.Version, []byte(changes[len(changes)-1].Text)
	if !bytes.Equal(throughHeader(old), throughHeader(open.text)) {
		s.regroup()
	}
	s.changed(path)
	return nil
}

// throughHeader returns all of a text that can decide whether it has a `ruleset` line.
func throughHeader(text []byte) []byte {
	const keyword = "ruleset"
	at := bytes.LastIndex(text, []byte(keyword))
	if at < 0 {
		return nil
	}
	return text[:min(at+len(keyword)+1, len(text))]
}

func (s *server) didClose(params documentParams) error {
	path := pathOf(params.TextDocument.URI)
	delete(s.documents, path)
	s.regroup()
	s.changed(path)
	return nil
}

func (s *server) diskChanged(json.RawMessage) error {
	s.regroup()
	s.changed("")
	return nil
}
