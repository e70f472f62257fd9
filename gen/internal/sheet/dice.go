package sheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// diceOf returns the dice that a number type is declared as, or nil.
func diceOf(t model.Type) *model.DiceValue {
	if n, ok := t.(*model.Number); ok {
		return n.Rolled
	}
	return nil
}

func (c *composer) dice(d *model.DiceValue) Words { return c.diceFormula(d).words }

// diceFormula spells dice as players do, but says in words which are kept: 4d6 (highest 3)+1.
func (c *composer) diceFormula(d *model.DiceValue) formula {
	var words Words
	for i, term := range d.Terms {
		spelled := c.diceTerm(term)
		if i > 0 && !term.Negative {
			spelled[0].Text = "+" + spelled[0].Text
		}
		words = append(words, spelled...)
	}
	if d.Modifier != 0 || words == nil {
		modifier := c.number(model.NewRat(d.Modifier, 1), words != nil)
		if last := len(words) - 1; last >= 0 && words[last].Role == Figure {
			words[last].Text += modifier.String()
		} else {
			words = append(words, modifier...)
		}
	}
	if strings.ContainsAny(words.String(), "+−") {
		return formula{words: words, binding: sumBinding}
	}
	return atom(words)
}

func (c *composer) diceTerm(term model.DiceTerm) Words {
	kept, phrase := term.Keep, model.PhraseTop
	if term.KeepLow {
		phrase = model.PhraseBottom
	}
	term.Keep = 0
	spelled := (&model.DiceValue{Terms: []model.DiceTerm{term}}).Spell(c.dieLetter())
	words := Words{{Text: strings.ReplaceAll(spelled, "-", "−"), Role: Figure, Key: string(model.PhraseDie)}}
	words[0].Sign = c.dieEntry(term.Kind).Sign
	if kept > 0 {
		return spaced(words, parenthesized(concat(c.connective(phrase), plain(noBreak), c.whole(kept))))
	}
	return words
}

func (c *composer) dieLetter() string { return c.phrase(model.PhraseDie).String() }

// dieEntry explains a kind of die. Plain ones need no entry.
func (c *composer) dieEntry(kind model.DieKind) Entry {
	switch kind {
	case model.PlainDie:
		return Entry{}
	case model.ExplodingDie:
		limit := spaced(c.phrase(model.PhraseAtMost), c.whole(model.MaxExplosions), c.phrase(model.PhraseTimes))
		return Entry{"!", concat(c.phrase(model.PhraseExploding), plain(", "), limit)}
	case model.FateDie:
		return Entry{c.dieLetter() + "F", spaced(figure("−1, 0"), c.phrase(model.PhraseOr), figure("+1"))}
	case model.DigitDie:
		return Entry{c.dieLetter() + "66", c.phrase(model.PhraseDigitDice)}
	default:
		panic(unhandled.Case(kind))
	}
}

// madeDice sets the number before the die, as in "Level d6".
func (s *scope) madeDice(count, sides model.Expr) formula {
	die := concat(s.phrase(model.PhraseDie), parenthesized(s.formula(sides).words))
	if n, ok := s.constantNumber(sides); ok {
		die = Words{{Text: s.dieLetter() + n.String(), Role: Figure, Key: string(model.PhraseDie)}}
	}
	return formula{words: concat(s.formula(count).within(atomBinding), plain(noBreak), die), binding: productBinding}
}

// roll adds the label of a type of dice, where that says more than "roll".
func (s *scope) roll(dice model.Expr) formula {
	words := s.applied(model.PhraseRoll, s.formula(dice))
	if literal, ok := s.bare(dice).(*model.Literal); ok && literal.Alias != nil && s.isWorded(literal.Alias.Label) {
		label := s.text(literal.Alias.Label)
		if !slices.Contains(strings.Fields(s.phrase(model.PhraseRoll).folded()), label.folded()) {
			words = spaced(words, parenthesized(label))
		}
	}
	return formula{words: words, binding: productBinding}
}

func (s *scope) rolls(times, dice model.Expr) formula {
	clause := spaced(s.formula(times).within(atomBinding), s.connective(model.PhraseTimes))
	return formula{words: concat(s.roll(dice).words, plain(", "), clause), binding: choiceBinding}
}

func (s *scope) partOfDice(part model.Phrase, dice model.Expr) formula {
	return atom(spaced(s.connective(part), parenthesized(s.formula(dice).words)))
}
