// Package cause says what is wrong with one text or one translation, as data:
// a kind and the words that it is about, with no place and in no language. So a
// tool can check an entry that is not in a file yet, and word the result for
// its reader. Each wording has a file: english.go, czech.go, german.go.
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
	message, hint := c.Words("en")
	return diag.Diagnostic{Code: c.Code(), Span: span, Message: message, Hint: hint, OnlyAdvice: c.Likely}
}

// A sentence is a wording in another language than English.
type sentence struct{ message, hint string }

var translations = map[string]*[kindCount]sentence{"cs": &czech, "de": &german}

// Words returns the message and the hint for a reader of Czech or German, and for any other in English.
func (c *Cause) Words(reader string) (message, hint string) {
	w := sentence{english[c.Kind].message, english[c.Kind].hint}
	if translated := translations[reader]; translated != nil {
		w = translated[c.Kind]
	}
	pairs := []string{"$L", LanguageName(c.Language)}
	for i, arg := range c.Args {
		pairs = append(pairs, "$"+strconv.Itoa(i+1), arg)
	}
	fill := strings.NewReplacer(pairs...).Replace
	return fill(w.message), fill(w.hint)
}

// Waiver returns the comment that the hint offers for where the words are meant as they are, or "".
func (c *Cause) Waiver() string {
	if !strings.Contains(english[c.Kind].hint, ignoreHint) {
		return ""
	}
	_, hint := c.Words("en")
	_, ignored, _ := strings.Cut(hint, ignoreHint)
	return "rulec: ignore " + ignored[:strings.LastIndexByte(ignored, '`')]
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
