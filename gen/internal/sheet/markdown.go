package sheet

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

// Markdown returns the sheet in GitHub's Markdown.
func (d *Document) Markdown() []byte {
	var m markdown
	m.paragraph("# " + escaped(d.Title))
	for _, notice := range d.Notices {
		m.paragraph(opening(notice))
	}
	var legend []string
	for _, entry := range d.Legend {
		legend = append(legend, "> - "+bold(plain(entry.Sign))+" "+escaped(entry.Meaning))
	}
	m.paragraph(legend...)
	for _, section := range d.Sections {
		level := "## "
		if section.Title != nil {
			m.paragraph(level + escaped(section.Title))
			level = "### "
		}
		afterCard := false
		for _, block := range section.Blocks {
			if block.Card != nil {
				m.paragraph(level + escaped(marked(block.Card.Marks, block.Card.Title)))
				m.card(block.Card)
			} else {
				if afterCard { // or they would seem to belong to it
					m.paragraph("---")
				}
				m.facts(block.Facts)
			}
			afterCard = block.Card != nil
		}
	}
	return m.Bytes()
}

type markdown struct{ bytes.Buffer }

func (m *markdown) paragraph(lines ...string) {
	if len(lines) == 0 {
		return
	}
	if m.Len() > 0 {
		m.WriteByte('\n')
	}
	m.WriteString(strings.Join(lines, "\n") + "\n")
}

func (m *markdown) facts(facts []Fact) {
	var lines []string
	for _, f := range facts {
		if f.Label == nil {
			lines = append(lines, "- "+opening(marked(f.Marks, f.Value)))
		} else {
			lines = append(lines, "- "+bold(concat(marked(f.Marks, f.Label), plain(":")))+" "+escaped(f.Value))
		}
	}
	m.paragraph(lines...)
}

func marked(marks, words Words) Words {
	if marks == nil {
		return words
	}
	return spaced(marks, words)
}

func bold(words Words) string { return "**" + escaped(words) + "**" }

// card writes all but the title.
func (m *markdown) card(card *Card) {
	var steps []string
	for i, words := range card.Explanation {
		step := opening(words)
		if len(card.Explanation) > 1 {
			step = fmt.Sprint(i+1, ". ", step)
		}
		steps = append(steps, step)
	}
	m.paragraph(steps...)
	if card.Remarks != nil {
		m.paragraph(opening(spaced(card.Remarks...)))
	}
	var lines []string
	for _, d := range card.Definitions {
		lines = append(lines, definition(d)...)
	}
	m.paragraph(lines...)
	if card.Advice != nil {
		m.paragraph(opening(card.Advice))
	}
	if card.Table != nil {
		m.table(card.Table)
	}
	if card.Rest != nil {
		m.paragraph(opening(card.Rest))
	}
	for _, inset := range card.Insets {
		m.paragraph(bold(marked(inset.Marks, inset.Title)))
		m.card(inset)
	}
}

func definition(d Definition) []string {
	label, indent := "- **"+escaped(d.Label)+":**", "  "
	switch {
	case len(d.Lines) == 1 && d.Label == nil:
		return []string{opening(d.Lines[0].Words)}
	case len(d.Lines) == 1:
		return []string{label + " " + escaped(d.Lines[0].Words)}
	}
	lines := []string{label}
	if d.Label == nil {
		lines, indent = nil, ""
	}
	for _, l := range d.Lines {
		lines = append(lines, indent+"- "+opening(spaced(l.Lead, l.Words)))
	}
	return lines
}

func (m *markdown) table(t *Table) {
	notes := t.hasNotes()
	line := func(cells []Words, note Words) string {
		var texts []string
		for _, cell := range cells {
			texts = append(texts, escaped(cell))
		}
		if notes {
			texts = append(texts, escaped(note))
		}
		return "| " + strings.Join(texts, " | ") + " |"
	}
	header, rule := append([]Words(nil), t.Header...), "|"
	if t.Across != nil && t.Conditions > 0 {
		header[t.Conditions-1] = concat(header[t.Conditions-1], plain(" ↓ "), t.Across, plain(" →"))
	}
	for i := range header {
		if t.isFigures(i) {
			rule += " :-: |"
		} else {
			rule += " --- |"
		}
	}
	if notes {
		rule += " --- |"
	}
	lines := []string{line(header, nil), rule}
	for _, row := range t.Rows {
		if row.Above != nil {
			lines = append(lines, "| "+bold(row.Above)+" |")
		}
		cells := append([]Words{marked(row.Marks, row.Cells[0])}, row.Cells[1:]...)
		lines = append(lines, line(cells, row.Note))
	}
	m.paragraph(lines...)
}

var (
	inlineMarkup = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "#", `\#`, "$", `\$`,
		"&", "&amp;", "<"+noBreak, "< ", "< ", "< ", "<", "&lt;", noBreak, " ", "\n", "<br>")
	blockMarkup = regexp.MustCompile(`^(?:[-+>=]|\d+[.)](?:\s|$))`)
)

// address finds what GitHub makes a link of. It would take backslashes for a part of it.
var address = regexp.MustCompile(`\b(?:https?://|www\.)[^\s\pZ<>|\\` + "`" + `]*[\pL\pN/=#_~-]`)

// escaped returns text that stays text in the middle of a line.
func escaped(words Words) string {
	var out strings.Builder
	text, done := strings.TrimSpace(words.String()), 0
	for _, at := range address.FindAllStringIndex(text, -1) {
		start, end := at[0], at[1]
		unclosed := strings.Count(text[start:end], "(") > strings.Count(text[start:end], ")")
		if unclosed && strings.HasPrefix(text[end:], ")") {
			end++
		}
		out.WriteString(inlineMarkup.Replace(text[done:start]) + linkTo(text[start:end]))
		done = end
	}
	return out.String() + inlineMarkup.Replace(text[done:])
}

func linkTo(address string) string {
	if strings.HasPrefix(address, "www.") {
		return "[" + inlineMarkup.Replace(address) + "](<http://" + address + ">)"
	}
	return "<" + address + ">"
}

// opening is escaped for the start of a line, where more is markup.
func opening(words Words) string {
	return blockMarkup.ReplaceAllStringFunc(escaped(words), func(mark string) string {
		at := strings.IndexAny(mark, "-+>=.)")
		return mark[:at] + `\` + mark[at:]
	})
}
