package golang

import (
	"fmt"
	doccomment "go/doc/comment"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
)

// clean makes an author's words one line that no Go tool reads as anything else.
func clean(words string) string {
	words = strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~': // most are, and the tests below are slow
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF':
			return -1
		}
		return r
	}, words)
	if strings.Contains(words, "  ") {
		words = strings.Join(strings.Fields(words), " ")
	}
	words = strings.ReplaceAll(strings.TrimSpace(words), "+build", "+ build")
	if strings.HasPrefix(words, "go:") {
		return `"` + words + `"`
	}
	return words
}

// comment always writes its own slashes: jennifer would otherwise choose a
// form from which words can escape.
func comment(words string) *jen.Statement {
	return jen.Comment(strings.TrimSpace("// " + clean(words)))
}

// commented puts a comment at the end of a line, if there is anything to say.
func commented(line *jen.Statement, words string) *jen.Statement {
	if clean(words) == "" {
		return line
	}
	return line.Add(comment(words))
}

// docComment starts a declaration. Empty paragraphs are left out, and a line
// that opens with "- " is an item of a list.
func docComment(paragraphs ...string) *jen.Statement {
	var text strings.Builder
	for _, paragraph := range paragraphs {
		if paragraph == "" {
			continue
		}
		for _, line := range strings.Split(strings.TrimSpace(paragraph), "\n") {
			line = clean(line)
			isItem := strings.HasPrefix(line, "- ")
			for i, part := range wrapped(line) {
				if isItem {
					text.WriteString(strings.Repeat("  ", 1+min(i, 1)))
				}
				text.WriteString(clean(part) + "\n")
			}
		}
		text.WriteString("\n")
	}
	code := jen.Null()
	if formatted := asGofmtHasIt(strings.TrimSuffix(text.String(), "\n")); formatted != "" {
		for _, line := range strings.Split(strings.TrimSuffix(formatted, "\n"), "\n") {
			if line != "" && line[0] != '\t' {
				line = " " + line
			}
			code.Comment("//" + line).Line()
		}
	}
	return code
}

// asGofmtHasIt rewrites the headings, lists and quotation marks of a doc
// comment until gofmt would leave them, which can take more than one pass.
func asGofmtHasIt(text string) string {
	const maxPasses = 4
	var parser doccomment.Parser
	var printer doccomment.Printer
	for range maxPasses {
		formatted := string(printer.Comment(parser.Parse(text)))
		if formatted == text {
			break
		}
		text = formatted
	}
	return text
}

// wrapped breaks a long line between words.
func wrapped(line string) []string {
	const width, tolerated = 100, 130
	if utf8.RuneCountInString(line) <= tolerated {
		return []string{line}
	}
	var lines []string
	length := 0
	for _, word := range strings.Split(line, " ") {
		length += 1 + utf8.RuneCountInString(word)
		if lines == nil || length > width {
			lines, length = append(lines, word), utf8.RuneCountInString(word)
		} else {
			lines[len(lines)-1] += " " + word
		}
	}
	return lines
}

var snakeCase = regexp.MustCompile(`[\pL\pN]+(_[\pL\pN]+)+`)

// linked turns names such as hit_modifier in an author's comment into links to
// their Go. A name without an underscore may be an ordinary word, and stays.
func (g *generator) linked(doc string) string {
	return snakeCase.ReplaceAllStringFunc(doc, func(name string) string {
		if goName := g.goNames[name]; goName != "" {
			return "[" + goName + "]"
		}
		return name
	})
}

// labelOf returns a written label on one line, or "".
func labelOf(h *model.Head) string {
	if h.Label == nil || h.Label.Unnamed {
		return ""
	}
	return clean(h.Label.In(h.Label.Language))
}

// titled returns a name with its label: `hit_modifier (Zásah)`.
func titled(h *model.Head) string { return withLabel(h.Name, h) }

func withLabel(words string, h *model.Head) string {
	if label := labelOf(h); label != "" {
		return fmt.Sprintf("%s (%s)", words, label)
	}
	return words
}
