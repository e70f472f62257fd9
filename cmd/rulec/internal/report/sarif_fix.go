package report

import (
	"slices"

	"github.com/rulec-lang/rulec/dsl/diag"
)

type sarifFix struct {
	Description sarifMessage  `json:"description"`
	Changes     []sarifChange `json:"artifactChanges"`
}

type sarifChange struct {
	File         sarifFile          `json:"artifactLocation"`
	Replacements []sarifReplacement `json:"replacements"`
}

type sarifReplacement struct {
	Deleted  sarifRegion  `json:"deletedRegion"`
	Inserted sarifContent `json:"insertedContent"`
}

type sarifContent struct {
	Text string `json:"text"`
}

// A sarifArtifact tells a tool in which encoding to insert text into a file.
type sarifArtifact struct {
	File     sarifFile `json:"location"`
	Encoding string    `json:"encoding"`
}

// fixesOf also adds the files that they change to the run.
func (run *sarifRun) fixesOf(d diag.Diagnostic, locate Locator) []sarifFix {
	var fixes []sarifFix
	for _, fix := range savedFixes(d) {
		var changes []sarifChange
		for _, edit := range fix.Edits {
			file := sarifFileOf(edit.Span, locate)
			if len(changes) == 0 || changes[len(changes)-1].File != file {
				changes = append(changes, sarifChange{File: file})
			}
			last := &changes[len(changes)-1]
			replacement := sarifReplacement{sarifRegionOf(edit.Span), sarifContent{edit.Text}}
			last.Replacements = append(last.Replacements, replacement)

			artifact := sarifArtifact{file, encodingOf(edit.Span.Source)}
			if !slices.Contains(run.Artifacts, artifact) {
				run.Artifacts = append(run.Artifacts, artifact)
			}
		}
		fixes = append(fixes, sarifFix{sarifMessage{sarifEscapes.Replace(fix.Title)}, changes})
	}
	return fixes
}
