package sheet

import (
	"slices"

	"github.com/rulec-lang/rulec/internal/workbench"
)

// A part is loaded for each text that it shows, so a long one is cut into several.
const (
	mostFacts = 12
	mostRows  = 100
)

// A tracer lays out one part after another, and notes the keys that each shows.
type tracer struct {
	workbench.Sheet
	html htmlWriter
	keys []string // of the part that is being laid out
}

// Trace returns the sheet in parts, for a translator to see where each text stands.
func (d *Document) Trace() *workbench.Sheet {
	t := &tracer{Sheet: workbench.Sheet{Style: pageStyle, Home: map[string]int{}}}
	t.html.run = t.run
	t.add(t.html.head(d), d.Title, d.Title)
	for _, section := range d.Sections {
		if section.Title != nil {
			t.add(element("h2", "", t.html.words(section.Title)), section.Title, section.Title)
		}
		for _, block := range section.Blocks {
			if block.Card != nil {
				t.addCard(*block.Card)
			}
			for rest := block.Facts; len(rest) > 0; rest = rest[min(mostFacts, len(rest)):] {
				t.add(t.html.facts(rest[:min(mostFacts, len(rest))]), section.Title, nil)
			}
		}
	}
	for i, part := range t.Parts {
		for _, key := range part.Keys {
			if _, placed := t.Home[key]; !placed {
				t.Home[key] = i
			}
		}
	}
	return &t.Sheet
}

func (t *tracer) run(r Run) markup {
	attributes := class(string(r.Role), when(r.Anchor != "", "link"))
	if r.Key != "" {
		t.keys, attributes = append(t.keys, r.Key), attributes+attribute("data-key", r.Key)
	}
	return element("span", attributes, asMarkup(r.Text))
}

func (t *tracer) addCard(card Card) {
	for card.Table != nil && len(card.Table.Rows) > mostRows {
		first, firstRows, rest := card, *card.Table, *card.Table
		firstRows.Rows, rest.Rows = firstRows.Rows[:mostRows], rest.Rows[mostRows:]
		first.Table, first.Insets, card.Table = &firstRows, nil, &rest
		t.add(t.html.card(&first), card.Title, card.Title)
	}
	t.add(t.html.card(&card), card.Title, card.Title)
}

// add takes the part that has just been laid out.
// Its own words are at home in it, even where an earlier part names them.
func (t *tracer) add(part markup, title, own Words) {
	for _, run := range own {
		if _, placed := t.Home[run.Key]; !placed && slices.Contains(t.keys, run.Key) {
			t.Home[run.Key] = len(t.Parts)
		}
	}
	t.Parts = append(t.Parts, workbench.Part{Title: title.String(), HTML: string(part), Keys: t.keys})
	t.keys = nil
}
