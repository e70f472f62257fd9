package term

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSafe(t *testing.T) {
	for in, want := range map[string]string{
		"těžký\u00a0剣":     "těžký\u00a0剣",
		"a\tb":             "a    b",
		"\x1b[2Jgone\r\n":  `\x1b[2Jgone\x0d\n`,
		"\u009b31m":        `\u009b31m`,
		"if \u202eesle":    `if \u202eesle`,
		"zero\u200bwidth":  `zero\u200bwidth`,
		"Z\xe1sah \ufffd":  `Z\xe1sah ` + "\ufffd",
		"می\u200cخواهم":    "می\u200cخواهم",
		"line\u2028break ": `line\u2028break `,
	} {
		if got := Safe(in); got != want {
			t.Errorf("Safe(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestOnlyATerminalIsColoured(t *testing.T) {
	t.Setenv("TERM", "xterm")
	t.Setenv("NO_COLOR", "")
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if StyleOf(file).Coloured {
		t.Error("a file is coloured")
	}

	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skipf("no pseudo-terminal: %v", err)
	}
	defer terminal.Close()
	if !StyleOf(terminal).Coloured {
		t.Error("a terminal is not coloured")
	}
	for name, value := range map[string]string{"NO_COLOR": "1", "TERM": "dumb"} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, value)
			if StyleOf(terminal).Coloured {
				t.Errorf("coloured with %s=%s", name, value)
			}
		})
	}
}
