package cldr

import (
	_ "embed"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// namesFile is the English part of x/text/language/display, which is large and slow to compile.
//
//go:embed names.txt
var namesFile string

var names = sync.OnceValue(func() map[string]string {
	byTag := map[string]string{}
	for _, line := range strings.Split(namesFile, "\n") {
		if tag, name, ok := strings.Cut(strings.TrimSuffix(line, "\r"), "\t"); ok {
			byTag[tag] = name
		}
	}
	return byTag
})

// EnglishName returns the English name of a language, or "".
func EnglishName(tag string) string {
	t, _ := language.All.Compose(language.Make(tag))
	for ; ; t = t.Parent() {
		if name := lookUp(names(), t.String()); name != "" || t.Parent() == language.Und {
			return name
		}
	}
}
