package golang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
)

// messageDecls returns the exported functions of the messages, which no translation changes, and their wordings.
func (g *generator) messageDecls() (funcs, wordings []jen.Code) {
	plurals := pluralFuncs{}
	for _, m := range g.rules.Messages {
		w := g.newMessageWriter(m, plurals)
		funcs = append(funcs, w.stringFunc(), w.appendFunc())
		wordings = append(wordings, w.wordingFunc())
	}
	return funcs, append(wordings, plurals.decls()...)
}

// A messageWriter writes the three functions of a message, which share the names of their parameters.
type messageWriter struct {
	checker
	message  *model.Message
	worder   string // the name of the function that holds the wordings
	dst      value
	language value
	inputs   []value
	plurals  pluralFuncs
}

func (g *generator) newMessageWriter(m *model.Message, plurals pluralFuncs) *messageWriter {
	w := &messageWriter{checker: checker{function: g.newFunction(), funcName: m.Name}, message: m, plurals: plurals}
	w.exported, w.worder = true, g.names.global("word"+m.GoName)
	for _, p := range m.Params {
		w.inputs = append(w.inputs, variable(w.local(p.GoName), p.Type))
		if is[*model.Number](p.Type) {
			w.helper("numeralOf") // whether or not a wording shows the number
		}
	}
	w.dst, w.language = variable(w.local("dst"), nil), variable(w.local("language"), nil)
	w.nothing = w.dst
	return w
}

// params declares dst, the language and the inputs.
func (w *messageWriter) params(goType func(model.Type) *jen.Statement) []jen.Code {
	params := []jen.Code{jen.Add(w.dst.code).Index().Byte(), jen.Add(w.language.code).Id("Language")}
	for _, input := range w.inputs {
		if is[model.TextType](input.form) {
			params = append(params, jen.Add(input.code).String())
		} else {
			params = append(params, jen.Add(input.code, goType(input.form)))
		}
	}
	return params
}

func (w *messageWriter) stringFunc() jen.Code {
	const usualLength = 128 // so much is put together on the stack
	m := w.message
	var limits []string
	for _, p := range m.Params {
		if isBounded(p.Type) {
			limits = append(limits, fmt.Sprintf("- %s in %s", withLabel(p.GoName, &p.Head), p.Type))
		}
	}
	if len(limits) > 0 {
		limits = slices.Insert(limits, 0, "It requires:")
	}
	summary := fmt.Sprintf("%s returns the message %s in a language:\n%q", m.GoName, m.Name, m.Text.Source)
	room := value{code: jen.Make(jen.Index().Byte(), jen.Lit(0), jen.Lit(usualLength))}
	appended := call(jen.Id("Append"+m.GoName), nil, append([]value{room, w.language}, w.inputs...)...)
	words, err := jen.Id(w.local("words")), jen.Id(w.local("err"))
	return docComment(summary, w.linked(m.Doc), strings.Join(limits, "\n")).
		Func().Id(m.GoName).Params(w.params(w.publicType)[1:]...).Params(jen.String(), jen.Error()).Block(
		jen.List(words, err).Op(":=").Add(appended.code),
		jen.Return(jen.String().Call(words), err))
}

func (w *messageWriter) appendFunc() jen.Code {
	m := w.message
	body := w.nested(func() {
		args := []value{w.dst, w.language}
		for i, input := range w.inputs {
			if !is[model.TextType](input.form) {
				input = w.admit(input, m.Params[i].Name)
			}
			args = append(args, input)
		}
		w.add(jen.Return(call(jen.Id(w.worder), nil, args...).code, jen.Nil()))
	})
	summary := fmt.Sprintf("Append%s appends the words of [%[1]s] to %#v.", m.GoName, w.dst.code)
	return docComment(summary+"\nIt allocates nothing where there is room.").
		Func().Id("Append"+m.GoName).Params(w.params(w.publicType)...).
		Params(jen.Index().Byte(), jen.Error()).Block(body...)
}

func (g *generator) messageTests() (tests []jen.Code) {
	for _, m := range g.rules.Messages {
		path := jen.Lit(g.GoldenPath(&model.Func{Head: m.Head}))
		check := g.testHelper("checkGolden").Call(jen.Id("t"), path, jen.Id(m.GoName))
		tests = append(tests, testDecl("Golden", m.GoName, "t", check))
	}
	return tests
}
