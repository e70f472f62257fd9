package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/dsl/diag"
)

var (
	githubMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHub prints a workflow command for each diagnostic, which Actions shows as an annotation.
// It shows ten of a severity, and its log drops the properties: so the message repeats the place and the code.
func GitHub(w io.Writer, list []diag.Diagnostic, locate Locator) error {
	var out strings.Builder
	for _, d := range list {
		command, path, r := gradeOf(d.Severity()).github, locate(d.Span.File()), regionOf(d.Span)
		fmt.Fprintf(&out, "::%s file=%s,line=%d,endLine=%d", command, githubProperty.Replace(path), r.line, r.endLine)
		if r.line == r.endLine { // an annotation of several lines may have no columns
			fmt.Fprintf(&out, ",col=%d,endColumn=%d", r.column, max(r.column, r.endColumn-1))
		}
		message := fmt.Sprintf("%s:%d:%d: [%s] %s", path, r.line, r.column, d.Code, prose(d, locate))
		fmt.Fprintf(&out, ",title=rulec %s::%s\n", d.Code, githubMessage.Replace(term.SafeLines(message)))
	}
	_, err := io.WriteString(w, out.String())
	return err
}
