package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestChooseRuleSet(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"a/game.rules", "a/locales/de.po", "b/deep/game.rules", "empty/notes.txt"} {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ dropped, typed, want string }{
		{"a", "", "a"},
		{"a/game.rules", "", "a"},
		{"a/locales/de.po", "", "a"},
		{"b", "", "b/deep"},
		{".", "x\r\n3\r\n2\r\n", "b/deep"},
		{".", "", ""},
		{"empty", "", ""},
	} {
		got, err := chooseRuleSet(filepath.Join(root, c.dropped), bufio.NewReader(strings.NewReader(c.typed)), io.Discard)
		if (err != nil) != (c.want == "") || err == nil && got != filepath.Join(root, c.want) {
			t.Errorf("%s and %q give %q, %v; want %q", c.dropped, c.typed, got, err, c.want)
		}
	}
}
