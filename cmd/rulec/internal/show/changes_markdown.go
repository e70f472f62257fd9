package show

import (
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
)

// maxListed keeps a comment readable, and a whole new translation from burying a changed rule.
const maxListed = 100

// ChangesMarkdown prints the changes for a pull request. Users' words stand in
// code spans, where they are neither markup, nor a link, nor a mention.
func ChangesMarkdown(w io.Writer, comparisons []Comparison) error {
	var out strings.Builder
	for i, c := range comparisons {
		if i > 0 {
			out.WriteByte('\n')
		}
		fmt.Fprintf(&out, "## %s: %s\n", code(filepath.ToSlash(c.Path)), c.summary())
		for _, k := range changeKinds {
			changes := c.ofKind(k.kind)
			if len(changes) > 0 {
				fmt.Fprintf(&out, "\n### %s\n\n", k.heading)
			}
			for _, change := range changes[:min(len(changes), maxListed)] {
				remark := ""
				if change.Breaking {
					remark = " (**breaking**)"
				} else if change.Language != "" {
					remark = " (" + change.Language + ")"
				}
				fmt.Fprintf(&out, "- %s%s: %s\n", code(change.Name), remark, sentence(change.Message))
				for _, d := range details(change) {
					fmt.Fprintf(&out, "  - %s: %s\n", d.name, code(d.value))
				}
			}
			if len(changes) > maxListed {
				fmt.Fprintf(&out, "- … and %d more, which `--format text` lists\n", len(changes)-maxListed)
			}
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func code(s string) string {
	s = term.Safe(s)
	fence := "`"
	for strings.Contains(s, fence) {
		fence += "`"
	}
	if fence != "`" {
		s = " " + s + " "
	}
	return fence + s + fence
}

var plainSentence = regexp.MustCompile("^([\\pL\\pN ,;:'()?-]|\\.\\.|\\.\\d|/\\d|`[^`]+`)*$")

// sentence keeps a message as it is where only its code spans hold anything but plain words.
func sentence(message string) string {
	if plainSentence.MatchString(message) && !strings.Contains(message, "``") {
		return term.Safe(message)
	}
	return code(message)
}
