package diff

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/textkey"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

func (c *comparison) constant(old, now *model.Const) {
	same := c.sameValue(old.Value, now.Value)
	if same || goType(old.Type) != goType(now.Type) {
		c.typeChange(&now.Head, "the constant", old.Type, now.Type, given)
	}
	if !same {
		change := c.add(Behavior, &now.Head, "the constant has another value")
		change.Old, change.New = old.Value, now.Value
		c.tellTextsApart(change)
	} else if old.Signed != now.Signed {
		c.add(Text, &now.Head, "the constant has gained or lost the `+` that it is printed with")
	}
}

// functions compares callees first, so that a caller need not look into those that are the same.
func (c *comparison) functions() {
	found := map[*model.Func]Change{}
	for _, now := range walk.CalleesFirst(c.new) {
		if old, ok := c.oldDecls[now.Name].(*model.Func); ok {
			if change := c.function(old, now); change != nil {
				change.Name, change.Span = now.Name, now.Span
				found[now] = *change
			}
		}
	}
	for _, f := range c.new.Funcs() {
		if change, changed := found[f]; changed {
			c.changes = append(c.changes, change)
		}
	}
}

// function returns the gravest change in what a rule or table does, or nil.
func (c *comparison) function(old, now *model.Func) *Change {
	if _, paired := pairInputs(old, now); !paired {
		return nil // no call suits both, and the interface change says so
	}
	answer := c.ask(old, now)
	if answer.change == nil {
		if interchangeable(old, now) {
			c.same[now], c.same[old] = old, old
		}
		return cmp.Or(c.changedOdds(old, now), c.printed(old, now))
	}
	if answer.edit != nil && interchangeable(old, now) {
		c.patch(old, now, answer.edit)
	}
	c.tellTextsApart(answer.change)
	if name := c.wordsLeftBehind(old, now); name != "" && answer.change.Kind == Behavior {
		answer.change.Message += ", and `" + name + "` has not changed with it"
	}
	return answer.change
}

// tellTextsApart explains two values that read the same, and shows them in a language in which they do not.
func (c *comparison) tellTextsApart(change *Change) {
	if change.Old == nil || change.New == nil || change.Old.String() != change.New.String() {
		return
	}
	before := textkey.Given(&model.Literal{Value: change.Old})
	after := textkey.Given(&model.Literal{Value: change.New})
	for i, text := range after[:min(len(before), len(after))] {
		was := before[i]
		if c.sameValue(was, text) {
			continue
		}
		change.Message += fmt.Sprintf(": the text `%s` in place of `%s`", text.Key, was.Key)
		languages := c.sharedLanguages()
		if at := slices.IndexFunc(languages, func(tag string) bool { return was.In(tag) != text.In(tag) }); at >= 0 {
			change.Language = languages[at]
		}
		return
	}
}

// interchangeable reports whether the terms of one function's inputs and result suit the other.
func interchangeable(old, now *model.Func) bool {
	return sameLayout(old.Result, now.Result) && slices.EqualFunc(old.Params, now.Params, func(a, b *model.Var) bool {
		return a.Name == b.Name && sameLayout(a.Type, b.Type)
	})
}

func sameLayout(old, now model.Type) bool {
	if goType(old) != goType(now) {
		return false
	}
	switch now := element(now).(type) {
	case *model.Number:
		return element(old).String() == now.String()
	case *model.Enum:
		return slices.Equal(memberNames(element(old).(*model.Enum)), memberNames(now))
	case *model.Set:
		return sameLayout(element(old).(*model.Set).Enum, now.Enum)
	case *model.Record:
		old := element(old).(*model.Record)
		sameNames := slices.Equal(varNames(old.Decl.Fields), varNames(now.Decl.Fields))
		return sameNames && slices.EqualFunc(old.Fields, now.Fields, sameLayout)
	case model.BoolType, model.TextType:
		return true
	default:
		panic(unhandled.Case(now))
	}
}
