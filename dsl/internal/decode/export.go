package decode

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/limit"
)

// A CodePage is a one-byte encoding; nil stands for Unicode.
type CodePage = *charmap.Charmap

// LookUp finds an encoding by any of its usual names.
func LookUp(name string) (page CodePage, ok bool) {
	bare := strings.NewReplacer("-", "", "_", "", " ", "", "windows", "", "win", "", "cp", "")
	switch bare.Replace(strings.ToLower(name)) {
	case "1250":
		return charmap.Windows1250, true
	case "1252":
		return charmap.Windows1252, true
	case "", "utf8", "utf16", "utf16le", "utf16be":
		return nil, true
	}
	return nil, false
}

// IsUnicode reports whether data shows by itself that it is UTF-8 or UTF-16.
func IsUnicode(data []byte) bool {
	return utf8.Valid(data) || startsWithAny(data, utf8BOM, "\xff\xfe", "\xfe\xff")
}

func startsWithAny(data []byte, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) })
}

// Export decodes what a spreadsheet or a word processor saved. The code page
// is used only for data that is not Unicode, and is never guessed.
func Export(name string, data []byte, page CodePage) (*diag.Source, *diag.Diagnostic) {
	const saveAs = "open it in Excel or LibreOffice, and save it as .xlsx or .ods, or choose " +
		"File > Save As > CSV UTF-8; from Word, first paste the table into a spreadsheet"
	head := bytes.ToLower(bytes.TrimLeft(data[:min(len(data), 512)], utf8BOM+" \t\r\n"))
	isPage := bytes.Contains(head, []byte("<html")) || bytes.Contains(head, []byte("<!doctype html"))
	switch {
	case isDocument(data), startsWithAny(head, "<?xml") && !isPage:
		return refuse(name, diag.Encoding, "this is a workbook or a document in a form that is not read", saveAs)
	case len(data) > limit.FileBytes:
		source, refusal := Source(name, data)
		refusal.Hint = "split the table, and import each part"
		return source, refusal
	case IsUnicode(data) || unreadableKind(data) != "":
		return Source(name, data)
	case page != nil:
		return fromText(name, fromCodePage(data, page))
	}
	source, refusal := refuseLegacy(name, data)
	refusal.Hint = "add `--encoding windows-1250` if it was saved on a Czech or other Central European Windows, " +
		"or `--encoding windows-1252` on a German or English one; or save it as CSV UTF-8"
	return source, refusal
}
