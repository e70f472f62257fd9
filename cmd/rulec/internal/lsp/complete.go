package lsp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
)

var (
	declarationWords = strings.Fields(
		"table rule enum record const type expect law message section random private use replace amend drop ruleset")
	stepWords = strings.Fields("let require return")
	followers = map[string]string{
		"replace": "table rule const private random", "private": "table rule const random",
		"random": "table rule", "drop": "law",
	}
)

func (s *server) complete(params documentParams) ([]completionItem, error) {
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	start, _ := v.wordAt()
	tokens := slices.DeleteFunc(v.before(), func(t dsl.Token) bool { return t.Span.Start >= start })
	open := openBrackets(tokens)
	var last dsl.Token
	if len(tokens) > 0 {
		last = tokens[len(tokens)-1]
	}
	startsLine := len(tokens) == 0 || strings.Contains(v.file.Source.Text[min(last.Span.End, start):start], "\n")
	var items completions
	switch {
	case last.Kind == dsl.TokenComment && !startsLine:
	case last.Kind == dsl.TokenString && (v.offset < last.Span.End || !strings.HasSuffix(last.Span.Text(), `"`)):
		items.placeholders(v, v.file.Source.Text[last.Span.Start:v.offset])
	case last.Kind == dsl.TokenKeyword && followers[last.Span.Text()] != "" && len(open) == 0 && !startsLine:
		items.keywords(strings.Fields(followers[last.Span.Text()]))
	default:
		fitting := v.fitting()
		if len(open) > 0 && last.Kind == dsl.TokenSign && strings.Contains("(,", last.Span.Text()) {
			items.argumentNames(v, open[len(open)-1])
		}
		items.fitting(fitting)
		if items == nil && startsLine && len(open) == 0 {
			items.keywords(declarationWords)
		} else if items == nil && startsLine && v.inBody() {
			items.keywords(stepWords)
		}
	}
	return items.ranked(), nil
}

// Completions are in the order in which they are offered.
type completions []completionItem

func (c *completions) add(object *model.Object) {
	kind := lookOf(object.Kind).completion
	if object.Kind == model.ObjectBuiltin && object.Usage == "" {
		kind = completionKeyword
	}
	item := completionItem{Label: object.Name, Kind: kind, Detail: declaration(object), Documentation: about(object)}
	*c = append(*c, item)
}

func (c *completions) keywords(words []string) {
	for _, word := range words {
		*c = append(*c, completionItem{Label: word, Kind: completionKeyword})
	}
}

// fitting puts first what has the expected type, and leaves out the members of other enums.
func (c *completions) fitting(place model.Unknown) {
	fits := func(object *model.Object) bool {
		if place.Expected == nil {
			return true
		}
		want, have := model.Base(place.Expected), model.Base(typeOf(object))
		if set, ok := want.(*model.Set); ok && have == set.Enum {
			return true
		}
		if object.Kind == model.ObjectBuiltin && object.Usage == "" {
			return want == model.BoolType{} && object.Name != "none"
		}
		_, wantsNumber := want.(*model.Number)
		_, isNumber := have.(*model.Number)
		return wantsNumber && isNumber || have != nil && have.String() == want.String()
	}
	for _, first := range []bool{true, false} {
		for _, object := range place.Candidates {
			if fits(object) == first && (first || object.Kind != model.ObjectMember) {
				c.add(object)
			}
		}
	}
}

func (c *completions) argumentNames(v *view, b bracket) {
	if callee := v.callee(b); callee != nil && b.sign == "(" {
		params := parameters(callee)
		for _, param := range params[min(b.commas, len(params)):] {
			c.add(param)
			(*c)[len(*c)-1].Label += ":"
		}
	}
}

// placeholders offers the constants inside the braces of a text.
func (c *completions) placeholders(v *view, written string) {
	if at := strings.LastIndexAny(written, "{} ,"); at < 0 || written[at] != '{' {
		return
	}
	for _, object := range v.Info.Scope.Objects {
		if object.Kind == model.ObjectConstant {
			c.add(object)
		}
		if object.Kind == model.ObjectMessage && v.liesIn(object.Inner.Span) {
			c.fitting(model.Unknown{Candidates: object.Inner.Objects})
		}
	}
}

func (c completions) ranked() []completionItem {
	for i := range c {
		c[i].SortText = fmt.Sprintf("%05d", i)
	}
	return c
}
