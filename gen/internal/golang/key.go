package golang

import (
	"fmt"
	"math"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A key is a column whose values are taken as whole numbers. None is one less
// than the least value, so members keep their numbers in Go.
type key struct {
	*layout.Axis
	name   string // part of a Go name
	header string
	source model.Expr
	column int // of the table; noColumn where it is made of conditions
}

const noColumn = -1

// keys returns the columns in which constants tell rows apart.
func (t *tableWriter) keys() []key {
	var keys []key
	for i, column := range t.fn.Table.Columns {
		if column.Var == nil {
			continue
		}
		domain, offset := keyDomain(column.Var.Type)
		if domain == nil {
			continue
		}
		domain.Cells = make([][]model.Run, len(t.rows))
		for r, row := range t.rows {
			if layout.IsKeyed(row.Cells[i]) {
				domain.Cells[r] = keyRuns(row.Cells[i].Cond.Keys, domain, offset)
			}
		}
		if axis := layout.NewAxis(domain); len(axis.Starts) > 0 {
			source := &model.Ref{Node: model.Node{Of: column.Var.Type}, Var: column.Var}
			keys = append(keys, key{axis, nameOf(column.Value), column.Value.Where().Text(), source, i})
		}
	}
	return keys
}

// keyDomain also returns what is added to the model's keys. It returns nil for a type without keys.
func keyDomain(t model.Type) (domain *layout.Column, offset int64) {
	var none int64
	if _, optional := t.(*model.Optional); optional {
		none = 1
	}
	switch t := model.Base(t).(type) {
	case *model.Number:
		return &layout.Column{Low: t.Min - none, High: t.Max}, 0
	case *model.Enum:
		return &layout.Column{High: int64(len(t.Members)), Named: true}, 1
	case model.BoolType:
		return &layout.Column{High: 1 + none, Named: true}, none
	case model.TextType, *model.Set, *model.Record, *model.List, *model.DiceType:
		return nil, 0
	default:
		panic(unhandled.Case(t))
	}
}

func keyRuns(keys *model.Keys, domain *layout.Column, offset int64) []model.Run {
	runs := make([]model.Run, 0, len(keys.Runs))
	if keys.None {
		runs = append(runs, model.Run{Low: domain.Low, High: domain.Low})
	}
	for _, run := range keys.Runs {
		runs = append(runs, model.Run{Low: run.Low + offset, High: run.High + offset})
	}
	return runs
}

func (f *function) oneIf(holds value) value { return call(f.helper("oneIf"), plainInt, holds) }

// keyValue returns the key as a number, or as a member.
func (f *function) keyValue(k key) value {
	_, optional := k.source.Type().(*model.Optional)
	switch t := model.Base(k.source.Type()).(type) {
	case *model.Number:
		form := numberForm(t.Den, !fitsInt(k.Low) || !fitsInt(k.High) || k.Span() <= maxBandIndex && !fitsInt(-k.Low))
		if optional {
			return f.as(k.source, optionalOf(form)).method("Or", form, whole(k.Low, form))
		}
		return f.as(k.source, form)
	case model.BoolType:
		if optional {
			return f.oneIf(f.natural(k.source).dot("ok", truth)).op("+", f.oneIf(f.as(k.source, t)))
		}
		return f.oneIf(f.as(k.source, t))
	case *model.Enum:
		return f.as(k.source, t)
	default:
		panic(unhandled.Case(t))
	}
}

// asInt returns a small key or slot as an int.
func asInt(v value) value {
	if number, ok := v.form.(*model.Number); ok && !isWide(number) {
		return v
	}
	return call(jen.Int(), plainInt, v)
}

const (
	maxBandTests = 3       // bands are counted by comparisons up to here,
	maxBandIndex = 1 << 15 // looked up for a range up to here, and else searched for
)

// isIndexed reports whether an array says in which band a key lies.
func (k key) isIndexed() bool {
	return !k.Direct && len(k.Starts) > maxBandTests && k.Span() <= maxBandIndex
}

// slot returns the index of the key's slot.
func (t *tableWriter) slot(k key) value {
	v := t.keyValue(k)
	switch {
	case k.Direct && k.Low == 0:
		return v
	case k.Direct:
		return v.plus(-k.Low)
	case len(k.Starts) <= maxBandTests:
		if len(k.Starts) > 1 {
			v = t.once(lowerFirst(k.name)+"Key", v)
		}
		band := t.oneIf(v.compare(">=", whole(k.Starts[0], nil)))
		for _, start := range k.Starts[1:] {
			band = band.op("+", t.oneIf(v.compare(">=", whole(start, nil))))
		}
		return band
	case k.isIndexed():
		return t.indexBands(k, asInt(v.plus(-k.Low)))
	}
	return t.search(k, v)
}

// indexBands declares the band of each key, and reads it. Bands that are few
// enough to be listed fill the index when the program starts.
func (t *tableWriter) indexBands(k key, offset value) value {
	hint := t.stem + k.name + "Bands"
	doc := fmt.Sprintf("holds the band of each value of %s, from %s up.", k.header, k.describe(k.Low))
	if k.Slots() > maxListed {
		bands := make([]int64, k.Span()+1)
		for i := range bands {
			bands[i] = int64(k.Slot(k.Low + int64(i)))
		}
		return t.packInts(hint, doc, bands, plainInt, offset)
	}
	elem := jen.Uint8()
	if k.Slots() > 1<<8 {
		elem = jen.Uint16()
	}
	return asInt(t.spreadBands(hint, doc, k, elem, func(slot int) jen.Code { return jen.Lit(slot) }).at(offset, nil))
}

// spreadBands declares an array with an entry for each key, which is filled when the program starts.
func (t *tableWriter) spreadBands(hint, doc string, k key, elem jen.Code, entry func(slot int) jen.Code) value {
	bands := mapped(countTo(k.Slots()), func(slot int) jen.Code {
		keys := k.Keys(slot)
		return commented(jen.Values(jen.Lit(int(keys.High-keys.Low)+1), entry(slot)).Op(","), k.describeSlot(slot))
	})
	filled := t.helper("spreadBands").Call(jen.Index().Id("band").Types(elem).Block(bands...))
	name := t.names.global(hint)
	doc = name + " " + clean(doc) + "\nEach band has the number of its values, and their entry."
	decl := docComment(doc).Var().Id(name)
	t.tables = append(t.tables, decl.Op("=").Index(jen.Lit(int(k.Span())+1)).Add(elem).Call(filled))
	return variable(name, nil)
}

func (t *tableWriter) search(k key, v value) value {
	if _, isNumber := v.form.(*model.Number); !isNumber {
		v = asInt(v)
	}
	hint, doc := t.stem+k.name+"Starts", fmt.Sprintf("holds where each band of %s but the first begins.", k.header)
	if len(k.Starts) <= maxListed {
		about := func(i int) string { return k.describeSlot(i + 1) }
		start := func(i int) jen.Code { return whole(k.Starts[i], nil).code }
		name := t.declareArray(hint, doc, grid{[]dimension{{size: len(k.Starts)}}, about}, t.goType(v.form), start)
		return call(t.helper("findBand"), plainInt, value{code: jen.Id(name).Index(jen.Op(":"))}, v)
	}
	width, finder, unsigned := 4, "findBand32", jen.Uint32()
	if k.Span() > math.MaxUint32 {
		width, finder, unsigned = 8, "findBand64", jen.Uint64()
	}
	offsets := make([]uint64, len(k.Starts))
	for i, start := range k.Starts {
		offsets[i] = uint64(start - k.Low)
	}
	return call(t.helper(finder), plainInt, t.declarePacked(hint, doc, offsets, width), t.offset(k, v, unsigned))
}

// offset returns how far a key is from the least. That may wrap around as an int64, and is right once unsigned.
func (t *tableWriter) offset(k key, v value, unsigned *jen.Statement) value {
	if _, isNumber := v.form.(*model.Number); isNumber && k.Low != 0 {
		v = t.resize(v, true).plus(-k.Low)
	}
	return call(unsigned, nil, v)
}

// describe returns a key as the rule file writes it.
func (k key) describe(n int64) string {
	_, optional := k.source.Type().(*model.Optional)
	if optional && n == k.Low {
		return "none"
	}
	switch t := model.Base(k.source.Type()).(type) {
	case *model.Number:
		return t.At(n).String()
	case *model.Enum:
		if n == 0 {
			return "0"
		}
		return t.Members[n-1].Name
	case model.BoolType:
		return model.Bool(n == k.High).String()
	default:
		panic(unhandled.Case(t))
	}
}

func (k key) describeSlot(slot int) string {
	keys := k.Keys(slot)
	if keys.Low == keys.High {
		return k.describe(keys.Low)
	}
	return k.describe(keys.Low) + ".." + k.describe(keys.High)
}

// dimension returns the key as a dimension of an array.
func (t *tableWriter) dimension(k key) dimension {
	label := func(slot int) string { return k.header + ": " + k.describeSlot(slot) }
	d := dimension{size: k.Slots(), index: t.slot(k), label: label}
	if enum, ok := model.Base(k.source.Type()).(*model.Enum); ok && k.Direct {
		_, d.hasNone = k.source.Type().(*model.Optional)
		d.enum = enum
	}
	return d
}

// describeBand describes the band in which a slot lies.
func (k key) describeBand(slot int) string {
	bands := *k.Axis
	bands.Direct = k.Named && k.Direct
	return key{Axis: &bands, source: k.source}.describeSlot(bands.Slot(k.Keys(slot).Low))
}
