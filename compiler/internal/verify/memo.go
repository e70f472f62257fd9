package verify

import (
	"slices"
	"sync"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A Memo remembers the functions of which the proofs had nothing to say, and which call only sound
// ones. Their verdict rests on nothing outside their digest. The zero Memo is empty, and it is safe
// for concurrent use.
type Memo struct {
	mutex       sync.Mutex
	recent, old map[claim]bool
}

// A claim is that a function has no diagnostic, as a law or as a rule.
type claim struct {
	digest digest
	isLaw  bool
}

// proveOnce is prove, but for what the memo knows.
func (s *session) proveOnce(f *model.Func, isLaw bool) (diags []diag.Diagnostic) {
	if slices.ContainsFunc(walk.Callees(f), func(callee *model.Func) bool { return !s.sound[callee] }) {
		return s.prove(f, isLaw)
	}
	c := claim{s.digests.of(f), isLaw}
	if !s.Memo.holds(c) {
		diags = s.prove(f, isLaw)
	}
	select {
	case <-s.stop: // the proof may have been cut short
		return diags
	default:
	}
	s.sound[f] = !s.faults.Funcs[f] && !s.faults.Overlaps[f] && !s.unsettled[f]
	if diags == nil && s.sound[f] {
		s.Memo.add(c)
	}
	return diags
}

func (m *Memo) holds(c claim) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.recent[c] || m.old[c]
}

func (m *Memo) add(c claim) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.recent[c] = true
}

// begin readies the memo for the proofs of so many functions. Once
// many claims are out of date, it forgets those that were not used lately.
func (m *Memo) begin(functions int) {
	const spare = 256
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.recent == nil || len(m.recent) > 2*functions+spare {
		m.recent, m.old = map[claim]bool{}, m.recent
	}
}
