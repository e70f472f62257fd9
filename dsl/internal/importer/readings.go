package importer

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A kind is what a cell holds.
type kind int

const (
	empty   kind = iota
	dash         // or a word for no value, among figures
	words        // at least one letter
	signs        // no letter, and yet no figure
	figure       // what the column's reader takes
	garbled      // looks like a figure, but cannot be read
	broken       // a date, the spreadsheet's own error, or a band with a doubtful sign
)

// A reading is a first look at a cell.
type reading struct {
	printed.Quantity
	kind    kind
	refusal *printed.Refusal // of a garbled or broken cell
}

func (r reading) isZero() bool { return strings.TrimLeft(r.Figure, "+-±") == "0" }

type readings []reading

func (rs readings) count(kinds ...kind) (n int) {
	for _, r := range rs {
		if slices.Contains(kinds, r.kind) {
			n++
		}
	}
	return n
}

var spreadsheetError = lazy.Regexp(`^(?:#[\pL/_0]+[!?]|#n/a|#nv|#není_k_dispozici|#{3,}|` +
	`(?:err|chyba|fehler):\d+)$`)

// A figureReader tries simplified text.
type figureReader func(text string) (ok bool, refusal *printed.Refusal)

func (try figureReader) accepts(text string) bool {
	ok, _ := try(text)
	return ok
}

func look(c *column, try figureReader) readings {
	const mostRemembered = 1000
	rs := make(readings, len(c.cells))
	seenAt := map[string]int{} // a long table has few different results
	for i, cell := range c.cells {
		if at, seen := seenAt[cell.Text]; seen {
			rs[i] = rs[at]
			continue
		}
		rs[i] = lookAt(cell.Text, try)
		if len(seenAt) < mostRemembered {
			seenAt[cell.Text] = i
		}
	}
	// Among words, `Pro 2` is no day in December.
	if 2*rs.count(words) > rs.count(words, figure, garbled, broken) {
		for i, r := range rs {
			if r.refusal == printed.DateRefusal && strings.ContainsFunc(c.cells[i].Text, unicode.IsLetter) {
				rs[i] = reading{kind: words}
			}
		}
	}
	return rs
}

func lookAt(text string, try figureReader) reading {
	switch simple := printed.Simplify(text); {
	case text == "":
		return reading{kind: empty}
	case isBlank(text):
		return reading{kind: dash}
	case spreadsheetError().MatchString(simple):
		const hint = "format the column as Text, and type the value again"
		return reading{kind: broken, refusal: unreadable("is the spreadsheet's own error message", hint)}
	case printed.IsDate(simple):
		return reading{kind: broken, refusal: printed.DateRefusal}
	case printed.HasDoubtfulSign(text):
		return reading{kind: broken, refusal: printed.SignRefusal}
	}
	var refusal *printed.Refusal
	q, isFigure := printed.Measure(text, func(text string) (ok bool) {
		ok, refusal = try(text)
		return ok || refusal != nil
	})
	switch {
	case isFigure && refusal != nil:
		return reading{Quantity: q, kind: garbled, refusal: refusal}
	case isFigure:
		return reading{Quantity: q, kind: figure}
	case strings.ContainsFunc(text, unicode.IsLetter):
		return reading{kind: words}
	case strings.ContainsFunc(text, isForeignDigit):
		const hint = "write it with the digits 0 to 9"
		return reading{kind: garbled, refusal: unreadable("has digits of another script", hint)}
	}
	return reading{kind: signs}
}

func isForeignDigit(r rune) bool { return r > '9' && unicode.IsDigit(r) }

// settleUnits makes words of the cells with a unit, unless every figure has one: the same, which it returns,
// or any if they mayDiffer.
func (rs readings) settleUnits(mayDiffer bool) (unit string) {
	someBare, someBefore, differ, measured := false, false, false, 0
	for _, r := range rs {
		switch {
		case r.kind != figure && r.kind != garbled:
		case r.Unit == "":
			someBare = someBare || !r.isZero()
		default:
			unit = cmp.Or(unit, r.Unit)
			differ, measured = differ || !printed.SameUnit(unit, r.Unit), measured+1
			someBefore = someBefore || r.FollowsWord()
		}
	}
	isName := someBefore && (differ || measured < 2 || rs.count(words) > 0) // as in `Pro 2`
	if !someBare && !isName && (!differ || mayDiffer) {
		return unit
	}
	for i, r := range rs {
		if r.Unit != "" {
			rs[i] = reading{kind: words}
		}
	}
	return ""
}

func (im *importer) takeUnit(c *column, unit string) {
	if unit != "" {
		im.assume("%s is the unit of %s, and the figures stay as printed", phrase.Quote(unit), c.called())
		c.unit = unit
	}
}

// keepAsides makes notes of the cells that say more than their figure.
func (im *importer) keepAsides(t *table, c *column, rs readings) {
	said := false
	for i, r := range rs {
		if r.Aside == "" {
			continue
		}
		t.note(c, i)
		if !said {
			said = true
			im.assume("of a cell such as %s, only a figure counts; the cell as printed is a note on its row, "+
				"and `--text %s` keeps the column as printed", phrase.Quote(c.cells[i].Text), c.letter)
		}
	}
}

// refuseStrays names the cells that do not belong in a column of figures.
func (im *importer) refuseStrays(c *column, rs readings) {
	hint := "mend the cell, or keep the column as printed with `--text " + c.letter + "`"
	for i, r := range rs {
		switch cell := c.cells[i]; {
		case r.kind == garbled:
			im.refuse(cell, r.refusal)
		case r.kind == words:
			im.refuse(cell, unreadable("is not a number, as the rest of its column is", hint))
		case r.kind == signs && im.isFigure(cell.Text):
			const condition = "if its column is a condition, raise `--conditions`; else "
			im.refuse(cell, unreadable("is a band, but a result is one value", condition+hint))
		case r.kind == signs:
			im.refuse(cell, unreadable("is not a number, a band or a word", hint))
		}
	}
}

func (im *importer) refuseBroken(c *column, rs readings) {
	for i, r := range rs {
		if r.kind == broken {
			im.refuse(c.cells[i], r.refusal)
		}
	}
}
