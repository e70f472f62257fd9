package importer

import (
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

type diceReader func(text string) (printed.Dice, bool, *printed.Refusal)

// These find dice in a longer cell, for printed.ReadDice to judge.
const (
	someDice     = `\d*[dkwDKW]\d+`
	modifiedDice = someDice + `(?:[-+]\d+)?`
)

var (
	plainlyDice = lazy.Regexp(`(?i)^\d+[dkw](?:\d| ?[-+–−] ?\d)`)
	diceHeader  = lazy.Regexp(`(?i)damage|dmg|dice|\bdie\b|pool|roll|schaden|würfel|\bt[pw]\b|zranění|poškození|kostk`)
	// falseK finds `3k2`, which keeps two of three dice in an English book, and `K4`, a cost in a German one.
	falseK = lazy.Regexp(`^k\d|k[2-57]\b`)
	noDice = lazy.Regexp(`^0[dkw](?:[468]|1[02]|20)$`)
)

// mayBeDice spares most cells the slow patterns: dice have a digit or a sign next to their letter.
func mayBeDice(cell spreadsheet.Cell) bool {
	text := printed.Simplify(cell.Text)
	for i := range len(text) {
		around := text[max(0, i-1):min(len(text), i+2)]
		if strings.IndexByte("dkw", text[i]) >= 0 && strings.ContainsAny(around, "0123456789%f") {
			return true
		}
	}
	return false
}

// diceReader returns a reader for a column's dice. `2d`, `2k` and `2w` may be days, thousands and weeks. They are dice
// beside such as `2d+1`, or in their language under a header such as `Damage`.
func (im *importer) diceReader(c *column) diceReader {
	base, confidence := im.Language.Base()
	letters := "d" + map[string]string{"cs": "k", "sk": "k", "de": "w"}[base.String()]
	hasNoK := confidence == language.Exact && (base.String() == "en" || base.String() == "de")
	switch {
	case !slices.ContainsFunc(c.cells, mayBeDice):
	case c.hasCell(plainlyDice):
		letters = "dkw"
	case !diceHeader().MatchString(c.header.Text):
		letters = ""
	}
	return func(text string) (printed.Dice, bool, *printed.Refusal) {
		if noDice().MatchString(text) {
			return printed.Dice{Text: "0"}, true, nil
		}
		dice, ok, refusal := printed.ReadDice(text)
		if ok && strings.Contains(text, "-") {
			_, _, isBand := risingDice(text)
			ok = !isBand
		}
		isSideless := dice.Sideless || refusal != nil && !printed.HasDigit(text[len(text)-1:])
		isOther := text == printed.D66.Text || hasNoK && falseK().MatchString(text)
		if isOther || isSideless && (refusal != nil || !strings.ContainsAny(text, letters)) {
			return dice, false, nil
		}
		return dice, ok, refusal
	}
}

func (im *importer) holdsDice(c *column) bool {
	readDice := im.diceReader(c)
	return slices.ContainsFunc(c.cells, func(cell spreadsheet.Cell) bool {
		if !mayBeDice(cell) {
			return false
		}
		_, ok := printed.Measure(cell.Text, func(text string) bool {
			_, ok, _ := readDice(text)
			return ok
		})
		return ok
	})
}
