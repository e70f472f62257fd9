package locale

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
)

// An operand is what a placeholder names: a constant, or an input of a message.
type operand struct {
	constant *model.Const
	input    *model.Var
	index    int // of the input
}

// operandOf lets an input hide a constant. The zero operand stands for an unknown name.
func (b *book) operandOf(t *model.Text, name string) operand {
	if at := slices.IndexFunc(t.Params, func(v *model.Var) bool { return v.Name == name }); at >= 0 {
		return operand{input: t.Params[at], index: at}
	}
	return operand{constant: b.consts[name]}
}

// enum returns the enum of which the operand is a member, or nil.
func (o operand) enum() *model.Enum {
	if o.input != nil {
		enum, _ := o.input.Type.(*model.Enum)
		return enum
	}
	if member, ok := o.constant.Value.(*model.Member); ok {
		return member.Enum
	}
	return nil
}

// choices returns the values that a select can tell apart, by their keys, or nil.
func (o operand) choices() (values []model.Value) {
	if enum := o.enum(); enum != nil {
		for _, member := range enum.Members {
			values = append(values, member)
		}
	}
	if o.input != nil && o.input.Type == (model.BoolType{}) || o.constant != nil && isA[model.Bool](o.constant.Value) {
		return []model.Value{model.Bool(false), model.Bool(true)}
	}
	return values
}

func isA[T model.Value](v model.Value) bool {
	_, ok := v.(T)
	return ok
}

// counts reports whether the operand may be a number of things, which a modifier is not.
func (o operand) counts() bool {
	if o.input != nil {
		_, isNumber := o.input.Type.(*model.Number)
		return isNumber
	}
	n, isNumber := o.constant.Value.(model.Rat)
	return isNumber && n.Num() > 0 && !o.constant.Signed
}

// numbers returns the values that a plural must have forms for, or nil where the operand is no number.
// Those of a constant are the whole numbers, so that a text outlives a change of it, and last its value.
func (o operand) numbers() []model.Rat {
	if o.input == nil {
		if n, ok := o.constant.Value.(model.Rat); ok || o.constant.Value == nil {
			return append(message.WholeNumbers(), n)
		}
		return nil
	}
	t, ok := o.input.Type.(*model.Number)
	if !ok {
		return nil
	}
	var numbers []model.Rat
	seen := map[int64]bool{}
	add := func(scaled int64) {
		if t.Min <= scaled && scaled <= t.Max && scaled%t.Step == 0 && !seen[scaled] {
			numbers, seen[scaled] = append(numbers, t.At(scaled)), true
		}
	}
	// Plural rules look at the last two digits, so the values nearest to 0 stand for all.
	nearest := max(t.Min, min(0, t.Max))
	for _, stride := range []int64{t.Den, t.Step} {
		for _, sign := range []int64{1, -1} {
			for i := int64(0); i < 200 && stride < 1<<40; i++ {
				add(nearest - nearest%stride + sign*i*stride)
			}
		}
	}
	add(nearest)
	return numbers
}

// context gives a text's placeholders their values. An input gets that in given, or else one of its kind.
func (b *book) context(t *model.Text, language string, given map[string]model.Value) message.Context {
	return message.Context{Language: language, Value: func(name string) model.Value {
		o := b.operandOf(t, name)
		switch {
		case o.input == nil:
			return o.constant.Value
		case given[name] != nil:
			return given[name]
		case o.enum() != nil:
			return o.enum().Members[len(o.enum().Members)-1]
		case o.input.Type == model.BoolType{}:
			return model.Bool(false)
		}
		if _, isDice := o.input.Type.(*model.DiceType); isDice {
			return &model.DiceValue{}
		}
		return nil
	}}
}
