// Package decode turns the bytes of a file into text: UTF-8 in NFC, with "\n"
// ending its lines. What it cannot read for certain it refuses, with one
// diagnostic for the whole file.
package decode

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
	"github.com/rulec-lang/rulec/internal/phrase"
)

const (
	saveAsUTF8 = "save the file as UTF-8: in Notepad, File > Save As > Encoding"
	utf8BOM    = "\xef\xbb\xbf"
)

// Source decodes UTF-8, or UTF-16 with a byte order mark. The source is never
// nil: beside a diagnostic, it holds enough text to show the place.
func Source(name string, data []byte) (*diag.Source, *diag.Diagnostic) {
	source, refusal := fromBytes(name, data)
	if len(data) <= limit.FileBytes && source.Text != string(data) {
		source.Saved = string(data)
	}
	return source, refusal
}

func fromBytes(name string, data []byte) (*diag.Source, *diag.Diagnostic) {
	if len(data) > limit.FileBytes {
		return refuse(name, diag.Limit,
			fmt.Sprintf("the file is larger than the limit of %d MiB", limit.FileBytes>>20),
			"split it into several files; those of one folder share their names")
	}
	if kind := unreadableKind(data); kind != "" {
		return refuse(name, diag.Encoding, "the file is "+kind, saveAsUTF8)
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return fromUTF16(name, data[2:], binary.LittleEndian)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return fromUTF16(name, data[2:], binary.BigEndian)
	case !utf8.Valid(data):
		return refuseLegacy(name, data)
	}
	return fromText(name, string(data))
}

func refuse(name string, code diag.Code, message, hint string) (*diag.Source, *diag.Diagnostic) {
	source := &diag.Source{Name: name}
	return source, &diag.Diagnostic{Code: code, Span: diag.Span{Source: source}, Message: message, Hint: hint}
}

// unreadableKind names what a file is, where its first bytes show that it is no text that we read.
func unreadableKind(data []byte) string {
	head := data[:min(len(data), 256)]
	zeros := bytes.Count(head, []byte{0})
	switch {
	case isDocument(data):
		return "a document or an archive, not plain text"
	case startsWithAny(data, "\xff\xfe\x00\x00", "\x00\x00\xfe\xff"):
		return "in UTF-32, which is not read"
	case startsWithAny(data, "\xff\xfe", "\xfe\xff"), zeros < 2:
		return ""
	case zeros == len(head):
		return "not text: it starts with nothing but zero bytes"
	case zeros*3 > len(head)*2:
		return "probably in UTF-32, which is not read"
	case zeros*3 > len(head):
		return "probably in UTF-16 without a byte order mark, which is not read"
	}
	return ""
}

func isDocument(data []byte) bool {
	return startsWithAny(data, "PK\x03\x04", "\xd0\xcf\x11\xe0", `{\rtf`, "%PDF-")
}

func fromUTF16(name string, data []byte, order binary.ByteOrder) (*diag.Source, *diag.Diagnostic) {
	text := make([]byte, 0, len(data)/2)
	for len(data) >= 2 {
		r, size := rune(order.Uint16(data)), 2
		if utf16.IsSurrogate(r) {
			if len(data) < 4 {
				break
			}
			r, size = utf16.DecodeRune(r, rune(order.Uint16(data[2:]))), 4
			if r == unicode.ReplacementChar {
				break
			}
		}
		text, data = utf8.AppendRune(text, r), data[size:]
	}
	if len(data) == 0 {
		return fromText(name, string(text))
	}
	source := &diag.Source{Name: name, Text: normalize(string(text))}
	return source, &diag.Diagnostic{
		Code:    diag.Encoding,
		Span:    diag.Span{Source: source, Start: len(source.Text), End: len(source.Text)},
		Message: "the file is in UTF-16, but is damaged or cut short here",
		Hint:    saveAsUTF8,
	}
}

func normalize(text string) string {
	text = strings.TrimLeft(text, utf8BOM)
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return norm.NFC.String(strings.ReplaceAll(text, "\r", "\n"))
}

func fromText(name, text string) (*diag.Source, *diag.Diagnostic) {
	source := &diag.Source{Name: name, Text: normalize(text)}
	at := strings.IndexFunc(source.Text, misleads)
	if at < 0 {
		return source, nil
	}
	r, _ := utf8.DecodeRuneInString(source.Text[at:])
	diagnostic := &diag.Diagnostic{
		Code:    diag.Encoding,
		Message: "there is an invisible control character here: " + phrase.Character(r),
		Hint:    "delete it, or type the line again",
	}
	switch r {
	case '\v', '\f', '\u0085', '\u2028', '\u2029':
		diagnostic.Message = "there is a line break here that only some editors show: " + phrase.Character(r)
		diagnostic.Hint = "delete it, and press Enter if the line should end here"
	case unicode.ReplacementChar:
		diagnostic.Message = "a letter was lost here when the file was saved in the wrong encoding"
		diagnostic.Hint = "type the letter again, and " + saveAsUTF8
	}
	if more := countFunc(source.Text[at:], misleads) - 1; more > 0 {
		diagnostic.Notes = []diag.Note{{Message: "the file has " + phrase.Count(more, "more such character")}}
	}
	source.Text = source.Text[:at] + strings.Map(defuse, source.Text[at:])
	diagnostic.Span = diag.Span{Source: source, Start: at, End: at + utf8.RuneLen(unicode.ReplacementChar)}
	return source, diagnostic
}

// misleads reports whether r can make a line look other than it reads, even
// inside a string or a comment, or shows that the text is already damaged.
func misleads(r rune) bool {
	if r < 0x7f {
		return r < ' ' && r != '\n' && r != '\t'
	}
	return r <= 0x9f || '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' || r == unicode.ReplacementChar
}

// defuse keeps such characters from reaching a terminal in a quoted line.
func defuse(r rune) rune {
	if misleads(r) {
		return unicode.ReplacementChar
	}
	return r
}

func countFunc(text string, matches func(rune) bool) (n int) {
	for _, r := range text {
		if matches(r) {
			n++
		}
	}
	return n
}
