package golang

import (
	"cmp"
	"go/doc"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/support"
)

// packageNames hands out unexported names. No local name is ever that of a
// package-level declaration, whichever is asked for first, so nothing is hidden.
type packageNames struct {
	globals, everyLocal map[string]bool
	numbers             numbering
}

func newPackageNames() *packageNames {
	n := &packageNames{globals: map[string]bool{}, everyLocal: map[string]bool{}, numbers: numbering{}}
	fixed := []string{
		"slices", "init", "main", "setFlags", "maxDiceTerms",
		"textTable", "languageTags", "languageNames", "rowSpellings", "dieLetters", "vocabularies", "typeOfField",
	}
	for _, name := range append(support.Names(), fixed...) {
		n.globals[name] = true
	}
	return n
}

func (n *packageNames) global(hint string) string {
	name := n.numbers.free(hint, func(name string) bool { return n.globals[name] || n.everyLocal[name] })
	n.globals[name] = true
	return name
}

// localNames hands out the names of one function.
type localNames struct {
	pkg     *packageNames
	taken   map[string]bool
	numbers numbering
}

func (n *localNames) local(hint string) string {
	name := n.numbers.free(hint, func(name string) bool { return n.taken[name] || n.pkg.globals[name] })
	n.taken[name], n.pkg.everyLocal[name] = true, true
	return name
}

// numbering holds the last number that was put after each hint.
type numbering map[string]int

func (numbers numbering) free(hint string, taken func(string) bool) string {
	if token.IsKeyword(hint) || doc.IsPredeclared(hint) {
		hint += "_"
	}
	name := hint
	for taken(name) {
		numbers[hint] = max(numbers[hint], 1) + 1
		name = hint + strconv.Itoa(numbers[hint])
	}
	return name
}

// stemOf returns the Go name of a declaration, and for a private one what it would be.
func stemOf(h *model.Head) string { return cmp.Or(h.GoName, wordsOf(h.Name)) }

// lowerFirst makes a Go name unexported.
func lowerFirst(name string) string {
	initial, size := utf8.DecodeRuneInString(name)
	initial = unicode.ToLower(initial)
	if !unicode.IsLetter(initial) || unicode.IsUpper(initial) {
		return "x" + name
	}
	return string(initial) + name[size:]
}

// wordsOf joins the letters and digits of any text into the tail of a Go name.
func wordsOf(text string) string {
	const maxWords = 6
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	var name strings.Builder
	for _, word := range words[:min(len(words), maxWords)] {
		initial, size := utf8.DecodeRuneInString(word)
		name.WriteRune(unicode.ToUpper(initial))
		name.WriteString(word[size:])
	}
	return name.String()
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
