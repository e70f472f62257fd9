package locale

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/workbench"
)

const maxExamples = 8

func (c *openCatalog) Outline(key, translation string) workbench.Outline {
	c.desk.Lock()
	defer c.desk.Unlock()
	t := c.byKey[key]
	outline := workbench.Outline{Source: c.sources[t].Pieces(), Operands: []workbench.Operand{}}
	if m, broken := message.Parse(translation); broken == nil {
		outline.Pieces = m.Pieces()
	}
	u := updater{book: c.book, places: c.desk.places()}
	outline.Place = strings.Join(u.explainPlace(t), "; ")
	names := c.sources[t].Names()
	for _, input := range t.Params {
		if !slices.Contains(names, input.Name) {
			names = append(names, input.Name)
		}
	}
	for _, name := range names {
		outline.Operands = append(outline.Operands, c.describe(t, name))
	}
	return outline
}

func (c *openCatalog) describe(t *model.Text, name string) workbench.Operand {
	o := c.operandOf(t, name)
	described := workbench.Operand{Name: name, Label: o.enum() != nil}
	described.Example = c.example(t, message.Message{{Name: name}}, nil)
	if numbers := o.numbers(); numbers != nil {
		for _, form := range message.GrammarOf(c.Language()).Forms(numbers) {
			example := numbersOf(form, c.Language())
			described.Plural = append(described.Plural, workbench.Case{Form: form.Name, Example: example})
		}
	}
	for _, choice := range o.choices() {
		label := c.show(choice, false)
		described.Select = append(described.Select, workbench.Case{Form: choice.String(), Example: label})
	}
	return described
}

// examples renders a message once for each branch that some value leads to.
func (c *openCatalog) examples(t *model.Text, m message.Message) []string {
	examples := []string{}
	m.Walk(func(p message.Part) {
		o := c.operandOf(t, p.Name)
		values := o.choices()
		if p.Kind == message.Plural {
			for _, n := range o.numbers() {
				values = append(values, n)
			}
			values = append(values[min(1, len(values)):], values[:min(1, len(values))]...) // 0 makes a poor example
		}
		seen := map[*message.Branch]bool{}
		for _, v := range values {
			given := map[string]model.Value{p.Name: v}
			if p.Branches == nil || len(examples) == maxExamples || len(seen) == len(p.Branches) {
				return
			}
			if branch := p.Chosen(c.sample(t, given)); !seen[branch] {
				seen[branch], examples = true, append(examples, c.example(t, m, given))
			}
		}
	})
	if len(examples) == 0 && m.Names() != nil {
		examples = append(examples, c.example(t, m, nil))
	}
	return slices.Compact(examples)
}

// sample is context, but that even a constant may be given another value, and a number always has one.
func (c *openCatalog) sample(t *model.Text, given map[string]model.Value) message.Context {
	usual := c.context(t, c.Language(), nil)
	return message.Context{Language: c.Language(), Value: func(name string) model.Value {
		v, isGiven := given[name]
		if !isGiven {
			v = usual.Value(name)
		}
		if o := c.operandOf(t, name); v == nil && o.input != nil && o.counts() {
			numbers := o.numbers()
			return numbers[min(3, len(numbers)-1)]
		}
		return v
	}}
}

func (c *openCatalog) example(t *model.Text, m message.Message, given map[string]model.Value) string {
	context := c.sample(t, given)
	return m.Render(context, func(p message.Part) string {
		o, v := c.operandOf(t, p.Name), context.Value(p.Name)
		if member, ok := v.(*model.Member); ok {
			if form := c.formTexts[labelForm{member, p.Form}]; c.accepted[form] != nil {
				return c.wordsOf(form)
			}
		}
		if o.input != nil && (v == nil || isA[*model.DiceValue](v)) {
			return "‹" + p.Name + "›"
		}
		return c.show(v, o.constant != nil && o.constant.Signed)
	})
}

func (c *openCatalog) show(v model.Value, signed bool) string {
	return valueIn(c.rs, v, signed, c.Language(), func(t *model.Text) string { return t.In(c.Language()) })
}
