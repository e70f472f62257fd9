package walk

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
)

// UsesDice reports whether a rule set has a random rule, or dice as values
// anywhere but in its laws. Dice that stand for a number type do not count.
func UsesDice(rs *model.RuleSet) (uses bool) {
	RuleSet(rs, func(e model.Expr) bool {
		uses = uses || isDice(e.Type())
		return !uses
	})
	for _, d := range rs.Decls {
		switch d := d.(type) {
		case *model.Const:
			uses = uses || isDice(d.Type)
		case *model.RecordDecl:
			uses = uses || anyIsDice(d.Fields)
		case *model.Func:
			uses = uses || d.Random || isDice(d.Result) || anyIsDice(d.Params)
		case *model.Section, *model.Alias, *model.Enum:
		}
	}
	return uses || slices.ContainsFunc(rs.Messages, func(m *model.Message) bool { return anyIsDice(m.Params) })
}

func anyIsDice(vars []*model.Var) bool {
	return slices.ContainsFunc(vars, func(v *model.Var) bool { return isDice(v.Type) })
}

func isDice(t model.Type) bool {
	if list, ok := t.(*model.List); ok {
		t = list.Elem
	}
	_, ok := model.Base(t).(*model.DiceType)
	return ok
}
