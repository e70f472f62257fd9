package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A composer puts a rule set into the words of one language.
type composer struct {
	rs       *model.RuleSet
	language string
	anchors  map[*model.Func]string
	printed  map[*model.Member]bool
	wordings map[string]*model.Text // by the name of the rule or table that they explain
}

// Compose returns the sheet of a rule set in one of its languages.
func Compose(rs *model.RuleSet, language string) *Document {
	c := &composer{
		rs:       rs,
		language: language,
		anchors:  map[*model.Func]string{},
		printed:  map[*model.Member]bool{},
		wordings: wordingsOf(rs),
	}
	for i, f := range rs.Funcs() {
		c.anchors[f] = fmt.Sprint("rule-", i+1)
	}
	// Enums come last, since one is listed only where nothing else shows all its members.
	blocks := make([]Block, len(rs.Decls))
	for i, d := range rs.Decls {
		blocks[i] = c.block(d)
	}
	section := &Section{}
	document := &Document{Title: c.title(rs.Label), Language: language, Sections: []*Section{section}}
	for i, d := range rs.Decls {
		switch d := d.(type) {
		case *model.Section:
			section = &Section{Title: c.title(d.Label)}
			document.Sections = append(document.Sections, section)
		case *model.Enum:
			section.add(c.enum(d))
		case *model.Alias, *model.Const, *model.RecordDecl, *model.Func:
			section.add(blocks[i])
		default:
			panic(unhandled.Case(d))
		}
	}
	isEmpty := func(s *Section) bool { return s.Title == "" && s.Blocks == nil }
	document.Sections = slices.DeleteFunc(document.Sections, isEmpty)
	return document
}

func (s *Section) add(b Block) {
	last := len(s.Blocks) - 1
	switch {
	case b.Facts != nil && last >= 0 && s.Blocks[last].Facts != nil:
		s.Blocks[last].Facts = append(s.Blocks[last].Facts, b.Facts...)
	case b.Facts != nil || b.Card != nil:
		s.Blocks = append(s.Blocks, b)
	}
}

func fact(f Fact) Block { return Block{Facts: []Fact{f}} }

// block returns the zero Block for what players do not need.
func (c *composer) block(d model.Decl) Block {
	switch d := d.(type) {
	case *model.Func:
		return Block{Card: c.card(d)}
	case *model.Const:
		return c.constant(d)
	case *model.Alias:
		if n, ok := d.Type.(*model.Number); ok && n.Deck != nil {
			return Block{Card: c.deck(d, n.Deck)}
		} else if ok && n.Dice != nil && c.listsDice(d) {
			return fact(Fact{Label: c.title(d.Label), Value: c.dice(n.Dice)})
		}
	case *model.Section, *model.Enum, *model.RecordDecl:
	default:
		panic(unhandled.Case(d))
	}
	return Block{}
}

// listsDice reports whether a type of dice has a line of its own, so that rules need not repeat it.
func (c *composer) listsDice(d *model.Alias) bool { return d != nil && c.isWorded(d.Label) }

// constant leaves out a value without a label, which is printed wherever it is used.
func (c *composer) constant(d *model.Const) Block {
	if name, ok := strings.CutSuffix(d.Name, inWords); ok && c.wordings[name] != nil {
		return Block{}
	}
	f := Fact{Value: c.value(d.Value, d.Signed)}
	_, isText := d.Value.(*model.Text)
	f.Prose = isText || f.Value.length() > shortCell
	if d.Label != nil && !d.Label.Unnamed {
		f.Label = c.title(d.Label)
	} else if !isText {
		return Block{}
	}
	return fact(f)
}

func (c *composer) enum(d *model.Enum) Block {
	if !slices.ContainsFunc(d.Members, func(m *model.Member) bool { return !c.printed[m] }) {
		return Block{}
	}
	var labels []string
	for _, m := range d.Members {
		labels = append(labels, c.text(m.Label))
	}
	return fact(Fact{Label: c.title(d.Label), Value: plain(strings.Join(labels, " · ")), Prose: true})
}

func (c *composer) deck(d *model.Alias, deck *model.Deck) *Card {
	table := &Table{Header: []Words{plain(c.title(d.Label))}, Conditions: 1}
	counts := []Words{plain(c.phrase(model.PhraseCards))}
	for _, card := range deck.Cards {
		table.Header = append(table.Header, c.number(model.NewRat(card.Value, 1), false))
		counts = append(counts, c.number(model.NewRat(card.Count, 1), false))
	}
	table.Rows = []Row{{Cells: counts}}
	return &Card{Title: c.title(d.Label), Table: table}
}

// isWorded reports whether somebody wrote words for a label, in the rules or in this language's translation.
func (c *composer) isWorded(t *model.Text) bool {
	return t != nil && (!t.Unnamed || t.In(c.language) != t.Source)
}

var hyphenAsMinus = regexp.MustCompile(`(^|[\s(])-(\d)`)

func (c *composer) text(t *model.Text) string {
	if !c.isWorded(t) {
		return nameAsWords(t.Source)
	}
	words := t.In(c.language)
	if strings.Contains(words, "-") {
		return hyphenAsMinus.ReplaceAllString(words, "$1−$2")
	}
	return words
}

// title is text for a label that stands alone.
func (c *composer) title(t *model.Text) string {
	if c.isWorded(t) {
		return c.text(t)
	}
	return capitalized(c.text(t))
}

func (c *composer) phrase(p model.Phrase) string { return c.rs.Phrase(p).In(c.language) }

func (c *composer) connective(p model.Phrase) Words {
	return Words{{Text: c.phrase(p), Role: Connective}}
}

// between returns a connective with a space on both sides.
func (c *composer) between(p model.Phrase) Words {
	return concat(plain(" "), c.connective(p), plain(" "))
}

func (c *composer) number(n model.Rat, signed bool) Words {
	text := strings.Replace(n.In(c.language), "-", "−", 1)
	if signed && n.Num() > 0 {
		text = "+" + text
	}
	return Words{{Text: text, Role: Figure}}
}

func (c *composer) dice(d *model.Dice) Words {
	text := fmt.Sprint(d.Count, c.phrase(model.PhraseDie), d.Sides)
	if d.Bonus != 0 {
		text += c.number(model.NewRat(d.Bonus, 1), true).String()
	}
	return Words{{Text: text, Role: Figure}}
}

func (c *composer) value(v model.Value, signed bool) Words {
	switch v := v.(type) {
	case model.Rat:
		return c.number(v, signed)
	case model.Bool:
		if v {
			return plain(c.phrase(model.PhraseYes))
		}
		return plain(c.phrase(model.PhraseNo))
	case *model.Member:
		c.printed[v] = true
		return plain(c.text(v.Label))
	case *model.Text:
		return plain(c.text(v))
	case model.SetValue:
		return c.value(v.Members(), false)
	case model.ListValue:
		if len(v) > 0 {
			return list(c.values(v))
		}
	case *model.RecordValue:
		return list(c.fields(v.Decl, c.values(v.Fields)))
	case model.None:
	default:
		panic(unhandled.Case(v))
	}
	return Words{{Text: c.phrase(model.PhraseNone), Role: Open}}
}

func (c *composer) values(values []model.Value) []Words {
	words := make([]Words, len(values))
	for i, v := range values {
		words[i] = c.value(v, false)
	}
	return words
}

func (c *composer) fields(record *model.RecordDecl, values []Words) []Words {
	labelled := make([]Words, len(values))
	for i, v := range values {
		labelled[i] = concat(plain(c.text(record.Fields[i].Label)+": "), v)
	}
	return labelled
}

// list joins with commas, or with semicolons where an item has a comma of its own, such as 1,5.
func list(items []Words) Words {
	if slices.ContainsFunc(items, func(w Words) bool { return strings.Contains(w.String(), ",") }) {
		return join(items, plain("; "))
	}
	return join(items, plain(", "))
}
