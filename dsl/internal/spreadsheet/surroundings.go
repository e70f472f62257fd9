package spreadsheet

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var headings = []atom.Atom{atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6}

// surroundings finds the titles and the footnotes of the tables on an HTML page.
type surroundings struct {
	heading string
	caption string // an emphasised paragraph, if nothing has come since
	footed  *Sheet // the table just read, if only its footnotes have come since

	element atom.Atom  // the heading or paragraph that is being read
	content *rendering // of that element
}

func (s *surroundings) take(token html.Token, inTable bool) {
	isHeading := slices.Contains(headings, token.DataAtom)
	isParagraph := token.DataAtom == atom.P && !inTable && !slices.Contains(headings, s.element)
	switch {
	case isHeading || isParagraph:
		s.close()
		if token.Type != html.EndTagToken {
			s.element, s.content = token.DataAtom, new(rendering)
		}
	case s.content != nil:
		s.content.take(token)
	}
}

func (s *surroundings) close() {
	if s.content == nil {
		return
	}
	switch words := tidy(s.content.String()); {
	case s.element != atom.P:
		s.heading, s.caption, s.footed = CaptionOf(strings.TrimRight(words, " ¶#")), "", nil
	case words == "":
	case s.footed != nil && footnoteStart().MatchString(words):
		s.footed.Remarks = append(s.footed.Remarks, words)
	case !s.content.plain && mayBeTitle(words):
		s.caption, s.footed = CaptionOf(words), nil
	default:
		s.caption, s.footed = "", nil
	}
	s.element, s.content = 0, nil
}

// takeTitle returns the title of a table that begins here.
func (s *surroundings) takeTitle() string {
	if s.element == atom.P { // a table ends it
		s.close()
	}
	title := cmp.Or(s.caption, s.heading)
	*s = surroundings{heading: s.heading}
	return title
}
