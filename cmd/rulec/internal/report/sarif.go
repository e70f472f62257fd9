package report

import (
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver sarifDriver `json:"driver"`
	} `json:"tool"`
	ColumnKind       string          `json:"columnKind"`
	NewlineSequences []string        `json:"newlineSequences"`
	Results          []sarifResult   `json:"results"`
	Artifacts        []sarifArtifact `json:"artifacts,omitempty"`
}

type sarifDriver struct {
	Name    string      `json:"name"`
	Version string      `json:"version"`
	Rules   []sarifRule `json:"rules"`
}

type sarifRule struct {
	ID               diag.Code    `json:"id"`
	ShortDescription sarifMessage `json:"shortDescription"`
	FullDescription  sarifMessage `json:"fullDescription"`
	Help             sarifMessage `json:"help"`
}

type sarifResult struct {
	RuleID              diag.Code         `json:"ruleId"`
	RuleIndex           int               `json:"ruleIndex"`
	Level               string            `json:"level"`
	Message             sarifMessage      `json:"message"`
	Locations           []sarifLocation   `json:"locations"`
	RelatedLocations    []sarifLocation   `json:"relatedLocations,omitempty"`
	PartialFingerprints map[string]string `json:"partialFingerprints"`
	Fixes               []sarifFix        `json:"fixes,omitempty"`
}

type sarifMessage struct {
	Text string `json:"text"`
}

type sarifLocation struct {
	ID       int `json:"id,omitempty"`
	Physical struct {
		File   sarifFile   `json:"artifactLocation"`
		Region sarifRegion `json:"region"`
	} `json:"physicalLocation"`
	Message *sarifMessage `json:"message,omitempty"`
}

type sarifFile struct {
	URI string `json:"uri"`
}

type sarifRegion struct {
	StartLine   int `json:"startLine"`
	StartColumn int `json:"startColumn"`
	EndLine     int `json:"endLine"`
	EndColumn   int `json:"endColumn"`
}

// SARIF prints a SARIF 2.1.0 log from the given version of rulec.
func SARIF(w io.Writer, list []diag.Diagnostic, locate Locator, version string) error {
	run := sarifRun{
		ColumnKind:       "unicodeCodePoints",
		NewlineSequences: []string{"\r\n", "\n", "\r"},
		Results:          make([]sarifResult, len(list)),
	}
	rules := []sarifRule{}
	seen := fingerprints{}
	for i, d := range list {
		index := slices.IndexFunc(rules, func(r sarifRule) bool { return r.ID == d.Code })
		if index < 0 {
			index, rules = len(rules), append(rules, sarifRuleOf(d.Code))
		}
		fixes := run.fixesOf(d, locate)
		run.Results[i] = sarifResult{
			RuleID: d.Code, RuleIndex: index, Level: gradeOf(d.Severity()).sarif,
			Message:             sarifMessage{sarifEscapes.Replace(prose(d, locate))},
			Locations:           []sarifLocation{sarifLocationOf(d.Span, locate)},
			RelatedLocations:    sarifNotes(d.Notes, locate),
			PartialFingerprints: map[string]string{"finding/v1": seen.next(locate(d.Span.File()), d)},
			Fixes:               fixes,
		}
	}
	run.Tool.Driver = sarifDriver{Name: "rulec", Version: strings.TrimPrefix(version, "v"), Rules: rules}
	return WriteJSON(w, sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{run}})
}

// sarifEscapes keeps words from being read as a placeholder, {0}, or a link, [text](target).
var sarifEscapes = strings.NewReplacer("{", "{{", "}", "}}", "](", "] (")

func sarifRuleOf(code diag.Code) sarifRule {
	words := strings.ReplaceAll(string(code), "-", " ")
	help := fmt.Sprintf("rulec's docs/diagnostics.md shows an example of %s with its fix.", code)
	return sarifRule{
		ID:               code,
		ShortDescription: sarifMessage{"Rule set: " + words},
		FullDescription:  sarifMessage{fmt.Sprintf("rulec check reports the %s %s.", code.Severity(), code)},
		Help:             sarifMessage{help},
	}
}

func sarifNotes(notes []diag.Note, locate Locator) []sarifLocation {
	var related []sarifLocation
	for _, note := range notes {
		if note.Span.Source != nil {
			location := sarifLocationOf(note.Span, locate)
			location.ID, location.Message = len(related)+1, &sarifMessage{sarifEscapes.Replace(note.Message)}
			related = append(related, location)
		}
	}
	return related
}

func sarifLocationOf(span diag.Span, locate Locator) sarifLocation {
	var location sarifLocation
	location.Physical.File, location.Physical.Region = sarifFileOf(span, locate), sarifRegionOf(span)
	return location
}

func sarifFileOf(span diag.Span, locate Locator) sarifFile {
	uri := url.URL{Path: locate(span.File())}
	if filepath.IsAbs(uri.Path) {
		uri = url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(uri.Path, "/")}
	}
	return sarifFile{uri.String()}
}

func sarifRegionOf(span diag.Span) sarifRegion {
	r := savedRegionOf(span)
	r.line, r.column = onLastLine(span, span.Start, r.line, r.column)
	r.endLine, r.endColumn = onLastLine(span, span.End, r.endLine, r.endColumn)
	return sarifRegion{r.line, r.column, r.endLine, r.endColumn}
}

// onLastLine moves a position after a file's final line end, where SARIF knows no line, past the end of the one before.
func onLastLine(span diag.Span, offset, line, column int) (int, int) {
	if line < 2 || column > 1 || offset < len(span.Source.Text) {
		return line, column
	}
	last := len(span.Source.Text) - 1
	line, column = span.Source.SavedPosition(last, diag.CodePoints)
	return line, column + len(savedLineEnd(span.Source, last))
}
