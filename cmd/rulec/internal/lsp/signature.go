package lsp

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
)

// A bracket is one that is still open at the cursor.
type bracket struct {
	sign     string
	name     string // before it, if any
	commas   int
	argument string // the name before the `:` of the item being written
}

var closers = map[string]string{"(": ")", "[": "]", "{": "}"}

// openBrackets goes by tokens, since a call that is being typed is in no tree. The innermost is last.
func openBrackets(tokens []dsl.Token) (open []bracket) {
	previous := ""
	for _, t := range tokens {
		text, last := t.Span.Text(), len(open)-1
		switch {
		case t.Kind == dsl.TokenComment:
			continue
		case t.Kind == dsl.TokenKeyword && t.Span.Start > 0 && t.Span.Source.Text[t.Span.Start-1] == '\n':
			open = nil // a new declaration, whatever the last one left open
		case closers[text] != "":
			open = append(open, bracket{sign: text, name: previous})
		case last < 0:
		case text == closers[open[last].sign]:
			open = open[:last]
		case text == ",":
			open[last].commas, open[last].argument = open[last].commas+1, ""
		case text == ":":
			open[last].argument = previous
		}
		previous = ""
		if t.Kind == dsl.TokenName || t.Kind == dsl.TokenKeyword {
			previous = text
		}
	}
	return open
}

// callee returns the rule, table or record whose values stand in a bracket, or nil.
func (v *view) callee(b bracket) *model.Object {
	object := v.Info.Scope.Lookup(b.name)
	switch {
	case object == nil:
		return nil
	case b.sign == "(" && (object.Kind == model.ObjectRule || object.Kind == model.ObjectTable):
		return object
	case b.sign == "{" && object.Kind == model.ObjectRecord:
		return object
	}
	return nil
}

func (s *server) signatureHelp(params documentParams) (*signatureHelp, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	open := openBrackets(v.before())
	for i := len(open) - 1; i >= 0; i-- {
		b := open[i]
		if callee := v.callee(b); callee != nil && (b.sign == "(" || i > 0 || !v.inBody()) {
			return s.signatureOf(callee, b), nil
		}
		if usage := usageOf(b); usage != "" {
			inside := strings.TrimSuffix(strings.TrimPrefix(usage, b.name+"("), ")")
			signature := s.signature(b.name+"(", strings.Split(inside, ", "), ")")
			return &signatureHelp{[]signatureInformation{signature}, min(b.commas, len(signature.Parameters)-1)}, nil
		}
	}
	return nil, nil
}

// inBody tells the braces after `-> Record` or `record Record` from those of a value.
func (v *view) inBody() bool {
	return slices.ContainsFunc(v.Info.Scope.Objects, func(object *model.Object) bool {
		return object.Inner != nil && v.liesIn(object.Inner.Span)
	})
}

// usageOf returns how the built-in function before a bracket is written, or "".
func usageOf(b bracket) string {
	call := []compiler.File{{Data: []byte("expect " + b.name + b.sign + ")")}}
	for _, object := range namesAndTypes(&rulefiles.Set{Rules: call}, nil).Info.Uses {
		return object.Usage
	}
	return ""
}

func (s *server) signatureOf(callee *model.Object, b bracket) *signatureHelp {
	params := parameters(callee)
	names, end := make([]string, len(params)), closers[b.sign]
	for i, param := range params {
		names[i] = typed(param)
	}
	if t := typeOf(callee); t != nil {
		end += " -> " + t.String()
	}
	signature := s.signature(callee.Name+b.sign, names, end)
	signature.Documentation = about(callee)
	active := b.commas
	for i, param := range params {
		signature.Parameters[i].Documentation = about(param)
		if param.Name == b.argument {
			active = i
		}
	}
	return &signatureHelp{[]signatureInformation{signature}, active}
}

func (s *server) signature(start string, params []string, end string) signatureInformation {
	signature := signatureInformation{Label: start, Parameters: []parameterInformation{}}
	for i, param := range params {
		if i > 0 {
			signature.Label += ", "
		}
		from := s.length(signature.Label)
		signature.Label += param
		ends := [2]int{from, s.length(signature.Label)}
		signature.Parameters = append(signature.Parameters, parameterInformation{Label: ends})
	}
	signature.Label += end
	return signature
}
