package diff

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/textkey"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

func (c *comparison) constant(old, now *model.Const) {
	same := c.sameValue(old.Value, now.Value)
	if !old.Private && !now.Private && (same || goType(old.Type) != goType(now.Type)) {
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
				change.Name, change.Span = now.Name, c.placeOf(now)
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

// placeOf returns the rule set's own first row of a table that it amends, and else the function's name.
func (c *comparison) placeOf(f *model.Func) diag.Span {
	if f.Table == nil || c.new.BaseOf(f.Span) == nil {
		return f.Span
	}
	for _, row := range f.Table.Rows {
		if c.new.BaseOf(row.Span) == nil {
			return row.Span
		}
	}
	return f.Span
}

// function returns the gravest change in what a rule or table does, or nil.
func (c *comparison) function(old, now *model.Func) *Change {
	if _, paired := pairInputs(old.Params, now.Params); !paired {
		return nil // no call suits both; the interface change says so, or the callers of a private one
	}
	if c.sameStructure(old, now) {
		c.noteAgreement(old, now)
		return c.changedInputDice(old, now)
	}
	answer := c.ask(old, now)
	if answer.change == nil {
		c.noteAgreement(old, now)
		return cmp.Or(c.changedInputDice(old, now), c.printed(old, now))
	}
	refusedByOne := (answer.change.Old == nil) != (answer.change.New == nil)
	if rolls(old, now) && answer.at != nil && !refusedByOne {
		answer.change = cmp.Or(c.changedOdds(old, now, *answer.at), answer.change)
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

func (c *comparison) noteAgreement(old, now *model.Func) {
	if slices.Equal(domain.Names(old.Params), domain.Names(now.Params)) {
		c.agrees[now] = old
	}
	if interchangeable(old, now) {
		c.same[now], c.same[old] = old, old
	}
}

func rolls(old, now *model.Func) bool { return old.Random || now.Random }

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

// interchangeable reports whether the terms of one function's inputs and result
// suit the other, and a call can be known by its arguments alone.
func interchangeable(old, now *model.Func) bool {
	sameInput := func(a, b *model.Var) bool { return a.Name == b.Name && sameLayout(a.Type, b.Type) }
	return !rolls(old, now) && sameLayout(old.Result, now.Result) && slices.EqualFunc(old.Params, now.Params, sameInput)
}

func sameLayout(old, now model.Type) bool {
	if goType(old) != goType(now) {
		return false
	}
	switch now := element(now).(type) {
	case *model.Number, *model.DiceType:
		return element(old).String() == now.String()
	case *model.Enum:
		return slices.Equal(memberNames(element(old).(*model.Enum)), memberNames(now))
	case *model.Set:
		return sameLayout(element(old).(*model.Set).Enum, now.Enum)
	case *model.Record:
		old := element(old).(*model.Record)
		sameNames := slices.Equal(domain.Names(old.Decl.Fields), domain.Names(now.Decl.Fields))
		return sameNames && slices.EqualFunc(old.Fields, now.Fields, sameLayout)
	case model.BoolType, model.TextType:
		return true
	default:
		panic(unhandled.Case(now))
	}
}
