package sheet

import (
	"html/template"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/internal/workbench"
)

// tracing replaces the page's own "words", and adds the parts that it has no template for.
const tracing = `
{{define "words"}}{{range . -}}
  <span class="{{.Role}}{{if .Anchor}} link{{end}}"{{with .Key}} data-key="{{trace .}}"{{end}}>{{.Text}}</span>
{{- end}}{{end}}
{{define "heading"}}<h2>{{template "words" .}}</h2>{{end}}
{{define "head"}}<h1>{{template "words" .Title}}</h1>
{{range .Notices}}<p class="notice">{{template "words" .}}</p>{{end}}
<div class="legend">{{range .Legend}}<p><b>{{.Sign}}</b> {{template "words" .Meaning}}</p>{{end}}</div>{{end}}`

// A part is loaded for each text that it shows, so a long one is cut into several.
const (
	mostFacts = 12
	mostRows  = 100
)

// A tracer lays out one part after another, and notes the keys that each shows.
type tracer struct {
	workbench.Sheet
	page *template.Template
	keys []string
	err  error
}

// Trace returns the sheet in parts, for a translator to see where each text stands.
func (d *Document) Trace() (*workbench.Sheet, error) {
	t := &tracer{Sheet: workbench.Sheet{Style: pageStyle, Home: map[string]int{}}}
	trace := func(key string) string {
		t.keys = append(t.keys, key)
		return key
	}
	t.page = template.Must(parsePage().Funcs(template.FuncMap{"trace": trace}).Parse(tracing))
	t.add("head", d, d.Title, d.Title)
	for _, section := range d.Sections {
		if section.Title != nil {
			t.add("heading", section.Title, section.Title, section.Title)
		}
		for _, block := range section.Blocks {
			if block.Card != nil {
				t.addCard(*block.Card)
			}
			for rest := block.Facts; len(rest) > 0; rest = rest[min(mostFacts, len(rest)):] {
				t.add("facts", rest[:min(mostFacts, len(rest))], section.Title, nil)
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
	return &t.Sheet, t.err
}

func (t *tracer) addCard(card Card) {
	for card.Table != nil && len(card.Table.Rows) > mostRows {
		first, firstRows, rest := card, *card.Table, *card.Table
		firstRows.Rows, rest.Rows = firstRows.Rows[:mostRows], rest.Rows[mostRows:]
		first.Table, first.Insets, card.Table = &firstRows, nil, &rest
		t.add("card", &first, card.Title, card.Title)
	}
	t.add("card", &card, card.Title, card.Title)
}

// add lays out a part. Its own words are at home in it, even where an earlier part names them.
func (t *tracer) add(name string, data any, title, own Words) {
	var out strings.Builder
	t.keys = nil
	if err := t.page.ExecuteTemplate(&out, name, data); err != nil {
		t.err = err
	}
	for _, run := range own {
		if _, placed := t.Home[run.Key]; !placed && slices.Contains(t.keys, run.Key) {
			t.Home[run.Key] = len(t.Parts)
		}
	}
	t.Parts = append(t.Parts, workbench.Part{Title: title.String(), HTML: out.String(), Keys: t.keys})
}
