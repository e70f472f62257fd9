package importer

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
)

// endWords head the lower and the upper end of a band, alone or as in `Range from`.
var endWords = map[string]string{"from": "to", "min": "max", "od": "do", "von": "bis", "ab": "bis"}

var endWord = lazy.Regexp(`(?i)(?:^|[ (])(from|to|min|max|od|do|von|ab|bis)\.?(?:$|[ )])`)

// cutEndWord returns the word for an end in a header, and the header without it.
func cutEndWord(header string) (word, rest string) {
	at := endWord().FindStringSubmatchIndex(header)
	if at == nil {
		return "", header
	}
	return strings.ToLower(header[at[2]:at[3]]), strings.TrimSpace(header[:at[0]] + " " + header[at[1]:])
}

// joinEnds puts the bands of two columns such as `From` and `To` into the first,
// and reports whether they are such columns. An empty end or a dash is open.
func (im *importer) joinEnds(low, high *column) bool {
	lowWord, subject := cutEndWord(low.header.Text)
	highWord, highSubject := cutEndWord(high.header.Text)
	if lowWord == "" || endWords[lowWord] != highWord || highSubject != "" && highSubject != subject {
		return false
	}
	isOpen := func(text string) bool { return strings.Trim(printed.Simplify(text), "-+∞") == "" }
	isEnd := func(text string) bool {
		_, ok, refusal := im.scratch().Number(printed.Simplify(text))
		return isOpen(text) || (ok || refusal != nil) && !printed.IsDate(text)
	}
	bands := make([]string, len(low.cells))
	for i := range bands {
		switch from, to := low.cells[i].Text, high.cells[i].Text; {
		case !isEnd(from), !isEnd(to):
			return false // such as the places of a journey, or a band that became a date
		case isOpen(from) && isOpen(to), from == to:
			bands[i] = from
		case isOpen(from):
			bands[i] = "≤ " + to
		case isOpen(to):
			bands[i] = "≥ " + from
		default:
			bands[i] = from + ".." + to
		}
	}
	const format = "%s and %s are the ends of one band, both included; `--conditions` keeps them apart"
	im.assume(format, low.called(), high.called())
	for i, band := range bands {
		low.cells[i].Text, low.cells[i].Stored = band, low.cells[i].Stored || high.cells[i].Stored
	}
	low.header.Text = subject
	return true
}
