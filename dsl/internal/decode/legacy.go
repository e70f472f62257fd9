package decode

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// refuseLegacy reports the first byte that is not UTF-8, and the encoding that it suggests.
func refuseLegacy(name string, data []byte) (*diag.Source, *diag.Diagnostic) {
	at := 0
	for {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size == 1 {
			break
		}
		at += size
	}
	rest := data[at:min(len(data), at+1<<16)]
	likely, table := likelyEncoding(rest)
	if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
		rest = rest[:end]
	}
	before := strings.Map(defuse, normalize(string(data[:at])))
	after := strings.Map(defuse, fromCodePage(rest, table))
	source := &diag.Source{Name: name, Text: before + after}
	_, size := utf8.DecodeRuneInString(after)
	return source, &diag.Diagnostic{
		Code:    diag.Encoding,
		Span:    diag.Span{Source: source, Start: len(before), End: len(before) + size},
		Message: fmt.Sprintf("line %d is not UTF-8: the file is probably in %s", 1+strings.Count(before, "\n"), likely),
		Hint:    saveAsUTF8,
	}
}

// likelyEncoding is for a message alone; no text is ever read by this guess.
func likelyEncoding(data []byte) (string, *charmap.Charmap) {
	// These bytes are č ě ř š ž ů ť ň ď ý and their capitals in Windows-1250, and rare in Windows-1252.
	const czech = "\xe8\xec\xf8\x9a\x9e\xf9\x9d\xf2\xef\xfd\xc8\xcc\xd8\x8a\x8e\xd9\x8d\xd2\xcf\xdd"
	for _, b := range data {
		if strings.IndexByte(czech, b) >= 0 {
			return "Windows-1250 (Central European)", charmap.Windows1250
		}
	}
	return "Windows-1252 (Western European) or Windows-1250", charmap.Windows1252
}

func fromCodePage(data []byte, table *charmap.Charmap) string {
	var text strings.Builder
	for _, b := range data {
		text.WriteRune(table.DecodeByte(b))
	}
	return text.String()
}
