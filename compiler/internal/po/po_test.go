package po

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/diag"
)

const everything = `# Czech, by the club
#, fuzzy
msgid ""
msgstr ""
"Language: cs\n"
"Content-Type: text/plain; charset=UTF-8\n"
"X-Generator: Poedit 3.4\n"

# ask the referee
#
#   indented
#. a member
#: combat.rules
#, fuzzy, max-length:20
#| msgctxt "Location.throat"
#| msgid "Throat"
msgctxt "Location.neck"
msgid "Neck"
msgstr "Šíje \"krk\" \\ \t"

msgid "turn"
msgid_plural "turns"
msgstr[0] "tah"
msgstr[1] ""
"dva\n"
"řádky"

# kept
#, fuzzy
#~| msgid "Leg"
#~ msgctxt "Location.leg"
#~ msgid "Legs"
#~ msgstr ""
#~ "Nohy\n"
#~ "obě"

# the end
`

var everythingEntries = []*Entry{
	{
		Comments: []string{"ask the referee", "", "  indented"}, Extracted: []string{"a member"}, References: []string{"combat.rules"},
		Flags: []string{"fuzzy", "max-length:20"}, Previous: Original{Context: "Location.throat", ID: "Throat"},
		Original: Original{Context: "Location.neck", ID: "Neck"}, Strings: []string{"Šíje \"krk\" \\ \t"},
	},
	{Original: Original{ID: "turn", Plural: "turns"}, Strings: []string{"tah", "dva\nřádky"}},
	{
		Comments: []string{"kept"}, Flags: []string{"fuzzy"}, Previous: Original{ID: "Leg"},
		Original: Original{Context: "Location.leg", ID: "Legs"}, Strings: []string{"Nohy\nobě"}, Obsolete: true,
	},
}

var withoutPlaces = cmp.Options{cmpopts.IgnoreTypes(diag.Span{}, &diag.Source{}), cmpopts.IgnoreUnexported(Entry{}, File{})}

func read(t *testing.T, data string) *File {
	t.Helper()
	f, found := Read("cs.po", []byte(data))
	if f == nil {
		t.Fatalf("%s: %s", found[0].Span.Text(), found[0].Message)
	}
	return f
}

func TestWritingGivesBackWhatWasRead(t *testing.T) {
	if diff := cmp.Diff(everything, string(read(t, everything).Bytes())); diff != "" {
		t.Error(diff)
	}
}

func TestReadsFilesAsEditorsSaveThem(t *testing.T) {
	encoded := func(e encoding.Encoding, charset string) string {
		data, err := e.NewEncoder().String(strings.Replace(everything, "UTF-8", charset, 1))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(everything) }
	for name, data := range map[string]string{
		"plain":            everything,
		"BOM":              "\ufeff" + everything,
		"CRLF":             replaced("\n", "\r\n"),
		"CR":               replaced("\n", "\r"),
		"no blank lines":   replaced("\n\n", "\n"),
		"padded":           replaced("\n", " \t\n\u00a0 "),
		"wrapped":          replaced(`"Neck"`, "\"\"\n\"Ne\" \"c\"\n\"k\""),
		"wrapped accent":   replaced("Šíje", "S\"\n\"\u030cíje"),
		"escaped bytes":    replaced("Šíje", `\305\xa0íje`),
		"decomposed":       norm.NFD.String(everything),
		"Windows-1250":     encoded(charmap.Windows1250, "CP1250"),
		"Latin-2":          encoded(charmap.ISO8859_2, "iso-8859-2"),
		"DOS":              encoded(charmap.CodePage852, "CP852"),
		"outdated charset": replaced("UTF-8", "windows-1250"),
		"UTF-16LE":         encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-8"),
		"UTF-16BE":         encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-16"),
	} {
		t.Run(name, func(t *testing.T) {
			f := read(t, data)
			if diff := cmp.Diff(everythingEntries, f.Entries, withoutPlaces); diff != "" {
				t.Error(diff)
			}
			if language, _ := f.Field("language"); language != "cs" {
				t.Errorf("the language is %q", language)
			}
			if line, _ := f.Entries[0].StringSpan.Position(); !strings.Contains(f.Source.Line(line), "msgstr \"") {
				t.Errorf("the first translation is said to be at %q", f.Source.Line(line))
			}
		})
	}
}

var brokenFiles = []struct {
	data string
	code diag.Code
	line int
	says string
}{
	{"msgid \"a\"\nmsgstr \"b\n", diag.POSyntax, 2, "closing quote"},
	{"msgid \"a\"\nmsgstr \"b\\\"\n", diag.POSyntax, 2, "closing quote"},
	{"msgid \"a\"\nmsgstr \"der \"Hals\"\"\n", diag.POSyntax, 2, "goes on after"},
	{"msgid \"a\"\nmsgstr „b“\n", diag.POSyntax, 2, "straight quotes"},
	{"msgid \"a\"\nmsgstr \"b\\c\"\n", diag.POSyntax, 2, "before 'c'"},
	{"msgid \"a\"\nmsgstr \"\\344\"\n", diag.POSyntax, 2, "do not make letters"},
	{"msgid \"a\"\nmsgstr \"b\"\nand more\n", diag.POSyntax, 3, "does not belong"},
	{"msgid \"a\"\nmsgstr \"b\"\nmsgstr \"c\"\n", diag.POSyntax, 3, "not expected"},
	{"msgid \"a\"\nmsgstr[0] \"b\"\n", diag.POSyntax, 2, "not expected"},
	{"msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"\n", diag.POSyntax, 1, "no msgstr"},
	{"msgctxt \"a\"\nmsgid \"b\"", diag.POSyntax, 2, "no msgstr"},
	{"msgctxt \"a\"\nmsgstr \"b\"\n", diag.POSyntax, 1, "no msgid"},
	{"#~ msgid \"a\"\nmsgstr \"b\"\n", diag.POSyntax, 2, "obsolete"},
	{"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n", diag.POSyntax, 3, "twice"},
	{"msgid \"a\"\n<<<<<<< HEAD\nmsgstr \"b\"\n=======\nmsgstr \"c\"\n>>>>>>> other\n", diag.POSyntax, 2, "unfinished merge"},
	{"msgid \"a\"\nmsgstr \"\x8a\xedje\"\n", diag.Encoding, 2, "UTF-8"},
	{"msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=ASCII\"\n# \xe4\n", diag.Encoding, 3, "UTF-8"},
	{"\xde\x12\x04\x95\x00\x00\x00\x00", diag.Encoding, 1, ".mo file"},
}

func TestBrokenFiles(t *testing.T) {
	for _, c := range brokenFiles {
		f, found := Read("de.po", []byte(c.data))
		if f != nil || len(found) != 1 {
			t.Errorf("%q has %d errors, want 1", c.data, len(found))
			continue
		}
		if line, _ := found[0].Span.Position(); line != c.line || found[0].Code != c.code || !strings.Contains(found[0].Message, c.says) {
			t.Errorf("%q: line %d, %s: %s; want line %d, %s: …%s…", c.data, line, found[0].Code, found[0].Message, c.line, c.code, c.says)
		}
	}
}

func TestEachBrokenEntryIsReportedUpToACap(t *testing.T) {
	for entries, want := range map[int]int{3: 3, 1000: maxErrors + 1} {
		if _, found := Read("de.po", bytes.Repeat([]byte("msgid \"a\"\nmsgstr b\n\n"), entries)); len(found) != want {
			t.Errorf("%d broken entries give %d errors, want %d", entries, len(found), want)
		}
	}
}

func TestTooManyLines(t *testing.T) {
	read(t, strings.Repeat("\r\n", 1_000_000))
	if _, found := Read("de.po", []byte(strings.Repeat("#\n", 1_000_001))); len(found) != 1 || found[0].Code != diag.Limit {
		t.Errorf("got %+v", found)
	}
}

func TestEditsMapBackToTheSavedFile(t *testing.T) {
	const before, old, after = "\ufeffmsgid \"s\u030c\"\r\n", "msgstr \"\"\r\n\"z\u030c\"", "\r\n# end\r\n"
	f := read(t, before+old+after)
	span := f.Retranslate(f.Entries[0], "new")[0].Span
	if start, end := f.Source.SavedOffset(span.Start), f.Source.SavedOffset(span.End); start != len(before) || end != len(before+old) {
		t.Errorf("the edit replaces %q", (before + old + after)[start:end])
	}
}

func TestGettextCharsets(t *testing.T) {
	// The bytes are those of iconv.
	for charset, c := range map[string]struct{ saved, want string }{
		"CP850": {"\x84", "ä"}, "CP874": {"\xa1", "ก"}, "CP932": {"\x95\x5c", "表"},
		"CP949": {"\x8c\x63", "똠"}, "CP950": {"\xac\xf5", "紅"}, "KOI8-U": {"\xa7", "ї"},
	} {
		header := "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=" + charset + "\\n\"\n"
		if got := read(t, header+"msgid \"a\"\nmsgstr \""+c.saved+"\"\n").Entries[0].Translation(); got != c.want {
			t.Errorf("%s gives %q, want %q", charset, got, c.want)
		}
	}
}

func TestFlags(t *testing.T) {
	for line, want := range map[string]string{
		`fuzzy icu-message-format`:        `fuzzy|icu-message-format`,
		`regex:"^.{1,20}$",Fuzzy`:         `fuzzy|regex:"^.{1,20}$"`,
		`range: 1..5, x:"a \" fuzzy", y"`: `range: 1..5|x:"a \" fuzzy"|y"`,
	} {
		if got := strings.Join(read(t, "#, "+line+"\nmsgid \"a\"\nmsgstr \"b\"\n").Entries[0].Flags, "|"); got != want {
			t.Errorf("%s gives %s, want %s", line, got, want)
		}
	}
}

func TestTooManyFlags(t *testing.T) {
	entry := func(flags int) string { return "#" + strings.Repeat(", a", flags) + "\nmsgid \"a\"\nmsgstr \"b\"\n" }
	read(t, entry(100))
	if _, found := Read("de.po", []byte(entry(101))); len(found) != 1 || !strings.Contains(found[0].Message, "100 flags") {
		t.Errorf("got %+v", found)
	}
}

func TestTooLarge(t *testing.T) {
	if _, found := Read("de.po", bytes.Repeat([]byte("\n"), maxFileSize+1)); len(found) != 1 || found[0].Code != diag.Limit {
		t.Errorf("got %+v, want one limit", found)
	}
}

func TestACommentCannotBecomeAnEntry(t *testing.T) {
	f := File{Entries: []*Entry{{Extracted: []string{"x\rmsgid \"b\"\nmsgstr \"c\""}, Original: Original{ID: "a\"\nmsgid \""}, Strings: []string{""}}}}
	if entries := read(t, string(f.Bytes())).Entries; len(entries) != 1 || entries[0].ID != f.Entries[0].ID {
		t.Errorf("read back as %+v", entries)
	}
}

// FuzzRead checks that any bytes are refused at a place, or survive being written and read again.
func FuzzRead(f *testing.F) {
	f.Add([]byte(everything))
	for _, c := range brokenFiles {
		f.Add([]byte(c.data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, found := Read("de.po", data)
		if file == nil {
			if d := found[0]; d.Span.File() != "de.po" || d.Hint == "" || strings.Contains(d.Span.Text(), "\n") {
				t.Fatalf("an unhelpful error: %+v", d)
			}
			return
		}
		if diff := cmp.Diff(file, read(t, string(file.Bytes())), withoutPlaces); diff != "" {
			t.Fatal(diff)
		}
	})
}
