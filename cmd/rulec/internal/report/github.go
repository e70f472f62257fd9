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
func GitHub(w io.Writer, list []diag.Diagnostic, locate Locator) error {
	var out strings.Builder
	for _, d := range list {
		r := regionOf(d.Span)
		fmt.Fprintf(&out, "::%s file=%s,line=%d,endLine=%d", d.Severity(), githubProperty.Replace(locate(d.Span.File())), r.line, r.endLine)
		if r.line == r.endLine { // an annotation of several lines may have no columns
			fmt.Fprintf(&out, ",col=%d,endColumn=%d", r.column, max(r.column, r.endColumn-1))
		}
		fmt.Fprintf(&out, ",title=rulec %s::%s\n", d.Code, githubMessage.Replace(term.SafeLines(prose(d, locate))))
	}
	_, err := io.WriteString(w, out.String())
	return err
}
