package dsl_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A marker is a comment under the guilty line: `#   ^ code: part of the message => part of the hint`.
// `#<<` points at the first column.
var marker = regexp.MustCompile(`^#( *\^|<<) ([a-z-]+): ?(.*?)(?: ?=> (.*))?$`)

func describe(d diag.Diagnostic) string {
	line, column := d.Span.Position()
	return fmt.Sprintf("%d:%d: %s: %s => %s", line, column, d.Code, d.Message, d.Hint)
}

func TestErrorsStandWhereMarked(t *testing.T) {
	for _, path := range glob(t, "testdata/errors/*.rules") {
		text := read(t, path)
		_, diagnostics := dsl.Parse(path, []byte(text))
		byLine := map[int]diag.Diagnostic{}
		for _, d := range diagnostics {
			line, _ := d.Span.Position()
			if _, twice := byLine[line]; twice || d.Hint == "" {
				t.Errorf("%s:%s: is the second on its line, or has no hint", path, describe(d))
			}
			byLine[line] = d
		}
		for above, line := range strings.Split(text, "\n") {
			want := marker.FindStringSubmatch(line)
			if want == nil {
				continue
			}
			got := byLine[above]
			delete(byLine, above)
			_, column := got.Span.Position()
			if column != max(1, strings.IndexByte(want[1], '^')+2) || string(got.Code) != want[2] ||
				!strings.Contains(got.Message, want[3]) || !strings.Contains(got.Hint, want[4]) {
				t.Errorf("%s:%d: want %s\ngot %s", path, above, line, describe(got))
			}
		}
		for _, d := range byLine {
			t.Errorf("%s:%s: is not marked", path, describe(d))
		}
	}
}

// wantOne fails unless there is exactly one diagnostic, whose description holds each of parts.
func wantOne(t *testing.T, diagnostics []diag.Diagnostic, parts ...string) {
	t.Helper()
	if len(diagnostics) != 1 {
		t.Fatalf("got %d diagnostics, want one: %v", len(diagnostics), diagnostics[:min(3, len(diagnostics))])
	}
	for _, part := range parts {
		if got := describe(diagnostics[0]); !strings.Contains(got, part) {
			t.Errorf("got %s\nwant %q in it", got, part)
		}
	}
}

func wide(text string, pattern string) string {
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		out.WriteString(strings.NewReplacer("L", string([]byte{byte(unit)}), "H", string([]byte{byte(unit >> 8)})).Replace(pattern))
	}
	return out.String()
}

func TestEncodingsThatAreRefused(t *testing.T) {
	const text = "const a = 1\nconst b = 2\n"
	for name, c := range map[string]struct{ data, want string }{
		"Windows-1250":     {text + "# t\xec\x9ek\xfd\n# \xf8\n", "3:4: encoding: line 3 is not UTF-8: the file is probably in Windows-1250"},
		"Windows-1252":     {"#\r# St\xe4rke", "2:5: encoding: line 2 is not UTF-8: the file is probably in Windows-1252"},
		"UTF-16LE, no BOM": {wide(text, "LH"), "UTF-16 without a byte order mark"},
		"UTF-16BE, no BOM": {wide(text, "HL"), "UTF-16 without a byte order mark"},
		"UTF-16 cut short": {wide("\ufeff"+text, "LH") + "c", "3:1: encoding: the file is in UTF-16, but is damaged"},
		"lone surrogate":   {"\xff\xfe#\x00\x00\xd8a\x00", "damaged"},
		"UTF-32":           {wide("\ufeff"+text, "LH\x00\x00"), "UTF-32"},
		"UTF-32, no BOM":   {wide(text, "\x00\x00HL"), "UTF-32"},
		"Word":             {"PK\x03\x04\x14\x00", "a document"},
		"NUL":              {text + "\x00", "3:1: encoding: there is an invisible control character here: U+0000"},
		"escape":           {"const a = \"\x1b[2J\"", "U+001B"},
		"bidi override":    {"# a \u202e b \u2066", "1:5: encoding: there is an invisible control character here: U+202E right-to-left override"},
		"line separator":   {"# hidden\u2028const a = 1", "only some editors show"},
		"lost letter":      {"const a = \"t\ufffdk\"", "a letter was lost"},
	} {
		t.Run(name, func(t *testing.T) {
			file, diagnostics := dsl.Parse("test.rules", []byte(c.data))
			wantOne(t, diagnostics, " encoding: ", c.want)
			if !file.Unread || strings.ContainsAny(file.Source.Text, "\x00\x1b\u202e\u2066") {
				t.Errorf("Unread is %v, and the text to quote is %q", file.Unread, file.Source.Text)
			}
		})
	}
}

func TestBigEndianAndOldMacLineEnds(t *testing.T) {
	wantFormat(t, wide("\ufeffconst a = \"🎲\"\rconst b = 2", "HL"), "const a = \"🎲\"\nconst b = 2\n")
}
