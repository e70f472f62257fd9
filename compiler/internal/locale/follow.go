package locale

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// FollowRename implements workbench.FollowRename.
func FollowRename(before, after *model.RuleSet, locales []File) (changed []File, unreadable []diag.Diagnostic) {
	r := renaming{before, after}
	byKey := map[string]int{}
	for i, text := range before.Texts[:min(len(before.Texts), len(after.Texts))] {
		byKey[text.Key] = i
	}
	for _, file := range locales {
		catalog, diags := po.Read(file.Name, file.Data)
		if catalog == nil {
			unreadable = append(unreadable, diags...)
			continue
		}
		unchanged := catalog.Bytes()
		for _, entry := range catalog.Entries {
			key, _, _ := strings.Cut(entry.Context, "#") // which begins the name of a label's form
			if i, known := byKey[key]; known && !entry.Obsolete {
				r.follow(entry, before.Texts[i], after.Texts[i])
			}
		}
		if data := catalog.Bytes(); !slices.Equal(data, unchanged) {
			changed = append(changed, File{Name: file.Name, Data: data})
		}
	}
	return changed, unreadable
}

// A renaming holds two rule sets whose declarations, inputs, members and texts are in the same order.
type renaming struct{ before, after *model.RuleSet }

// follow looks at each name, since a translation may choose its words by one that the source does not use.
func (r renaming) follow(entry *po.Entry, was, now *model.Text) {
	name := func(name string) string {
		if i := inputIndex(was, now, name); i >= 0 {
			return now.Params[i].Name
		}
		return r.constant(was, name)
	}
	choice := func(input, choice string) string {
		if i := inputIndex(was, now, input); i >= 0 {
			return cmp.Or(renamedMember(was.Params[i].Type, now.Params[i].Type, choice), choice)
		}
		return choice
	}
	entry.Context = now.Key + entry.Context[len(was.Key):]
	if entry.ID == was.Source {
		entry.ID = now.Source
	} else {
		entry.ID = message.RenameWithChoices(entry.ID, name, choice)
	}
	for i, translation := range entry.Strings {
		entry.Strings[i] = message.RenameWithChoices(translation, name, choice)
	}
}

// constant returns the new name of the constant that a text means.
func (r renaming) constant(in *model.Text, name string) string {
	for i, decl := range r.before.Decls[:min(len(r.before.Decls), len(r.after.Decls))] {
		c, ok := decl.(*model.Const)
		if ok && c.Name == name && (!c.Private || r.before.BaseOf(c.Span) == r.before.BaseOf(in.Span)) {
			return r.after.Decls[i].Heading().Name
		}
	}
	return name
}

func inputIndex(was, now *model.Text, name string) int {
	inBoth := was.Params[:min(len(was.Params), len(now.Params))]
	return slices.IndexFunc(inBoth, func(input *model.Var) bool { return input.Name == name })
}

// renamedMember returns "" where the types are no enums with such a member.
func renamedMember(before, after model.Type, name string) string {
	was, _ := before.(*model.Enum)
	now, _ := after.(*model.Enum)
	if was == nil || now == nil || len(was.Members) != len(now.Members) {
		return ""
	}
	for _, member := range was.Members {
		if member.Name == name {
			return now.Members[member.Index].Name
		}
	}
	return ""
}
