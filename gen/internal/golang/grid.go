package golang

import (
	"math/bits"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
)

// maxListed is the most entries that are written out. More are packed in a
// string, which builds twenty times as fast.
const maxListed = 2048

// A grid is the shape of an array, with the indexes at which it is read.
type grid struct {
	dimensions []dimension
	about      func(entry int) string // says what an entry stands for
}

type dimension struct {
	size    int
	index   value
	label   func(slot int) string // nil where a slot says nothing by itself
	enum    *model.Enum           // where the slots are members, after slot 0
	hasNone bool                  // slot 0 of an enum is in use
}

func (g grid) len() int {
	entries := 1
	for _, d := range g.dimensions {
		entries *= d.size
	}
	return entries
}

func (g grid) read(array string, form model.Type) value {
	v := variable(array, nil)
	for _, d := range g.dimensions {
		v = v.at(d.index, form)
	}
	return v
}

// flatIndex returns the position of the entry where all lie in one line.
func (g grid) flatIndex() value {
	index := asInt(g.dimensions[0].index)
	for _, d := range g.dimensions[1:] {
		index = index.times(int64(d.size)).op("+", asInt(d.index))
	}
	return index
}

// key returns how a slot is written in a `case`, or before the colon in an array.
func (d dimension) key(slot int) *jen.Statement {
	if d.enum != nil && slot > 0 {
		return jen.Id(d.enum.Members[slot-1].GoName)
	}
	return jen.Lit(slot)
}

func (d dimension) firstSlot() int {
	if d.enum != nil && !d.hasNone {
		return 1
	}
	return 0
}

// declareArray writes out an array and returns its name.
func (g *generator) declareArray(hint, doc string, shape grid, elem jen.Code, entry func(int) jen.Code) string {
	name := g.names.global(hint)
	g.tables = append(g.tables, docComment(name+" "+clean(doc)).Add(shape.declaration(name, elem, entry)))
	return name
}

func (g grid) declaration(name string, elem jen.Code, entry func(int) jen.Code) jen.Code {
	decl := jen.Var().Id(name).Op("=").Index(jen.Op("..."))
	for _, d := range g.dimensions[1:] {
		decl.Index(jen.Lit(d.size))
	}
	return decl.Add(elem).Block(g.lines(0, 0, entry)...)
}

func (g grid) lines(depth, base int, entry func(int) jen.Code) []jen.Code {
	const maxOnLine, maxWidth = 16, 72
	d := g.dimensions[depth]
	base *= d.size
	var lines []jen.Code
	for slot := d.firstSlot(); slot < d.size; slot++ {
		line := jen.Null()
		if d.enum != nil {
			line = d.key(slot).Op(":")
		}
		if depth < len(g.dimensions)-1 {
			if d.enum == nil {
				lines = append(lines, comment(d.label(slot)))
			}
			lines = append(lines, line.Block(g.lines(depth+1, base+slot, entry)...).Op(","))
			continue
		}
		// Neighbours that stand for the same thing share a line.
		about := g.about(base + slot)
		first := entry(base + slot)
		line.Add(first).Op(",")
		continues := func() bool { return slot+1 < d.size && g.about(base+slot+1) == about }
		if d.enum == nil && about != "" && continues() {
			width := len(value{code: first}.source() + ", ")
			for room := min(maxOnLine, maxWidth/width); room > 1 && continues(); room-- {
				slot++
				line.Add(entry(base + slot)).Op(",")
			}
		}
		lines = append(lines, commented(line, about))
	}
	return lines
}

// lookUp declares an array of constants and reads it. A nil entry is never read.
func (f *function) lookUp(hint, doc string, shape grid, entries []model.Value, form model.Type) value {
	if len(entries) > maxListed {
		return f.packValues(hint, doc, entries, form, f.once("entry", shape.flatIndex()))
	}
	elem := f.goType(form)
	compact := compactType(entries, form)
	if compact != nil {
		elem = compact
	}
	entry := func(i int) jen.Code { return f.entry(entries[i], form) }
	v := shape.read(f.declareArray(hint, doc, shape, elem, entry), form)
	if compact != nil {
		return call(f.goType(form), form, v)
	}
	return v
}

// compactType returns a small type for many numbers, to save room in the cache, or nil.
func compactType(entries []model.Value, form model.Type) *jen.Statement {
	const few = 64
	number, ok := form.(*model.Number)
	if !ok || len(entries) <= few {
		return nil
	}
	return map[int]*jen.Statement{1: jen.Int8(), 2: jen.Int16()}[bytesFor(entries, number)]
}

// bytesFor returns the size of the smallest signed integer that holds the entries.
func bytesFor(entries []model.Value, form *model.Number) (size int) {
	var magnitudes uint64
	for _, entry := range entries {
		n, _ := entry.(model.Rat)
		scaled := scaledIn(n, form)
		magnitudes |= uint64(max(scaled, ^scaled))
	}
	return 1 << bits.Len(uint(bits.Len64(magnitudes)/8))
}
