package locale

import (
	"cmp"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// This file puts the conditions of a row into labels. They only help a
// translator to find the row, so a formula is named by what it reads.

func labelOf(h *model.Head) string {
	if h.Label == nil {
		return quoted(strings.ReplaceAll(h.Name, "_", " "))
	}
	return textInLabels(h.Label)
}

func textInLabels(t *model.Text) string {
	if t.Unnamed {
		return quoted(strings.ReplaceAll(t.Source, "_", " "))
	}
	return quoted(t.In(t.Language))
}

// rowInLabels returns the conditions of a row. A note is shared along a line of a grid, so has no last column.
func rowInLabels(table *model.Table, row *model.Row, isNote bool) string {
	var conditions []string
	for i, cell := range row.Cells {
		column := table.Columns[i]
		switch {
		case cell.Cond == nil, isNote && table.GridWidth > 0 && i == len(row.Cells)-1:
		case column.Value == nil:
			conditions = append(conditions, exprInLabels(cell.Cond.Test))
		case column.Label != nil:
			conditions = append(conditions, textInLabels(column.Label)+": "+cellInLabels(cell.Cond))
		default:
			conditions = append(conditions, exprInLabels(column.Value)+": "+cellInLabels(cell.Cond))
		}
	}
	if conditions == nil {
		return "any case"
	}
	return shortened(strings.Join(conditions, "; "))
}

func cellInLabels(c *model.Condition) string {
	var choices []string
	for _, choice := range c.Choices {
		var bounds []string
		for _, bound := range choice.Bounds {
			words := exprInLabels(bound.Value)
			if !choice.Range && bound.Op != model.Eq && bound.Op != model.In {
				words = opInWords(bound.Op) + " " + words
			}
			bounds = append(bounds, words)
		}
		joiner := " and "
		if choice.Range {
			joiner = " to "
		}
		choices = append(choices, strings.Join(bounds, joiner))
	}
	if c.Negated {
		return "except " + strings.Join(choices, ", ")
	}
	return strings.Join(choices, " or ")
}

var opWords = map[model.Op]string{
	model.Eq: "is", model.Ne: "is not", model.In: "is among", model.Coalesce: "or else",
	model.Lt: "under", model.Le: "at most", model.Gt: "over", model.Ge: "at least",
	model.Mul: "×", model.Neg: "minus", model.IsNone: "without", model.Min: "lowest of", model.Max: "highest of",
	model.Floor: "rounded down", model.Ceil: "rounded up", model.Round: "rounded",
}

func opInWords(op model.Op) string { return cmp.Or(opWords[op], string(op)) }

func exprInLabels(e model.Expr) string {
	switch e := e.(type) {
	case *model.Literal:
		return valueInLabels(e.Value, e.Signed)
	case *model.Ref:
		return labelOf(&e.Var.Head)
	case *model.Select:
		return labelOf(&e.Field.Head)
	case *model.Convert:
		return exprInLabels(e.X)
	case *model.Call:
		return labelOf(&e.Func.Head)
	case *model.Operation:
		return operationInLabels(e)
	case *model.If:
		return "(" + exprInLabels(e.Then) + " or " + exprInLabels(e.Else) + ")"
	case *model.With:
		return exprInLabels(e.X)
	case *model.Comprehension:
		return exprInLabels(e.Source)
	case *model.Compose:
		return strings.Join(eachInLabels(e.Elems), ", ")
	default:
		panic(unhandled.Case(e))
	}
}

func operationInLabels(e *model.Operation) string {
	args := eachInLabels(e.Args)
	for i, arg := range e.Args {
		// Comparisons between "and" and "or" read well without brackets.
		inner, nested := arg.(*model.Operation)
		if nested && len(inner.Args) > 1 && (e.Op != model.And && e.Op != model.Or || inner.Op == model.Or) {
			args[i] = "(" + args[i] + ")"
		}
	}
	switch {
	case e.Op == model.Floor || e.Op == model.Ceil || e.Op == model.Round:
		return strings.Join(args, " / ") + " " + opInWords(e.Op)
	case len(args) == 2 && e.Op != model.Min && e.Op != model.Max:
		return args[0] + " " + opInWords(e.Op) + " " + args[1]
	}
	return opInWords(e.Op) + " " + strings.Join(args, ", ")
}

func eachInLabels(exprs []model.Expr) (words []string) {
	for _, e := range exprs {
		words = append(words, exprInLabels(e))
	}
	return words
}

func valueInLabels(v model.Value, signed bool) string {
	switch v := v.(type) {
	case model.Rat:
		if signed && v.Num() >= 0 {
			return "+" + v.String()
		}
		return v.String()
	case model.Bool:
		if v {
			return "yes"
		}
		return "no"
	case *model.DiceValue:
		return v.String()
	case model.None, nil:
		return "none"
	case *model.Member:
		return labelOf(&v.Head)
	case *model.Text:
		return textInLabels(v)
	case *model.RecordValue:
		return labelOf(&v.Decl.Head)
	case model.SetValue:
		return valueInLabels(v.Members(), false)
	case model.ListValue:
		var items []string
		for _, item := range v {
			items = append(items, valueInLabels(item, false))
		}
		return cmp.Or(cause.List(items), "none")
	default:
		panic(unhandled.Case(v))
	}
}
