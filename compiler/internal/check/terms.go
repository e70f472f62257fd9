package check

import (
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A termCounter bounds the number of terms that sums of dice can reach, so
// that generated code can keep any dice in a value of fixed size. It knows one
// number for each expression, which holds for all dice anywhere in its value.
type termCounter struct {
	*checker
	vars   map[*model.Var]int
	inputs int // the terms of each parameter
	most   int // of any value so far
}

// A termsKey is a function with a bound on the terms of its arguments.
type termsKey struct {
	f      *model.Func
	inputs int
}

type termBounds struct{ result, most int }

const tooManyTerms = model.MaxDiceTerms + 1

func (c *checker) fewTerms(terms int, span diag.Span) bool {
	if terms > model.MaxDiceTerms {
		c.report(diag.Limit, span, "a sum of dice here may have more than %d terms, counting %d for each input",
			model.MaxDiceTerms, model.MaxInputTerms).
			hint("roll some of the dice and add their totals, or build them with `dice(count, sides)`")
	}
	return terms <= model.MaxDiceTerms
}

// termsIn returns the most terms that any dice have while an expression without inputs is worked out.
func (c *checker) termsIn(e model.Expr) int {
	if !c.addsDice {
		return 0
	}
	counter := &termCounter{checker: c, vars: map[*model.Var]int{}}
	counter.count(e)
	return counter.most
}

func (c *checker) termsOf(f *model.Func, inputs int) termBounds {
	bounds, known := c.terms[termsKey{f, inputs}]
	if known || !c.addsDice {
		return bounds
	}
	counter := &termCounter{checker: c, vars: map[*model.Var]int{}, inputs: inputs}
	named := map[model.Expr]*model.Var{}
	for _, step := range f.Steps {
		if let, ok := step.(*model.Let); ok {
			named[let.Value] = let.Var
		}
	}
	walk.Roots(f, func(root model.Expr) {
		if terms := counter.count(root); named[root] != nil {
			counter.vars[named[root]] = terms
		} else {
			bounds.result = max(bounds.result, terms)
		}
	})
	bounds.most = counter.most
	c.terms[termsKey{f, inputs}] = bounds
	return bounds
}

func (t *termCounter) count(e model.Expr) (terms int) {
	each, _ := e.(*model.Comprehension)
	operation, _ := e.(*model.Operation)
	for _, operand := range model.Operands(e) {
		inner := t.count(operand)
		switch {
		case each != nil && operand == each.Source:
			t.vars[each.Var] = inner
		case operation != nil && (operation.Op == model.AddDice || operation.Op == model.SubDice):
			terms += inner
		default:
			terms = max(terms, inner)
		}
	}
	switch e := e.(type) {
	case *model.Literal:
		terms = termsOfValue(e.Value)
	case *model.Ref:
		known := false
		terms, known = t.vars[e.Var]
		if !known {
			terms = t.inputs
		}
	case *model.Call:
		bounds := t.termsOf(e.Func, terms)
		terms, t.most = bounds.result, max(t.most, bounds.most)
	case *model.Operation:
		if e.Op == model.MakeDice {
			terms = 1
		}
	case *model.Select, *model.Convert, *model.If, *model.Compose, *model.With, *model.Comprehension:
	}
	if !t.facts(e.Type()).hasDice {
		return 0
	}
	t.most = max(t.most, terms)
	return min(terms, tooManyTerms)
}

// termsOfValue counts a merged term once for each model.MaxDice, which bounds the number of dice too.
func termsOfValue(v model.Value) (terms int) {
	var parts []model.Value
	switch v := v.(type) {
	case *model.DiceValue:
		for _, term := range v.Terms {
			terms += int(exact.CeilDiv(term.Count, model.MaxDice))
		}
	case *model.RecordValue:
		parts = v.Fields
	case model.ListValue:
		parts = v
	case model.Bool, model.None, model.Rat, model.SetValue, *model.Member, *model.Text:
	}
	for _, part := range parts {
		terms = max(terms, termsOfValue(part))
	}
	return terms
}
