package sheet

import (
	_ "embed"
	"net/url"
	"strconv"
)

//go:embed page.css
var pageStyle string

// An htmlWriter lays out the parts of a sheet as HTML.
type htmlWriter struct {
	run func(Run) markup // plainRun, but in a translator's view
}

// HTML returns the sheet as one page that runs no script and fetches nothing.
func (d *Document) HTML() []byte {
	h := htmlWriter{plainRun}
	var links, sections []markup
	for i, s := range d.Sections {
		id := "section-" + strconv.Itoa(i)
		links = append(links, when(len(s.Title) > 0, element("a", attribute("href", "#"+id), h.words(s.Title))+" "))
		sections = append(sections, "\n"+element("section", attribute("id", id), h.section(s), "\n"))
	}
	return []byte(`<!DOCTYPE html>
<html` + attribute("lang", d.Language) + `>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>` + asMarkup(d.Title.String()) + `</title>
<style>
` + markup(pageStyle) + `</style>
</head>
<body dir="auto">
<header>
` + h.head(d) + when(len(d.Sections) > 2, "\n"+element("nav", "", links...)) + `
</header>
` + element("main", "", append(sections, "\n")...) + `
</body>
</html>
`)
}

func plainRun(r Run) markup {
	switch {
	case r.Anchor != "":
		return element("a", attribute("href", "#"+url.PathEscape(r.Anchor)), asMarkup(r.Text))
	case r.Role != Plain:
		return element("span", class(string(r.Role)), asMarkup(r.Text))
	}
	return asMarkup(r.Text)
}

func (h htmlWriter) words(w Words) markup { return each(w, h.run) }

func (h htmlWriter) marks(w Words) markup { return when(len(w) > 0, h.words(w)+"&nbsp;") }

func (h htmlWriter) paragraph(kind string, w Words) markup {
	return "\n" + element("p", class(kind), h.words(w))
}

func (h htmlWriter) head(d *Document) markup {
	notices := each(d.Notices, func(w Words) markup { return h.paragraph("notice", w) })
	legend := each(d.Legend, func(e Entry) markup {
		return element("p", "", element("b", "", asMarkup(e.Sign)), " ", h.words(e.Meaning))
	})
	legend = when(legend != "", "\n"+element("div", class("legend"), legend))
	return element("h1", "", h.words(d.Title)) + notices + legend
}

func (h htmlWriter) section(s *Section) markup {
	heading := "\n" + element("h2", when(s.opensWide(), class("wide")), h.words(s.Title))
	return when(len(s.Title) > 0, heading) + each(s.Blocks, func(b Block) markup {
		if b.Card != nil {
			return h.card(b.Card)
		}
		return h.facts(b.Facts)
	})
}

func (h htmlWriter) facts(facts []Fact) markup {
	return "\n" + element("div", class("facts"), each(facts, h.fact), "\n")
}

func (h htmlWriter) fact(f Fact) markup {
	label := h.marks(f.Marks)
	if len(f.Label) > 0 {
		label = element("b", "", label, h.words(f.Label)) + " "
	}
	kind := class(when(f.Prose, "prose"), when(!f.Prose, "value"))
	return "\n" + element("p", kind, label, element("span", "", h.words(f.Value)))
}

func (h htmlWriter) card(c *Card) markup {
	id := when(c.Anchor != "", attribute("id", c.Anchor))
	kind := class("card", when(c.isWide(), "wide"), when(c.isLong(), "long"))
	return "\n" + element("article", id+kind, h.contents(c), each(c.Insets, h.inset), "\n")
}

func (h htmlWriter) inset(c *Card) markup {
	return "\n" + element("div", attribute("id", c.Anchor)+class("inset"), h.contents(c), "\n")
}

func (h htmlWriter) contents(c *Card) markup {
	title, brief := element("h3", "", h.marks(c.Marks), h.words(c.Title)), c.brief()
	if len(brief) > 0 {
		title = element("div", class("brief"), title, element("div", class("formula"), each(brief, h.line)))
	}
	out := "\n" + title + h.explanation(c.Explanation)
	if len(c.Remarks) > 0 {
		out += "\n" + element("p", class("remark"), each(c.Remarks, func(w Words) markup { return h.words(w) + " " }))
	}
	if len(c.Definitions) > 0 && len(brief) == 0 {
		out += "\n" + element("dl", "", each(c.Definitions, h.definition), "\n")
	}
	if len(c.Advice) > 0 {
		out += h.paragraph("remark", c.Advice)
	}
	if c.Table != nil {
		out += h.table(c.Table.layout())
	}
	if len(c.Rest) > 0 {
		out += h.paragraph("remark", c.Rest)
	}
	return out
}

func (h htmlWriter) explanation(steps []Words) markup {
	if len(steps) > 1 {
		return "\n" + element("ol", "", each(steps, func(w Words) markup { return element("li", "", h.words(w)) }))
	}
	return each(steps, func(w Words) markup { return h.paragraph("explanation", w) })
}

func (h htmlWriter) definition(d Definition) markup {
	return "\n" + element("div", when(d.Result, class("result")),
		element("dt", "", h.words(d.Label)), element("dd", class("formula"), each(d.Lines, h.line)))
}

func (h htmlWriter) line(l Line) markup {
	return element("p", "", when(len(l.Lead) > 0, h.words(l.Lead)+" "), h.words(l.Words))
}

func (h htmlWriter) table(l layout) markup {
	stacked := when(l.Stacked != "", class("stacked-"+l.Stacked))
	parts := each(l.Parts, func(rows []Row) markup {
		header := h.header(l)
		return "\n" + element("table", stacked, header, each(rows, func(r Row) markup { return h.row(l, r) }), "\n")
	})
	return "\n" + element("div", class("parts", when(l.Cases, "cases")), parts, "\n")
}

func (h htmlWriter) header(l layout) markup {
	margin := when(l.Margin, element("td", ""))
	var across, headings markup
	if len(l.Across) > 0 {
		across = element("tr", class("across"), when(l.Conditions > 0, element("td", colspan(l.Conditions))),
			element("th", colspan(l.results()), h.words(l.Across)), margin)
	}
	for i, heading := range l.Header {
		headings += element("th", attribute("scope", "col")+cellClass(l, i, false), h.words(heading))
	}
	return "\n" + element("thead", "", across, element("tr", "", headings, margin))
}

func (h htmlWriter) row(l layout, r Row) markup {
	ownLine := func(kind string, w Words) markup {
		return when(len(w) > 0, element("tr", "", element("td", class(kind)+colspan(len(l.Header)), h.words(w))))
	}
	above := ownLine("above", r.Above)
	var cells, below markup
	for i, cell := range r.Cells {
		var marks markup
		if i == 0 {
			marks = h.marks(r.Marks)
		}
		label := when(l.Stacked != "", attribute("data-label", l.Header[i].String()))
		cells += element("td", cellClass(l, i, cell.isOpen() && marks == "")+label, marks, h.words(cell))
	}
	if l.Margin {
		cells += element("td", class("note"), h.words(r.Note))
	} else {
		below = ownLine("note", r.Note)
	}
	return "\n" + element("tbody", "", above, element("tr", "", cells), below)
}

func cellClass(l layout, column int, idle bool) markup {
	side := "then"
	if column < l.Conditions {
		side = "if"
	}
	return class(side, when(l.Centred[column], "centred"), when(idle, "idle"))
}

func colspan(columns int) markup { return attribute("colspan", strconv.Itoa(columns)) }
