package po

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
)

const (
	maxFileSize = 16 << 20
	maxLines    = 1_000_000 // each takes far more memory than its bytes
)

var (
	charsetField = regexp.MustCompile(`(?i)Content-Type:[^\n]*?charset=\s*([\w.:-]+)`)
	lineEnds     = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

const utf16Name = "UTF-16"

const saveAsUTF8 = "save the file as UTF-8 (in Poedit: Translation, Properties, Charset)"

// decode returns a file that has only its Source.
func decode(name string, data []byte) (*File, *diag.Diagnostic) {
	const shorten = "remove its obsolete entries, or split the rule set"
	refuse := func(code diag.Code, message, hint string) (*File, *diag.Diagnostic) {
		file := diag.Span{Source: &diag.Source{Name: name}}
		return nil, &diag.Diagnostic{Code: code, Span: file, Message: message, Hint: hint}
	}
	if len(data) > maxFileSize {
		return refuse(diag.Limit, "this file is larger than 16 MiB", shorten)
	}
	charset, charsetName := charsetOf(data)
	saved, legacy := data, charset != nil && charsetName != utf16Name
	if charset != nil {
		if decoded, err := charset.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	if legacy { // a Source knows only Unicode; this keeps at least its lines and columns true
		saved = data
	}
	if bytes.IndexByte(data, 0) >= 0 {
		const notText = "this is not a text file: it may be a compiled .mo file, or UTF-16 without a byte order mark"
		return refuse(diag.Encoding, notText, saveAsUTF8)
	}
	text := strings.TrimLeft(string(data), "\ufeff")
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	if strings.Count(text, "\n") > maxLines {
		return refuse(diag.Limit, "this file has more than 1,000,000 lines", shorten)
	}
	source := &diag.Source{Name: name, Text: norm.NFC.String(strings.ToValidUTF8(text, "\ufffd"))}
	if source.Text != string(saved) {
		source.Saved = string(saved)
	}
	// U+FFFD that was in the file before is a letter lost by an earlier wrong conversion.
	if at := strings.Index(source.Text, "\ufffd"); at >= 0 {
		return nil, &diag.Diagnostic{
			Code:    diag.Encoding,
			Span:    diag.Span{Source: source, Start: at, End: at + len("\ufffd")},
			Message: fmt.Sprintf("this letter cannot be read as %s", charsetName),
			Hint:    saveAsUTF8 + ", or name its real encoding in the header, such as charset=windows-1250",
		}
	}
	return &File{Source: source, legacyCharset: legacy}, nil
}

// charsetOf returns the encoding of a file, or nil for UTF-8. Valid UTF-8 wins
// over the header, which a text editor does not update when it saves.
func charsetOf(data []byte) (encoding.Encoding, string) {
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM), utf16Name
	}
	if utf8.Valid(data) {
		return nil, "UTF-8"
	}
	if field := charsetField.FindSubmatch(data); field != nil {
		name := string(field[1])
		if charset := charsetNamed(strings.ToLower(name)); charset != nil {
			return charset, name
		}
	}
	return nil, "UTF-8"
}

// codePages holds gettext's names for charsets that the indexes know by others.
var codePages = map[string]string{"cp874": "windows-874", "cp932": "shift_jis", "cp949": "euc-kr", "cp950": "big5"}

func charsetNamed(name string) encoding.Encoding {
	if strings.Contains(name, "ascii") { // which the index reads as Windows-1252: a guess
		return nil
	}
	if charset, err := htmlindex.Get(cmp.Or(codePages[name], name)); err == nil {
		return charset
	}
	charset, _ := ianaindex.IANA.Encoding(name) // has the code pages of DOS
	return charset
}
