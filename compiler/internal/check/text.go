package check

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
)

type textID struct{ key, source string }

// text returns the one Text with this key and these words.
func (c *checker) text(key, about, source string, span diag.Span) *model.Text {
	c.usePlaceholders(source, span)
	c.useChoices(source, span)
	if c.untranslated {
		return &model.Text{Key: key, Source: source, Span: span}
	}
	id := textID{key, source}
	if c.texts[id] == nil {
		c.texts[id] = &model.Text{Key: key, Source: source, About: about, Span: span}
		c.textOrder = append(c.textOrder, c.texts[id])
	}
	return c.texts[id]
}

// useChoices notes the members that the selects of a message name.
func (c *checker) useChoices(text string, literal diag.Span) {
	if c.info == nil {
		return
	}
	for _, choice := range message.Choices(text, literal) {
		input := c.local(choice.Of)
		if input == nil {
			continue
		}
		enum, _ := input.Var.Type.(*model.Enum)
		if member := c.member(enum, choice.Name); member != nil {
			c.use(choice.Span, c.objects[&enum.Head].Inner.Lookup(member.Name))
		}
	}
}

// label returns the written label, or the name in its place.
func (c *checker) label(head ast.Head, key, about string) *model.Text {
	if head.Label != nil && head.Label.Value != "" {
		return c.text(key, about, head.Label.Value, head.Label.Span)
	}
	text := c.text(key, about, head.Name.Name, head.Name.Span)
	text.Unnamed = true
	return text
}

func bareHead(head ast.Head) model.Head {
	return model.Head{Name: head.Name.Name, Doc: head.Doc, Span: head.Name.Span}
}

func (c *checker) head(head ast.Head, key, about string) model.Head {
	labelled := bareHead(head)
	labelled.Label = c.label(head, key, about)
	return labelled
}

// heading labels a section or the rule set, whose name a declaration may have too.
func (c *checker) heading(kind string, head ast.Head) model.Head {
	key := head.Name.Name
	if c.isDeclared(key) {
		key = kind + " " + key
	}
	return c.head(head, key, "the title of a "+kind)
}

// finishTexts orders the texts and tells apart those that share a key by their words, since
// their places may change. A base's texts keep the keys under which its translations know them.
func (c *checker) finishTexts(rs *model.RuleSet) []*model.Text {
	fileOrder := map[*diag.Source]int{}
	for _, set := range c.sets {
		for _, file := range set.files {
			fileOrder[file.Source] = len(fileOrder)
		}
	}
	slices.SortStableFunc(c.textOrder, func(a, b *model.Text) int {
		return cmp.Or(fileOrder[a.Span.Source]-fileOrder[b.Span.Source], cmp.Compare(a.Span.Start, b.Span.Start))
	})
	bySet := map[*model.BaseSet][]*model.Text{}
	for _, text := range c.textOrder {
		base := rs.BaseOf(text.Span)
		bySet[base] = append(bySet[base], text)
	}
	uses := map[string]int{}
	for _, base := range rs.Bases {
		finishKeys(bySet[base], base.Language, uses)
	}
	finishKeys(bySet[nil], rs.Languages[0], uses)
	return c.textOrder
}

func finishKeys(texts []*model.Text, language string, uses map[string]int) {
	for _, text := range texts {
		uses[text.Key]++
	}
	for _, text := range texts {
		text.Language = language
		if uses[text.Key] > 1 {
			text.Key += fmt.Sprintf("~%08x", crc32.ChecksumIEEE([]byte(text.Source)))
			for uses[text.Key] > 0 {
				text.Key += "~"
			}
			uses[text.Key] = 1
		}
	}
}

func (tc *tableChecker) rowKey(cells []model.Cell, part string) string {
	spelled := make([]string, len(cells))
	for i, cell := range cells {
		spelled[i] = spell(cell.Span)
	}
	return fmt.Sprintf("%s[%s].%s", tc.f.Name, strings.Join(spelled, "|"), part)
}

var (
	typedForms = strings.NewReplacer("≤", "<=", "≥", ">=", "≠", "!=", "×", "*", "−", "-", "–", "-")
	keyToken   = regexp.MustCompile(`[\pL_][\pL\pM\pN_]*|\d+(?:\.\d+)?|[^\s\pZ]`)
	wordStart  = regexp.MustCompile(`^[\pL\pN_]`)
)

// spell returns a cell or header for a key, the same however it is spaced or typed.
func spell(span diag.Span) string {
	var out strings.Builder
	afterWord := false
	for _, token := range keyToken.FindAllString(typedForms.Replace(span.Text()), -1) {
		for len(token) > 1 && token[0] == '0' && token[1] != '.' {
			token = token[1:]
		}
		isWord := wordStart.MatchString(token)
		if isWord && afterWord {
			out.WriteByte(' ')
		}
		out.WriteString(token)
		afterWord = isWord
	}
	return out.String()
}
