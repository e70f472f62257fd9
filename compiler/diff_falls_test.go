package compiler

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
)

// «a¦b» is a place for an edit. Many choices mean the same, and some only have the same odds.
const fallingRules = `
enum Size ordered { «small, large, huge¦large, small, huge» }
const bonus = «1¦2¦3 - 2»
rule weapon(size: Size) -> dice {
  return if «size > small¦size != small¦size == huge» then «1d2 + 1d3¦1d3 + 1d2¦2d2» else «1d3¦dice(1, 3)¦1d3 + bonus»
}
random rule hit(size: Size, n: 0..2) -> int {
  let first = «roll(1d3)¦roll(1d2)¦4 - roll(1d3)¦roll(1d3 + 0)»
  let d = weapon(size)
  return «if first > n then roll(d) else 0¦if first <= n then 0 else roll(d)¦if first > n then roll(d) else 0 * roll(d)¦if first >= n then roll(d) else 0»
}
random rule pool(n: 0..2) -> list of int {
  let xs = «rolls(n, 1d3)¦[roll(1d3) for i in 1..2 if i <= n]¦rolls(2, 1d3)»
  return «highest(xs, 1)¦[-x for x in lowest([-y for y in xs], 1)]¦lowest(xs, 1)¦[x for x in xs if x >= bonus]»
}
random rule pair(far: bool) -> int {
  return «if far then roll(2d2) else roll(1d3)¦if not far then roll(1d3) else roll(2d2)¦if far then roll(1d2) + roll(1d2) else roll(1d3)¦if far then roll(2d2kh1) else roll(1d3)¦if far then roll(1d2!) else roll(1dF) + 2»
}
random table «first¦sum¦max» event(n: 0..2) -> int {
  | «roll(1d3)¦roll(1d2) + 1» | n || v |
  | «1¦< 2¦2» | - || «roll(1d2)¦3 - roll(1d2)¦bonus» |
  | - | «> 0¦1..2¦2» || «pair(n == 1)¦pair(n < 2)¦count(pool(n))» |
  | - | - || 0 |
}
random rule round_of(size: Size) -> int {
  return «hit(size, 1) - event(1)¦-event(1) + hit(size, 1)¦hit(n: 1, size: size) - event(2 - 1)»
}
`

var editPlace = regexp.MustCompile(`«[^»]*»`)

func fallingVersion(choices []int) string {
	place := -1
	return editPlace.ReplaceAllStringFunc(fallingRules, func(match string) string {
		place++
		ways := strings.Split(strings.Trim(match, "«»"), "¦")
		return ways[choices[place]%len(ways)]
	})
}

// resultsAndOdds returns the result for each input with each way that its dice fall, and the odds of each input's results.
func resultsAndOdds(f *model.Func) (results map[string]string, odds map[string]*big.Rat) {
	results, odds = map[string]string{}, map[string]*big.Rat{}
	var try func(input []model.Value, faces []int64, dice string, chance *big.Rat)
	try = func(input []model.Value, faces []int64, dice string, chance *big.Rat) {
		ev, roller := eval.New(), &eval.Faces{Shown: faces}
		ev.Roller = roller
		result, _ := ev.Call(f, input)
		if die := roller.Wanted; die != nil {
			share := new(big.Rat).Mul(chance, big.NewRat(1, die.High-die.Low+1))
			for face := die.Low; face <= die.High; face++ {
				try(input, append(slices.Clip(faces), face), fmt.Sprint(dice, *die), share)
			}
			return
		}
		results[fmt.Sprint(model.ListValue(input), dice, faces)] = spelled(result)
		key := fmt.Sprint(model.ListValue(input), " ", result)
		odds[key] = new(big.Rat).Add(chance, oddsIn(odds, key))
	}
	for _, input := range everyInput(f) {
		try(input, nil, "", big.NewRat(1, 1))
	}
	return results, odds
}

func oddsIn(odds map[string]*big.Rat, key string) *big.Rat {
	if odds[key] == nil {
		return new(big.Rat)
	}
	return odds[key]
}

var oddsMessage = regexp.MustCompile("^the odds of `(.*)` were (.*) and are now (.*)$")

func TestDiffAgreesWithEveryFall(t *testing.T) {
	random, places := rand.New(rand.NewPCG(3, 4)), len(editPlace.FindAllString(fallingRules, -1))
	edited := func(choices []int, edits int) []int {
		choices = slices.Clone(choices)
		for range edits {
			choices[random.IntN(places)] += 1 + random.IntN(4)
		}
		return choices
	}
	seen, pairs := map[string]int{}, 100
	if testing.Short() {
		pairs = 40
	}
	for range pairs {
		before := edited(make([]int, places), 5)
		oldText, newText := fallingVersion(before), fallingVersion(edited(before, 1+random.IntN(2)))
		old, now := withoutProofs(t, oldText), withoutProofs(t, newText)
		changes := Diff(old, now)
		for i, f := range now.Funcs() {
			verdict, err := judgeFalls(old.Funcs()[i], f, changes)
			if err != nil {
				t.Fatalf("%s\n%s\n%s: %v", oldText, newText, f.Name, err)
			}
			seen[verdict]++
		}
	}
	if min(seen["same"], seen["odds"], seen["faces"]) < pairs/20 {
		t.Errorf("too few of some verdict: %v", seen)
	}
}

// judgeFalls holds the change to one function, or the lack of one, against trying everything.
func judgeFalls(old, now *model.Func, changes []Change) (verdict string, err error) {
	was, oldOdds := resultsAndOdds(old)
	is, newOdds := resultsAndOdds(now)
	at := slices.IndexFunc(changes, func(c Change) bool { return c.Name == now.Name })
	if same := maps.Equal(was, is); same && at < 0 {
		return "same", nil
	} else if same || at < 0 || changes[at].Kind != ChangeBehavior {
		return "", fmt.Errorf("it is the same: %v, but the changes are %q", same, summary(changes))
	}
	claim := oddsMessage.FindStringSubmatch(changes[at].Message)
	if claim == nil {
		if now.Random && !maps.EqualFunc(oldOdds, newOdds, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }) {
			return "", fmt.Errorf("the odds have changed, but it %s", changes[at].Message)
		}
		return "faces", nil
	}
	var input []string
	for _, binding := range changes[at].Example {
		input = append(input, binding.Text)
	}
	key := "[" + strings.Join(input, ", ") + "] " + claim[1]
	if before, after := oddsIn(oldOdds, key), oddsIn(newOdds, key); before.RatString() != claim[2] || after.RatString() != claim[3] {
		return "", fmt.Errorf("for %s, %s; really %v and %v", key, claim[0], before, after)
	}
	return "odds", nil
}
