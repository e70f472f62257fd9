// Package randomrules makes up rule sets and inputs from a seed, for tests.
package randomrules

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"runtime/debug"
	"slices"
	"strconv"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Sources are the files of a rule set and its bases, one each. Each uses the one before, as "../0", "../1" and so on.
type Sources []string

// Find makes Sources a compiler.Finder.
func (s Sources) Find(_, folder string) (*compiler.Base, error) {
	level, err := strconv.Atoi(path.Base(folder))
	if err != nil {
		return nil, err
	}
	return &compiler.Base{ID: folder, Rules: s.files(level)}, nil
}

func (s Sources) files(level int) []compiler.File {
	return []compiler.File{{Name: fmt.Sprint(level, "/random.rules"), Data: []byte(s[level])}}
}

// Check checks the last rule set, and returns its first error too, or nil.
func (s Sources) Check(config compiler.Config, locales ...compiler.File) (*model.RuleSet, *diag.Diagnostic) {
	config.Finder = s
	result, _ := config.Check(context.Background(), s.files(len(s)-1), locales) // that context is never done
	for _, d := range result.Diagnostics {
		if d.Severity() == diag.Error {
			return result.RuleSet, &d
		}
	}
	return result.RuleSet, nil
}

func (s Sources) with(functions ...*function) Sources {
	s = slices.Clone(s)
	for _, f := range functions {
		for level, source := range f.sources {
			s[level] += source
		}
	}
	return s
}

// Options say what rule set to make up.
type Options struct {
	Seed  uint64
	Count int  // of rules, tables and laws
	House bool // put two rule sets on top, which replace and amend
	Short bool // keep tables to a few rows, and call them often
	// SkipProofs is much quicker, and keeps what may fail when it is run.
	SkipProofs bool
}

// A Refusal is a made-up rule, table or law that the checker did not take, with all that it calls.
type Refusal struct {
	Sources Sources // without the declarations that all have
	diag.Diagnostic
}

// RuleSet returns a valid rule set. Some of the functions that it makes up
// overflow or are too hard to prove; those are returned beside it.
func RuleSet(options Options) (sources Sources, refused []Refusal) {
	m := &maker{Rand: rand.New(rand.NewPCG(options.Seed, 0)), short: options.Short}
	preludes := Sources{gamePrelude}
	if options.House {
		preludes = append(preludes, housePreludes...)
	}
	for len(m.accepted) < options.Count && len(refused) < 10*options.Count {
		f := m.next(len(preludes))
		tried := append(slices.Clone(f.needs), f)
		switch d := try(preludes.with(tried...), f.name, options.SkipProofs); {
		case d == nil:
			m.accepted = append(m.accepted, f)
		case d.Code != diag.LawBroken || !f.guess:
			refused = append(refused, Refusal{make(Sources, len(preludes)).with(tried...), *d})
		}
	}
	return preludes.with(m.accepted...), refused
}

func (m *maker) next(levels int) *function {
	makeUp := m.function
	if m.oneIn(10) {
		makeUp = m.law
	}
	f := makeUp(fmt.Sprint("f", len(m.accepted)))
	for len(f.sources) < levels {
		m.change(f)
	}
	return f
}

// try checks the base and the last rule set, and runs a function of each.
func try(sources Sources, name string, skipProofs bool) (refusal *diag.Diagnostic) {
	defer func() { // so that the test shows the function that did it
		if cause := recover(); cause != nil {
			refusal = &diag.Diagnostic{Message: fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())}
		}
	}()
	for _, levels := range slices.Compact([]int{1, len(sources)}) {
		rules, d := sources[:levels].Check(compiler.Config{SkipProofs: skipProofs})
		if d != nil {
			return d
		}
		for _, f := range append(rules.Funcs(), rules.Laws...) {
			if f.Name != name || skipProofs {
				continue
			}
			if err := exercise(f, slices.Contains(rules.Laws, f)); err != nil {
				return &diag.Diagnostic{Span: f.Span, Message: "this got past the proofs: " + err.Error()}
			}
		}
	}
	return nil
}

// exercise has a source of its own, so that what is made up next does not depend on how many dice it rolls.
func exercise(f *model.Func, isLaw bool) error {
	source, evaluator := rand.New(rand.NewPCG(1, 1)), compiler.NewEvaluator()
	for range 100 {
		args := Values(source, f.Params)
		result, err := evaluator.CallRolling(f, args, Roller(source))
		var refusal *compiler.InputError
		switch {
		case errors.As(err, &refusal) && refusal.Require != nil:
		case err != nil:
			return err
		case isLaw && result == model.Bool(false):
			return fmt.Errorf("the law is broken for %v", args)
		}
	}
	return nil
}
