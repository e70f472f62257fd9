package figure

import (
	"os"
	"slices"
	"strings"
	"testing"
)

type verdict string

const (
	clean   verdict = "clean"
	advised verdict = "advice"
	refused verdict = "error"
)

func judge(source, from, translation, to string) (verdict, []Difference) {
	differences := Compare(Read(source, from), Read(translation, to))
	switch {
	case slices.ContainsFunc(differences, Difference.IsCertain):
		return refused, differences
	case len(differences) > 0:
		return advised, differences
	}
	return clean, nil
}

// blocks returns the lines of a file, cut at tabs and grouped by the empty lines between them.
func blocks(t *testing.T, name string) (all [][][]string) {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n\n") {
		var block [][]string
		for _, line := range strings.Split(text, "\n") {
			if line != "" && line[0] != '#' {
				block = append(block, strings.Split(line, "\t"))
			}
		}
		if block != nil {
			all = append(all, block)
		}
	}
	return all
}

type score struct{ pairs, noticed, refused, advised int }

// scoreOf tries each block in all six directions, and hands over each pair that is judged wrongly.
func scoreOf(t *testing.T, name string, wrong func(format string, args ...any)) (s score) {
	for _, block := range blocks(t, name) {
		for _, from := range block {
			for _, to := range block {
				if from[0] == to[0] {
					continue
				}
				s.pairs++
				if v, _ := judge(from[1], from[0], to[2], to[0]); v != clean {
					s.noticed++
				} else {
					wrong("missed: %s → %s", from[1], to[2])
				}
				v, differences := judge(from[1], from[0], to[1], to[0])
				if v == refused {
					s.refused++
				} else if v == advised {
					s.advised++
				}
				if v != clean {
					lost, added := Sides(differences)
					wrong("%s: %s → %s: %q for %q", v, from[1], to[1], added, lost)
				}
			}
		}
	}
	return s
}

func TestKnownSentences(t *testing.T) { scoreOf(t, "known.tsv", t.Errorf) }

// The sentences that are judged wrongly are not shown, so that nobody tunes to them by accident.
func TestHeldOutSentences(t *testing.T) {
	s := scoreOf(t, "held-out.tsv", func(string, ...any) {})
	t.Logf("of %d slips, %d noticed; of as many right translations, %d refused and %d with advice",
		s.pairs, s.noticed, s.refused, s.advised)
	if s.pairs == 0 || 10*s.noticed < 9*s.pairs || 20*s.refused > s.pairs {
		t.Error("want nine slips in ten noticed, and at most one right translation in twenty refused")
	}
}

func TestOnlyWhatIsCertainIsAnError(t *testing.T) {
	for _, c := range []struct {
		czech, language, translation string
		want                         verdict
		says                         string
	}{
		{"Smí provést dva útoky.", "de", "Darf drei Angriffe ausführen.", refused, "drei for dva"},
		{"Smí provést 2 útoky.", "de", "Darf dreimal angreifen.", refused, "dreimal for 2"},
		{"Dosah je 5 m.", "de", "Die Reichweite ist 5 cm.", refused, "5 cm for 5 m"},
		{"Útok má -4.", "de", "Der Angriff ist um 4 erleichtert.", refused, "4 (erleichtert) for -4"},
		{"Útok má -4.", "de", "Der Angriff wird um 4 gedrückt.", advised, "4 for -4"},
		{"Za každých 5 kg.", "de", "Je 5 Pfund.", advised, "5 Pfund for 5 kg"},
		{"Nejvýše 4 karty.", "de", "Mindestens 4 Karten.", advised, "Mindestens 4 for Nejvýše 4"},
		{"Zásah na 10+.", "de", "Treffer bei 10.", advised, "10 for ≥10"},
		{"Zásah na 3–6.", "de", "Treffer bei 3 oder 6.", advised, "3 oder 6 for 3–6"},
		{"Zakryto 25 %.", "de", "Verdeckt 25.", advised, "25 for 25 %"},
		{"Zaokrouhlete dolů.", "de", "Aufrunden.", advised, "Aufrunden for Zaokrouhlete"},
		{"Hod na ZD − zranění.", "de", "Wurf auf KO + Verletzung.", advised, "+ for −"},
		{"Ztrácí 1 život.", "en", "Loses life.", advised, " for 1"},
		// French is read by its digits alone.
		{"Smí provést dva útoky.", "fr", "Il a deux attaques.", clean, " for "},
		{"Smí provést dva útoky.", "fr", "Il a 2 attaques.", clean, " for "},
		{"Nejvýše 4 karty.", "fr", "4 cartes au plus.", clean, " for "},
		{"Smí provést 2 útoky.", "fr", "Il a deux attaques.", refused, " for 2"},
	} {
		got, differences := judge(c.czech, "cs", c.translation, c.language)
		lost, added := Sides(differences)
		if says := strings.Join(added, ", ") + " for " + strings.Join(lost, ", "); got != c.want || says != c.says {
			t.Errorf("%s → %s: %s, %q; want %s, %q", c.czech, c.translation, got, says, c.want, c.says)
		}
	}
}

func TestNumbersInWords(t *testing.T) {
	for language, amounts := range map[string]map[string]float64{
		"cs": {
			"pětadvaceti": 25, "dvě stě třicet jedna": 231, "tisíc pět set": 1500, "dvanáctého": 12, "půl tuctu": 6,
			"dvěma třetinami": 2. / 3, "dva a půl": 2.5, "ztrojnásobí": 3, "tři čtvrtě": 0.75, "desetkrát": 10,
		},
		"de": {
			"dreihundertvierundzwanzig": 324, "einundzwanzigsten": 21, "zweitausendfünfhundert": 2500,
			"zweieinhalb": 2.5, "zwei Fünftel": 0.4, "Dreiviertelstunde": 0.75, "vervierfacht": 4, "1 1/2": 1.5,
		},
		"en": {
			"three hundred and forty-two": 342, "twenty-first": 21, "two thirds": 2. / 3, "half a dozen": 6,
			"two and a half": 2.5, "tenfold": 10, "sixteenth": 16, "5 thousand": 5000,
		},
	} {
		for words, want := range amounts {
			var got []float64
			for _, f := range Read(words, language).figures {
				got = append(got, f.amount)
			}
			if len(got) != 1 || !equal(got[0], want) {
				t.Errorf("%s is %v, want %v", words, got, want)
			}
		}
	}
}

// FuzzCompare checks that any two texts can be compared, and that no text differs from itself.
func FuzzCompare(f *testing.F) {
	f.Add("Nejvýše 3–6 m za dvě a půl hodiny, zaokr. dolů", "höchstens zweieinhalb W6 (-2) oder 10+ je Zug")
	f.Add("no more than a dozen, 1 1/2 or 0/0, 50% + half", "twenty-first of two thirds × 3d")
	f.Fuzz(func(t *testing.T, a, b string) {
		for _, language := range []string{"cs", "de", "en"} {
			judge(Plain(a), language, Plain(b), "de")
			if v, differences := judge(Plain(a), language, Plain(a), language); v != clean {
				t.Fatalf("%q differs from itself in %s: %+v", a, language, differences)
			}
		}
	})
}
