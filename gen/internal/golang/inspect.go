package golang

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// isTrivial reports whether e is a constant, a name or a field of one.
func isTrivial(e model.Expr) bool {
	switch e := unconverted(e).(type) {
	case *model.Literal, *model.Ref:
		return true
	case *model.Select:
		return isTrivial(e.X)
	case *model.Operation, *model.If, *model.Call, *model.Compose, *model.With, *model.Comprehension:
		return false
	default:
		panic(unhandled.Case(e))
	}
}

// isHarmless reports whether e may be worked out where the language would skip
// it. Its value may then be nonsense, but it is quick, rolls nothing and cannot panic.
func isHarmless(e model.Expr) bool {
	harmless := true
	walk.Expr(e, func(e model.Expr) bool {
		harmless = harmless && isHarmlessNode(e)
		return harmless
	})
	return harmless
}

func isHarmlessNode(e model.Expr) bool {
	switch e := e.(type) {
	case *model.Call, *model.Comprehension:
		return false
	case *model.Operation:
		return !canPanic(e) && !operator.Rolls(e.Op) && !is[*model.List](e.Type())
	case *model.Literal, *model.Ref, *model.Select, *model.Convert, *model.If, *model.Compose, *model.With:
		return true
	default:
		panic(unhandled.Case(e))
	}
}

// canPanic does not ask the operands' ranges, which hold only where the language works them out.
func canPanic(e *model.Operation) bool {
	switch fault := operator.Of(e.Op).Fault; fault {
	case operator.Never, operator.Overflow: // Go wraps around
		return false
	case operator.ZeroDivisor:
		return len(e.Args) == 2
	case operator.EmptyList:
		return true
	default:
		panic(unhandled.Case(fault))
	}
}

// weight counts the operations in e.
func weight(e model.Expr) (total int) {
	walk.Expr(e, func(e model.Expr) bool {
		if e == unconverted(e) && !isTrivial(e) {
			total++
		}
		return true
	})
	return total
}

// split returns the operands of a chain of one operator, or e alone.
func split(e model.Expr, op model.Op) []model.Expr {
	chain, ok := e.(*model.Operation)
	if !ok || chain.Op != op {
		return []model.Expr{e}
	}
	var parts []model.Expr
	for _, arg := range chain.Args {
		parts = append(parts, split(arg, op)...)
	}
	return parts
}

// fingerprint is the same for expressions of one function that are alike but for conversions.
func fingerprint(list ...model.Expr) string {
	var out strings.Builder
	visit := func(e model.Expr) bool {
		switch e := e.(type) {
		case *model.Convert:
			return true
		case *model.Literal:
			writeFingerprint(&out, e.Value)
		case *model.Ref:
			fmt.Fprintf(&out, "%p", e.Var)
		case *model.Select:
			out.WriteString("." + e.Field.Name)
		case *model.Operation:
			out.WriteString(string(e.Op))
		case *model.Call:
			fmt.Fprint(&out, "@", e.Func.Name, e.Order)
		case *model.If:
			out.WriteString("if")
		case *model.Compose:
			fmt.Fprint(&out, e.Order)
		case *model.With:
			fmt.Fprint(&out, "with", e.Indexes)
		case *model.Comprehension:
			fmt.Fprintf(&out, "for %p", e.Var)
		default:
			panic(unhandled.Case(e))
		}
		fmt.Fprintf(&out, "(%d)", len(model.Operands(e)))
		return true
	}
	for _, e := range list {
		walk.Expr(e, visit)
	}
	return out.String()
}

func writeFingerprint(out *strings.Builder, v model.Value) {
	switch v := v.(type) {
	case *model.Text: // the same words may be translated differently
		fmt.Fprintf(out, "%p", v)
	case *model.RecordValue:
		writeFingerprint(out, model.ListValue(v.Fields))
	case model.ListValue:
		out.WriteByte('[')
		for _, item := range v {
			writeFingerprint(out, item)
			out.WriteByte(',')
		}
		out.WriteByte(']')
	case model.Bool, model.Rat, *model.Member, model.SetValue, model.None, *model.DiceValue:
		out.WriteString(v.String())
	default:
		panic(unhandled.Case(v))
	}
}

// A grouping numbers things in the order of their first appearance.
type grouping struct {
	numbers map[string]int
	members [][]int
}

// put adds an item to the group with the given key, and returns that group's number.
func (g *grouping) put(key string, item int) int {
	number, known := g.numbers[key]
	if !known {
		if g.numbers == nil {
			g.numbers = map[string]int{}
		}
		number = len(g.members)
		g.numbers[key], g.members = number, append(g.members, nil)
	}
	g.members[number] = append(g.members[number], item)
	return number
}
