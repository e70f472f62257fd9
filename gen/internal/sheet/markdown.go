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
	for _, section := range d.Sections {
		level := "## "
		if section.Title != "" {
			m.paragraph(level + escaped(section.Title))
			level = "### "
		}
		afterCard := false
		for _, block := range section.Blocks {
			if block.Card != nil {
				m.card(level, block.Card)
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
		if f.Label == "" {
			lines = append(lines, "- "+opening(f.Value.String()))
		} else {
			lines = append(lines, fmt.Sprintf("- **%s:** %s", escaped(f.Label), escaped(f.Value.String())))
		}
	}
	m.paragraph(lines...)
}

func (m *markdown) card(level string, card *Card) {
	m.paragraph(level + escaped(card.Title))
	var steps []string
	for i, step := range card.Explanation {
		step = opening(step)
		if len(card.Explanation) > 1 {
			step = fmt.Sprint(i+1, ". ", step)
		}
		steps = append(steps, step)
	}
	m.paragraph(steps...)
	if card.Remarks != nil {
		m.paragraph(opening(join(card.Remarks, plain(" ")).String()))
	}
	var lines []string
	for _, d := range card.Definitions {
		lines = append(lines, definition(d)...)
	}
	m.paragraph(lines...)
	if card.Advice != "" {
		m.paragraph(opening(card.Advice))
	}
	if card.Table != nil {
		m.table(card.Table)
	}
}

func definition(d Definition) []string {
	label, indent := "- **"+escaped(d.Label)+":**", "  "
	switch {
	case len(d.Lines) == 1 && d.Label == "":
		return []string{opening(d.Lines[0].Words.String())}
	case len(d.Lines) == 1:
		return []string{label + " " + escaped(d.Lines[0].Words.String())}
	}
	lines := []string{label}
	if d.Label == "" {
		lines, indent = nil, ""
	}
	for _, l := range d.Lines {
		lines = append(lines, indent+"- "+opening(l.Lead.String()+" "+l.Words.String()))
	}
	return lines
}

func (m *markdown) table(t *Table) {
	notes := t.hasNotes()
	line := func(cells []Words, note string) string {
		var texts []string
		for _, cell := range cells {
			texts = append(texts, escaped(cell.String()))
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
	lines := []string{line(header, ""), rule}
	for _, row := range t.Rows {
		lines = append(lines, line(row.Cells, row.Note))
	}
	m.paragraph(lines...)
}

var (
	inlineMarkup = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "#", `\#`, "$", `\$`,
		"&", "&amp;", "<"+noBreak, "< ", "< ", "< ", "<", "&lt;", noBreak, " ", "\n", "<br>")
	blockMarkup = regexp.MustCompile(`^(?:[-+>=]|\d+[.)](?:\s|$))`)
)

// escaped returns text that stays text in the middle of a line.
func escaped(text string) string { return inlineMarkup.Replace(strings.TrimSpace(text)) }

// opening is escaped for the start of a line, where more is markup.
func opening(text string) string {
	return blockMarkup.ReplaceAllStringFunc(escaped(text), func(mark string) string {
		at := strings.IndexAny(mark, "-+>=.)")
		return mark[:at] + `\` + mark[at:]
	})
}
