package locale

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A labelForm is a member's label as `{part, form, gen}` asks for it. It is
// translated like a text, under a key such as Location.neck#gen, but only in
// the file of the language that asks.
type labelForm struct {
	member *model.Member
	name   string
}

// maxForms is how many forms of one enum a language may ask for.
const maxForms = 40

var formSuffix = regexp.MustCompile(`#[\pL\pM\pN_]+$`)

func (b *book) formText(form labelForm) *model.Text {
	if t := b.formTexts[form]; t != nil {
		return t
	}
	t := *form.member.Label
	t.Key, t.Words = t.Key+"#"+form.name, map[string]string{}
	b.formTexts[form], b.forms[&t] = &t, form
	if source, sound := b.sources[form.member.Label]; sound {
		b.sources[&t] = source
	}
	return &t
}

func (b *book) isForm(t *model.Text) bool { return b.forms[t].member != nil }

// A formList gathers the forms that the texts of one language ask for.
type formList struct {
	texts   []*model.Text // form by form, each with every member
	askedBy map[*model.Text]*model.Text
	names   map[*model.Enum][]string
	excess  map[*model.Text]*cause.Cause // by the text that asks for too many
}

func newFormList() *formList {
	return &formList{
		askedBy: map[*model.Text]*model.Text{},
		names:   map[*model.Enum][]string{},
		excess:  map[*model.Text]*cause.Cause{},
	}
}

// gatherForms adds those that m asks for, which is the source or a translation of t.
func (b *book) gatherForms(list *formList, t *model.Text, m message.Message) {
	m.Walk(func(p message.Part) {
		o := b.operandOf(t, p.Name)
		if p.Form == "" || o == (operand{}) || o.enum() == nil || slices.Contains(list.names[o.enum()], p.Form) {
			return
		}
		enum := o.enum()
		if len(list.names[enum]) == maxForms {
			list.excess[t] = cause.New(cause.ManyLabelForms, enum.Name, strconv.Itoa(maxForms))
			return
		}
		list.names[enum] = append(list.names[enum], p.Form)
		for _, member := range enum.Members {
			form := b.formText(labelForm{member, p.Form})
			list.texts, list.askedBy[form] = append(list.texts, form), t
		}
	})
}

// sourceForms returns the forms that the rule files in a language ask for.
func (b *book) sourceForms(language string) *formList {
	list := newFormList()
	for _, t := range b.rs.Texts {
		if t.Language == language {
			b.gatherForms(list, t, b.sources[t])
		}
	}
	return list
}

// lackingSourceForm returns a form that the rule files ask for and no PO file has given, and the text that asks.
func (b *book) lackingSourceForm() (form, askedBy *model.Text) {
	list := b.sourceForms(b.language)
	for _, t := range list.texts {
		if !b.isGiven(t, b.language) {
			return t, list.askedBy[t]
		}
	}
	return nil, nil
}

// reportNoSourceFile is for a rule set that has no PO file in its own language.
func (b *book) reportNoSourceFile() []diag.Diagnostic {
	form, askedBy := b.lackingSourceForm()
	if form == nil {
		return nil
	}
	return []diag.Diagnostic{{
		Code: diag.MissingTranslation, Span: askedBy.Span,
		Message: "this text asks for the form `" + b.forms[form].name + "` of the labels of `" +
			b.forms[form].member.Enum.Name + "`, which belongs in " + b.language + ".po",
		Hint: "run `rulec translate` to start that file, and fill it in; until then readers see the plain labels",
	}}
}
