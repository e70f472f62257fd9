package sheet

import (
	"fmt"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/walk"
)

// names holds what rules, inputs and fields are called throughout the sheet. No two that could be mixed up are alike.
type names struct {
	vars       map[*model.Var]Words
	numbers    map[*model.Func]Words // what follows the label of each but the first of that label
	fieldTexts map[string]bool
	// namesakes holds the labels of inputs and fields that do not share the label of their type.
	namesakes map[namesake]*model.Text
}

type namesake struct {
	name string
	of   *model.Alias
}

func (c *composer) chooseNames() *names {
	n := &names{map[*model.Var]Words{}, map[*model.Func]Words{}, map[string]bool{}, map[namesake]*model.Text{}}
	name := func(vars []*model.Var) map[string]bool {
		taken := map[string]bool{}
		for _, v := range vars {
			n.vars[v] = take(taken, c.text(v.Label))
			if alias := aliasOf(v); alias != nil && v.Label != alias.Label {
				n.namesakes[namesake{v.Name, alias}] = v.Label
			}
		}
		return taken
	}
	called := map[string]bool{}
	for _, d := range c.rs.Decls {
		if record, ok := d.(*model.RecordDecl); ok {
			for text := range name(record.Fields) {
				n.fieldTexts[text] = true
			}
		}
		if f, ok := d.(*model.Func); ok {
			name(f.Params)
			for _, callee := range walk.Callees(f) {
				called[c.text(callee.Label).folded()] = true
			}
		}
	}
	titles := map[string]bool{}
	for _, f := range c.rs.Funcs() {
		if label := c.text(f.Label); called[label.folded()] && (!c.isPrivate(f) || c.body(f) == nil || f.Random) {
			n.numbers[f] = take(titles, label)[len(label):]
		}
	}
	return n
}

// take returns the label, with a number behind it where it is taken already.
func take(taken map[string]bool, label Words) Words {
	name := label
	for i := 2; taken[name.folded()]; i++ {
		name = concat(label, plain(fmt.Sprintf("%s[%d]", noBreak, i)))
	}
	taken[name.folded()] = true
	return name
}

func aliasOf(v *model.Var) *model.Alias {
	if number, ok := model.Base(v.Type).(*model.Number); ok {
		return number.Alias
	}
	return nil
}

// ownName returns what tells an input or field from others that share the label of its type, or nil.
// A bare name serves only where that label shows names to be in the language of the sheet.
func (c *composer) ownName(v *model.Var) Words {
	alias := aliasOf(v)
	if alias == nil || v.Label != alias.Label {
		return nil
	}
	name, typeName := plain(nameAsWords(v.Name)), plain(nameAsWords(alias.Name))
	label := c.names.namesakes[namesake{v.Name, alias}]
	switch {
	case saysTheSame(name, typeName):
		return nil
	case label != nil:
		return c.text(label)
	case saysTheSame(c.text(alias.Label), typeName):
		return name
	}
	return nil
}
