package sheet

import (
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

func (c *composer) number(n model.Rat, signed bool) Words {
	text := strings.Replace(n.In(c.Language), "-", "−", 1)
	if signed && n.Num() > 0 {
		text = "+" + text
	}
	return figure(text)
}

func (c *composer) whole(n int64) Words { return c.number(model.NewRat(n, 1), false) }

func (c *composer) value(v model.Value, signed bool) Words { return c.valueFormula(v, signed).words }

func (c *composer) valueFormula(v model.Value, signed bool) formula {
	switch v := v.(type) {
	case model.Rat:
		if strings.Contains(v.String(), "/") {
			return formula{words: c.number(v, signed), binding: productBinding}
		}
		return atom(c.number(v, signed))
	case model.Bool:
		if v {
			return atom(c.phrase(model.PhraseYes))
		}
		return atom(c.phrase(model.PhraseNo))
	case *model.Member:
		return atom(c.text(v.Label))
	case *model.Text:
		return atom(c.text(v))
	case *model.DiceValue:
		return c.diceFormula(v)
	case model.SetValue:
		return c.items(c.values(v.Members()))
	case model.ListValue:
		return c.items(c.values(v))
	case *model.RecordValue:
		return formula{words: list(c.fields(v.Decl.Fields, c.values(v.Fields))), binding: choiceBinding}
	case model.None:
		return atom(c.phraseAs(model.PhraseNone, Open))
	default:
		panic(unhandled.Case(v))
	}
}

func (c *composer) values(values []model.Value) []formula {
	formulas := make([]formula, len(values))
	for i, v := range values {
		formulas[i] = c.valueFormula(v, false)
	}
	return formulas
}

// items sets out the members of a set or the items of a list.
func (c *composer) items(items []formula) formula {
	switch len(items) {
	case 0:
		return atom(c.phrase(model.PhraseNothing))
	case 1:
		return items[0]
	}
	return formula{words: list(allWithin(items, clauseBinding)), binding: choiceBinding}
}

func (c *composer) fields(fields []*model.Var, values []formula) []Words {
	words := make([]Words, len(values))
	for i, v := range values {
		words[i] = labelled(c.names.vars[fields[i]], v.afterColon())
	}
	return words
}
