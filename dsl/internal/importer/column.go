package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/dsl/internal/printed"
	"github.com/rulec-lang/rulec/dsl/internal/spreadsheet"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// A kind is what a cell holds.
type kind int

const (
	blank   kind = iota // a dash
	words               // at least one letter
	figure              // a number or a band
	garbled             // looks like a figure, but cannot be read
	refused             // neither
)

// A reading is a first look at a cell.
type reading struct {
	kind    kind
	refusal *printed.Refusal
}

var (
	spreadsheetError = regexp.MustCompile(`^(?:#[\pL/_0]+[!?]|#n/a|#nv|#není_k_dispozici|#{3,}|` +
		`(?:err|chyba|fehler):\d+)$`)
	unitAtEnd    = regexp.MustCompile(`[\d½¼¾+] ?(%|"|°|\p{Sc}|\pL+\.?)$`)
	anythingElse = []string{"any", "else", "otherwise", "jinak", "sonst", "*"}
)

// A figureReader reads the text of cell i, and reports whether it is a figure.
type figureReader func(i int, text string) (bool, *printed.Refusal)

// look sorts the cells of a column, refuses those that do not fit the rest,
// and reports whether it holds figures. tryFigure keeps what it can read.
func (im *importer) look(c *column, emptyHint string, tryFigure figureReader) (numeric bool, kinds []kind) {
	texts := im.withoutUnit(c)
	readings := make([]reading, len(texts))
	var count [refused + 1]int
	for i, text := range texts {
		readings[i] = lookAt(text, emptyHint, func() (bool, *printed.Refusal) { return tryFigure(i, text) })
		im.noteMarks(c.cells[i])
		count[readings[i].kind]++
	}
	figures := count[figure] + count[garbled]
	numeric = figures > 0 && figures >= count[words]
	kinds = make([]kind, len(texts))
	for i, r := range readings {
		kinds[i] = r.kind
		switch {
		case r.refusal == printed.DateRefusal && !numeric && strings.ContainsFunc(texts[i], unicode.IsLetter):
			kinds[i] = words // among words, `Pro 2` is no day in December
		case r.refusal != nil:
			im.refuse(c.cells[i], r.refusal)
		case numeric && r.kind == words:
			const hint = "write a number; move any remark to a last column headed `Note`"
			im.refuse(c.cells[i], unreadable("is not a number, as the rest of its column is", hint))
		case !numeric && r.kind == figure:
			const hint = "write it in words too, or give the numbers a column of their own"
			im.refuse(c.cells[i], unreadable("is a number, but the rest of its column is words", hint))
		}
	}
	return numeric, kinds
}

func lookAt(text, emptyHint string, tryFigure func() (bool, *printed.Refusal)) reading {
	switch {
	case text == "":
		return reading{refused, unreadable("is empty", emptyHint)}
	case strings.Trim(text, "-") == "":
		return reading{kind: blank}
	case spreadsheetError.MatchString(text):
		const hint = "format the column as Text, and type the value again"
		return reading{refused, unreadable("is the spreadsheet's own error message", hint)}
	case printed.IsDate(text):
		return reading{garbled, printed.DateRefusal}
	}
	switch ok, refusal := tryFigure(); {
	case ok:
		return reading{kind: figure}
	case refusal != nil:
		return reading{garbled, refusal}
	case strings.ContainsFunc(text, isForeignDigit) && !strings.ContainsFunc(text, unicode.IsLetter):
		return reading{garbled, unreadable("has digits of another script", "write it with the digits 0 to 9")}
	case strings.ContainsFunc(text, unicode.IsLetter):
		return reading{kind: words}
	}
	const hint = "write a number such as `-2`, a band such as `3-4`, `10+` or `≤ 5`, a word, or `-`"
	return reading{refused, unreadable("is not a number, a band or a word", hint)}
}

// withoutUnit returns a column's simplified texts. A unit that every figure has moves to the label.
func (im *importer) withoutUnit(c *column) []string {
	texts := make([]string, len(c.cells))
	for i, cell := range c.cells {
		texts[i] = printed.Simplify(cell.Text)
	}
	unit, asPrinted, bare := "", "", slices.Clone(texts)
	for i, text := range texts {
		if strings.Trim(text, "-") == "" || text == "0" {
			continue
		}
		match := unitAtEnd.FindStringSubmatch(text)
		if match == nil || match[1] == "x" || unit != "" && !sameWord(match[1], unit) || printed.IsDate(text) {
			return texts
		}
		unit, bare[i] = match[1], strings.TrimSpace(strings.TrimSuffix(text, match[1]))
		if !im.isFigure(bare[i]) {
			return texts
		}
		letters := []rune(c.cells[i].Text) // Simplify has made `Kč` small, letter for letter
		asPrinted = string(letters[len(letters)-utf8.RuneCountInString(unit):])
	}
	if unit != "" {
		im.assume("%s is the unit of %s, and the figures stay as printed", phrase.Quote(asPrinted), c.called())
		c.unit = asPrinted
	}
	return bare
}

// sameWord allows for the endings of `hex`, `hexy` and `hexů`.
func sameWord(a, b string) bool {
	x, y := []rune(a), []rune(b)
	stem := 0
	for stem < min(len(x), len(y)) && x[stem] == y[stem] {
		stem++
	}
	return a == b || stem >= 3 && max(len(x), len(y)) <= stem+2
}

func (c *column) called() string {
	if c.header.Text == "" {
		return "column " + spreadsheet.Letters(c.header.Column)
	}
	return phrase.Quote(c.header.Text)
}

func (im *importer) readResults(c *column) {
	results := make([]printed.Result, len(c.cells))
	const emptyHint = "fill it in, or write `-` where there is no result; a last column headed `Note` may have " +
		"empty cells"
	numeric, kinds := im.look(c, emptyHint, func(i int, text string) (ok bool, refusal *printed.Refusal) {
		results[i], ok, refusal = im.figures.Result(text)
		if !ok && refusal == nil && im.isFigure(text) {
			const hint = "if its column is a condition, raise `--conditions`; else give the two ends a column each"
			refusal = unreadable("is a band, but a result is one value", hint)
		}
		return ok, refusal
	})
	c.name = im.names.local(c.header.Text, "result")
	c.written = make([]string, len(c.cells))
	c.typ = "int"
	if !numeric && slices.Contains(kinds, words) {
		im.readWords(c, kinds)
	}
	for i, kind := range kinds {
		switch {
		case kind == blank:
			c.written[i] = "none"
		case kind == figure:
			c.written[i] = results[i].Text
			if !results[i].Whole {
				c.typ = "number"
			}
		}
	}
	c.optional = slices.Contains(kinds, blank)
	if c.optional {
		im.assume("a dash under %s is `none`, not 0", c.called())
	}
}

func (im *importer) readConditions(c *column) {
	for i, cell := range c.cells {
		if slices.Contains(anythingElse, strings.ToLower(cell.Text)) {
			c.cells[i].Text = "-"
		}
	}
	c.bands = make([][]printed.Band, len(c.cells))
	const emptyHint = "fill it in (a merged cell is saved only in its first row), or write `-` if anything " +
		"matches"
	numeric, kinds := im.look(c, emptyHint, func(i int, text string) (ok bool, refusal *printed.Refusal) {
		c.bands[i], refusal = im.figures.Bands(text)
		return c.bands[i] != nil && refusal == nil, refusal
	})
	c.written = make([]string, len(c.cells))
	switch {
	case im.errors > 0:
		return
	case numeric:
		im.readBands(c)
	case slices.Contains(kinds, words):
		c.name, c.bands = im.names.local(c.header.Text, "input"), nil
		im.readWords(c, kinds)
	default:
		const hint = "write them, or delete the column"
		im.refuse(c.cells[0], unreadable("and the rest of its column do not say what values the input has", hint))
	}
	for i, kind := range kinds {
		if kind == blank {
			c.written[i] = "-"
		}
	}
}

// A member is a value of an enum made from words.
type member struct{ name, label string }

var truths = map[string]string{
	"yes": "true", "true": "true", "ano": "true", "pravda": "true", "ja": "true", "wahr": "true",
	"no": "false", "false": "false", "ne": "false", "nepravda": "false", "nein": "false", "falsch": "false",
}

// readWords makes the column a bool, or an enum with a member for each spelling but for case.
func (im *importer) readWords(c *column, kinds []kind) {
	c.typ = "bool"
	for i, cell := range c.cells {
		c.written[i] = truths[strings.ToLower(cell.Text)]
		if kinds[i] == words && c.written[i] == "" {
			c.typ = ""
		}
	}
	if c.typ == "bool" {
		im.assume("%s is true or false", c.called())
		return
	}
	c.typ = im.names.enum(c.name)
	names := map[string]string{}
	for i, cell := range c.cells {
		spelling := strings.ToLower(cell.Text)
		if kinds[i] == words && names[spelling] == "" {
			names[spelling] = im.names.member(c.typ, c.name, cell.Text)
			c.members = append(c.members, member{name: names[spelling], label: cell.Text})
		}
		c.written[i] = names[spelling]
	}
	im.assume("%s is the enum %s, with %s", c.called(), c.typ, phrase.Count(len(c.members), "member"))
}

func isForeignDigit(r rune) bool { return r > '9' && unicode.IsDigit(r) }
