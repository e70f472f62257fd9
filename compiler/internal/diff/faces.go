package diff

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
)

// Two versions of a random function are the same where, however the dice fall, they
// roll the same dice in the same order and give the same result. Equal odds
// are not enough, since golden files and replays hold faces.

// The evaluator's steps for trying every fall, and then for trying some at random.
const (
	everyFallSteps = 5_000_000
	someFallsSteps = 1_000_000
)

// A fall is one run of a function.
type fall struct {
	of     *model.Func
	dice   []model.Run // the lowest and highest face of each die
	faces  []int64
	result model.Value // nil where a `require` refuses the input
}

// play runs f on some faces. more gives those that are past their end, or not on their die.
func (c *comparison) play(f *model.Func, args []model.Value, faces []int64, more model.Roller) fall {
	played := fall{of: f}
	c.evaluator.Roller = &eval.Faces{More: func(low, high int64) int64 {
		face := more(low, high)
		if next := len(played.faces); next < len(faces) && low <= faces[next] && faces[next] <= high {
			face = faces[next]
		}
		played.dice, played.faces = append(played.dice, model.Run{Low: low, High: high}), append(played.faces, face)
		c.evaluator.Steps++
		return face
	}}
	played.result, _ = c.evaluator.Call(f, args)
	return played
}

func lowestFace(low, _ int64) int64 { return low }

// following returns the faces that begin the next fall, as an odometer counts, or nil after the last.
func (f fall) following() []int64 {
	for i := len(f.faces) - 1; i >= 0; i-- {
		if f.faces[i] < f.dice[i].High {
			return append(slices.Clip(f.faces[:i]), f.faces[i]+1)
		}
	}
	return nil
}

// replay gives the new version the faces of a fall of the old.
func (c *comparison) replay(now *model.Func, in input, was fall) answer {
	change := c.otherFall(was, c.play(now, in.now, was.faces, lowestFace))
	if change == nil {
		return answer{}
	}
	change.Example, in.faces = diagnose.Example(now, in.now), was.faces
	return answer{change: change, at: &in}
}

func (c *comparison) otherFall(was, is fall) *Change {
	change := &Change{Kind: Behavior, Old: was.result, New: is.result}
	switch {
	case was.result == nil && is.result == nil:
		return nil
	case was.result == nil:
		change.Message = "takes an input that " + refuser(was.of) + " refused"
	case is.result == nil:
		change.Message = "refuses an input that it took, by " + refuser(is.of)
	case !slices.Equal(was.dice, is.dice):
		change.Message, change.Old, change.New = otherDice(was, is), nil, nil
	case c.sameValue(was.result, is.result):
		return nil
	default:
		change.Message = "gives another result" + rolling(" when ", was.faces)
	}
	return change
}

func refuser(f *model.Func) string {
	if len(conditions(f)) == 0 && slices.ContainsFunc(f.Steps, isImplied) {
		return "its dice"
	}
	return "a `require`"
}

func isImplied(step model.Step) bool {
	require, ok := step.(*model.Require)
	return ok && require.Implied
}

func otherDice(was, is fall) string {
	first := 0
	for first < min(len(was.dice), len(is.dice)) && was.dice[first] == is.dice[first] {
		first++
	}
	die := func(f fall) string {
		if first == len(f.dice) {
			return "nothing"
		}
		if f.dice[first].Low < 1 {
			return "a `dF`"
		}
		return fmt.Sprintf("a `d%d`", f.dice[first].High)
	}
	return fmt.Sprintf("rolls %s where it rolled %s", die(is), die(was)) + rolling(", after ", was.faces[:first])
}

// rolling writes faces as an `expect` does, or nothing where there are none.
func rolling(before string, faces []int64) string {
	if len(faces) == 0 {
		return ""
	}
	return before + "`rolling " + strings.ReplaceAll(fmt.Sprint(faces), " ", ", ") + "`"
}

// tryFalls settles by evaluation what the prover could not.
func (c *comparison) tryFalls(old, now *model.Func) answer {
	found, all := c.everyFall(old, now)
	if found.change == nil && !all {
		found = c.someFalls(old, now)
	}
	if found.change == nil && !all {
		return unproven()
	}
	return found
}

// everyFall returns the first difference. Where there is none, it reports whether it has tried every input and fall.
func (c *comparison) everyFall(old, now *model.Func) (found answer, all bool) {
	types, limit := domain.Types(old.Params), c.evaluator.Steps+everyFallSteps
	inputs := domain.Combinations(types)
	if inputs > everyFallSteps {
		return found, false
	}
	all = true
	for n := range inputs {
		in, shared := carryInput(old, now, domain.NthCombination(types, n))
		all = all && (shared || c.inputsExtend(old, now))
		for faces := []int64{}; shared && faces != nil; {
			was := c.play(old, in.old, faces, lowestFace)
			if found := c.replay(now, in, was); found.change != nil {
				return found, false
			}
			if c.evaluator.Steps > limit {
				return found, false
			}
			faces = was.following()
		}
	}
	return found, all
}

// inputsExtend reports whether only a range can keep the new version from taking an input of the old.
func (c *comparison) inputsExtend(old, now *model.Func) bool {
	return slices.EqualFunc(domain.Types(old.Params), domain.Types(now.Params), c.extends)
}

func (c *comparison) someFalls(old, now *model.Func) answer {
	types, limit := domain.Types(old.Params), c.evaluator.Steps+someFallsSteps
	drawer, source := domain.NewDrawer(), rand.NewPCG(1, 2)
	anyFace := func(low, high int64) int64 { return low + int64(source.Uint64()%uint64(high-low+1)) }
	for ; c.evaluator.Steps < limit; c.evaluator.Steps += 10 {
		in, shared := carryInput(old, now, drawer.Draw(types))
		if !shared {
			continue
		}
		if found := c.replay(now, in, c.play(old, in.old, nil, anyFace)); found.change != nil {
			return found
		}
	}
	return answer{}
}
