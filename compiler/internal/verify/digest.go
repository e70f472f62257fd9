package verify

import (
	"crypto/sha256"
	"encoding/binary"
	"reflect"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A digest stands for a declaration and all that it reaches, but for places, labels and comments.
type digest [sha256.Size]byte

// Digests go by reflection, so that a field which the model gains counts without being named here.
type digests map[model.Decl]digest

func (known digests) of(decl model.Decl) digest {
	sum, ok := known[decl]
	if !ok {
		root := reflect.ValueOf(decl)
		d := digester{known: known, data: make([]byte, 0, 1024), seen: map[pointer]int64{pointerOf(root): 0}}
		d.value(root.Elem())
		sum = sha256.Sum256(d.data)
		known[decl] = sum
	}
	return sum
}

// A digester writes one declaration as bytes.
type digester struct {
	known digests
	data  []byte
	seen  map[pointer]int64 // numbered, which ends cycles and tells two variables of one name apart
}

// A pointer has a type, since a struct shares its address with its first field.
type pointer struct {
	to      reflect.Type
	address uintptr
}

func pointerOf(v reflect.Value) pointer { return pointer{v.Type(), v.Pointer()} }

var (
	spanType = reflect.TypeFor[diag.Span]()
	headType = reflect.TypeFor[model.Head]()
)

func (d *digester) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		d.number(v.Int())
	case v.CanUint():
		d.number(int64(v.Uint()))
	case kind == reflect.Bool:
		d.flag(v.Bool())
	case kind == reflect.String:
		d.text(v.String())
	case kind == reflect.Struct:
		d.fields(v)
	case kind == reflect.Slice:
		d.flag(v.IsNil())
		d.number(int64(v.Len()))
		for i := range v.Len() {
			d.value(v.Index(i))
		}
	case kind != reflect.Interface && kind != reflect.Pointer:
		panic(unhandled.Case(kind))
	case v.IsNil():
		d.flag(false)
	case kind == reflect.Interface:
		d.flag(true)
		d.text(v.Elem().Type().String())
		d.value(v.Elem())
	default:
		d.flag(true)
		d.target(v)
	}
}

func (d *digester) fields(v reflect.Value) {
	switch v.Type() {
	case spanType:
	case headType:
		d.text(v.Addr().Interface().(*model.Head).Name)
	default:
		for i := range v.NumField() {
			d.value(v.Field(i))
		}
	}
}

func (d *digester) target(v reflect.Value) {
	index, seen := d.seen[pointerOf(v)]
	d.flag(seen)
	if seen {
		d.number(index)
		return
	}
	d.seen[pointerOf(v)] = int64(len(d.seen))
	switch target := v.Interface().(type) {
	case model.Decl:
		sum := d.known.of(target)
		d.data = append(d.data, sum[:]...)
	case *model.Text:
		d.text(target.Key)
		d.text(target.Source)
	default:
		d.value(v.Elem())
	}
}

func (d *digester) number(n int64) { d.data = binary.AppendVarint(d.data, n) }

func (d *digester) text(s string) {
	d.number(int64(len(s)))
	d.data = append(d.data, s...)
}

func (d *digester) flag(set bool) {
	if set {
		d.number(1)
	} else {
		d.number(0)
	}
}
