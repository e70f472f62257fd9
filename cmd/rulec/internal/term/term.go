// Package term makes text fit for a terminal: harmless, measured in cells,
// and coloured where that is wanted.
package term

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe returns s as one line that cannot steer a terminal. A tab becomes four
// spaces; other control characters, and those that hide or reorder text, are spelled out.
func Safe(s string) string {
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == '\t':
			out.WriteString("    ")
		case r == '\n':
			out.WriteString(`\n`)
		case size == 1 && (r == utf8.RuneError || unicode.IsControl(r)):
			fmt.Fprintf(&out, `\x%02x`, s[0])
		case isInvisible(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
		s = s[size:]
	}
	return out.String()
}

// SafeLines is Safe for text of several lines.
func SafeLines(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = Safe(line)
	}
	return strings.Join(lines, "\n")
}

// isInvisible leaves out the joiners, which some scripts and emoji are spelled with.
func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) && !unicode.Is(unicode.Join_Control, r)
}

// A Colour is the parameter of an escape sequence.
type Colour string

// The colours.
const (
	Bold   Colour = "1"
	Faint  Colour = "2"
	Red    Colour = "1;31"
	Green  Colour = "1;32"
	Yellow Colour = "1;33"
	Blue   Colour = "1;34"
	Cyan   Colour = "1;36"
)

// A Style says how one stream is written. The zero Style is plain.
type Style struct{ Coloured bool }

// StyleOf colours a terminal, unless NO_COLOR or TERM asks otherwise.
func StyleOf(f *os.File) Style {
	info, err := f.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 || os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" {
		return Style{}
	}
	// The old Windows console prints escape sequences as they are; newer terminals set one of these.
	return Style{Coloured: runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != "" || os.Getenv("TERM") != ""}
}

// Paint returns s in a colour, where the style has colours.
func (st Style) Paint(c Colour, s string) string {
	if !st.Coloured || s == "" {
		return s
	}
	return "\x1b[" + string(c) + "m" + s + "\x1b[0m"
}
