package po

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// The letters that may follow a backslash, and what each stands for.
const (
	escapeLetters = `ntrabfv\"`
	escapedBytes  = "\n\t\r\a\b\f\v\\\""
)

func malformed(message, hint string) *diag.Diagnostic {
	return &diag.Diagnostic{Code: diag.POSyntax, Message: message, Hint: hint}
}

// appendStrings adds the text of one or more quoted strings, which fill the line, to out.
// The diagnostic has no place yet.
func appendStrings(out []byte, line string) ([]byte, *diag.Diagnostic) {
	if !strings.HasPrefix(line, `"`) {
		return out, malformed("the text must stand between straight quotes",
			`write it as "…"; other quotes such as „…“ may be used inside`)
	}
	for i := 1; i < len(line); {
		switch line[i] {
		case '"':
			rest := strings.TrimSpace(line[i+1:])
			if rest == "" {
				return out, nil
			}
			if rest[0] != '"' {
				return out, malformed("the text goes on after its closing quote",
					`write a quote inside the text as \", or use „…“`)
			}
			line, i = rest, 1
		case '\\':
			b, size := unescape(line[i+1:])
			if size == 0 {
				next, _ := utf8.DecodeRuneInString(line[i+1:] + " ")
				return out, malformed(fmt.Sprintf(`a \ before %q has no meaning in a PO file`, next),
					`to show a backslash, write \\`)
			}
			out, i = append(out, b), i+1+size
		default:
			out, i = append(out, line[i]), i+1
		}
	}
	return out, malformed("the closing quote of this text is missing",
		`end the line with "; each line of a long text has quotes of its own`)
}

// unescape reads what follows a backslash. size is 0 where that is no escape.
func unescape(text string) (b byte, size int) {
	if text == "" {
		return 0, 0
	}
	if at := strings.IndexByte(escapeLetters, text[0]); at >= 0 {
		return escapedBytes[at], 1
	}
	start, base := 0, 8
	if text[0] == 'x' {
		start, base = 1, 16
	}
	for end := min(3, len(text)); end > start; end-- {
		if n, err := strconv.ParseUint(text[start:end], base, 8); err == nil {
			return byte(n), end
		}
	}
	return 0, 0
}

func quote(text string) string {
	out := []byte{'"'}
	for _, r := range text {
		switch at := strings.IndexRune(escapedBytes, r); {
		case at >= 0:
			out = append(out, '\\', escapeLetters[at])
		case r < ' ' || r == utf8.RuneError: // which decode would take for damage
			for _, b := range []byte(string(r)) {
				out = fmt.Appendf(out, `\%03o`, b)
			}
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return string(append(out, '"'))
}
