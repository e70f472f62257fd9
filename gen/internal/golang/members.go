package golang

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
)

// memberKeys turns conditions such as `kind == cutting` into a column, where
// several ask about one input: a single lookup then answers them all.
func (t *tableWriter) memberKeys(conditions []condition) (keys []key, rest []condition) {
	var subjects grouping
	for i, c := range conditions {
		if subject, _ := memberTest(c.test); subject != nil {
			subjects.put(fingerprint(subject), i)
		}
	}
	absorbed := make([]bool, len(conditions))
	for _, group := range subjects.members {
		subject, _ := memberTest(conditions[group[0]].test)
		column, _ := keyDomain(subject.Type())
		if len(group) < 2 || column.High > layout.WordSize {
			continue
		}
		column.Cells = make([][]model.Run, len(t.rows))
		for _, i := range group {
			_, allows := memberTest(conditions[i].test)
			fails := func(run model.Run) bool { return !allows(run.Low) }
			for _, row := range conditions[i].rows {
				if column.Cells[row] == nil {
					column.Cells[row] = mapped(countTo(int(column.High)+1), runOfOne)
				}
				column.Cells[row] = slices.DeleteFunc(column.Cells[row], fails)
			}
			absorbed[i] = true
		}
		keys = append(keys, key{layout.NewAxis(column), nameOf(subject), subject.Where().Text(), subject, noColumn})
	}
	for i, c := range conditions {
		if !absorbed[i] {
			rest = append(rest, c)
		}
	}
	return keys, rest
}

func runOfOne(key int) model.Run { return model.Run{Low: int64(key), High: int64(key)} }

// memberTest returns the input that e compares with a member or none, and which keys pass; else nil.
func memberTest(e model.Expr) (subject model.Expr, allows func(key int64) bool) {
	test, ok := e.(*model.Operation)
	if !ok {
		return nil, nil
	}
	if test.Op == model.Not {
		subject, refuses := memberTest(test.Args[0])
		return subject, func(key int64) bool { return !refuses(key) }
	}
	subject = unconverted(test.Args[0])
	if _, isEnum := model.Base(subject.Type()).(*model.Enum); !isEnum || !alwaysExists(subject) {
		return nil, nil
	}
	if test.Op == model.IsNone {
		return subject, func(key int64) bool { return key == 0 }
	}
	if test.Op == model.Eq || test.Op == model.Ne {
		other, _ := layout.ConstantOf(test.Args[1])
		if member, ok := other.(*model.Member); ok {
			return subject, func(key int64) bool { return (key == int64(member.Index)+1) == (test.Op == model.Eq) }
		}
	}
	return nil, nil
}

// alwaysExists reports whether e is a name, or a field of something that cannot be none.
func alwaysExists(e model.Expr) bool {
	if field, ok := e.(*model.Select); ok {
		return !isOptional(field.X.Type()) && alwaysExists(field.X)
	}
	ref, ok := e.(*model.Ref)
	return ok && isOptional(ref.Var.Type) == isOptional(ref.Type())
}
