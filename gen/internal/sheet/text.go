package sheet

import (
	"regexp"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

// isWorded reports whether somebody wrote words for a label, in the rules or in this language's translation.
func (c *composer) isWorded(t *model.Text) bool {
	return t != nil && (!t.Unnamed || t.In(c.Language) != t.Source)
}

var hyphenAsMinus = regexp.MustCompile(`(^|[\s(])-(\d)`)

func (c *composer) text(t *model.Text) Words {
	if !c.isWorded(t) {
		return Words{{Text: nameAsWords(t.Source), Key: t.Key}}
	}
	words := c.footnotes.withSigns(t, Words{{Text: t.In(c.Language), Key: t.Key}}, c.Language)
	for i, run := range words {
		if strings.Contains(run.Text, "-") {
			words[i].Text = hyphenAsMinus.ReplaceAllString(run.Text, "$1−$2")
		}
	}
	return words
}

// title is text for a label that stands alone.
func (c *composer) title(t *model.Text) Words { return c.asTitle(t, c.text(t)) }

// asTitle gives a capital to words that begin with a mere name, and leaves a written label as it is.
func (c *composer) asTitle(t *model.Text, words Words) Words {
	if c.isWorded(t) {
		return words
	}
	return words.capitalized()
}

func (c *composer) phrase(p model.Phrase) Words { return c.phraseAs(p, Plain) }

func (c *composer) connective(p model.Phrase) Words { return c.phraseAs(p, Connective) }

func (c *composer) phraseAs(p model.Phrase, role Role) Words {
	return Words{{Text: c.phrases[p].In(c.Language), Role: role, Key: string(p)}}
}

// between returns a connective with a space on both sides.
func (c *composer) between(p model.Phrase) Words {
	return concat(plain(" "), c.connective(p), plain(" "))
}

// inflects reports whether a word such as "except" may ask for another form of
// the label after it. Behind a colon or in parentheses, a label needs none.
func (c *composer) inflects() bool {
	language, _, _ := strings.Cut(c.Language, "-")
	return language != "en"
}

// governing puts a preposition or verb before labels: "except Head", "kromě: Hlava".
func (c *composer) governing(p model.Phrase, object Words) Words {
	if c.inflects() && object[0].Role != Figure && object[0].Text != "(" {
		return labelled(c.connective(p), object)
	}
	return spaced(c.connective(p), object)
}

// applied puts the name of a function before its operand: "number of Cards", "počet (Karty)".
func (c *composer) applied(p model.Phrase, operand formula) Words {
	if c.inflects() && operand.words[0].Role != Figure {
		return spaced(c.connective(p), parenthesized(operand.words))
	}
	return spaced(c.connective(p), operand.within(atomBinding))
}

// rest says where to find what has not been listed.
func (c *composer) rest(place Words) Words {
	return labelled(c.connective(model.PhraseRest), spaced(c.connective(model.PhraseSee), place))
}
