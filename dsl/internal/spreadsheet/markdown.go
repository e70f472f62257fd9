package spreadsheet

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

var (
	dashLine = lazy.Regexp(`(?m)^[ \t]*(?:\|[ \t]*:?-+:?[ \t]*\||` +
		`\|?[ \t]*:?-+:?[ \t]*(?:\|[ \t]*:?-+:?[ \t]*)+\|?)[ \t]*$`)
	barLine = lazy.Regexp(`(?m)^[ \t]*\|.*\|.*\|[ \t]*$`)

	frontMatter   = lazy.Regexp(`^---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---\n`)
	wikiLink      = lazy.Regexp(`\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]`)
	captionBelow  = lazy.Regexp(`^(?:Table)?: `) // as Pandoc allows
	footnoteStart = lazy.Regexp(`^[*†‡¹²³⁴-⁹]`)
	// divAboveTable would make HTML of the table on GitHub, though not on the site that the page was written for.
	divAboveTable = lazy.Regexp(`(?m)^((?:</?div\b[^<>\n]*> *)+)\r?\n\|`)
	starOfProduct = lazy.Regexp(`([\pL\d)])\*(\(?\d)`)
)

// A page reads Markdown as GitHub shows it.
type page struct {
	goldmark.Markdown
	html  htmlReader // for tables in HTML; it has the source, the heading and the sheets
	bytes []byte

	prose []string
	above *rendering // the paragraph just read, if it is of one line
	last  *Sheet     // the table just read, if nothing has come since

	hasCaption bool      // of the last table
	drawings   []drawing // those still to come
}

func readMarkdown(source *diag.Source) (*Book, *diag.Diagnostic) {
	if refusal := refuseVastPage(source); refusal != nil {
		return nil, refusal
	}
	p := &page{html: htmlReader{source: source, budget: new(budget)}, bytes: []byte(source.Text)}
	p.Markdown = goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Strikethrough),
		goldmark.WithRendererOptions(html.WithUnsafe()), // it is only ever made into plain text
	)
	p.hide(0, len(frontMatter().FindString(source.Text)))
	for _, at := range divAboveTable().FindAllStringSubmatchIndex(source.Text, -1) {
		p.hide(at[2], at[3])
	}
	fenced := p.liftDrawings(findDrawings(source))
	var code []ast.Node
	_ = ast.Walk(p.Parser().Parse(text.NewReader(p.bytes)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && p.isPreformatted(node) {
			code = append(code, node)
		}
		if entering && p.take(node) {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	p.takeDrawingsBefore(len(p.bytes))
	if len(p.html.sheets) == 0 {
		p.drawings = fenced
		p.takeDrawingsBefore(len(p.bytes))
	}
	if len(p.html.sheets) == 0 { // a table pasted with its fence, or indented
		for _, block := range code {
			p.last = nil
			p.takeLooseRows(block)
		}
	}
	book := &Book{Form: "a Markdown page", Span: diag.Span{Source: source}, Sheets: p.html.sheets}
	if p.html.budget.spent() {
		return nil, pastBudget(book.Span)
	}
	if len(book.Sheets) == 1 {
		book.Sheets[0].Remarks = p.prose
	}
	return book, nil
}

func (p *page) isPreformatted(node ast.Node) bool {
	if node.Kind() == ast.KindHTMLBlock && node.Lines().Len() > 0 {
		return bytes.HasPrefix(p.bytes[node.Lines().At(0).Start:], []byte("<pre>"))
	}
	return node.Kind() == ast.KindCodeBlock || node.Kind() == ast.KindFencedCodeBlock
}

// liftDrawings hides from the parser the drawings that it will read in their turn, and returns those in fences.
func (p *page) liftDrawings(drawings []drawing) (fenced []drawing) {
	for _, d := range drawings {
		if d.isFenced {
			fenced = append(fenced, d)
			continue
		}
		p.drawings = append(p.drawings, d)
		p.hide(d.Start, d.End)
	}
	return fenced
}

// hide makes blank lines of a stretch of the page, so that the rest keeps its places.
func (p *page) hide(start, end int) {
	for i := start; i < end; i++ {
		if p.bytes[i] != '\n' {
			p.bytes[i] = ' '
		}
	}
}

func (p *page) takeDrawingsBefore(offset int) {
	for ; len(p.drawings) > 0 && p.drawings[0].Start < offset; p.drawings = p.drawings[1:] {
		p.takeDrawing(p.drawings[0])
	}
}

// startOf returns where the first text of a block is, or 0.
func startOf(node ast.Node) int {
	for ; node != nil && node.Type() != ast.TypeInline; node = node.FirstChild() {
		if node.Type() == ast.TypeBlock && node.Lines().Len() > 0 {
			return node.Lines().At(0).Start
		}
	}
	return 0
}

// take reports whether it has read a block whole.
func (p *page) take(node ast.Node) bool {
	p.takeDrawingsBefore(startOf(node))
	switch kind := node.Kind(); {
	case kind == tables.KindTable:
		p.takeTable(node.(*tables.Table))
	case node.Type() != ast.TypeBlock || node.Lines().Len() == 0:
		return false
	case node.Lines().At(0).Start < p.html.tablesEnd:
	case kind == ast.KindHeading:
		p.html.heading, p.above, p.last = CaptionOf(tidy(p.render(node, p.bytes).String())), nil, nil
	case kind == ast.KindHTMLBlock:
		p.takeHTML(node.Lines())
	case kind == ast.KindParagraph || kind == ast.KindTextBlock:
		if !p.takeLooseRows(node) {
			p.takeProse(node)
		}
	}
	return true
}

func (p *page) takeHTML(lines *text.Segments) {
	before := len(p.html.sheets)
	start, end := lines.At(0).Start, lines.At(lines.Len()-1).Stop
	headEnd := endOfLoneHead(p.html.source.Text[start:end])
	if headEnd > 0 {
		p.html.read(start, start+headEnd)
	} else {
		p.html.read(start, end)
	}
	if len(p.html.sheets) > before && p.html.sheets[before].Heading == p.html.heading {
		p.html.sheets[before].Heading = p.title()
	}
	if len(p.html.sheets) > before && headEnd > 0 {
		p.takeRowsUnderHead(p.html.sheets[len(p.html.sheets)-1], start+headEnd, end)
	}
	p.above, p.last = nil, nil
	p.html.surroundings = surroundings{heading: p.html.heading} // Markdown may stand before the next block
}

func (p *page) takeProse(node ast.Node) {
	seen := p.render(node, p.bytes)
	words := tidy(seen.String())
	if p.last != nil && !p.hasCaption && captionBelow().MatchString(words) {
		p.last.Heading, p.hasCaption = CaptionOf(words), true
		return
	}
	if p.last != nil && footnoteStart().MatchString(words) {
		p.last.Remarks = append(p.last.Remarks, words)
	} else {
		p.last = nil
	}
	p.above = nil
	if words == "" {
		return
	}
	p.prose = append(p.prose, words)
	if node.Lines().Len() == 1 {
		p.above = seen
	}
}

// title returns the caption above the next table, or else the heading.
func (p *page) title() string {
	if p.above == nil {
		return p.html.heading
	}
	words := tidy(p.above.String())
	standsAlone := p.html.heading == "" && !strings.HasSuffix(words, ".")
	if !mayBeTitle(words) || p.above.plain && !standsAlone && !captionStart().MatchString(words) {
		return p.html.heading
	}
	p.prose = p.prose[:len(p.prose)-1]
	return CaptionOf(words)
}

func (p *page) render(node ast.Node, source []byte) *rendering {
	var markup bytes.Buffer
	_ = p.Renderer().Render(&markup, source, node) // a buffer takes every write
	seen := render(markup.String())
	seen.text = wikiLink().ReplaceAll(seen.text, []byte("$1"))
	return seen
}

func (p *page) span(start, end int) diag.Span {
	return diag.Span{Source: p.html.source, Start: start, End: end}
}
