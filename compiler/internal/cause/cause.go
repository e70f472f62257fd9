// Package cause says what is wrong with one text or one translation, as data:
// a kind and the words that it is about, with no place and in no language. So a
// tool can check an entry that is not in a file yet, and word the result for
// its reader. The English wording is in english.go.
package cause

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/cldr"
)

// A Cause is a diagnostic before it has a place and a wording.
type Cause struct {
	Kind     Kind
	Args     []string // $1, $2, … of the wording: names, figures and quotations, never prose
	Language string   // the tag of $L
	Likely   bool     // not certain, and so only advice
	// Corrected is the whole text as it should be, where that is known.
	Corrected string
}

// New returns a cause of the given kind.
func New(kind Kind, args ...string) *Cause { return &Cause{Kind: kind, Args: args} }

// In names the language that the cause speaks of, and returns the cause.
func (c *Cause) In(tag string) *Cause {
	c.Language = tag
	return c
}

// Code returns the code of the diagnostic.
func (c *Cause) Code() diag.Code { return english[c.Kind].code }

// IsAdvice reports whether the text may be used all the same.
func (c *Cause) IsAdvice() bool { return c.Likely || c.Code().Severity() == diag.Advice }

// At returns the diagnostic in English.
func (c *Cause) At(span diag.Span) diag.Diagnostic {
	pairs := []string{"$L", LanguageName(c.Language)}
	for i, arg := range c.Args {
		pairs = append(pairs, "$"+strconv.Itoa(i+1), arg)
	}
	fill, w := strings.NewReplacer(pairs...).Replace, english[c.Kind]
	return diag.Diagnostic{Code: w.code, Span: span, Message: fill(w.message), Hint: fill(w.hint), OnlyAdvice: c.Likely}
}

// LanguageName returns the English name of a language, or else its tag.
func LanguageName(tag string) string { return cmp.Or(cldr.EnglishName(tag), tag) }

// List makes one argument of several items, of which it keeps the first few.
func List(items []string) string {
	const most = 6
	if len(items) > most {
		return strings.Join(items[:most], ", ") + ", …"
	}
	return strings.Join(items, ", ")
}
