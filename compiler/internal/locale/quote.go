package locale

import (
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const maxQuoted = 160 // runes

// quoted returns somebody's words for a one-line message.
func quoted(text string) string { return `"` + shortened(text) + `"` }

func shortened(text string) string {
	if runes := []rune(text); len(runes) > maxQuoted {
		text = string(runes[:maxQuoted]) + "…"
	}
	return oneLine(text)
}

// entryName names an entry by what Poedit shows and finds, which is not its line: the source text and the context.
func entryName(t *model.Text) string {
	return `"` + phrase.Shorten(t.Source) + `" (` + oneLine(t.Key) + ")"
}

// oneLine turns line breaks and control characters into single spaces.
func oneLine(text string) string {
	isBreak := func(r rune) bool { return r == ' ' || r == '\ufffd' || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(text, isBreak), " ")
}

// describeChange names the words between the first and the last that differ.
func describeChange(old, new string) string {
	was, now := strings.Fields(old), strings.Fields(new)
	for len(was) > 0 && len(now) > 0 && was[0] == now[0] {
		was, now = was[1:], now[1:]
	}
	for len(was) > 0 && len(now) > 0 && was[len(was)-1] == now[len(now)-1] {
		was, now = was[:len(was)-1], now[:len(now)-1]
	}
	removed, added := quoted(strings.Join(was, " ")), quoted(strings.Join(now, " "))
	switch {
	case len(was) == 0 && len(now) == 0:
		return "only its spacing differs"
	case len(was) == 0:
		return added + " was added"
	case len(now) == 0:
		return removed + " was removed"
	}
	return removed + " became " + added
}
