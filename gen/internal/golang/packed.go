package golang

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// packed writes numbers as a string, in so many bytes each, low byte first.
func packed(numbers []uint64, width int) jen.Code {
	// Few lines, even if long ones: Go's tools take quadratic time over a long sum.
	const minLine, maxLines, digits = 32, 64, "0123456789abcdef"
	perLine := max(minLine/width, (len(numbers)+maxLines-1)/maxLines)
	text := jen.Lit("")
	for rest := numbers; len(rest) > 0; rest = rest[min(perLine, len(rest)):] {
		var line strings.Builder
		for _, n := range rest[:min(perLine, len(rest))] {
			for shift := 0; shift < 8*width; shift += 8 {
				line.Write([]byte{'\\', 'x', digits[n>>shift>>4&15], digits[n>>shift&15]})
			}
		}
		text.Op("+").Line().Id(`"` + line.String() + `"`)
	}
	return text
}

func (g *generator) declarePacked(hint, doc string, numbers []uint64, width int) value {
	name := g.names.global(hint)
	size := map[int]string{1: "one byte", 2: "two bytes", 4: "four bytes", 8: "eight bytes"}[width]
	doc = fmt.Sprintf("%s %s\nIts %d entries are packed in %s each.", name, clean(doc), len(numbers), size)
	g.tables = append(g.tables, docComment(doc).Const().Id(name).Op("=").Add(packed(numbers, width)))
	return variable(name, nil)
}

// packUnsigned declares numbers in as few bytes as do, and reads the one at an index.
func (g *generator) packUnsigned(hint, doc string, numbers []uint64, index value) value {
	width := 1
	for bits.Len64(slices.Max(numbers)) > 8*width {
		width *= 2
	}
	table := g.declarePacked(hint, doc, numbers, width)
	if width == 1 {
		return table.at(index, nil)
	}
	return call(g.helper("unpack"+strconv.Itoa(8*width)), nil, table, index)
}

// packInts counts from the least number. The sum may wrap around on the way, and ends up right.
func (g *generator) packInts(hint, doc string, numbers []int64, form model.Type, index value) value {
	base := min(slices.Min(numbers), 0)
	offsets := make([]uint64, len(numbers))
	for i, n := range numbers {
		offsets[i] = uint64(n - base)
	}
	v := call(g.goType(form), form, g.packUnsigned(hint, doc, offsets, index))
	if !fitsInt(-base) {
		return v.op("+", whole(base, form))
	}
	return v.plus(base)
}

// packValues gives each part of a composite value a string of its own.
func (g *generator) packValues(hint, doc string, entries []model.Value, form model.Type, index value) value {
	ordinal := func() value { return g.packUnsigned(hint, doc, mapped(entries, g.ordinal), index) }
	switch t := form.(type) {
	case *model.Record:
		fields := make([]jen.Code, len(t.Fields))
		for i, field := range t.Decl.Fields {
			column := mapped(entries, func(v model.Value) model.Value {
				if record, ok := v.(*model.RecordValue); ok {
					return record.Fields[i]
				}
				return nil
			})
			fields[i] = keyed(field.GoName, g.packValues(hint+field.GoName, doc, column, fieldForm(t, i), index).code)
		}
		return structOf(g.goType(t), t, fields...)
	case *model.Optional:
		present := mapped(entries, func(v model.Value) model.Value { return model.Bool(!isAbsent(v)) })
		return structOf(g.goType(t), t,
			g.packValues(hint, doc, entries, t.Elem, index).code,
			g.packValues(hint+"Present", doc, present, truth, index).code)
	case *model.Number:
		return g.packInts(hint, doc, mapped(entries, func(v model.Value) int64 {
			n, _ := v.(model.Rat)
			return scaledIn(n, t)
		}), t, index)
	case model.BoolType:
		return ordinal().compare("!=", whole(0, nil))
	case *model.Set:
		return structOf(g.goType(form), form, keyed("mask", jen.Uint64().Call(ordinal().code)))
	case *model.Enum, model.TextType:
		return call(g.goType(form), form, ordinal())
	case *model.DiceType:
		var kinds grouping
		var distinct []jen.Code
		numbers := mapped(entries, func(v model.Value) uint64 {
			number := kinds.put(fmt.Sprint(v), 0)
			if number == len(distinct) {
				distinct = append(distinct, jen.Add(g.entry(v, t)).Op(","))
			}
			return uint64(number)
		})
		name := g.names.global(hint + "Kinds")
		array := jen.Index(jen.Op("...")).Add(g.goType(t)).Block(distinct...)
		g.tables = append(g.tables, docComment(name+" "+clean(doc)).Var().Id(name).Op("=").Add(array))
		return variable(name, nil).at(g.packUnsigned(hint, "is an index of "+name+".", numbers, index), t)
	default:
		panic(unhandled.Case(t))
	}
}

// ordinal returns the number that stands for a value in Go.
func (g *generator) ordinal(v model.Value) uint64 {
	switch v := v.(type) {
	case *model.Member:
		return uint64(v.Index) + 1
	case *model.Text:
		return uint64(g.texts[v].number)
	case model.SetValue:
		return v.Bits
	case model.Bool:
		if v {
			return 1
		}
	case model.None, nil:
	default:
		panic(unhandled.Case(v))
	}
	return 0
}

func mapped[From, To any](list []From, change func(From) To) []To {
	changed := make([]To, len(list))
	for i, item := range list {
		changed[i] = change(item)
	}
	return changed
}
