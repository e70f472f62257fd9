package report

import (
	"crypto/sha256"
	"fmt"
	"io"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
)

type gitlabIssue struct {
	Description string         `json:"description"`
	CheckName   diag.Code      `json:"check_name"`
	Fingerprint string         `json:"fingerprint"`
	Severity    string         `json:"severity"`
	Location    gitlabLocation `json:"location"`
}

type gitlabLocation struct {
	Path  string      `json:"path"`
	Lines gitlabLines `json:"lines"`
}

type gitlabLines struct {
	Begin int `json:"begin"`
	End   int `json:"end"`
}

// GitLab prints a code quality report.
func GitLab(w io.Writer, list []diag.Diagnostic, locate Locator) error {
	issues := make([]gitlabIssue, len(list))
	seen := fingerprints{}
	for i, d := range list {
		path, r := locate(d.Span.File()), regionOf(d.Span)
		issues[i] = gitlabIssue{
			Description: prose(d, locate),
			CheckName:   d.Code,
			Fingerprint: seen.next(path, d),
			Severity:    gradeOf(d.Severity()).gitlab,
			Location:    gitlabLocation{path, gitlabLines{r.line, r.endLine}},
		}
	}
	return WriteJSON(w, issues)
}

// fingerprints counts the diagnostics that look alike, to tell them apart.
type fingerprints map[string]int

// next names a diagnostic without its position or spacing, so that it is still
// the same diagnostic after lines above it are added or its table is aligned.
func (seen fingerprints) next(path string, d diag.Diagnostic) string {
	key := fmt.Sprintf("%q %s %q %q", path, d.Code, strings.Fields(d.Span.Text()), Inputs(d.Example))
	seen[key]++
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, key, seen[key])))
}
