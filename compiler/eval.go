package compiler

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/check"
	"github.com/rulec-lang/rulec/compiler/internal/diagnose"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// An Evaluation is the value of an expression and the steps that led to it.
type Evaluation struct {
	Value model.Value
	Steps []Step
	// Omitted counts the steps left out of a very long list.
	Omitted int
	Faces   []int64 // of every die that was rolled, in order
}

// A StepKind says what happened in a Step.
type StepKind string

// The kinds of step.
const (
	StepCall   StepKind = "call"   // Func is called with Args
	StepLet    StepKind = "let"    // the name Name gets Value
	StepColumn StepKind = "column" // the column headed Name has Value
	StepRow    StepKind = "row"    // the row at Span matches and gives Value
	StepRoll   StepKind = "roll"   // the dice spelled Name show Faces, and come to Value
	StepResult StepKind = "result" // Func gives Value
)

// A Step is one thing that the evaluator did.
type Step struct {
	// Depth is the number of calls under way. A call and its result stand one level above the steps between them.
	Depth int
	Kind  StepKind
	Span  diag.Span
	Name  string
	Func  *model.Func
	Args  []model.Value
	Value model.Value
	Note  *model.Text // of a row
	Faces []int64
}

// Eval works out an expression over the declarations of a checked rule set.
// The evaluation is nil where there are diagnostics, as there are if it rolls dice.
func Eval(rs *model.RuleSet, expression string) (*Evaluation, []diag.Diagnostic) {
	return EvalRolling(rs, expression, nil, nil)
}

// EvalRolling is Eval for an expression that may roll dice. They show the given
// faces, all of which must be used, and then what more gives, unless that is nil.
func EvalRolling(
	rs *model.RuleSet, expression string, faces []int64, more model.Roller,
) (*Evaluation, []diag.Diagnostic) {
	node, diags := dsl.ParseQuery(expression)
	if len(diags) > 0 {
		return nil, diags
	}
	query, diags := check.Query(rs, node)
	if query == nil {
		return nil, diags
	}
	trace := &tracer{dice: eval.Faces{Shown: slices.Clone(faces), More: more}}
	ev := eval.New()
	ev.Observer, ev.Roller = trace, trace
	value, fault := ev.Expr(query)
	if fault != nil && fault.Code != diag.WrongRolls {
		return nil, []diag.Diagnostic{diagnose.Fault(fault)}
	}
	if wrong := diagnose.Faces(&trace.dice, query.Where()); wrong != nil {
		return nil, []diag.Diagnostic{*wrong}
	}
	trace.Value = value
	return &trace.Evaluation, nil
}

const maxSteps = 10_000

// A tracer writes down what the evaluator does.
type tracer struct {
	Evaluation
	depth int
	dice  eval.Faces
}

func (t *tracer) add(step Step) {
	if len(t.Steps) == maxSteps {
		t.Omitted++
		return
	}
	step.Depth = t.depth
	t.Steps = append(t.Steps, step)
}

func (t *tracer) Enter(f *model.Func, args []model.Value) {
	t.add(Step{Kind: StepCall, Span: f.Span, Name: f.Name, Func: f, Args: args})
	t.depth++
}

func (t *tracer) Let(let *model.Let, value model.Value) {
	t.add(Step{Kind: StepLet, Span: let.Var.Span, Name: let.Var.Name, Value: value})
}

func (t *tracer) Column(column *model.Column, value model.Value) {
	if _, isName := column.Value.(*model.Ref); !isName { // a name's value has been shown already
		t.add(Step{Kind: StepColumn, Span: column.Span, Name: column.Value.Where().Text(), Value: value})
	}
}

func (t *tracer) Row(row *model.Row, result model.Value) {
	t.add(Step{Kind: StepRow, Span: row.Span, Value: result, Note: row.Note})
}

func (t *tracer) Roll(site *model.Operation, dice *model.DiceValue) (int64, bool) {
	total, ok := t.dice.Roll(site, dice)
	faces := slices.Clone(t.dice.Shown[len(t.Faces):t.dice.Used])
	t.Faces = append(t.Faces, faces...)
	t.add(Step{Kind: StepRoll, Span: site.Span, Name: dice.String(), Faces: faces, Value: model.NewRat(total, 1)})
	return total, ok
}

func (t *tracer) Leave(f *model.Func, result model.Value) {
	t.depth--
	t.add(Step{Kind: StepResult, Span: f.Span, Name: f.Name, Func: f, Value: result})
}
