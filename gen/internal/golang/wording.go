package golang

import (
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/cldr"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// wordingFunc writes a message in every language. It asks for no name and no
// helper, since a translation would then reach into other files.
func (w *messageWriter) wordingFunc() jen.Code {
	var cases []switchCase
	for i := len(w.rules.Languages) - 1; i >= 0; i-- { // the first serves for an unknown one
		wording := w.message.Text.Wordings[w.rules.Languages[i]]
		body := w.nested(func() { w.writeParts(wording, wording.Parts) })
		cases = append(cases, switchCase{jen.Id(w.rules.GoLanguages[i]), body})
	}
	body := append(switchOrDefault(w.language.code, cases), jen.Return(w.dst.code))
	return docComment(fmt.Sprintf("%s appends the message %s.", w.worder, w.message.Name)).
		Func().Id(w.worder).Params(w.params(w.goType)...).Index().Byte().Block(body...)
}

type switchCase struct {
	test jen.Code
	body []jen.Code
}

// switchOrDefault takes the last case whatever it asks.
func switchOrDefault(subject jen.Code, cases []switchCase) []jen.Code {
	last := len(cases) - 1
	if last == 0 {
		return cases[0].body
	}
	clauses := mapped(cases[:last], func(c switchCase) jen.Code { return jen.Case(c.test).Block(c.body...) })
	return []jen.Code{jen.Switch(subject).Block(append(clauses, jen.Default().Block(cases[last].body...))...)}
}

func (w *messageWriter) writeParts(wording *model.Wording, parts []model.Part) {
	for _, p := range parts {
		switch p.Kind {
		case model.PartWords:
			w.writeString(jen.Lit(p.Words))
		case model.PartValue:
			w.writeValue(wording, w.inputs[p.Input])
		case model.PartLabel:
			w.writeLabel(p.Labels, w.inputs[p.Input])
		case model.PartPlural:
			w.writePlural(wording, p.Branches, w.inputs[p.Input])
		case model.PartSelect:
			input := w.inputs[p.Input]
			w.writeBranches(wording, input.code, p.Branches, func(b model.Branch) jen.Code {
				return w.choiceAt(b.Key, input.form)
			})
		default:
			panic(unhandled.Case(p.Kind))
		}
	}
}

func (w *messageWriter) writeString(words jen.Code) {
	w.add(jen.Add(w.dst.code).Op("=").Append(w.dst.code, jen.Add(words).Op("...")))
}

func (w *messageWriter) writeValue(wording *model.Wording, input value) {
	switch t := input.form.(type) {
	case *model.Number:
		mark := value{code: jen.LitRune(rune(cldr.DecimalMark(wording.Language)[0]))}
		w.set(w.dst, numeralOf(input).method("spell", nil, w.dst, mark))
	case *model.DiceType:
		w.set(w.dst, input.method("spell", nil, w.dst, value{code: jen.Lit(wording.Die)}))
	case model.TextType:
		w.writeString(input.code)
	default:
		panic(unhandled.Case(t))
	}
}

func numeralOf(number value) value {
	return call(jen.Id("numeralOf"), nil, number, whole(number.form.(*model.Number).Den, nil))
}

func (w *messageWriter) writeLabel(labels []string, input value) {
	var cases []switchCase
	for key, label := range labels {
		body := w.nested(func() { w.writeString(jen.Lit(label)) })
		cases = append(cases, switchCase{w.choiceAt(key, input.form), body})
	}
	w.add(switchOrDefault(input.code, cases)...)
}

// choiceAt returns the member or truth value that has a key.
func (w *messageWriter) choiceAt(key int, t model.Type) jen.Code {
	if enum, ok := t.(*model.Enum); ok {
		return jen.Id(enum.Members[key].GoName)
	}
	return jen.Lit(key == 1)
}

func (w *messageWriter) writePlural(wording *model.Wording, branches []model.Branch, input value) {
	t := input.form.(*model.Number)
	var possible []model.Branch
	for i, b := range branches {
		if b.Number == nil || i == len(branches)-1 || isHeldIn(*b.Number, t) {
			possible = append(possible, b)
		}
	}
	w.writeBranches(wording, jen.Null(), possible, func(b model.Branch) jen.Code {
		if b.Number != nil {
			return input.compare("==", whole(scaledIn(*b.Number, t), t)).code
		}
		category := call(w.plurals.use(wording.Language), nil, numeralOf(input).method("operands", nil))
		return category.compare("==", value{code: jen.Lit(b.Category), precedence: primary}).code
	})
}

// isHeldIn reports whether a number can be written in the form of a type.
func isHeldIn(n model.Rat, t *model.Number) bool {
	return t.Den%n.Den() == 0 && t.At(t.Min).Cmp(n) <= 0 && n.Cmp(t.At(t.Max)) <= 0
}

func (w *messageWriter) writeBranches(
	wording *model.Wording, subject jen.Code, branches []model.Branch, test func(model.Branch) jen.Code,
) {
	cases := make([]switchCase, len(branches))
	for i, b := range branches {
		cases[i].body = w.nested(func() { w.writeParts(wording, b.Parts) })
		if i < len(branches)-1 {
			cases[i].test = test(b)
		}
	}
	w.add(switchOrDefault(subject, cases)...)
}
