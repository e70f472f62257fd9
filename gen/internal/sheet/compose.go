package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/convention"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// Options say which sheet of a rule set to make.
type Options struct {
	Language string // one of the rule set's
	Changes  bool   // only what differs from its bases
}

// A composer puts a rule set into the words of one language.
type composer struct {
	Options
	*history
	*inliner
	rs        *model.RuleSet
	phrases   map[model.Phrase]*model.Text
	names     *names
	footnotes *footnotes
	anchors   map[*model.Func]string
	unplaced  map[string]*model.Func // the private rules and tables that no card has named yet, by anchor
	shown     map[string]bool        // the keys of the texts that are printed, or that words speak for
	ranked    map[*model.Enum]bool   // those whose places are counted with
}

// Compose returns the sheet of a rule set.
func Compose(rs *model.RuleSet, options Options) *Document {
	c := newComposer(rs, options)
	document := &Document{Title: c.title(rs.Label), Language: c.Language, Notices: c.notices()}
	blocks := c.blocks()
	document.Sections, document.Legend = c.sections(blocks), c.legend(document.Notices, blocks)
	return document
}

func newComposer(rs *model.RuleSet, options Options) *composer {
	c := &composer{
		Options:  options,
		history:  newHistory(rs),
		rs:       rs,
		phrases:  map[model.Phrase]*model.Text{},
		anchors:  map[*model.Func]string{},
		unplaced: map[string]*model.Func{},
		shown:    map[string]bool{},
		ranked:   map[*model.Enum]bool{},
	}
	for _, text := range rs.Phrases {
		c.phrases[model.Phrase(text.Key)] = text
	}
	c.inliner = newInliner(c.history)
	c.footnotes = c.findFootnotes()
	c.names = c.chooseNames()
	for i, f := range rs.Funcs() {
		anchor := fmt.Sprint("rule-", i+1)
		if c.isPrivate(f) {
			c.unplaced[anchor] = f
		}
		if c.isPrivate(f) || c.isWanted(f) {
			c.anchors[f] = anchor
		}
	}
	return c
}

func (c *composer) isWanted(d model.Decl) bool { return !c.Changes || c.changeOf(d) != unchanged }

func isNotice(d model.Decl) bool {
	return convention.TextOf(d) != nil && strings.HasSuffix(d.Heading().Name, convention.Notice)
}

func (c *composer) notices() (notices []Words) {
	if c.rs.Bases != nil {
		var titles []Words
		for _, base := range c.rs.Bases {
			titles = append(titles, c.title(base.Label))
		}
		notices = append(notices, labelled(c.phrase(model.PhraseBuildsOn), join(titles, plain(" · "))))
	}
	if c.Changes {
		notices = append(notices, c.phrase(model.PhraseOnlyChanges))
	}
	for _, d := range c.rs.Decls {
		if isNotice(d) && convention.TextOf(d).Source != "" {
			notices = append(notices, c.text(convention.TextOf(d)))
		}
	}
	return notices
}

// blocks returns one for each declaration: the zero Block for what players do not need.
func (c *composer) blocks() []Block {
	blocks := make([]Block, len(c.rs.Decls))
	for i, d := range c.rs.Decls {
		if c.isWanted(d) {
			blocks[i] = c.block(d)
			blocks[i].eachRun(c.noteShown)
		}
	}
	// Enums come last, since most are listed only where nothing else shows all their members.
	for i, d := range c.rs.Decls {
		if enum, ok := d.(*model.Enum); ok && c.isWanted(d) {
			blocks[i] = c.enum(enum)
		}
	}
	return blocks
}

func (c *composer) noteShown(run Run) { c.shown[run.Key] = true }

func (c *composer) block(d model.Decl) Block {
	switch d := d.(type) {
	case *model.Func:
		if !c.isPrivate(d) {
			return Block{Card: c.withInsets(c.card(d))}
		}
	case *model.Const:
		return c.constant(d)
	case *model.Alias:
		return c.alias(d)
	case *model.Section, *model.Enum, *model.RecordDecl:
	default:
		panic(unhandled.Case(d))
	}
	return Block{}
}

// sections ends a base's last section with the base: what opens the next rule set stands under the title of that.
func (c *composer) sections(blocks []Block) []*Section {
	sections, written, home := []*Section{{}}, map[*Section]bool{}, revision(0)
	for i, d := range c.rs.Decls {
		if heading, ok := d.(*model.Section); ok {
			sections = append(sections, &Section{Title: c.title(heading.Label)})
			written[sections[len(sections)-1]] = true
		} else if c.homeOf(d) != home {
			sections = append(sections, &Section{Title: c.title(c.labelAt(c.homeOf(d)))})
		}
		home = c.homeOf(d)
		sections[len(sections)-1].add(blocks[i])
	}
	return slices.DeleteFunc(sections, func(s *Section) bool { return s.Blocks == nil && (c.Changes || !written[s]) })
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
