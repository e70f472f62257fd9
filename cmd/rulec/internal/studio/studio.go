// Package studio serves the page on which translators work on one rule set.
//
// The files on the disk are the only state that matters. Each request but that
// of a keystroke reads them anew, and gets a snapshot: what the compiler makes
// of that version, worked out once and when it is first asked for. A change
// names what it was made from, and is refused where that is no longer so.
package studio

import (
	"embed"
	"io/fs"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
)

//go:embed page
var embedded embed.FS

// Commands are the parts of rulec's commands that the studio offers too.
type Commands struct {
	// Diff compares two versions, or says why it cannot.
	Diff func(old, new *rulefiles.Set) (show.Comparison, []diag.Diagnostic)
	// Translate returns the PO files of some languages, or of all, as they are once up to date.
	Translate func(set *rulefiles.Set, languages ...string) ([]compiler.Translation, error)
}

// A Studio serves one rule set.
type Studio struct {
	commands Commands
	atStart  *rulefiles.Set
	cache    compiler.Cache

	reading sync.Mutex
	latest  atomic.Pointer[snapshot]
	opened  atomic.Pointer[translations] // the last that are ready, so that no keystroke waits for the next

	writing sync.Mutex // also guards history
	history history
}

// New returns the studio of a rule set, which may have errors.
func New(set *rulefiles.Set, commands Commands) *Studio {
	s := &Studio{commands: commands, atStart: set}
	s.latest.Store(s.newSnapshot(set))
	return s
}

func (s *Studio) routes() http.Handler {
	page, _ := fs.Sub(embedded, "page") // fails only for a name that is no path
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", pageFiles(page))
	mux.Handle("GET /{file}", pageFiles(page))
	mux.HandleFunc("GET /view/preview", s.document(previewPage))
	mux.HandleFunc("GET /view/sheet", s.document(sheetPage))
	for name, handler := range map[string]http.Handler{
		"state":       reads(s, s.state),
		"entries":     reads(s, listEntries),
		"outline":     calls(s.outline),
		"check":       calls(s.check),
		"save":        writes(s, saveEntry),
		"languages":   writes(s, s.updateLanguages),
		"definitions": reads(s, listDefinitions),
		"definition":  reads(s, showDefinition),
		"diagnostics": reads(s, listDiagnostics),
		"edit":        writes(s, editTable),
		"fix":         writes(s, applyFix),
		"forms":       reads(s, listForms),
		"evaluate":    reads(s, evaluate),
		"odds":        reads(s, odds),
		"changes":     reads(s, s.changes),
		"undo":        calls(s.undo),
		"redo":        calls(s.redo),
	} {
		mux.Handle("POST /api/"+name, handler)
	}
	return mux
}
