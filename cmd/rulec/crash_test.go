package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/spf13/cobra"
)

func TestPanicIsAnInternalError(t *testing.T) {
	for trace, lines := range map[string]string{"": "^(.*\n){3}$", "1": "crash_test.go"} {
		t.Setenv("RULEC_TRACE", trace)
		file, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		c := &console{stdout: &stream{}, stderr: newStream(file)}
		root := newRootCommand(c)
		root.AddCommand(&cobra.Command{Use: "crash", Run: func(*cobra.Command, []string) { panic("no such case") }})

		status, got := c.run(root, []string{"crash"}), readFile(t, file.Name())
		asks := regexp.MustCompile("^rulec: internal error: no such case\n.*Please report it")
		if status != 2 || !asks.MatchString(got) || !regexp.MustCompile(lines).MatchString(got) {
			t.Errorf("with RULEC_TRACE=%s: status %d and\n%s", trace, status, got)
		}
	}
}
