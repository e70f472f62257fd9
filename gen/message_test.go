package gen_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/internal/golden"
	"github.com/rulec-lang/rulec/internal/cldr"
)

// One language for each plural rule of the CLDR, one without plurals, and two whose region changes the decimal mark.
var pluralLanguages = strings.Fields(`af ak am ar be blo br bs ca ceb cs cy da de dsb es ff fr ga gd gv he is iu kw lag
	lt lv mk ro mt pl pt pt-PT ru sgs shi si sl tzm ja de-CH es-MX`)

const countingSource = "{n, plural, =7 {seven} one {one #} other {other #}}"

var countedTypes = map[string]string{
	"whole":  "int",
	"tenths": "-200..200 step 0.1",
	"fine":   "0..20 step tiny",
	"thirds": "-30..30 step odd",
}

func entry(key, source, translation string) string {
	return fmt.Sprintf("\nmsgctxt %q\nmsgid %q\nmsgstr %q\n", key, source, translation)
}

func catalog(tag string, entries ...string) compiler.File {
	header := fmt.Sprintf("msgid \"\"\nmsgstr \"Language: %s\\nContent-Type: text/plain; charset=UTF-8\\n\"\n", tag)
	return compiler.File{Name: tag + ".po", Data: []byte(header + strings.Join(entries, ""))}
}

// countingCatalog names the plural form that is chosen.
func countingCatalog(tag string) compiler.File {
	translation := "{n, plural, =7 {VII}"
	for _, c := range cldr.PluralOf(tag) {
		translation += fmt.Sprintf(" %s {%[1]s: #}", c.Category)
	}
	var entries []string
	for name := range countedTypes {
		entries = append(entries, entry(name, countingSource, translation+" other {other: #}}"))
	}
	return catalog(tag, entries...)
}

func countedNumbers(t *model.Number) (numbers []model.Rat) {
	scaled := []int64{t.Min, t.Max, t.Max - 1, 1000, 21_000, 100_000, 1_000_000, 100_000_011, 1_000_000_001}
	for n := range int64(125) {
		scaled = append(scaled, n, -n, n*t.Den, n*t.Den/100, n*t.Den-1)
	}
	slices.Sort(scaled)
	for _, n := range slices.Compact(scaled) {
		if t.Min <= n && n <= t.Max {
			numbers = append(numbers, t.At(n))
		}
	}
	return numbers
}

func TestGeneratedMessages(t *testing.T) {
	module := newScratchModule(t)

	source := "ruleset counting language en\nconst tiny = 1 / 5120\nconst odd = 1 / 600\n"
	for name, numberType := range countedTypes {
		source += fmt.Sprintf("message %s(n: %s) = %q\n", name, numberType, countingSource)
	}
	var catalogs []compiler.File
	for _, tag := range pluralLanguages {
		catalogs = append(catalogs, countingCatalog(tag))
	}
	rules := checked(t, source, catalogs...)
	files := generated(t, rules)
	for _, m := range rules.Messages {
		file := &files[slices.IndexFunc(files, func(f gen.File) bool { return f.Name == "testdata/"+m.Name+".golden" })]
		for _, tag := range rules.Languages {
			if m.Text.Wordings[tag].Language != tag {
				t.Errorf("%s is not translated into %s", m.Name, tag)
			}
			for _, n := range countedNumbers(m.Params[0].Type.(*model.Number)) {
				file.Data = append(file.Data, golden.MessageCase(m, tag, []model.Value{n})+"\n"...)
			}
		}
	}
	module.write("counting", files...)

	user := gen.File{Name: "user_test.go", Data: []byte(readFile(t, "testdata/messages/user_test.go"))}
	module.write("messages", append(generated(t, messageRules(t, czechMessages(t))), user)...)
	module.run(nil, "go", "test", "-vet=all", "./...")
}

func messageRules(t *testing.T, catalogs ...compiler.File) *model.RuleSet {
	return checked(t, readFile(t, "testdata/messages/messages.rules"), catalogs...)
}

func czechMessages(t *testing.T) compiler.File {
	return compiler.File{Name: "cs.po", Data: []byte(readFile(t, "testdata/messages/cs.po"))}
}

func TestTranslatingAMessageChangesOneFile(t *testing.T) {
	before, after := generated(t, messageRules(t)), generated(t, messageRules(t, czechMessages(t)))
	if len(before) != len(after) {
		t.Fatalf("%d files became %d", len(before), len(after))
	}
	for i, file := range before {
		if changed := !bytes.Equal(file.Data, after[i].Data); changed != (file.Name == "texts_gen.go") {
			t.Errorf("%s: changed is %v", file.Name, changed)
		}
	}
}

func TestMessagesClaimTheirGoNames(t *testing.T) {
	for declaration, collides := range map[string]bool{
		"const append_hurt = 1":           true,
		"record Hurt { badly: bool }":     true,
		`message language() = "Language"`: true,
		"type Hurt = 1..9":                false,
		"const numeral = 1":               false,
	} {
		source := "ruleset names language en\nmessage hurt(n: 1..9) = \"{n}\"\n" + declaration + "\n"
		_, found := compiler.Check([]compiler.File{{Name: "test.rules", Data: []byte(source)}}, nil)
		got := slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return d.Code == diag.GoNameCollision })
		if got != collides {
			t.Errorf("%s: collides is %v", declaration, got)
		}
	}
}
