package golang

import (
	"math/bits"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// convert changes the form of a value. The compiler has proved that it fits.
func (f *function) convert(v value, to model.Type) value {
	if sameForm(v.form, to) {
		return v
	}
	from, fromOptional := v.form.(*model.Optional)
	if to, ok := to.(*model.Optional); ok {
		if !fromOptional {
			return some(f.convert(v, to.Elem))
		}
		return f.mapOption(v, f.goType(to), to, func(elem value) value { return f.convert(elem, to.Elem) })
	}
	if fromOptional {
		return f.convert(v.dot("value", from.Elem), to)
	}
	switch to := to.(type) {
	case *model.Record:
		return f.mapRecord(v, f.goType(to), to, func(i int, field value) value {
			return f.convert(field, fieldForm(to, i))
		})
	case *model.Number:
		return f.rescale(v, to)
	default:
		panic(unhandled.Case(to))
	}
}

func (f *function) rescale(v value, to *model.Number) value {
	from := v.form.(*model.Number)
	if v.constant {
		return f.literal(from.At(v.scaled), to)
	}
	ratio := model.NewRat(to.Den, from.Den)
	v = f.resize(v, isWide(from) || isWide(to) || !fitsInt(ratio.Num()) || !fitsInt(ratio.Den()))
	if ratio.Den() != 1 {
		v = v.op("/", whole(ratio.Den(), v.form))
	}
	v = f.resize(v.times(ratio.Num()), isWide(to))
	v.form = to
	return v
}

// resize makes a number an int64 or an int.
func (f *function) resize(v value, wide bool) value {
	from := v.form.(*model.Number)
	if isWide(from) == wide {
		return v
	}
	to := numberForm(from.Den, wide)
	return call(f.goType(to), to, v)
}

// mapOption needs no branch: none holds a zero, and every conversion keeps zero.
func (f *function) mapOption(v value, goType *jen.Statement, form model.Type, change func(value) value) value {
	v = f.once("optional", v)
	elem := change(v.dot("value", model.Base(v.form)))
	return structOf(goType, form, elem.code, v.dot("ok", truth).code)
}

func (f *function) mapRecord(v value, goType *jen.Statement, form model.Type, change func(int, value) value) value {
	from := v.form.(*model.Record)
	v = f.once(lowerFirst(from.Decl.GoName), v)
	fields := make([]jen.Code, len(from.Fields))
	for i, field := range from.Decl.Fields {
		fields[i] = keyed(field.GoName, change(i, v.dot(field.GoName, fieldForm(from, i))).code)
	}
	return structOf(goType, form, fields...)
}

// publish turns a value into what callers see of its declared type. The
// inferred type says how large its numbers get.
func (f *function) publish(v value, declared, inferred model.Type) value {
	if f.isPlain(declared) {
		return v
	}
	switch t := declared.(type) {
	case *model.Optional:
		return f.mapOption(v, f.publicType(t), nil, func(elem value) value {
			return f.publish(elem, t.Elem, model.Base(inferred))
		})
	case *model.Record:
		return f.mapRecord(v, f.publicType(t), nil, func(i int, field value) value {
			return f.publish(field, t.Decl.Fields[i].Type, inferred.(*model.Record).Fields[i])
		})
	case *model.Number:
		return f.toFloat(v, inferred.(*model.Number))
	default:
		panic(unhandled.Case(t))
	}
}

// toFloat gives the nearest float64. A division does where both its operands are exact.
func (f *function) toFloat(v value, t *model.Number) value {
	const exact = 1 << 53
	den := v.form.(*model.Number).Den
	float := call(jen.Float64(), nil, v)
	switch {
	case den == 1:
		return float
	case bits.OnesCount64(uint64(den)) == 1, den <= exact && -exact <= t.Min && t.Max <= exact:
		return float.op("/", whole(den, nil))
	}
	return call(f.helper("toFloat"), nil, f.resize(v, true), whole(den, nil))
}
