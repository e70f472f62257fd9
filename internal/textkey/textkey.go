// Package textkey knows the keys under which a generated package finds its
// texts. Programs store them, so the generator and diff must agree on them.
//
// The key of a text in a row holds the row's cells as they are written. So
// that it outlives a respelling, the usual other spellings are taken too.
package textkey

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

// An Entry is a text under one key. A label that a field or input takes from
// its type has an entry under the key of each.
type Entry struct {
	Key  string
	Text *model.Text
	// Spellings holds, for each part of a row's key (the table, each cell, the
	// rest), the ways to write it. It is nil where there is only the key itself.
	Spellings [][]string
}

// Entries returns every key of a rule set, sorted.
func Entries(rs *model.RuleSet) []Entry {
	spellings := rowSpellings(rs)
	var entries []Entry
	for _, text := range rs.Texts {
		entries = append(entries, Entry{text.Key, text, spellings[text]})
	}
	for _, decl := range rs.Decls {
		for _, v := range varsOf(decl) {
			entries = append(entries, Entry{Key: decl.Heading().Name + "." + v.Name, Text: v.Label})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return strings.Compare(a.Key, b.Key) })
	return slices.CompactFunc(entries, func(a, b Entry) bool { return a.Key == b.Key })
}

func varsOf(decl model.Decl) []*model.Var {
	if record, ok := decl.(*model.RecordDecl); ok {
		return record.Fields
	}
	if f, ok := decl.(*model.Func); ok {
		return f.Params
	}
	return nil
}

// An Index finds what the generated ParseText finds.
type Index struct {
	exact map[string]*model.Text
	rows  map[[2]string][]Entry // by the table, and each spelling of the first cell
}

// NewIndex returns the index of a rule set.
func NewIndex(rs *model.RuleSet) *Index {
	index := &Index{exact: map[string]*model.Text{}, rows: map[[2]string][]Entry{}}
	for _, entry := range Entries(rs) {
		index.exact[entry.Key] = entry.Text
		if entry.Spellings == nil {
			continue
		}
		for _, cell := range entry.Spellings[1] {
			start := [2]string{entry.Spellings[0][0], cell}
			index.rows[start] = append(index.rows[start], entry)
		}
	}
	return index
}

// Lookup returns the text that a key stands for, or nil.
func (index *Index) Lookup(key string) *model.Text {
	if text := index.exact[key]; text != nil {
		return text
	}
	parts := split(key)
	if parts == nil {
		return nil
	}
	for _, entry := range index.rows[[2]string(parts)] {
		if slices.EqualFunc(entry.Spellings, parts, slices.Contains) {
			return entry.Text
		}
	}
	return nil
}

// split cuts `t[1..3|head].note` into the table, each cell and the rest. It returns nil for a key without brackets.
func split(key string) []string {
	open, end := strings.Index(key, "["), strings.LastIndex(key, "]")
	if open < 0 || end < open {
		return nil
	}
	return strings.Split(key[:open]+"|"+key[open+1:end]+"|"+key[end+1:], "|")
}
