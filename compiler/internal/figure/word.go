package figure

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// marks are the signs that count as words. A hyphen only separates.
const marks = "%°+−.;!?\n,:()"

// appendWords appends the words and marks of a text. A full stop before a small letter only shortens a word.
func appendWords(words []string, text string) []string {
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case isInWord(r):
			size = lettersAtStart(text)
			if after, negated := strings.CutPrefix(text[size:], "'t"); negated && !continuesName(after) {
				size += len("'t")
			}
			words = append(words, text[:size])
		case r == '.' && startsSmall(strings.TrimPrefix(text[1:], " ")):
			text = strings.TrimPrefix(text[1:], " ")
			size = lettersAtStart(text)
			words = append(words, text[:size])
		case r != ' ' && strings.ContainsRune(marks, r):
			words = append(words, text[:size])
		}
		text = text[size:]
	}
	return words
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || r >= utf8.RuneSelf && unicode.IsMark(r) }

func lettersAtStart(text string) (size int) {
	return len(text) - len(strings.TrimLeftFunc(text, isInWord))
}

func startsSmall(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(r)
}

// continuesName reports whether a text starts with an ASCII letter, digit or underscore.
func continuesName(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return r < utf8.RuneSelf && (r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r))
}
