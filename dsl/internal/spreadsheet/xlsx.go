package spreadsheet

import (
	"cmp"
	"errors"
	"path"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// excel holds the parts that the sheets of an .xlsx file share (ECMA-376, part 1, section 18).
type excel struct {
	*workbook
	strings []string
	formats []string // by the index of a cell's style
}

func (w *workbook) readExcel() error {
	x := &excel{workbook: w}
	targets, byType := map[string]string{}, map[string]string{}
	err := w.walk("xl/_rels/workbook.xml.rels", visitor{open: func(e element, _ string) {
		target, isAbsolute := strings.CutPrefix(e.get("Target"), "/")
		if !isAbsolute {
			target = path.Join("xl", target)
		}
		byType[path.Base(e.get("Type"))] = target
		if path.Base(e.get("Type")) == "worksheet" {
			targets[e.get("Id")] = target
		}
	}})
	if err == nil && byType["sharedStrings"] != "" {
		err = x.readStrings(byType["sharedStrings"])
	}
	if err == nil && byType["styles"] != "" {
		err = x.readStyles(byType["styles"])
	}
	if err != nil {
		return err
	}
	var sheets []element
	err = w.walk("xl/workbook.xml", visitor{open: func(e element, _ string) {
		if e.name == "sheet" && targets[e.get("id")] != "" && w.spend(1, 0) {
			sheets = append(sheets, e)
		}
	}})
	for i := 0; i < len(sheets) && err == nil; i++ {
		err = x.readSheet(sheets[i].get("name"), targets[sheets[i].get("id")])
	}
	return err
}

// A richText gathers the runs of a string.
type richText struct {
	text     []byte
	isRaised bool
}

var escapedLetter = lazy.Regexp(`_x[[:xdigit:]]{4}_`)

func (r *richText) open(e element) {
	if e.name == "r" || e.name == "vertAlign" {
		r.isRaised = e.get("val") == "superscript"
	}
}

func (r *richText) add(text []byte) {
	if r.isRaised {
		text = []byte(raised(string(text)))
	}
	r.text = append(r.text, text...)
}

func (r *richText) take() string {
	text := string(r.text)
	*r = richText{text: r.text[:0]}
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapedLetter().ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(code))
	})
}

// phonetic runs say how Japanese text is pronounced.
var phonetic = []string{"rPh"}

func (x *excel) readStrings(part string) error {
	var item richText
	return x.walk(part, visitor{
		skip: phonetic,
		open: func(e element, _ string) { item.open(e) },
		text: func(text []byte, parent string) {
			if parent == "t" {
				item.add(text)
			}
		},
		close: func(name string) {
			if name == "si" {
				x.strings = append(x.strings, item.take())
			}
		},
	})
}

func (x *excel) readStyles(part string) error {
	codes := map[int]string{}
	return x.walk(part, visitor{open: func(e element, parent string) {
		switch id := e.number("numFmtId", 0); parent {
		case "numFmts":
			codes[id] = e.get("formatCode")
		case "cellXfs":
			x.formats = append(x.formats, cmp.Or(codes[id], builtInFormat(id)))
		}
	}})
}

var reference = lazy.Regexp(`^([A-Z]{1,3})([1-9]\d{0,6})$`)

// positionOf reads a reference such as B12.
func positionOf(text string) (at position, ok bool) {
	match := reference().FindStringSubmatch(text)
	if match == nil {
		return at, false
	}
	for _, letter := range match[1] {
		at.column = 26*at.column + int(letter-'A') + 1
	}
	at.row, _ = strconv.Atoi(match[2])
	return at, true
}

func (x *excel) readSheet(name, part string) error {
	g := x.openSheet(name)
	var (
		at         position
		tag        element // of the cell
		value      richText
		hasFormula bool
		damage     error
	)
	err := x.walk(part, visitor{
		skip: append([]string{"extLst"}, phonetic...),
		open: func(e element, _ string) {
			value.open(e)
			switch e.name {
			case "row":
				at = position{row: max(1, at.row, e.number("r", at.row+1))}
			case "c":
				tag, hasFormula, at = e, false, position{max(1, at.row), at.column + 1}
				if given, ok := positionOf(e.get("r")); ok {
					at = given
				}
			case "f":
				hasFormula = true
			case "mergeCell":
				g.merge(e.get("ref"))
			}
		},
		text: func(text []byte, parent string) {
			if parent == "v" || parent == "t" {
				value.add(text)
			}
		},
		close: func(name string) {
			if name != "c" {
				return
			}
			cell := Cell{Row: at.row, Column: at.column, Text: value.take()}
			if cell.Text != "" {
				damage = cmp.Or(damage, x.putValue(g, cell, tag))
			} else if hasFormula && tag.get("t") != "str" {
				g.refuseFormula(cell)
			}
		},
	})
	x.closeSheet(g)
	return cmp.Or(err, damage)
}

// putValue sets a cell whose text is its value as stored.
func (x *excel) putValue(g *grid, cell Cell, tag element) error {
	switch tag.get("t") {
	case "s":
		index, err := strconv.Atoi(cell.Text)
		if err != nil || index < 0 || index >= len(x.strings) {
			return errors.New("it lacks the text " + phrase.Quote(cell.Text))
		}
		cell.Text = x.strings[index]
	case "b":
		cell.Text = strconv.FormatBool(cell.Text != "0")
	case "", "n":
		value, ok := parseStored(cell.Text)
		if !ok {
			return errors.New(phrase.Quote(cell.Text) + " is stored as a number")
		}
		code := ""
		if style := tag.number("s", 0); style < len(x.formats) {
			code = x.formats[style]
		}
		cell.Text, cell.Stored = g.formatted(value, code), true
	}
	if cell.Text != "" {
		g.put(cell, 1, 1)
	}
	return nil
}

// merge spreads a cell over an area such as A1:B2.
func (g *grid) merge(area string) {
	first, last, _ := strings.Cut(area, ":")
	from, _ := positionOf(first)
	to, _ := positionOf(last)
	if cell, ok := g.cells[from]; ok && to.row >= from.row && to.column >= from.column {
		g.put(cell, to.row-from.row+1, to.column-from.column+1)
	}
}
