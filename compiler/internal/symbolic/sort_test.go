package symbolic

import (
	"slices"
	"testing"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
)

// Small lists are settled without these truths, so no test of whole rules would show a wrong one.
func TestWhatIsAssumedOfSortedListsHolds(t *testing.T) {
	for kept := int64(1); kept <= 4; kept += 3 {
		en, checked := New(), 0
		en.Within(prove.Budget, func() {
			var list Value
			for i := range int64(4) {
				item := en.Var(-i, 2)
				list.Parts, list.Listed = append(list.Parts, Value{Term: item}), append(list.Listed, en.In(en.Var(0, 1), runs.Only(1)))
			}
			en.sorted(list, ascending, en.Const(kept))
			en.sorted(list, descending, en.Const(3))
			_, groups := en.truthsOfSorting()
			for i, truth := range slices.Concat(groups...) {
				if en.Prover.Possible(en.Not(truth)) {
					t.Errorf("keeping %d, truth %d is false somewhere", kept, i)
				}
			}
			checked = len(slices.Concat(groups...))
		})
		if checked < 10 {
			t.Errorf("keeping %d, only %d truths were checked", kept, checked)
		}
	}
}
