package odds

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// Where the dice and cards that a query leaves out fall in few ways, the evaluator can try them all.
const (
	mostCombinations = 2_000_000
	mostTrialSteps   = 200_000_000
)

// trials run the evaluator on the whole query, for one fall of the dice at a time.
type trials struct {
	*calculation
	args    []model.Value // the swept values, the chances, and the result before
	results mixture
	refusal *diag.Diagnostic
}

func (c *calculation) newTrials(given []model.Value) *trials {
	return &trials{calculation: c, args: append(slices.Clone(given), make([]model.Value, len(c.Chances)+1)...)}
}

// try returns the value of the query or of its repetition, or nil after a fault.
func (t *trials) try(f *model.Func) model.Value {
	before := t.ev.Steps
	value, fault := t.ev.Call(f, t.args)
	t.tried += t.ev.Steps - before
	if fault != nil {
		t.refusal = t.describe(fault, t.args[:len(t.args)-1])
	}
	return value
}

// count adds a result. What that costs is bounded by the number of results, not by a budget.
func (t *trials) count(value model.Value, ways *big.Int) {
	t.left = DefaultSteps
	t.tally(&t.results, t.known(value), ways)
	if len(t.results.outcomes) > mostOutcomes {
		t.refusal = t.tooManyOutcomes()
	}
}

// canTryAll reports whether every fall of the dice is a value of the chances, and these are few.
func (c *calculation) canTryAll() bool {
	combinations := int64(len(c.lines))
	for _, v := range c.Chances {
		if deck := deckOf(v); deck != nil {
			combinations = exact.Mul(combinations, int64(len(deck.Cards)))
		} else {
			combinations = exact.Mul(combinations, domain.Size(v.Type))
		}
	}
	return combinations <= mostCombinations && c.Repeat <= 1 && !walk.Rolls(c.Expr)
}

// tryAll goes through the values of the chances from next on, those before having come up in so many ways.
func (t *trials) tryAll(next int, ways *big.Int) {
	if next == len(t.Chances) {
		if value := t.try(t.first); value != nil {
			t.count(value, ways)
		}
		if t.tried > mostTrialSteps {
			t.refusal = t.tooLarge()
		}
		return
	}
	chance, arg, product := t.Chances[next].Type.(*model.Number), &t.args[len(t.Sweeps)+next], new(big.Int)
	if chance.Deck == nil {
		for _, o := range t.totals(t.known(chance.Rolled)).outcomes {
			if t.refusal == nil {
				*arg = o.value
				t.tryAll(next+1, product.Mul(ways, o.ways))
			}
		}
		return
	}
	left := t.piles.of(chance.Deck)
	for i, count := range left {
		if count > 0 && t.refusal == nil {
			*arg = chance.At(chance.Deck.Cards[i].Value)
			left[i]--
			t.tryAll(next+1, product.Mul(ways, big.NewInt(count)))
			left[i]++
		}
	}
}

// sample lets the dice fall as often as the options say. Each line of a sweep starts from the same seed.
func (t *trials) sample() {
	source := rand.New(rand.NewPCG(t.Seed, 0))
	roller := roller(func(low, high int64) int64 { return low + source.Int64N(high-low+1) })
	t.ev.Roller = roller
	for range t.Samples {
		t.deal(model.Roller(roller))
		value := t.try(t.first)
		for round := 1; round < t.Repeat && value != nil; round++ {
			t.deal(model.Roller(roller))
			t.args[len(t.args)-1] = value
			value = t.try(t.next)
		}
		if value != nil {
			t.count(value, one)
		}
		if t.refusal != nil {
			return
		}
	}
}

type roller model.Roller

func (r roller) Roll(_ *model.Operation, dice *model.DiceValue) (int64, bool) {
	return dice.Roll(model.Roller(r)), true
}

// deal gives each chance a value, and puts the cards back.
func (t *trials) deal(face model.Roller) {
	var drawn []*int64
	for i, v := range t.Chances {
		chance := v.Type.(*model.Number)
		if chance.Deck == nil {
			t.args[len(t.Sweeps)+i] = model.NewRat(chance.Rolled.Roll(face), 1)
			continue
		}
		left, at := t.piles.of(chance.Deck), 0
		for place := face(1, t.piles.size(chance.Deck)); place > left[at]; at++ {
			place -= left[at]
		}
		left[at]--
		drawn = append(drawn, &left[at])
		t.args[len(t.Sweeps)+i] = chance.At(chance.Deck.Cards[at].Value)
	}
	for _, count := range drawn {
		*count++
	}
}

// describe words a fault, with the values of the first parameters of the query as its example.
func (c *calculation) describe(fault *eval.Fault, args []model.Value) *diag.Diagnostic {
	_, isConvert := fault.At.(*model.Convert)
	if fault.At == nil || fault.At.Where().Source == nil || fault.Misfit != nil && !isConvert {
		return &diag.Diagnostic{
			Code: fault.Code, Span: c.Expr.Where(), Message: "this has no result for some falls of the dice",
			Hint: "`rulec odds --sample` can show one of them",
		}
	}
	outside := *fault
	outside.In = nil
	d := diagnose.Fault(&outside)
	d.Example = diagnose.Example(c.first, args)
	return &d
}
