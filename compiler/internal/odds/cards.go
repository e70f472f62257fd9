package odds

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// piles hold the number of cards that are not yet drawn, for each value of each deck.
type piles map[*model.Deck][]int64

func (p piles) of(deck *model.Deck) []int64 {
	if p[deck] == nil {
		for _, card := range deck.Cards {
			p[deck] = append(p[deck], card.Count)
		}
	}
	return p[deck]
}

func (p piles) size(deck *model.Deck) (cards int64) {
	for _, count := range p.of(deck) {
		cards += count
	}
	return cards
}

// pilesFor returns the decks without the cards that a query names, or why they lack one.
func pilesFor(q *check.Open, given []model.Value) (piles, *diag.Diagnostic) {
	p, ev := piles{}, eval.New()
	for _, shown := range q.Shown {
		value, _ := ev.Call(&model.Func{Params: q.SweptVars(), Return: shown.Value}, given)
		if value == (model.None{}) {
			continue
		}
		at := slices.IndexFunc(shown.Deck.Cards, func(c model.Card) bool { return value == model.NewRat(c.Value, 1) })
		d := &diag.Diagnostic{Code: diag.OutOfRange, Span: shown.Value.Where()}
		d.Hint = "name only cards that the deck holds, or leave the card out to have it drawn"
		switch {
		case at < 0:
			d.Message = fmt.Sprintf("the deck has no card %s", value)
			return nil, d
		case p.of(shown.Deck)[at] == 0:
			held := phrase.Count(int(shown.Deck.Cards[at].Count), "card")
			d.Message = fmt.Sprintf("the deck has only %s of %s, and this is one more", held, value)
			return nil, d
		}
		p[shown.Deck][at]--
	}
	return p, nil
}

// overdrawn says so where a query draws more cards than are left.
func (p piles) overdrawn(q *check.Open) *diag.Diagnostic {
	drawn := map[*model.Deck]int64{}
	for _, v := range q.Chances {
		if deck := deckOf(v); deck != nil {
			drawn[deck]++
			if drawn[deck] > p.size(deck) {
				return &diag.Diagnostic{
					Code: diag.OutOfRange, Span: q.Expr.Where(), Message: "this draws more cards than the deck holds",
					Hint: "draw fewer cards, or add cards to the deck",
				}
			}
		}
	}
	return nil
}

func deckOf(v *model.Var) *model.Deck { return v.Type.(*model.Number).Deck }

// solve returns the odds of any term. Cards depend on each other through their
// deck, so they are drawn first; one that is never read is as good as not drawn.
func (g *engine) solve(t *term) *distribution { return g.draw(t, nil, map[hand]*distribution{}) }

// A hand is a term, and the cards that were drawn to come to it, in no order.
type hand struct {
	*term
	drawn string
}

func (g *engine) draw(t *term, drawn []*term, seen map[hand]*distribution) *distribution {
	if !t.cards {
		return g.odds(t)
	}
	name := hand{t, ids(drawn)}
	if seen[name] != nil {
		return seen[name]
	}
	g.spend(termCost)
	next := t
	for next.kind != card {
		next = next.args[slices.IndexFunc(next.args, func(arg *term) bool { return arg.cards })]
	}
	var m mixture
	with, left := g.substituter(t, next), g.piles.of(next.deck)
	for i, count := range left {
		if count == 0 {
			continue
		}
		// A card of no source stands for all of its value in its deck.
		now := append(slices.Clone(drawn), g.node(head{kind: card, deck: next.deck, count: i}))
		slices.SortFunc(now, func(a, b *term) int { return a.id - b.id })
		left[i]--
		rest := g.draw(with(g.known(model.NewRat(next.deck.Cards[i].Value, 1))), now, seen)
		left[i]++
		g.mixIn(&m, big.NewInt(count), rest)
	}
	seen[name] = m.done()
	return seen[name]
}
