package message

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// A Placeholder is a name in the braces of a text, at its place in a rule file.
type Placeholder struct {
	Name string
	Span diag.Span // of the name alone
	Of   string    // in a branch of a select: the input that the name is a choice of
}

// Placeholders returns those of a text, in order. literal is the string that
// the text was written as, with its quotes. A broken text has those before the break.
func Placeholders(text string, literal diag.Span) []Placeholder {
	return slices.DeleteFunc(placed(text, literal), func(p Placeholder) bool { return p.Of != "" })
}

// Choices does as Placeholders for the names of the branches of each select, but for `other`.
func Choices(text string, literal diag.Span) []Placeholder {
	return slices.DeleteFunc(placed(text, literal), func(p Placeholder) bool { return p.Of == "" })
}

func placed(text string, literal diag.Span) []Placeholder {
	if !strings.Contains(text, "{") {
		return nil
	}
	p := parser{rest: text}
	p.message("", 0)
	written := literal.Text()
	_, at := utf8.DecodeRuneInString(written)
	var placeholders []Placeholder
	done := 0
	for _, name := range p.names {
		for ; done < len(text)-name.fromEnd && at < len(written); done, at = done+1, at+1 {
			if written[at] == '\\' { // each escape stands for one byte
				at++
			}
		}
		if name.word != "" && at < len(written) && strings.HasPrefix(written[at:], name.word) {
			start := literal.Start + at
			span := diag.Span{Source: literal.Source, Start: start, End: start + len(name.word)}
			placeholders = append(placeholders, Placeholder{name.word, span, name.input})
		}
	}
	return placeholders
}

// Rename returns a text with other names in its placeholders. A broken text stays as it is.
func Rename(text string, rename func(name string) string) string {
	return RenameWithChoices(text, rename, func(_, choice string) string { return choice })
}

// RenameWithChoices does as Rename, and renames the branches of each select too.
func RenameWithChoices(text string, rename func(name string) string, choose func(input, choice string) string) string {
	p := parser{rest: text}
	if _, broken := p.message("", 0); broken != nil || p.rest != "" {
		return text
	}
	var out strings.Builder
	done := 0
	for _, name := range p.names {
		start := len(text) - name.fromEnd
		out.WriteString(text[done:start])
		if name.input == "" {
			out.WriteString(rename(name.word))
		} else {
			out.WriteString(choose(name.input, name.word))
		}
		done = start + len(name.word)
	}
	return out.String() + text[done:]
}
