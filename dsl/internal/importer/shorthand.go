package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

var (
	endsInHundred = lazy.Regexp(`^\d\d ?[-–] ?00$`)
	endsInK       = lazy.Regexp(`^[1-9][\d.,]* ?[-–] ?[\d.,]+[kK]$`)
	thousand      = lazy.Regexp(`(\d)[kK]($|[-–+ ])`)
)

// readHundreds writes 100 for `00` among results such as `96-00`.
func (im *importer) readHundreds(c *column) {
	if !c.hasCell(endsInHundred) {
		return
	}
	im.assume("`00` under %s is the highest roll, 100", c.called())
	for i, cell := range c.cells {
		if cell.Text == "00" || endsInHundred().MatchString(cell.Text) {
			c.cells[i].Text = strings.TrimSuffix(cell.Text, "00") + "100"
		}
	}
}

var inBrackets = lazy.Regexp(`^\(([^()/]+)\)$`)

// readBracketed takes the brackets off a column that has them around every figure, where they tell none apart.
func (im *importer) readBracketed(c *column) {
	bare := slices.Clone(c.cells)
	for i, cell := range c.cells {
		if match := inBrackets().FindStringSubmatch(cell.Text); match != nil && im.isFigureOrDice(match[1]) {
			bare[i].Text = match[1]
		} else if !isBlank(cell.Text) {
			return
		}
	}
	first := slices.IndexFunc(c.cells, func(cell spreadsheet.Cell) bool { return !isBlank(cell.Text) })
	switch {
	case first < 0:
	case !im.sheet.OnPage && !c.hasRollHeader() && !im.holdsDice(&column{header: c.header, cells: bare}):
		hint := "write a minus or take the brackets off; `--text " + c.letter + "` keeps them"
		im.refuse(c.cells[first], &printed.Refusal{
			Code:  diag.AmbiguousNumber,
			Cause: "has brackets, which in a spreadsheet may stand for a minus",
			Hint:  hint,
		})
	default:
		im.assume("the brackets around all figures under %s are left out; `--text %s` keeps them", c.called(), c.letter)
		c.cells = bare
	}
}

// withThousands spells out the k of conditions such as `500`, `2k`, `10k+`, or returns nil. Where each
// figure has it, it is their unit.
func (im *importer) withThousands(cells []spreadsheet.Cell) []spreadsheet.Cell {
	spelled, shortened := slices.Clone(cells), 0
	for i, cell := range cells {
		if im.sharesThousand(cell.Text) {
			return nil
		}
		if printed.HasDigit(cell.Text) && thousand().MatchString(cell.Text) {
			spelled[i].Text, shortened = thousand().ReplaceAllString(cell.Text, "${1}e+03$2"), shortened+1
		}
	}
	if shortened == 0 || shortened == len(cells) || im.run(spelled) == nil {
		return nil
	}
	return spelled
}

var (
	hundreds     = lazy.Regexp(`^\p{Sc}?[1-9]\d\d(?: \D+)?$`)
	fewThousands = lazy.Regexp(`^(\p{Sc}?[1-9]\d{0,2})k( \D+)?$`)
)

// readThousands spells out the k of results such as `2k gp`, beside ones such as `500 gp`.
func (im *importer) readThousands(c *column) {
	if !c.hasCell(fewThousands) || !c.hasCell(hundreds) {
		return
	}
	im.assume("a k after a figure under %s is a thousand", c.called())
	for i, cell := range c.cells {
		c.cells[i].Text = fewThousands().ReplaceAllString(cell.Text, "${1}000$2")
	}
}

// sharesThousand finds `1-5k`, which may begin at 1 or at 1000, unlike `500-2k`.
func (im *importer) sharesThousand(text string) bool {
	if !endsInK().MatchString(text) {
		return false
	}
	band, _ := im.oneBand(text)
	return band.From < band.To
}

var (
	million     = lazy.Regexp(`\dM\b`)
	inFull      = lazy.Regexp(`\d{3}(?:$|[-–+]| [-–])`)
	abbreviated = lazy.Regexp(`[\d.,]*\d[kKM]\b`)
	// bareStart is a band such as `1-5M`, whose first figure may be millions too.
	bareStart = lazy.Regexp(`\d ?[-–] ?[\d.,]+[kKM]`)
)

// readMillions spells out results such as `87K` and `1.5M`, beside ones such as `500`. Alone, they could be distances.
func (im *importer) readMillions(c *column) {
	inMillions := func(cell spreadsheet.Cell) bool {
		return strings.Contains(cell.Text, "M") && million().MatchString(cell.Text) // most cells are spared the pattern
	}
	if !slices.ContainsFunc(c.cells, inMillions) || !c.hasCell(thousand) || !c.hasCell(inFull) || c.hasCell(bareStart) {
		return
	}
	im.assume("a K after a figure under %s is a thousand, and an M a million; `--text %s` keeps them",
		c.called(), c.letter)
	spell := func(text string) string {
		figure, times := text[:len(text)-1], printed.Number(1000)
		if strings.HasSuffix(text, "M") {
			times *= 1000
		}
		n, ok, _ := im.scratch().Number(figure)
		if !ok || n > printed.Largest/times || n*times%printed.One != 0 {
			return text
		}
		return (n * times).String()
	}
	for i, cell := range c.cells {
		c.cells[i].Text = abbreviated().ReplaceAllStringFunc(cell.Text, spell)
	}
}
