package golang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
)

// isTrivial reports whether e is a constant, a name or a field of one.
func isTrivial(e model.Expr) bool {
	switch e := unconverted(e).(type) {
	case *model.Literal, *model.Ref:
		return true
	case *model.Select:
		return isTrivial(e.X)
	}
	return false
}

// isHarmless reports whether e may be worked out where the language would skip
// it. Its value may then be nonsense, but it is quick and cannot panic.
func isHarmless(e model.Expr) bool {
	switch e := e.(type) {
	case *model.Call:
		return false
	case *model.Operation:
		if roundingFunctions[e.Op] != "" && len(e.Args) == 2 {
			return false
		}
	}
	return !slices.ContainsFunc(model.Operands(e), func(operand model.Expr) bool { return !isHarmless(operand) })
}

// weight counts the operations in e.
func weight(e model.Expr) int {
	if isTrivial(e) {
		return 0
	}
	total := 1
	for _, operand := range model.Operands(unconverted(e)) {
		total += weight(operand)
	}
	return total
}

// eachExpr visits the outermost expressions of a rule or table.
func eachExpr(fn *model.Func, visit func(model.Expr)) {
	for _, step := range fn.Steps {
		switch step := step.(type) {
		case *model.Let:
			visit(step.Value)
		case *model.Require:
			visit(step.Cond)
		}
	}
	if fn.Table == nil {
		visit(fn.Return)
		return
	}
	for _, column := range fn.Table.Columns {
		if column.Value != nil {
			visit(column.Value)
		}
	}
	for _, row := range fn.Table.Rows {
		for _, cell := range row.Cells {
			if isComputed(cell) {
				visit(cell.Cond.Test)
			}
		}
		visit(row.Result)
	}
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
	var write func(list []model.Expr)
	write = func(list []model.Expr) {
		for _, e := range list {
			e = unconverted(e)
			switch e := e.(type) {
			case *model.Literal:
				writeFingerprint(&out, e.Value)
			case *model.Ref:
				fmt.Fprintf(&out, "%p", e.Var)
			case *model.Select:
				out.WriteString("." + e.Field.Name)
			case *model.Operation:
				out.WriteString(string(e.Op))
			case *model.Call:
				out.WriteString("@" + e.Func.Name)
			case *model.If:
				out.WriteString("if")
			}
			out.WriteByte('(')
			write(model.Operands(e))
			out.WriteByte(')')
		}
	}
	write(list)
	return out.String()
}

func writeFingerprint(out *strings.Builder, v model.Value) {
	switch v := v.(type) {
	case *model.Text: // the same words may be translated differently
		fmt.Fprintf(out, "%p", v)
	case *model.RecordValue:
		for _, field := range v.Fields {
			writeFingerprint(out, field)
			out.WriteByte(',')
		}
	default:
		out.WriteString(v.String())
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
