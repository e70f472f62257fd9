package sheet

import (
	"slices"
	"strings"
)

// markup is HTML. A constant is taken for it as it is, but any other string has to pass through asMarkup.
// Package html/template would do the same, but its reflection keeps the linker from dropping any exported method.
type markup string

var escapes = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;", "+", "&#43;", "\x00", "\ufffd")

func asMarkup(text string) markup { return markup(escapes.Replace(text)) }

// element takes attributes as the functions below give them.
func element(name, attributes markup, children ...markup) markup {
	return "<" + name + attributes + ">" + each(children, func(m markup) markup { return m }) + "</" + name + ">"
}

func attribute(name markup, value string) markup { return " " + name + `="` + asMarkup(value) + `"` }

// class leaves out the names that are empty.
func class(names ...string) markup {
	return attribute("class", strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), " "))
}

func when[Text ~string](condition bool, text Text) Text {
	if condition {
		return text
	}
	return ""
}

func each[T any](items []T, write func(T) markup) markup {
	var out strings.Builder
	for _, item := range items {
		out.WriteString(string(write(item)))
	}
	return markup(out.String())
}
