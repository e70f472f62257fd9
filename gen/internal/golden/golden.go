// Package golden writes the files that a generated package is tested against:
// inputs, and what the reference evaluator makes of them.
package golden

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/golang"
)

var (
	notPortable = regexp.MustCompile(`[^a-z0-9_]+`)
	device      = regexp.MustCompile(`^(con|prn|aux|nul|com[0-9]|lpt[0-9])$`)
)

// Path returns where the cases of a rule or table are kept. A name that some
// file system or a module's zip would refuse, change or confuse with another
// is simplified and given a hash.
func Path(f *model.Func) string {
	const maxLength = 64
	name := notPortable.ReplaceAllString(strings.ToLower(f.Name), "_")
	name = name[:min(len(name), maxLength)]
	if name != f.Name || device.MatchString(name) {
		hash := sha256.Sum256([]byte(f.Name))
		name = fmt.Sprintf("%s-%x", name, hash[:6])
	}
	return "testdata/" + name + ".golden"
}

// A Suite writes the golden files of a rule set. A record is checked in one
// place, so only the first function that takes it tests all its fields.
type Suite struct {
	marker  string
	testers map[*model.RecordDecl]*model.Func
	reads   readings
	idle    chan *worker
}

// A worker keeps what it has learnt of the tables that many functions call.
type worker struct {
	sampler   compiler.Sampler
	evaluator *compiler.Evaluator
}

// NewSuite returns a suite whose files open with the marker. It is safe for concurrent use.
func NewSuite(rules *model.RuleSet, marker string) *Suite {
	s := &Suite{marker: marker, testers: map[*model.RecordDecl]*model.Func{}, reads: readingsOf(rules)}
	s.idle = make(chan *worker, runtime.GOMAXPROCS(0))
	for range cap(s.idle) {
		s.idle <- &worker{evaluator: compiler.NewEvaluator()}
	}
	for _, f := range golang.Exported(rules) {
		s.assignRecords(f.Params, f)
	}
	return s
}

func (s *Suite) assignRecords(vars []*model.Var, f *model.Func) {
	for _, v := range vars {
		if record := recordOf(v); record != nil && s.testers[record] == nil {
			s.testers[record] = f
			s.assignRecords(record.Fields, f)
		}
	}
}

func recordOf(v *model.Var) *model.RecordDecl {
	if record, ok := model.Base(v.Type).(*model.Record); ok {
		return record.Decl
	}
	return nil
}

// File returns the golden file of a rule or table.
func (s *Suite) File(f *model.Func) ([]byte, error) {
	w := <-s.idle
	defer func() { s.idle <- w }()
	names := make([]string, len(f.Params))
	for i, p := range f.Params {
		names[i] = p.Name
	}
	out := fmt.Appendf(nil, "# %s\n# %s(%s)\n", s.marker, f.Name, strings.Join(names, ", "))
	valid, cases := validValues(f.Params), w.sampler.Samples(f)
	var usual model.ListValue
	if isWide(valid) {
		usual, cases = valid, s.narrowed(f, cases, valid)
		out = append(out, "# A field that a case leaves out is as in the next line.\nusual "...)
		out = append(appendValues(out, usual, nil), '\n')
	}
	out, err := w.appendCases(out, f, cases, usual)
	for _, r := range s.refusals(f, valid) {
		out = fmt.Appendf(appendValues(out, r.values, usual), " -> refuses %s\n", r.input)
	}
	return out, err
}

// AppendCases appends a line for each list of arguments, which must lie within their types.
func AppendCases(out []byte, f *model.Func, cases [][]model.Value) ([]byte, error) {
	w := worker{evaluator: compiler.NewEvaluator()}
	return w.appendCases(out, f, cases, nil)
}

// A case with a long outcome is rolled only once, and a file takes only so much of them.
const longOutcome, maxLongBytes = 2000, 500_000

func (w *worker) appendCases(out []byte, f *model.Func, cases [][]model.Value, usual []model.Value) ([]byte, error) {
	long := 0 // the bytes of long lines
	for i, args := range cases {
		inputs, seen := appendValues(nil, args, usual), map[string]bool{}
		for _, roller := range rollersFor(f, inputs, i, len(cases)) {
			outcome, err := w.outcome(f, args, roller)
			if err != nil {
				return nil, fmt.Errorf("%s%v: %w", f.Name, args, err)
			}
			isLong := len(outcome) > longOutcome
			if !seen[outcome] && (!isLong || long < maxLongBytes) {
				seen[outcome], out = true, fmt.Appendf(out, "%s %s\n", inputs, outcome)
			}
			if isLong {
				long += len(outcome)
				break
			}
		}
	}
	return out, nil
}

// outcome returns what follows the arguments on the line of a case.
func (w *worker) outcome(f *model.Func, args []model.Value, roller model.Roller) (string, error) {
	var faces golang.Faces
	result, err := w.evaluator.CallRolling(f, args, faces.Recording(roller))
	var refusal *compiler.InputError
	switch {
	case errors.As(err, &refusal) && refusal.Require != nil:
		return strings.TrimSpace("-> refuses " + golang.RequiredInputs(f, refusal.Require)), nil
	case err != nil:
		return "", err
	case len(faces) > 0:
		return fmt.Sprintf("rolling %s -> %s", faces, appendValue(nil, result, nil)), nil
	}
	return fmt.Sprintf("-> %s", appendValue(nil, result, nil)), nil
}
