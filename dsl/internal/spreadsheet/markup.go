package spreadsheet

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

const struckOut = "text that is struck out is left out"

var (
	lineBreakers = []atom.Atom{atom.Br, atom.P, atom.Div, atom.Li, atom.Hr, atom.Dd, atom.Dt}
	strikers     = []atom.Atom{atom.Del, atom.S, atom.Strike}
	stressers    = []atom.Atom{atom.B, atom.Strong, atom.I, atom.Em}
	unseen       = []string{"script", "style", "template", "title", "noscript", "comment"} // the last is LibreOffice's

	hiddenStyle    = lazy.Regexp(`(?i)display: *none`)
	ordinalEnd     = lazy.Regexp(`^(?:st|nd|rd|th|[*†‡]+|\[.*\])?$`)
	setFraction    = lazy.Regexp(`[⁰¹²³⁴-⁹]+[/⁄]_\d+`)
	atMostFootnote = lazy.Regexp(`^[\s\pZ]*(?:\[\^[^\]]*\][\s\pZ]*)?$`)
	onlyDigits     = lazy.Regexp(`^\d+$`)
	superscripts   = strings.NewReplacer(strings.Split("0⁰1¹2²3³4⁴5⁵6⁶7⁷8⁸9⁹", "")...)
)

// A rendering is what a reader sees of a stretch of HTML.
type rendering struct {
	text   []byte
	struck bool // something was struck out
	plain  bool // something is neither bold nor in italics

	pictures  []string // the files of those that have no words
	stressed  int
	inCode    bool
	skipped   string // the element that is being passed over, if any
	skipDepth int
	raisedAt  int // where a superscript began, plus 1
}

func (r *rendering) String() string {
	text := string(r.text)
	if r.pictures != nil && !strings.ContainsFunc(text, unicode.IsLetter) { // then they are a coin or a tick
		text += " " + strings.Join(r.pictures, " ")
	}
	if !strings.Contains(text, "_") {
		return text
	}
	return setFraction().ReplaceAllStringFunc(text, func(fraction string) string {
		return " " + norm.NFKC.String(strings.NewReplacer("⁄", "/", "_", "").Replace(fraction))
	})
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func (r *rendering) take(token html.Token) {
	opens := token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken
	closes := token.Type == html.EndTagToken
	switch {
	case r.skipDepth > 0:
		if token.Data == r.skipped && opens {
			r.skipDepth++
		} else if token.Data == r.skipped && closes {
			r.skipDepth--
		}
	case token.Type == html.TextToken:
		if len(r.text) > 0 && token.Data != "" && isDigit(r.text[len(r.text)-1]) && isDigit(token.Data[0]) {
			r.text = append(r.text, ' ') // a tag stood between them, as in `1<small>1/2</small>`
		}
		if r.inCode { // as in Obsidian, where such dice roll when they are clicked
			token.Data = strings.TrimPrefix(token.Data, "dice: ")
		}
		r.text = append(r.text, strings.ReplaceAll(token.Data, "\n", " ")...)
		r.plain = r.plain || r.stressed <= 0 && !atMostFootnote().MatchString(token.Data)
	case token.DataAtom == atom.Code:
		r.inCode = opens
	case slices.Contains(lineBreakers, token.DataAtom):
		r.text = append(r.text, '\n')
	case opens:
		r.open(token)
	case closes:
		r.close(token.DataAtom)
	}
}

func (r *rendering) open(tag html.Token) {
	strikes := slices.Contains(strikers, tag.DataAtom)
	isHidden := func(a html.Attribute) bool {
		return a.Key == "hidden" || a.Key == "class" && a.Val == "sortkey" ||
			a.Key == "style" && hiddenStyle().MatchString(a.Val)
	}
	isSortKey := tag.DataAtom == atom.Span && slices.ContainsFunc(tag.Attr, isHidden)
	switch {
	case strikes || isSortKey || slices.Contains(unseen, tag.Data):
		r.skipped, r.skipDepth, r.struck = tag.Data, 1, r.struck || strikes
	case slices.Contains(stressers, tag.DataAtom):
		r.stressed++
	case tag.DataAtom == atom.Sup:
		r.raisedAt = len(r.text) + 1
	case tag.DataAtom == atom.Sub:
		r.text = append(r.text, '_')
	case tag.DataAtom == atom.Img && attribute(tag, "alt") == "":
		file := path.Base(attribute(tag, "src"))
		r.pictures = append(r.pictures, strings.TrimSuffix(file, path.Ext(file)))
	case tag.DataAtom == atom.Img:
		r.text = append(r.text, " "+attribute(tag, "alt")+" "...)
	}
}

func (r *rendering) close(element atom.Atom) {
	switch {
	case slices.Contains(stressers, element):
		r.stressed--
	case element == atom.Sup && r.raisedAt > 0:
		r.text, r.raisedAt = append(r.text[:r.raisedAt-1], raised(string(r.text[r.raisedAt-1:]))...), 0
	}
}

// raised keeps a superscript from joining the figure before it.
func raised(text string) string {
	text = strings.TrimSpace(text)
	switch {
	case onlyDigits().MatchString(text):
		return superscripts.Replace(text)
	case ordinalEnd().MatchString(text):
		return text
	}
	return "[" + text + "]"
}

func attribute(tag html.Token, name string) string {
	for _, a := range tag.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func render(markup string) *rendering {
	r := new(rendering)
	for tokens := html.NewTokenizer(strings.NewReader(markup)); tokens.Next() != html.ErrorToken; {
		r.take(tokens.Token())
	}
	return r
}
