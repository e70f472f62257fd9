package main

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func play(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if code := run(args, &stdout, &stderr); code != 0 || stderr.Len() > 0 {
		t.Fatalf("%v: exit code %d: %s", args, code, &stderr)
	}
	return stdout.String()
}

var (
	figure    = regexp.MustCompile(`\d+`)
	woundLine = regexp.MustCompile(`(?m)^(\S+) takes (\d+) points? to the .* down to (-?\d+) hit points?\.$`)
	lastLine  = regexp.MustCompile(`\n\n\S+ has beaten the \w+ in .*\.\n$`)
)

func TestASeedGivesOneDuelInEveryLanguage(t *testing.T) {
	for seed := range 300 {
		english := play(t, "--seed", strconv.Itoa(seed))
		if !lastLine.MatchString(english) {
			t.Fatalf("seed %d has no winner:\n%s", seed, english)
		}
		for _, language := range []string{"cs", "de"} {
			log := play(t, "--seed", strconv.Itoa(seed), "--lang", language)
			if strings.ContainsAny(log, "{}#") || !slices.Equal(figure.FindAllString(log, -1), figure.FindAllString(english, -1)) {
				t.Fatalf("seed %d in %s:\n%s\nbut in English:\n%s", seed, language, log, english)
			}
		}
	}
}

func TestTheWoundsAddUp(t *testing.T) {
	wounds := 0
	for seed := range 300 {
		log, left := play(t, "--seed", strconv.Itoa(seed)), map[string]int{"Radim": 12, "Šárka": 12}
		for _, line := range woundLine.FindAllStringSubmatch(log, -1) {
			points, _ := strconv.Atoi(line[2])
			left[line[1]] -= points
			wounds++
			if line[3] != strconv.Itoa(left[line[1]]) {
				t.Fatalf("seed %d: %q, want %d left:\n%s", seed, line[0], left[line[1]], log)
			}
		}
	}
	if wounds < 300 {
		t.Errorf("only %d wounds", wounds)
	}
}

func TestANameStaysText(t *testing.T) {
	const name = "{who} # %s"
	want := strings.ReplaceAll(play(t, "--seed", "1"), "Radim", name)
	if got := play(t, "--seed", "1", "--swordsman", name); got != want || !strings.Contains(got, name) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnUnseededDuelNamesItsSeed(t *testing.T) {
	var stdout, stderr strings.Builder
	run(nil, &stdout, &stderr)
	if again := play(t, "--seed", figure.FindString(stderr.String())); again != stdout.String() {
		t.Errorf("%s does not give the same duel", &stderr)
	}
}

func TestWrongCommandLines(t *testing.T) {
	for args, want := range map[string]string{"--lang fr": "one of cs, de, en", "--seed x": "-seed", "cs": "only flags"} {
		var stdout, stderr strings.Builder
		if code := run(strings.Fields(args), &stdout, &stderr); code != 2 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: exit code %d: %s", args, code, &stderr)
		}
	}
}

// TestTheReadme finds each excerpt in the log of its command. `...` stands for any lines.
func TestTheReadme(t *testing.T) {
	page, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	excerpts := regexp.MustCompile("(?m)^\\$ go run ./cmd/duel (.*)\n((?:[^$`].*\n)+)").
		FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r\n", "\n"), -1)
	if len(excerpts) == 0 {
		t.Fatal("the README shows no duel")
	}
	for _, excerpt := range excerpts {
		log := play(t, strings.Fields(excerpt[1])...)
		pattern := strings.ReplaceAll(regexp.QuoteMeta(excerpt[2]), "\\.\\.\\.\n", `(?:.*\n)*`)
		if !regexp.MustCompile("^" + pattern + "$").MatchString(log) {
			t.Errorf("the README has\n%s\nbut the log is\n%s", excerpt[0], log)
		}
	}
}
