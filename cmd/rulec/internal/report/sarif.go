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
	ColumnKind       string        `json:"columnKind"`
	NewlineSequences []string      `json:"newlineSequences"`
	Results          []sarifResult `json:"results"`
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
	Level               diag.Severity     `json:"level"`
	Message             sarifMessage      `json:"message"`
	Locations           []sarifLocation   `json:"locations"`
	RelatedLocations    []sarifLocation   `json:"relatedLocations,omitempty"`
	PartialFingerprints map[string]string `json:"partialFingerprints"`
}

type sarifMessage struct {
	Text string `json:"text"`
}

type sarifLocation struct {
	ID       int `json:"id,omitempty"`
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region sarifRegion `json:"region"`
	} `json:"physicalLocation"`
	Message *sarifMessage `json:"message,omitempty"`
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
		run.Results[i] = sarifResult{
			RuleID: d.Code, RuleIndex: index, Level: d.Severity(),
			Message:             sarifMessage{sarifEscapes.Replace(prose(d, locate))},
			Locations:           []sarifLocation{sarifLocationOf(d.Span, locate)},
			RelatedLocations:    sarifNotes(d.Notes, locate),
			PartialFingerprints: map[string]string{"finding/v1": seen.next(locate(d.Span.File()), d)},
		}
	}
	run.Tool.Driver = sarifDriver{Name: "rulec", Version: strings.TrimPrefix(version, "v"), Rules: rules}
	return WriteJSON(w, sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{run}})
}

// sarifEscapes keeps words from being read as a placeholder, {0}, or a link, [text](target).
var sarifEscapes = strings.NewReplacer("{", "{{", "}", "}}", "](", "] (")

func sarifRuleOf(code diag.Code) sarifRule {
	words := strings.ReplaceAll(string(code), "-", " ")
	return sarifRule{
		ID:               code,
		ShortDescription: sarifMessage{"Rule set: " + words},
		FullDescription:  sarifMessage{fmt.Sprintf("rulec check reports the %s %s.", code.Severity(), code)},
		Help:             sarifMessage{fmt.Sprintf("rulec's docs/diagnostics.md shows an example of %s with its fix.", code)},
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
	uri := url.URL{Path: locate(span.File())}
	if filepath.IsAbs(uri.Path) {
		uri = url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(uri.Path, "/")}
	}
	r := regionOf(span)
	var location sarifLocation
	location.Physical.Artifact.URI = uri.String()
	location.Physical.Region = sarifRegion{r.line, r.column, r.endLine, r.endColumn}
	return location
}
