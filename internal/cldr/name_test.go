package cldr

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

var update = flag.Bool("update", false, "rewrite names.txt")

func TestEnglishNamesAreThoseOfDisplay(t *testing.T) {
	english := display.English.Languages()
	if *update {
		lines := []string{"# From the Unicode CLDR, © Unicode, Inc.; see LICENSE. Made by `go test -update`: do not edit."}
		for _, tag := range display.Values.Tags() {
			lines = append(lines, tag.String()+"\t"+english.Name(tag))
		}
		slices.Sort(lines)
		namesFile = strings.Join(slices.Compact(lines), "\n") + "\n"
		if err := os.WriteFile("names.txt", []byte(namesFile), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var tags []string
	for _, base := range language.Supported.BaseLanguages() {
		tags = append(tags, base.String())
	}
	for _, tag := range display.Values.Tags() {
		for _, rest := range strings.Fields("-1996 -AT -BR -CH -GB -MD -MX -TW -419 -Latn -Hant -Hans-HK -Latn-ME -x-a") {
			tags = append(tags, tag.String()+rest)
		}
		tags = append(tags, tag.String())
	}
	for _, tag := range append(tags, "", "und", "und-DE", "iw", "no such") {
		if got, want := EnglishName(tag), english.Name(language.Make(tag)); got != want {
			t.Errorf("%q is called %q, want %q", tag, got, want)
		}
	}
}
