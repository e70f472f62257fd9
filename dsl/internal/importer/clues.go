package importer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
)

var (
	// columnWord is what columns are called, and cells hardly ever say.
	columnWord = lazy.Regexp(`(?i)^(?:(?:name|item|type|description|effect|result|outcome|meaning|example|note|` +
		`detail|cost|price|weight|value|modifier|duration|roll|use|benefit|requirement)s?|` +
		`typ|art|gegenstand|beschreibung|effekt|wirkung|auswirkung|ergebnis|bedeutung|beispiele?|kosten|preis|` +
		`gewicht|wurf|název|jméno|druh|předmět|popis|efekt|účinek|výsledek|význam|příklad|cena|váha|hod)$`)
	// subject is what a first column is called, though a glossary could also explain it.
	subject = lazy.Regexp(`(?i)^(?:(?:skill|weapon|armou?r|spell|class|race|terrain|condition|action|size)s?|` +
		`fertigkeit|waffe|rüstung|zauber|klasse|volk|gelände|zustand|` +
		`dovednost|zbraň|zbroj|kouzlo|povolání|rasa|terén)$`)
	// standIn is what books print in place of a figure, though it could head a column too.
	standIn = lazy.Regexp(`(?i)^(?:free|touch|self|instant|permanent|less|fewer|` +
		`gratis|kostenlos|berührung|selbst|weniger|darunter|zdarma|dotek|méně)$`)
	endsSentence = lazy.Regexp(`(?:\S+ ){3}\S*\pL{4}[.!]$`)
	rulesText    = lazy.Regexp(`(?:^| )[-+−–]\d|^(?:\S+ ){5,}\S*[^?:)]$`)
	givesBonus   = lazy.Regexp(`^[-+−–]\d+ (?:\S+ ){3}`)
	leadingWord  = lazy.Regexp(`^\pL{3,}\.? [^-+−–]*$`)
)

func isColumnWord(cell spreadsheet.Cell) bool { return columnWord().MatchString(cell.Text) }

func isWordWithFigure(cell spreadsheet.Cell) bool {
	return leadingWord().MatchString(cell.Text) && printed.HasDigit(cell.Text) && !namesDice(cell.Text)
}

func standsForFigure(text string) bool { return isVague(text) || standIn().MatchString(text) }

// labelsFigures reports whether a cell of the first of rows has words, or dice, where the others have figures.
func (im *importer) labelsFigures(rows []spreadsheet.Row, at int) bool {
	text, below := rows[0].Cells[at].Text, under(rows[1:], at)
	isLabel := !printed.HasDigit(text) || leadingWord().MatchString(text) && !im.isFigure(text)
	if namesDice(text) {
		isLabel = !im.holdsDice(&column{cells: below})
	}
	return isLabel && !isBlank(text) && !standsForFigure(text) && im.holdsFigures(below)
}

// countLabels returns how many columns have figures under the first of rows, and how many of those it labels.
func (im *importer) countLabels(rows []spreadsheet.Row) (labels, columns int) {
	for at := range rows[0].Cells {
		if im.labelsFigures(rows, at) {
			labels++
		}
		if im.holdsFigures(under(rows[1:], at)) {
			columns++
		}
	}
	return labels, columns
}

// A clue is something that the first of rows shows in one column.
type clue func(rows []spreadsheet.Row, at int) bool

// firstValue returns the first column with a clue that the first of rows has a value there, or -1.
func firstValue(rows []spreadsheet.Row, isValue clue) int {
	for at, next := range rows[1].Cells {
		if !(rows[1].Header && next.Covered) && isValue(rows, at) {
			return at
		}
	}
	return -1
}

func (im *importer) isFigureOfColumn(rows []spreadsheet.Row, at int) bool {
	text := rows[0].Cells[at].Text
	isFigure := im.isFigureOrDice(text) || at > 0 && text != "" && isBlank(text)
	return isFigure && im.holdsFigures(under(rows[1:], at)) && !im.labelsFigures(rows, at)
}

// isStray finds a cell such as `each +4` above plain figures.
func (im *importer) isStray(rows []spreadsheet.Row, at int) bool {
	text := rows[0].Cells[at].Text
	return printed.HasDigit(text) && !im.isFigureOrDice(text) && !beginsLikeNext(rows, at) &&
		im.holdsFigures(under(rows[1:], at))
}

// hasUnitOfItsOwn finds a cell such as `-1 round` above figures that share another unit, or have none.
func (im *importer) hasUnitOfItsOwn(rows []spreadsheet.Row, at int) bool {
	_, top := im.oneBand(rows[0].Cells[at].Text)
	rs := im.lookAtResults(&column{cells: under(rows[1:], at)})
	unit := rs.settleUnits(false)
	return top.Unit != "" && len(rs) > 1 && rs.count(figure) == len(rs) && !printed.SameUnit(top.Unit, unit)
}

// resemblesBelow reports whether each figure of the first of rows has one of its unit and size in its column.
func (im *importer) resemblesBelow(rows []spreadsheet.Row, from int) bool {
	const mostTimes = 2
	for at := from; at < len(rows[0].Cells); at++ {
		top, quantity := im.oneBand(rows[0].Cells[at].Text)
		isLike := func(cell spreadsheet.Cell) bool {
			band, q := im.oneBand(cell.Text)
			a, b := max(top.From, -top.From), max(band.From, -band.From)
			return band.Op == top.Op && printed.SameUnit(q.Unit, quantity.Unit) && max(a, b) <= mostTimes*min(a, b)
		}
		if !slices.ContainsFunc(under(rows[1:], at), isLike) {
			return false
		}
	}
	return true
}

func (im *importer) standsIn(rows []spreadsheet.Row, at int) bool {
	return standsForFigure(rows[0].Cells[at].Text) && im.holdsFigures(under(rows[1:], at))
}

var (
	startsAsFigure  = lazy.Regexp(`^[-+−–~<>≤≥×x$€£]? ?[\d½¼¾]`)
	startsAsOrdinal = lazy.Regexp(`^\d+(?:st|nd|rd|th|\.\D)`)
)

// beginsLikeNext finds `+1 to aim` above `-2 to climb`, and `DC 10` above `DC 15`.
func beginsLikeNext(rows []spreadsheet.Row, at int) bool {
	text, next := rows[0].Cells[at].Text, rows[1].Cells[at].Text
	if at == 0 || !printed.HasDigit(text) || !printed.HasDigit(next) || startsAsOrdinal().MatchString(text) {
		return false
	}
	word, _, _ := strings.Cut(text, " ")
	areFigures := startsAsFigure().MatchString(text) && startsAsFigure().MatchString(next)
	return areFigures && namesDice(text) == namesDice(next) || strings.HasPrefix(next, word+" ")
}

// comesAgain reports whether a result of the first of rows stands in its column once more, in a row of its own.
// That shows nothing where the names along the top also run down the side.
func comesAgain(rows []spreadsheet.Row) bool {
	first := rows[0].Cells
	if len(first) > 2 && slices.Contains(texts(under(rows[1:], 0)), first[1].Text) {
		return false
	}
	for _, row := range rows[1:min(len(rows), sampled)] {
		for i := 1; i < len(first) && row.Cells[0].Text != first[0].Text && !standsOut(row); i++ {
			if cell := row.Cells[i]; cell.Text == first[i].Text && !isBlank(cell.Text) && !cell.Covered {
				return true
			}
		}
	}
	return false
}

// isPlainerThanBelow reports whether the first of rows has a word or two where all the others have many, or figures.
func isPlainerThanBelow(rows []spreadsheet.Row) bool {
	isPlain := func(cell spreadsheet.Cell) bool {
		return strings.Count(cell.Text, " ") < 3 && !printed.HasDigit(cell.Text)
	}
	for i, cell := range rows[0].Cells {
		isShort := isPlain(cell) && isName(cell.Text) && strings.Count(cell.Text, " ") < 2
		if isShort && len(rows) > 2 && !slices.ContainsFunc(under(rows[1:], i), isPlain) {
			return true
		}
	}
	return false
}

// isAloneInCapitals reports whether the first of rows is set in capitals, and the first column below it is not.
func isAloneInCapitals(rows []spreadsheet.Row) bool {
	const fewestLetters = 5 // fewer may be short for something
	hasSmall := func(cell spreadsheet.Cell) bool { return strings.ContainsFunc(cell.Text, unicode.IsLower) }
	isOther := func(cell spreadsheet.Cell) bool { return !hasSmall(cell) }
	corner := rows[0].Cells[0].Text
	return len(corner) >= fewestLetters && strings.ContainsFunc(corner, unicode.IsUpper) &&
		!slices.ContainsFunc(rows[0].Cells, hasSmall) && !slices.ContainsFunc(under(rows[1:], 0), isOther)
}

// hasStrayCorner reports whether a marked header has words alone but for its corner, under which are no figures.
func (im *importer) hasStrayCorner(rows []spreadsheet.Row) bool {
	first := rows[0]
	isOther := func(cell spreadsheet.Cell) bool { return hasDigit(cell) || !isName(cell.Text) }
	return first.Header && len(rows) > 2 && len(first.Cells) > 1 && im.isFigure(first.Cells[0].Text) &&
		!slices.ContainsFunc(first.Cells[1:], isOther) && !slices.ContainsFunc(under(rows[1:], 0), hasDigit)
}
