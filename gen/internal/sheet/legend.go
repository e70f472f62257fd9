package sheet

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/convention"
)

// footnotes are the texts that stand once in the legend, and by their sign wherever they apply.
type footnotes struct {
	texts     []*model.Text
	constants map[*model.Const]bool
	onDecl    map[model.Decl]*model.Text
	inText    map[*model.Text][]*model.Text
}

// findFootnotes passes over one that applies nowhere, which stays a text like any other.
func (c *composer) findFootnotes() *footnotes {
	notes := &footnotes{nil, map[*model.Const]bool{}, map[model.Decl]*model.Text{}, map[*model.Text][]*model.Text{}}
	footnoteOf := func(d model.Decl) *model.Text {
		if strings.HasSuffix(d.Heading().Name, convention.Footnote) {
			return convention.TextOf(d)
		}
		return nil
	}
	applies := map[*model.Text]bool{}
	for _, text := range c.rs.Texts {
		for _, named := range c.inText(text) {
			if note := footnoteOf(named); note != nil {
				notes.inText[text], applies[note] = append(notes.inText[text], note), true
			}
		}
	}
	for _, d := range c.rs.Decls {
		subject := c.decls[strings.TrimSuffix(d.Heading().Name, convention.Footnote)]
		if note := footnoteOf(d); note != nil && subject != nil {
			applies[note] = true
			if c.revisionOf(subject.Heading().Span) <= c.lastWritten(d) { // a replacement comes from elsewhere
				notes.onDecl[subject] = note
			}
		}
	}
	for _, d := range c.rs.Decls {
		if note := footnoteOf(d); applies[note] {
			notes.constants[d.(*model.Const)] = true
			notes.texts = appendNew(notes.texts, note)
		}
	}
	return notes
}

func appendNew[T comparable](all []T, more ...T) []T {
	for _, x := range more {
		if !slices.Contains(all, x) {
			all = append(all, x)
		}
	}
	return all
}

// sign returns the printers' signs in turn, then each doubled, and so on.
func (notes *footnotes) sign(note *model.Text) string {
	signs, i := []string{"†", "‡", "§", "¶"}, slices.Index(notes.texts, note)
	return strings.Repeat(signs[i%len(signs)], 1+i/len(signs))
}

func mark(sign string) Words { return Words{{Text: sign, Role: Mark, Sign: sign}} }

func (ch change) mark() Words {
	if ch == unchanged {
		return nil
	}
	return mark(string(ch))
}

// withSigns puts a sign in place of each footnote that the words of t cite.
func (notes *footnotes) withSigns(t *model.Text, words Words, language string) Words {
	for _, note := range notes.inText[t] {
		for i, run := range words {
			cited := note.In(language)
			if !strings.Contains(run.Text, cited) { // t may lack its translation
				cited = note.In(t.Language)
			}
			if before, after, found := strings.Cut(run.Text, cited); found && run.Role != Mark {
				parts := Words{{Text: strings.TrimRight(before, " "), Key: t.Key}, mark(notes.sign(note))[0]}
				words = concat(words[:i], parts, Words{{Text: after, Key: t.Key}}, words[i+1:])
				break
			}
		}
	}
	return words
}

// footnoteMarks returns those of the declarations, and of what is written out in them.
func (c *composer) footnoteMarks(seen map[model.Decl]bool, decls ...model.Decl) (marks Words) {
	for _, d := range decls {
		if seen[d] {
			continue
		}
		seen[d] = true
		if note := c.footnotes.onDecl[d]; note != nil {
			marks = appendNew(marks, mark(c.footnotes.sign(note))...)
		}
		marks = appendNew(marks, c.footnoteMarks(seen, c.outsideRows(d)...)...)
	}
	return marks
}

// outsideRows returns the ingredients that a declaration shows, but for those in rows, which have their own marks.
func (c *composer) outsideRows(d model.Decl) []model.Decl {
	f, isFunc := d.(*model.Func)
	if !isFunc {
		return c.ingredients(d, false)
	}
	shown, named := *f, []model.Decl(nil)
	if f.Table != nil && !c.isPrivate(f) {
		shown.Table = &model.Table{Columns: f.Table.Columns}
	}
	if words := c.wordsOf(f); words != nil {
		shown.Steps, shown.Return, named = nil, nil, c.inText(convention.TextOf(words))
	}
	return append(named, c.ingredients(&shown, false)...)
}

func (c *composer) marksOf(d model.Decl) Words {
	if c.footnotes.texts == nil {
		return c.changeOf(d).mark()
	}
	return concat(c.changeOf(d).mark(), c.footnoteMarks(map[model.Decl]bool{}, d))
}

// marksOfLine returns those of the rows on one line of a table.
func (c *composer) marksOfLine(f *model.Func, rows []*model.Row) (marks Words) {
	for _, row := range rows {
		marks = appendNew(marks, c.changeOfRow(f, row).mark()...)
		if c.footnotes.texts != nil {
			marks = appendNew(marks, c.footnoteMarks(map[model.Decl]bool{}, c.inRow(row)...)...)
		}
	}
	return marks
}

// legend explains the signs that the sheet uses.
func (c *composer) legend(notices []Words, blocks []Block) []Entry {
	used := map[string]bool{}
	use := func(run Run) { used[run.Sign] = true }
	eachRun(use, notices...)
	for _, block := range blocks {
		block.eachRun(use)
	}
	entries := []Entry{{string(changed), c.phrase(model.PhraseChanged)}, {string(added), c.phrase(model.PhraseNew)}}
	for _, note := range c.footnotes.texts {
		entries = append(entries, Entry{c.footnotes.sign(note), c.text(note)})
	}
	entries = append(entries, c.dieEntry(model.ExplodingDie), c.dieEntry(model.FateDie), c.dieEntry(model.DigitDie))
	return slices.DeleteFunc(entries, func(e Entry) bool { return !used[e.Sign] })
}
