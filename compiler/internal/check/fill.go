package check

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/walk"
)

// askedMessage returns the message that a query calls, or nil. Only a whole query can: no expression has such a value.
func askedMessage(rs *model.RuleSet, node ast.Expr) *model.Message {
	call, isCall := node.(*ast.Call)
	i := slices.IndexFunc(rs.Messages, func(m *model.Message) bool { return isCall && m.Name == call.Name.Name })
	if i < 0 {
		return nil
	}
	return rs.Messages[i]
}

// fill returns a message with the arguments of a call, as a text in every language.
func (c *checker) fill(m *model.Message, call *ast.Call) model.Expr {
	c.untranslated = true
	args, ok := c.arguments(slots{&m.Head, model.ObjectInput, m.Params}, call.Args, call.Span)
	if !ok {
		return nil
	}
	values := make([]model.Value, len(args.values))
	for i, arg := range args.values {
		if walk.Rolls(arg) {
			c.report(diag.WrongArguments, arg.Where(), "no dice are rolled for a message").
				hint("write the value that it is to show")
			return nil
		}
		value, fault := c.evaluator.Expr(arg)
		if fault != nil {
			c.diags = append(c.diags, diagnose.Fault(fault))
			return nil
		}
		values[i] = value
	}
	text := &model.Text{Key: m.Name, Language: m.Text.Language, Span: call.Span, Words: map[string]string{}}
	for language := range m.Text.Wordings {
		inLanguage := slices.Clone(values)
		for i, value := range values {
			if name, isName := value.(*model.Text); isName {
				inLanguage[i] = &model.Text{Source: name.In(language)}
			}
		}
		text.Words[language] = m.In(language, inLanguage...)
	}
	text.Source = m.In(text.Language, values...)
	return newLiteral(text, model.TextType{}, call.Span)
}
