package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

// spelledFigures are what the words of each of numerals stand for.
var spelledFigures = strings.Fields("1 2 3 4 5 6 7 8 9 10 1/2 1/3 2/3 1/4 3/4")

// numerals are in English, Czech and German.
var numerals = [][]string{
	strings.Split("one,two,three,four,five,six,seven,eight,nine,ten,"+
		"half,one third,two thirds,one quarter,three quarters", ","),
	strings.Split("jedna,dva,tři,čtyři,pět,šest,sedm,osm,devět,deset,"+
		"polovina,třetina,dvě třetiny,čtvrtina,tři čtvrtiny", ","),
	strings.Split("eins,zwei,drei,vier,fünf,sechs,sieben,acht,neun,zehn,"+
		"hälfte,ein drittel,zwei drittel,ein viertel,drei viertel", ","),
}

// readNumerals writes in digits a column whose words are all such as `Two` or `Half`.
func (im *importer) readNumerals(c *column) {
	for _, words := range numerals {
		find := func(cell spreadsheet.Cell) int {
			return slices.Index(words, strings.ReplaceAll(strings.ToLower(cell.Text), "-", " "))
		}
		isNumeral := func(cell spreadsheet.Cell) bool { return find(cell) >= 0 }
		isOther := func(cell spreadsheet.Cell) bool {
			return !isNumeral(cell) && !isBlank(cell.Text) && !isVague(cell.Text)
		}
		if slices.ContainsFunc(c.cells, isOther) || !slices.ContainsFunc(c.cells, isNumeral) {
			continue
		}
		im.assume("the words under %s are numbers; `--text %s` keeps them", c.called(), c.letter)
		for i, cell := range c.cells {
			if isNumeral(cell) {
				c.cells[i].Text = spelledFigures[find(cell)]
			}
		}
	}
}
