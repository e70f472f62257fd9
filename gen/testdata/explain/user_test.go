package explain_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"testing"

	"example.com/game/explain"
)

type thrown []int

func (t *thrown) IntN(int) int {
	face := (*t)[0]
	*t = (*t)[1:]
	return face - 1
}

func TestWords(t *testing.T) {
	var why explain.Explanation
	want := func(words string) {
		t.Helper()
		if got := why.In(explain.English); got != words {
			t.Errorf("got\n%s\nwant\n%s", got, words)
		}
		why = why[:0]
	}
	_, _ = why.Skill(12, explain.Shot{Posture: explain.PostureKneeling, Metres: 20.5, Aimed: true})
	want("For posture −2\nFor aiming +4\nRange (20.5) −7 – Out of reach.\nSkill: 7")
	_, _ = why.Skill(0, explain.Shot{Posture: explain.PostureStanding, Metres: 2})
	want("Range (2) – Point \"blank\".\nSkill: 0")
	_, _ = why.RangeModifier(3)
	want("Range 0")
	_, _ = why.Fire(&thrown{4, 2, 5, 1}, explain.Shot{Posture: explain.PostureStanding, Metres: 3})
	want("3d6 (4, 2, 5): 11\nSkill: 12\nHit: yes\n1d4: 1\nOutcome: Effects (Bruised, Stunned), Share 0.33")
	_, _ = why.Bonuses(2, explain.PostureKneeling)
	want("Next: 3\nevery_row (2) +1\nBonuses (Kneeling) +1\nBonuses (Kneeling) +2 – Steady.\nBonuses: 3")
}

func TestValueAsData(t *testing.T) {
	var why explain.Explanation
	want, _ := why.Fire(&thrown{4, 2, 5, 1}, explain.Shot{Posture: explain.PostureStanding})
	var got explain.Outcome
	if err := json.Unmarshal(why[len(why)-1].Value, &got); err != nil || got != want {
		t.Error(got, err)
	}
	if n, ok := why[1].Number(); n != 11 || !ok || why[1].Kind != explain.StepRoll || why[1].Words(0) != "11" {
		t.Errorf("%+v", why[1])
	}
}

func TestFailureAddsNoStepAndCloneOutlivesReuse(t *testing.T) {
	var why explain.Explanation
	shot := explain.Shot{Posture: explain.PostureStanding}
	_, _ = why.Fire(&thrown{4, 2, 5, 1}, shot)
	kept, words := why.Clone(), why.In(0)
	_, invalid := why.Skill(21, shot)
	_, misrolled := why.Fire(&thrown{4, 7}, shot)
	if invalid == nil || misrolled == nil || len(why) != len(kept) {
		t.Error(invalid, misrolled, len(why), len(kept))
	}
	why = why[:0]
	_, _ = why.Fire(&thrown{6, 6, 6, 3}, shot)
	if kept.In(0) != words || why.In(0) == words {
		t.Error(kept.In(0))
	}
}

func TestFloat32(t *testing.T) {
	for n := range 10001 {
		exact := float64(n) / 10
		rounded := float64(float32(exact))
		_, err := explain.RangeModifier(rounded)
		if err != nil || !explain.MetresRange.Has(rounded) || explain.MetresRange.Nearest(rounded) != exact {
			t.Fatal(rounded, err)
		}
		off := exact + 2e-7 + exact*1.2e-7
		if _, err := explain.RangeModifier(off); err == nil || explain.MetresRange.Has(off) {
			t.Fatal(off, "is taken")
		}
	}
	for x, valid := range map[float64]bool{
		float64(float32(1000.5)): true, 99999999.5: true, 99999999.25: false, 5000000.1: false,
		math.Inf(1): false, math.Inf(-1): false, math.NaN(): false, 1e200: false, 1 << 31: false,
	} {
		if _, err := explain.Farther(x); (err == nil) != valid || explain.FarRange.Has(x) != valid {
			t.Error(x, err)
		}
	}
}

func TestRanges(t *testing.T) {
	metres, load := explain.MetresRange, explain.LoadRange
	got := fmt.Sprint(metres.Min, metres.Max, metres.Step, metres.Nearest(1.26), metres.Nearest(-3),
		metres.Nearest(math.Inf(1)), metres.Nearest(math.NaN()), metres.Has(1000.1),
		load, load.Nearest(-8), load.Nearest(12), load.Nearest(math.MaxInt), load.Has(15), load.Has(16), load.Has(25))
	if want := "0 1000 0.1 1.3 0 1000 0 false {-10 20 5} -10 10 20 true false false"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestValidate(t *testing.T) {
	shot := explain.Shot{Posture: explain.PostureStanding, Metres: 0.25}
	for want, err := range map[string]error{
		"Shot: posture is Posture(0): want a member of Posture": explain.Shot{}.Validate(),
		"Outcome: shot.metres is 0.25: want 0..1000 step 0.1":   explain.Outcome{Shot: explain.Some(shot)}.Validate(),
		"Outcome: omen is 17: want a total that d66 can show":   explain.Outcome{Omen: explain.Some(17)}.Validate(),
		"Cargo: order.load is 3: want -10..20 step 5":           explain.Cargo{Order: explain.Order{Load: 3}}.Validate(),
	} {
		var refusal *explain.InputError
		if !errors.As(err, &refusal) || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := (explain.Outcome{Share: -0.123, Omen: explain.Some(21)}).Validate(); err != nil {
		t.Error(err)
	}
}
