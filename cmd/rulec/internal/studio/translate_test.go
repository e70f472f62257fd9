package studio

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/rulec-lang/rulec/internal/workbench"
)

const kneeling = "to_hit[open|<=10].note"

// encodings are the ways in which a file may have been saved.
var encodings = map[string]func(string) string{
	"plain":      func(s string) string { return s },
	"Windows":    func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	"decomposed": func(s string) string { return strings.ReplaceAll(s, "ä", "a\u0308") },
	"UTF-16": func(s string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
		return encoded
	},
}

func TestSaveTouchesOneEntry(t *testing.T) {
	const wall = "msgctxt \"Cover.wall\"\nmsgid \"Wall\"\nmsgstr \"Mauer\"\n"
	for name, encode := range encodings {
		for _, c := range []struct{ key, text, old, new string }{
			{"Cover.hedge", "Büsche", `"Hecke"`, `"Büsche"`},
			{"Cover.wall", "Wand \"hoch\"\nfest", `"Mauer"`, `""` + "\n" + `"Wand \"hoch\"\n"` + "\n" + `"fest"`},
			{"Cover.wall", "Mauer -3", wall, "#: skirmish.rules\n#, fuzzy\n" + strings.Replace(wall, "Mauer", "Mauer -3", 1)},
		} {
			t.Run(name, func(t *testing.T) {
				files := skirmish(t)
				plain := files[germanFile]
				files[germanFile] = encode(plain)
				studio := newClient(t, files)
				studio.call("save", studio.drafting(c.key, c.text), nil)
				studio.holds(germanFile, encode(strings.Replace(plain, c.old, c.new, 1)))
				studio.call("undo", nothing{}, nil)
				studio.holds(germanFile, files[germanFile])
				studio.call("redo", nothing{}, nil)
				studio.holds(germanFile, encode(strings.Replace(plain, c.old, c.new, 1)))
			})
		}
	}
}

func TestSaveTurnsACodePageIntoUTF8(t *testing.T) {
	files := skirmish(t)
	legacy := strings.Replace(files[germanFile], "UTF-8", "windows-1252", 1)
	files[germanFile], _ = charmap.Windows1252.NewEncoder().String(legacy)
	c := newClient(t, files)
	c.call("save", c.drafting("Cover.hedge", "Büsche"), nil)
	for _, want := range []string{"charset=UTF-8", "Gelände", `"Büsche"`, "Schützen", "# A translator's comment."} {
		if !strings.Contains(c.read(germanFile), want) {
			t.Errorf("the file lacks %s", want)
		}
	}
}

// With its table out of sight, the note's entry would pass for that of a renamed text.
func TestSaveAmongErrorsTakesNoOtherEntry(t *testing.T) {
	files := skirmish(t)
	files[rulesFile] = strings.Replace(files[rulesFile], "cover: Cover, yards: 0..100) -> int", "cover: Cov) -> int", 1) +
		"\ntable other(x: bool) -> int {\n  | x || y |\n  | - || 1 | \"Gives +1 to a kneeling shooter.\"\n}\n"
	c := newClient(t, files)
	at := slices.IndexFunc(c.entries(), func(e listedEntry) bool { return strings.Contains(e.Source, "kneeling") })
	c.call("save", c.drafting(c.entries()[at].Key, "Kniend +1."), nil)
	for _, want := range []string{kneeling, "Gibt einem knienden", "Kniend +1."} {
		if !strings.Contains(c.read(germanFile), want) {
			t.Errorf("the file lacks %s", want)
		}
	}
}

func TestOthersWorkIsNeverOverwritten(t *testing.T) {
	c := newClient(t, skirmish(t))
	hedge, wall := c.drafting("Cover.hedge", "Busch"), c.drafting("Cover.wall", "Wand")
	note := c.drafting(kneeling, "Kniend +2.")
	theirs := strings.Replace(c.read(germanFile), "Hecke", "Knick", 1)
	c.write(germanFile, theirs)
	c.write(rulesFile, strings.Replace(c.read(rulesFile), "kneeling", "lying", 1))
	c.refuses(errConflict, c.try("save", hedge, nil))
	c.refuses(errConflict, c.try("save", note, nil))
	c.call("save", wall, nil)
	both := strings.Replace(theirs, "Mauer", "Wand", 1)
	c.holds(germanFile, both)

	c.write(germanFile, both+"# later\n")
	c.refuses(errConflict, c.try("undo", nothing{}, nil))
	c.holds(germanFile, both+"# later\n")
}

func TestEntriesFollowTheSheet(t *testing.T) {
	var sources []string
	for _, e := range newClient(t, skirmish(t)).entries() {
		sources = append(sources, e.Source)
	}
	want := []string{"Skirmish", "Shooting", "To hit", "Open ground", "Gives +2 to a kneeling shooter.", "Hedge", "Hits",
		"Takes cover: {cover}.", "yes"}
	got := slices.DeleteFunc(sources, func(source string) bool { return !slices.Contains(want, source) })
	if !slices.Equal(got, want) {
		t.Errorf("the order is %q", got)
	}
}

func TestCheckSpeaksTheReadersLanguage(t *testing.T) {
	c := newClient(t, skirmish(t))
	for _, test := range []struct{ key, text, reader, want string }{
		{kneeling, "Kniend +3.", "cs", "překlad říká +3, ale originál +2"},
		{kneeling, "Kniend +3.", "fr", "the translation says +3 where the source says +2"},
		{"Cover.wall", "Hecke", "de", `die Spieler können "Hedge" und "Wall" nicht unterscheiden: beide heißen "Hecke"`},
		{"Cover.wall", "TODO", "en", `players would see "TODO" here`},
	} {
		request := c.drafting(test.key, test.text)
		request.Reader = test.reader
		var verdict, waived workbench.Verdict
		c.call("check", request, &verdict)
		if len(verdict.Diagnostics) != 1 || verdict.Diagnostics[0].Message != test.want {
			t.Fatalf("%s gives %v, want %s", test.text, verdict.Diagnostics, test.want)
		}
		request.Draft.Comment = verdict.Diagnostics[0].Waiver
		c.call("check", request, &waived)
		if len(waived.Diagnostics) > 0 {
			t.Errorf("with %q, %s still gives %v", request.Draft.Comment, test.text, waived.Diagnostics)
		}
	}
}
