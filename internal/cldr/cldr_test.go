package cldr

import (
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestPlurals(t *testing.T) {
	for _, c := range []struct {
		tag, number string
		want        Category
	}{
		{"cs", "-1", One}, {"cs", "4", Few}, {"cs", "1.5", Many}, {"cs", "22", Other},
		{"be-Latn", "5", Many}, {"mk", "11", Other}, {"is", "2.5", Other}, {"is", "2.1", One}, {"mt", "2", Two},
		{"he", "20", Other}, {"iw", "2", Two}, {"pt", "0", One}, {"pt-PT", "0", Other},
		{"fr", "3000000000000000000", Many}, {"ru", "1000000000000000021", One}, {"tlh", "1", Other},
	} {
		if got := PluralOf(c.tag).Category(c.number); got != c.want {
			t.Errorf("%s in %s is %s, want %s", c.number, c.tag, got, c.want)
		}
	}
}

func TestDecimalMarks(t *testing.T) {
	for tag, want := range map[string]string{"no": ",", "de-AT": ",", "de-CH": ".", "sr-Latn-RS": ",", "tlh": "."} {
		if got := DecimalMark(tag); got != want {
			t.Errorf("%s has %q, want %q", tag, got, want)
		}
	}
}

func TestThousandsMarks(t *testing.T) {
	for tag, want := range map[string]string{
		"en": ",", "de": ".", "de-AT": " ", "cs": " ", "pt": ".", "pt-PT": " ", "sr-Latn-RS": ".", "es-MX": ",",
	} {
		if got := ThousandsMark(tag); got != want {
			t.Errorf("%s has %q, want %q", tag, got, want)
		}
	}
}

// intl asks for every language of two or three letters that Node knows, and for the tags in the input.
const intl = `
const {tags, numbers} = JSON.parse(require("fs").readFileSync(0, "utf8"))
const letters = [..."abcdefghijklmnopqrstuvwxyz"]
for (const a of letters) for (const b of letters) for (const c of ["", ...letters]) tags.push(a + b + c)
const answer = {cldr: process.versions.cldr, categories: {}, marks: {}}
for (const tag of tags.filter(tag => Intl.getCanonicalLocales(tag)[0] == tag)) {
  if (Intl.PluralRules.supportedLocalesOf(tag).length) {
    const rules = new Intl.PluralRules(tag, {maximumFractionDigits: 10})
    answer.categories[tag] = numbers.map(n => rules.select(Number(n)))
  }
  if (new Intl.NumberFormat(tag).resolvedOptions().locale == tag) { // and not a stand-in for it
    answer.marks[tag] = (1.5).toLocaleString(tag, {numberingSystem: "latn"}).includes(",") ? "," : "."
  }
}
console.log(JSON.stringify(answer))`

func TestAgainstIntl(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		if os.Getenv("RULEC_TEST_TOOLS") == "required" {
			t.Fatal("node is not installed")
		}
		t.Skip("node is not installed")
	}
	numbers := strings.Fields("1000 1001 20000 21000 100000 1000000 1100000 2000000 1000021 0.01 0.11 1.02 0.011 12.345")
	for n := range 230 {
		numbers = append(numbers, strconv.Itoa(n), strconv.Itoa(n/9)+"."+strconv.Itoa(1+n%9))
	}
	tags := strings.Fields("be-Latn sr-Latn-RS ca-ES-valencia zh-Hant pt-BR pt-AO de-AT en-GB fr-CA es-AR")
	tags = append(tags, regexp.MustCompile(`\b[a-z]+-[-\w]+`).FindAllString(dataFile, -1)...)
	question, _ := json.Marshal(map[string][]string{"tags": tags, "numbers": numbers})
	node := exec.Command("node", "-e", intl)
	node.Stdin = strings.NewReader(string(question))
	var answer struct {
		CLDR       string
		Categories map[string][]Category
		Marks      map[string]string
	}
	out, err := node.Output()
	if err == nil {
		err = json.Unmarshal(out, &answer)
	}
	if err != nil {
		t.Fatal(err)
	}
	if major, _, _ := strings.Cut(answer.CLDR, "."); !strings.Contains(dataFile, "CLDR "+major+".") {
		t.Skipf("this Node has CLDR %s", answer.CLDR)
	}
	t.Logf("%d plural rules, %d decimal marks", len(answer.Categories), len(answer.Marks))
	if len(answer.Categories) < 200 || len(answer.Marks) < 200 {
		t.Fatal("this Node knows too few languages")
	}
	for tag, categories := range answer.Categories {
		plural := PluralOf(tag)
		for i, want := range categories {
			if got := plural.Category(numbers[i]); got != want {
				t.Errorf("%s in %s is %s; Intl says %s", numbers[i], tag, got, want)
				break
			}
		}
	}
	for tag, want := range answer.Marks {
		if got := DecimalMark(tag); got != want {
			t.Errorf("%s has %q; Intl says %q", tag, got, want)
		}
	}
}

func TestTag(t *testing.T) {
	for code, want := range map[string]string{
		"pt_br": "pt-BR", "sr_RS@latin": "sr-Latn-RS", "ca@valencia": "ca-valencia", "de_DE.UTF-8@euro": "de-DE",
		"de@formal": "de-x-formal", "sr@ijekavianlatin": "sr-Latn-ijekavsk", "zh_Hant": "zh-Hant",
		"de.old": "", "de@": "", "deutsch": "", "@latin": "", "": "",
	} {
		if got, _ := Tag(code); got != want {
			t.Errorf("Tag(%q) = %q, want %q", code, got, want)
		}
	}
}

func TestMatch(t *testing.T) {
	for offered, wants := range map[string]string{
		"en zh-Hans zh-Hant":          "zh-TW=zh-Hant zh_HK.UTF-8=zh-Hant zh-CN=zh-Hans zh=zh-Hans zh-Hans-TW=zh-Hans fr=",
		"zh-CN zh-TW":                 "zh-Hant=zh-TW zh-MO=zh-TW zh-SG=zh-CN zh-Hant-CN=zh-TW",
		"sr sr-Latn":                  "sr_RS@latin=sr-Latn sr-RS=sr sr-ME=sr-Latn sr_ME@cyrillic=sr sr-Latn-BA=sr-Latn",
		"en sr-Latn-RS":               "sr_RS@latin=sr-Latn-RS sr=sr-Latn-RS",
		"ca ca-valencia":              "ca_ES@valencia=ca-valencia ca-ES=ca CA-Valencia=ca-valencia",
		"de de-CH de-x-formal":        "de_AT@euro=de de_CH@euro=de-CH de-CH-1996=de-CH de@formal=de-x-formal",
		"es es-419 pt-BR pt-PT he nb": "es-MX=es-419 es-ES=es pt-AO=pt-PT pt=pt-BR iw_IL=he no=nb =",
	} {
		tags := strings.Fields(offered)
		matcher := NewMatcher(tags)
		for _, pair := range strings.Fields(wants) {
			code, want, _ := strings.Cut(pair, "=")
			got := ""
			if index, ok := matcher.Match(code); ok {
				got = tags[index]
			}
			if got != want {
				t.Errorf("of %s, %s gets %q, want %q", offered, code, got, want)
			}
		}
	}
}
