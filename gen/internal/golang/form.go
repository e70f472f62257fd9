package golang

import (
	"math"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

var (
	truth    = model.BoolType{}
	plainInt = numberForm(1, false)
)

func fitsInt(n int64) bool { return math.MinInt32 <= n && n <= math.MaxInt32 }

// isWide reports whether a number needs an int64, since an int may have 32 bits.
func isWide(t *model.Number) bool { return !fitsInt(t.Min) || !fitsInt(t.Max) }

func numberForm(den int64, wide bool) *model.Number {
	if wide {
		return &model.Number{Min: -model.MaxScaled, Max: model.MaxScaled, Step: 1, Den: den}
	}
	return &model.Number{Min: math.MinInt32, Max: math.MaxInt32, Step: 1, Den: den}
}

// storedForm returns the form of a field or result: the Go type follows what
// was declared, and only the denominators what was inferred.
func storedForm(declared, inferred model.Type) model.Type {
	switch declared := declared.(type) {
	case *model.Number:
		if declared.Kind == model.Bounded {
			return declared
		}
		if declared.Kind == model.Int {
			return plainInt
		}
		return numberForm(inferred.(*model.Number).Den, true)
	case *model.Optional:
		return &model.Optional{Elem: storedForm(declared.Elem, inferred.(*model.Optional).Elem)}
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.Record, *model.List, *model.DiceType:
		return inferred
	default:
		panic(unhandled.Case(declared))
	}
}

func fieldForm(t *model.Record, i int) model.Type {
	return storedForm(t.Decl.Fields[i].Type, t.Fields[i])
}

// resultForm returns the form in which a rule's unexported function gives a result of type t.
func resultForm(t model.Type) model.Type {
	switch t := t.(type) {
	case *model.Number:
		if t.Kind == model.Int {
			return plainInt
		}
	case *model.Optional:
		return &model.Optional{Elem: resultForm(t.Elem)}
	case *model.List:
		return &model.List{Elem: resultForm(t.Elem), MaxLen: t.MaxLen}
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.Record, *model.DiceType:
	default:
		panic(unhandled.Case(t))
	}
	return t
}

// commonForm returns a form that holds the values of two types with the same denominators.
func commonForm(a, b model.Type) model.Type {
	if b, ok := b.(*model.Optional); ok {
		return &model.Optional{Elem: commonForm(model.Base(a), b.Elem)}
	}
	switch a := a.(type) {
	case *model.Number:
		if b, ok := b.(*model.Number); ok {
			return numberForm(a.Den, isWide(a) || isWide(b))
		}
	case *model.Optional:
		return &model.Optional{Elem: commonForm(a.Elem, b)}
	case *model.List:
		if b, ok := b.(*model.List); ok {
			return &model.List{Elem: commonForm(a.Elem, b.Elem), MaxLen: max(a.MaxLen, b.MaxLen)}
		}
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.Record, *model.DiceType:
	default:
		panic(unhandled.Case(a))
	}
	return a
}

// is reports whether t is a T.
func is[T model.Type](t model.Type) bool {
	_, ok := t.(T)
	return ok
}

func isOptional(t model.Type) bool { return model.Base(t) != t }

// sameForm reports whether a value of one form serves as one of the other.
func sameForm(a, b model.Type) bool {
	if a == b {
		return true
	}
	switch a := a.(type) {
	case *model.Number:
		b, ok := b.(*model.Number)
		return ok && a.Den == b.Den && isWide(a) == isWide(b)
	case *model.Optional:
		b, ok := b.(*model.Optional)
		return ok && sameForm(a.Elem, b.Elem)
	case *model.List:
		b, ok := b.(*model.List)
		return ok && sameForm(a.Elem, b.Elem)
	case *model.Record:
		b, ok := b.(*model.Record)
		for i := 0; ok && i < len(a.Fields); i++ {
			ok = sameForm(fieldForm(a, i), fieldForm(b, i))
		}
		return ok
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.DiceType:
		return !isOptional(b)
	default:
		panic(unhandled.Case(a))
	}
}

// isBulky reports whether resolvers take a type by pointer. Go keeps a struct
// of more than four words in memory, where copying it costs more than most rules.
func isBulky(t model.Type) bool { return is[*model.Record](t) && countParts(t) > maxLooseParts }

const maxLooseParts = 4

// countParts counts the fields of a record and of those inside it, until they are too many.
func countParts(t model.Type) (parts int) {
	record, isRecord := model.Base(t).(*model.Record)
	switch {
	case is[*model.DiceType](model.Base(t)):
		return maxLooseParts + 1
	case !isRecord:
		return 1
	}
	for i := 0; i < len(record.Fields) && parts <= maxLooseParts; i++ {
		parts += countParts(record.Fields[i])
	}
	return max(parts, 1)
}

func isFraction(t *model.Number) bool { return t.Kind == model.Real || t.Den != 1 }

// isPlain reports whether callers see a declared type in the form that it has inside.
func (g *generator) isPlain(declared model.Type) bool {
	switch t := declared.(type) {
	case *model.Number:
		return !isFraction(t)
	case *model.Optional:
		return g.isPlain(t.Elem)
	case *model.List:
		return g.isPlain(t.Elem)
	case *model.Record:
		plain, known := g.plainRecord[t.Decl]
		if !known {
			plain = !slices.ContainsFunc(t.Decl.Fields, func(f *model.Var) bool { return !g.isPlain(f.Type) })
			g.plainRecord[t.Decl] = plain
		}
		return plain
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.DiceType:
		return true
	default:
		panic(unhandled.Case(t))
	}
}

// publicType returns the Go type in which callers see a declared type.
func (g *generator) publicType(declared model.Type) *jen.Statement {
	switch t := declared.(type) {
	case *model.Number:
		if isFraction(t) {
			return jen.Float64()
		}
		return jen.Int()
	case *model.Optional:
		return optionType(g.publicType(t.Elem))
	case *model.List:
		return jen.Index().Add(g.publicType(t.Elem))
	case *model.Record:
		return jen.Id(t.Decl.GoName)
	case model.BoolType, model.TextType, *model.Enum, *model.Set, *model.DiceType:
		return g.goType(declared)
	default:
		panic(unhandled.Case(t))
	}
}

// goType returns the Go type of a form.
func (g *generator) goType(form model.Type) *jen.Statement {
	switch t := form.(type) {
	case *model.Number:
		if isWide(t) {
			return jen.Int64()
		}
		return jen.Int()
	case model.TextType:
		return jen.Id("Text")
	case *model.Enum:
		return jen.Id(t.GoName)
	case *model.Set:
		return jen.Id("Set").Types(jen.Id(t.Enum.GoName))
	case *model.Optional:
		return optionType(g.goType(t.Elem))
	case *model.List:
		return jen.Index().Add(g.goType(t.Elem))
	case *model.Record:
		if g.isPlain(t) {
			return jen.Id(t.Decl.GoName)
		}
		return jen.Id(g.scaledType(t))
	case *model.DiceType:
		return jen.Id("Dice")
	case model.BoolType:
		return jen.Bool()
	default:
		panic(unhandled.Case(t))
	}
}

func optionType(elem jen.Code) *jen.Statement { return jen.Id("Option").Types(elem) }

// scaledType names the twin of a record with fractions, and declares it on first use.
func (g *generator) scaledType(t *model.Record) string {
	name, declared := g.scaledTypes[t.Decl]
	if declared {
		return name
	}
	name = g.names.global("scaled" + t.Decl.GoName)
	g.scaledTypes[t.Decl] = name
	fields := make([]jen.Code, len(t.Fields))
	for i, field := range t.Decl.Fields {
		fields[i] = jen.Id(field.GoName).Add(g.goType(fieldForm(t, i)))
	}
	doc := docComment(name + " is " + t.Decl.GoName + " with numerators in place of its fractions.")
	g.scaledDecls = append(g.scaledDecls, doc.Type().Id(name).Struct(fields...))
	return name
}

// sizeOf returns at least the bytes that a form takes on any machine.
func (g *generator) sizeOf(form model.Type) int {
	const word = 8
	switch t := form.(type) {
	case model.BoolType, model.TextType, *model.Number, *model.Enum:
		return word
	case *model.Set:
		return 2 * word
	case *model.DiceType:
		return (model.MaxDiceTerms + 1) * word
	case *model.Optional:
		return g.sizeOf(t.Elem) + word
	case *model.List:
		return t.MaxLen * g.sizeOf(t.Elem)
	case *model.Record:
		if g.recordSizes[t.Decl] == 0 {
			for _, field := range t.Fields {
				g.recordSizes[t.Decl] += g.sizeOf(field)
			}
		}
		return max(g.recordSizes[t.Decl], 1)
	default:
		panic(unhandled.Case(t))
	}
}
