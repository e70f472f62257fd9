// Package figure reads the figures of a text, in digits or in words, and says
// how those of a translation differ from those of its source.
//
// numeral.go finds what is written in digits, in any language. token.go adds
// the words of Czech, German and English, which words/ holds as data. read.go
// makes figures of the tokens, and cues.go gives them the signs and bounds that
// stand near them. compare.go pairs the figures of two texts, and conflict.go
// holds each pair together.
package figure

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// A Text is the figures of some words, and what else in them says more or less.
type Text struct {
	numerals []numeral
	figures  []*figure
	tokens   []token
	known    bool // the language has its words here
}

// Placeholder returns what stands for a placeholder in the words given to Read.
func Placeholder(name string, isDice bool) string {
	if isDice {
		name += diceMark
	}
	return placeholderMark + name + placeholderMark
}

// Plain returns words in which Read sees no placeholder.
func Plain(words string) string { return strings.ReplaceAll(words, placeholderMark, "") }

var diceStart = regexp.MustCompile(`[` + diceLetters + `]\d`)

// DiceLetters returns the letter of each roll of dice such as 3d6.
func DiceLetters(words string) (letters []string) {
	if !diceStart.MatchString(words) {
		return nil
	}
	numerals, _ := numeralsIn(Plain(words), "en")
	for _, n := range numerals {
		// K9 or W2 may be a name; no die has that many sides.
		_, sides, _ := strings.Cut(n.value, "d")
		isDie := !n.bare || slices.Contains([]string{"3", "4", "6", "8", "10", "12", "20", "66", "100"}, sides)
		if len(n.letter) == 1 && strings.Contains(diceLetters, n.letter) && isDie {
			letters = append(letters, n.letter)
		}
	}
	return letters
}

// A firmness says how surely a word means what the data says.
type firmness int

const (
	firm  firmness = iota
	weak           // often no figure or cue: "one", "second", "over". Alone it is never missed
	faint          // seldom one: "a", "no". It only answers a figure of the other text
)

// A figure is one amount, with all that the text says about it.
type figure struct {
	spelling string // for the reader: a numeral in its plain form, or the words
	firmness firmness
	numeral  *numeral // nil for words
	cardinal bool     // a plain count: no ordinal, fraction or factor

	name         string  // of a placeholder, which has no amount
	amount, also float64 // also is a second reading, or 0: "a third"
	sides        float64 // of dice, whose count is the amount
	anyDice      bool    // "three dice"

	sign      direction // written as a symbol
	maybeDash bool      // that symbol may be no sign
	scale     direction // up for ×, down for /
	bound     bound
	unit      *unit
	unitWord  string
	link      link // to the figure before
	previous  *figure

	first, last int // its tokens
}

// A direction is a set: a sign, or the way that a bound or a rounding goes.
type direction int

const (
	up direction = 1 << iota
	down
)

func (d direction) opposite() direction { return d&up<<1 | d&down>>1 }

func (d direction) opposes(other direction) bool { return d != 0 && other != 0 && d&other == 0 }

// A bound is "at least", "more than" and their opposites.
type bound struct {
	direction direction
	strict    bool
	negated   bool // "no more than": direction and strict are what that comes to
	weak      bool
	words     string // empty for a symbol
	trailing  bool
}

// A link joins two figures.
type link struct {
	kind  kind // rangeWord or orWord
	words string
}

// A unit is a measure, or a thing that games count. Two words for one unit give equal values.
type unit struct {
	dimension string
	size      float64 // 0 for a thing
	loose     bool    // conversions to and from it are rounded
}

func (u *unit) measures() bool { return u != nil && u.size != 0 }

func (u *unit) isShare() bool { return u != nil && u.dimension == "share" }

func sameUnit(a, b *unit) bool { return a != nil && b != nil && *a == *b }

func near(a, b, tolerance float64) bool {
	return a == b || math.Abs(a-b) <= tolerance*math.Min(math.Abs(a), math.Abs(b))
}

func equal(a, b float64) bool { return near(a, b, 1e-14) }

func isWhole(amount float64) bool { return amount == math.Trunc(amount) }
