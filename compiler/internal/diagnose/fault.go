// Package diagnose puts the evaluator's faults and values into the words of a
// diagnostic, the same for a proof, a constant, an `expect` and a query.
package diagnose

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// Fault describes a fault that has a place in an expression.
func Fault(fault *eval.Fault) diag.Diagnostic {
	d := diag.Diagnostic{Code: fault.Code, Span: fault.At.Where()}
	switch {
	case fault.Require != nil:
		describeRequire(&d, fault)
	case fault.Code == diag.DivisionByZero:
		d.Span = model.Operands(fault.At)[1].Where()
		d.Message = fmt.Sprintf("the divisor %s can be 0", phrase.Quote(d.Span.Text()))
		d.Hint = fmt.Sprintf("test it first with `if %s != 0 then … else …`, or give it a range without 0",
			Paste(d.Span))
	case fault.Code == diag.EmptyList:
		list := model.Operands(fault.At)[0].Where()
		d.Message = fmt.Sprintf("the list %s can be empty, and then has no least or greatest item",
			phrase.Quote(list.Text()))
		d.Hint = "test it first with `count(…) > 0`, or join an item to it, as in `max(xs + [0])`"
	case fault.Misfit != nil:
		describeMisfit(&d, fault.At.(*model.Convert), fault.Misfit)
	default:
		describeOverflow(&d)
	}
	return d
}

func describeOverflow(d *diag.Diagnostic) {
	d.Message = fmt.Sprintf("%s can be too large to work out exactly", phrase.Quote(d.Span.Text()))
	d.Hint = "narrow the ranges of the inputs, or round earlier: " +
		"a number times its denominator must stay within ±9.2×10^18"
}

func describeRequire(d *diag.Diagnostic, fault *eval.Fault) {
	callee := fault.At.(*model.Call).Func
	if fault.Require.Implied {
		d.Code = diag.OutOfRange
		d.Message = fmt.Sprintf("this call can give `%s` the total %s, which its dice never show",
			callee.Name, fault.Read[len(fault.Read)-1].Value)
		d.Notes = []diag.Note{{Span: fault.Require.Cond.Where(), Message: "the input has this type"}}
		d.Hint = "pass a roll of those dice, or declare the input as a range"
		return
	}
	d.Message = fmt.Sprintf("this call breaks a requirement of `%s`: %s",
		callee.Name, phrase.Quote(fault.Require.Cond.Where().Text()))
	if fault.Require.Message != nil {
		d.Message += " (" + fault.Require.Message.String() + ")"
	}
	const mostShown = 8
	var read []string
	for _, reading := range fault.Read {
		shown := phrase.Shorten(reading.Expr.Where().Text()) + " is " + phrase.Shorten(brief(reading.Value))
		if len(read) < mostShown && !slices.Contains(read, shown) {
			read = append(read, shown)
		}
	}
	note := diag.Note{Span: fault.Require.Cond.Where(), Message: "this is false"}
	if len(read) > 0 {
		note.Message += " where " + strings.Join(read, ", ")
	}
	d.Notes = []diag.Note{note}
	d.Hint = "pass values that meet it"
	if fault.In != nil {
		d.Hint = fmt.Sprintf("call it only where that holds, or `require` the same in `%s`", fault.In.Name)
	}
}

func describeMisfit(d *diag.Diagnostic, convert *model.Convert, misfit *eval.Misfit) {
	subject, place := phrase.Quote(d.Span.Text()), convert.Purpose
	if misfit.Path != "" {
		subject = fmt.Sprintf("`%s` of %s", misfit.Path[1:], subject)
	}
	is := fmt.Sprintf("%s can be %s", subject, misfit.Value)
	if _, constant := convert.X.(*model.Literal); constant {
		is = fmt.Sprintf("%s is %s", subject, misfit.Value)
		if d.Span.Text() == misfit.Value.String() {
			is = "this is " + misfit.Value.String()
		}
	}
	want, _ := misfit.Want.(*model.Number)
	value, _ := misfit.Value.(model.Rat)
	_, isList := convert.Of.(*model.List)
	switch {
	case d.Code == diag.MaybeNone && isList:
		d.Message = fmt.Sprintf("an item of %s can be none, but a value is needed here", phrase.Quote(d.Span.Text()))
		d.Hint = "let the table's rows give a value in place of `none`, or leave those rows out"
	case d.Code == diag.MaybeNone && takesDiceApart(convert.X):
		d.Message = fmt.Sprintf("%s needs one kind of plain dice, and these can be others", subject)
		d.Hint = fmt.Sprintf("say what to use for those, as in `(%s ?? …)`", Paste(d.Span))
	case d.Code == diag.MaybeNone:
		d.Message = is + ", but a value is needed here"
		d.Hint = fmt.Sprintf("say what to use instead, as in `(%s ?? …)`, or test it first with `!= none`",
			Paste(d.Span))
	case want == nil:
		d.Message = fmt.Sprintf("%s, but %s must be %s", is, place, misfit.Want)
		d.Hint = "use dice whose totals lie in that range, or widen the range"
	case want.Kind == model.Int && value.Den() != 1:
		d.Message = fmt.Sprintf("%s, but %s must be a whole number", is, place)
		d.Hint = "round it with `floor(…)`, `ceil(…)` or `round(…)`, or declare `number` in place of `int`"
	case want.Kind == model.Int:
		d.Message = fmt.Sprintf("%s, but %s is an `int`, which holds %d..%d", is, place, math.MinInt32, math.MaxInt32)
		d.Hint = "narrow the ranges of the inputs, or declare `number` in place of `int`"
	case want.Kind != model.Bounded:
		describeOverflow(d)
		d.Message += fmt.Sprintf(" in the steps of %s that it needs here", want.At(1))
	default:
		d.Message = fmt.Sprintf("%s, but %s must be in %s", is, place, want)
		if want.Alias != nil {
			d.Notes = []diag.Note{{Span: want.Alias.Span, Message: "`" + want.Alias.Name + "` is declared here"}}
		}
		d.Hint = "use a value in that range, or widen the range"
		if value.Cmp(want.At(want.Min)) > 0 && value.Cmp(want.At(want.Max)) < 0 {
			d.Message = fmt.Sprintf("%s, but %s goes in steps of %s", is, place, want.At(want.Step))
			d.Hint = "round it to that step, or declare a finer one"
		}
	}
}

func takesDiceApart(e model.Expr) bool {
	operation, ok := e.(*model.Operation)
	return ok && (operation.Op == model.DiceCount || operation.Op == model.DiceSides)
}

// Faces describes what is wrong with the fixed faces of an evaluation that has ended, or returns nil.
func Faces(faces *eval.Faces, span diag.Span) *diag.Diagnostic {
	d := &diag.Diagnostic{Code: diag.WrongRolls, Span: span}
	d.Hint = "give the face of each die, in the order in which they are rolled; `rulec eval --explain` shows it"
	switch given, die := phrase.Count(len(faces.Shown), "face"), faces.Wanted; {
	case die == nil && faces.Used == len(faces.Shown):
		return nil
	case die == nil:
		d.Message = fmt.Sprintf("this is given %s, but rolls only %d", given, faces.Used)
	case faces.Used == len(faces.Shown):
		d.Message = fmt.Sprintf("this is given %s, but goes on to roll a die of %d..%d", given, die.Low, die.High)
	default:
		d.Message = fmt.Sprintf("face %d is %d, but that die shows %d..%d",
			faces.Used+1, faces.Shown[faces.Used], die.Low, die.High)
	}
	return d
}
