package layout

import (
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// IsKeyed reports whether constants alone say what a cell matches.
func IsKeyed(cell model.Cell) bool { return cell.Cond != nil && cell.Cond.Keys != nil }

// IsComputed reports whether a cell has a test that must be worked out.
func IsComputed(cell model.Cell) bool { return cell.Cond != nil && cell.Cond.Keys == nil }

// ConstantOf returns the value of an expression that needs no working out.
func ConstantOf(e model.Expr) (model.Value, bool) {
	switch e := e.(type) {
	case *model.Literal:
		return e.Value, true
	case *model.Convert:
		return ConstantOf(e.X)
	case *model.Compose:
		record, ok := e.Type().(*model.Record)
		fields := make([]model.Value, len(e.Elems))
		for i := 0; ok && i < len(fields); i++ {
			fields[i], ok = ConstantOf(e.Elems[i])
		}
		if ok {
			return &model.RecordValue{Decl: record.Decl, Fields: fields}, true
		}
	case *model.Ref, *model.Select, *model.Operation, *model.If, *model.Call, *model.With, *model.Comprehension:
	default:
		panic(unhandled.Case(e))
	}
	return nil, false
}
