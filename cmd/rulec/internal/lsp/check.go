package lsp

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A stage says how far a check has gone.
type stage int

const (
	namesOnly  stage = iota // and types
	proved                  // the rules, without their translations
	translated              // everything
)

const (
	// patience is how long names and types wait for the proofs, so that diagnostics do not flicker.
	patience = 150 * time.Millisecond
	// pause is how long typing must have stopped before the translations are checked, which take longer than all else.
	pause = 100 * time.Millisecond
)

type checkResult struct {
	project *project
	edition int
	stage   stage
	result  *compiler.Result // nil after a cancellation or an error
	err     error
}

// startCheck takes a rule set through the stages, of which the first is only for slow proofs.
func (s *server) startCheck(p *project) {
	ctx, cancel := context.WithCancel(context.Background())
	p.cancel, p.busy = cancel, true
	set, edition := p.set, p.edition
	check := func(goal stage, locales ...compiler.File) {
		config := compiler.Config{Advice: true, Info: true, SkipProofs: goal == namesOnly, Finder: set, Cache: &p.cache}
		done := checkResult{project: p, edition: edition, stage: goal}
		done.err = guarded(func() (err error) {
			done.result, err = config.Check(ctx, set.Rules, locales)
			return err
		})
		select {
		case s.checks <- done:
		case <-s.done:
		}
	}
	go func() {
		meanwhile := time.AfterFunc(patience, func() { check(namesOnly) })
		check(proved)
		meanwhile.Stop()
		if set.Locales == nil {
			return
		}
		select {
		case <-time.After(pause):
			check(translated, set.Locales...)
		case <-ctx.Done():
		}
	}()
}

func (s *server) finishCheck(done checkResult) {
	p := done.project
	p.busy = p.busy && done.stage != proved
	switch {
	case s.projects[p.path] != p:
	case done.edition != p.edition:
		if done.stage == proved && p.set != nil {
			s.startCheck(p)
		}
	case done.stage == namesOnly && p.diagnosed == p.edition: // the proofs have overtaken it
	case done.err != nil:
		s.diagnose(p, s.unreadable(p, done.err))
	case done.stage == translated || p.set.Locales == nil:
		p.result, p.translated = done.result, true
		s.diagnose(p, done.result.Diagnostics)
	default:
		p.result = cmp.Or(p.result, done.result)
		s.diagnose(p, withOldTranslations(done.result.Diagnostics, p.diagnostics))
	}
}

// withOldTranslations keeps what was known of the PO files until they are checked again, so that nothing flickers.
func withOldTranslations(now, old []diag.Diagnostic) []diag.Diagnostic {
	onTranslations := func(d diag.Diagnostic) bool {
		return d.Code == diag.MissingTranslation || rulefiles.IsLocale(d.Span.File())
	}
	now = slices.DeleteFunc(slices.Clone(now), onTranslations)
	for _, d := range old {
		if onTranslations(d) {
			d.Fixes = nil // their places may have moved
			now = append(now, d)
		}
	}
	return now
}
