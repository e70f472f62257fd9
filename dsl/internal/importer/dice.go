package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

type diceReader func(text string) (printed.Dice, bool, *printed.Refusal)

var (
	modifiedDice = lazy.Regexp(`(?i)^\d+[dkw] ?[-+–−] ?\d+$`)
	duration     = lazy.Regexp(`^[\d.,]+ ?(?:s|min|h|hrs?|mo|y)\.?$`)
	timeOrPrice  = lazy.Regexp(`(?i)time|duration|days|cooldown|dauer|zeit|doba|čas|trvání|cena`)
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

// diceReader returns a reader for a column's dice. `2k` and `2w` are dice only in their language, or beside
// one such as `2k+1`: elsewhere they are thousands and weeks, as `2d` is days among times.
func (im *importer) diceReader(c *column) diceReader {
	base, _ := im.Language.Base()
	letters := "d" + map[string]string{"cs": "k", "sk": "k", "de": "w"}[base.String()]
	switch {
	case !slices.ContainsFunc(c.cells, mayBeDice):
	case c.hasCell(modifiedDice):
		letters = "dkw"
	case c.hasCell(duration) || timeOrPrice().MatchString(c.header.Text):
		letters = ""
	}
	return func(text string) (printed.Dice, bool, *printed.Refusal) {
		dice, ok, refusal := printed.ReadDice(text)
		if ok && strings.Contains(text, "-") {
			_, _, isBand := risingDice(text)
			ok = !isBand
		}
		isSideless := dice.Sideless || refusal != nil && !printed.HasDigit(text[len(text)-1:])
		if isSideless && (refusal != nil || !strings.ContainsAny(text, letters)) || text == printed.D66.Text {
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
