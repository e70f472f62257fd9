package check

import (
	"math"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// message checks the inputs of a message. Its words are checked with their translations.
func (c *checker) message(d *declaration, node *ast.Message) *model.Message {
	d.Inner = &model.Scope{Parent: c.scope, Span: node.Span}
	m, ok := &model.Message{Head: bareHead(node.Head)}, true
	for _, field := range node.Params {
		param := c.defineVar(d.Inner, model.ObjectInput, field.Head)
		if param != nil {
			param.Type = c.messageInput(field.Type)
			m.Params = append(m.Params, param)
		}
		ok = ok && param != nil && param.Type != nil
	}
	if !ok {
		return nil
	}
	defer c.enter(environment{set: c.set, scope: d.Inner})()
	m.Text = c.text(d.Name, "a message that a program shows to players", node.Text.Value, node.Text.Span)
	m.Text.Params = m.Params
	return m
}

// messageInput lets `int` and `dice` be inputs too, since nothing is proved of a message.
func (c *checker) messageInput(node ast.Type) model.Type {
	if named, ok := node.(*ast.NamedType); ok && named.Name == "name" && !isType(c.global("name")) {
		return model.TextType{}
	}
	hint := "give the message a number with a range, dice, an enum, `bool` or a `name`"
	switch t := c.typ(node).(type) {
	case nil:
		return nil
	case model.BoolType, *model.Enum:
		return t
	case *model.DiceType:
		if !t.Bounded {
			return &model.DiceType{Min: math.MinInt32, Max: math.MaxInt32}
		}
		return t
	case *model.Number:
		if t.Kind == model.Int {
			return &model.Number{Kind: model.Int, Min: math.MinInt32, Max: math.MaxInt32, Step: 1, Den: 1}
		}
		if t.Kind == model.Bounded {
			return t
		}
		hint = "say how many decimals it shows, with a range such as `0..100 step 0.1`"
	case model.TextType:
		hint = "write `name` for words that the program brings, or an enum for words that are translated"
	case *model.Set, *model.Record, *model.Optional, *model.List:
	}
	c.report(diag.InvalidType, node.Where(), "%s cannot be an input of a message", quote(node)).hint("%s", hint)
	return nil
}
