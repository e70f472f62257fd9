package textkey

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// Given returns the texts that stand as values in an expression.
func Given(e model.Expr) (texts []*model.Text) {
	walk.Expr(e, func(e model.Expr) bool {
		if literal, ok := e.(*model.Literal); ok {
			texts = appendTexts(texts, literal.Value)
		}
		return true
	})
	return texts
}

func appendTexts(texts []*model.Text, values ...model.Value) []*model.Text {
	for _, value := range values {
		switch value := value.(type) {
		case *model.Text:
			texts = append(texts, value)
		case *model.RecordValue:
			texts = appendTexts(texts, value.Fields...)
		case model.ListValue:
			texts = appendTexts(texts, value...)
		case model.Bool, model.None, model.Rat, *model.Member, model.SetValue, *model.DiceValue:
		default:
			panic(unhandled.Case(value))
		}
	}
	return texts
}
