package symbolic

import (
	"encoding/binary"

	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

const (
	// Calls are written out in place until this many steps have gone into that.
	inliningSteps = prove.Budget / 2
	// A chain of `let` lines is followed recursively.
	maxDepth = 50_000
)

// An Encoder builds terms with one prover. Like the prover's, its methods run inside Within.
type Encoder struct {
	*prove.Prover
	// TextNumber says which texts count as the same value.
	TextNumber func(*model.Text) int64
	// Same maps a function to another that is known to give the same results, if set.
	Same func(*model.Func) *model.Func
	// Opaque, if set, picks calls that stand for any value of their type, the same for the same arguments.
	Opaque func(*model.Func) bool
	// StandIn, if set, may give a value to use in place of what a call gives.
	StandIn func(callee *Frame) (result Value, given bool)
	// Approximate says that some call or long sorted list was stood in for: a point may then be no real input.
	Approximate bool
	// Faults holds what the proofs have found so far, if anything.
	Faults *Faults

	ties
	sortings []*sorting
	frames   map[frameKey]*Frame
	series   map[string]*series // by the dice
	depth    int
	inlined  int64 // steps
}

// New returns an encoder with a prover of its own.
func New() *Encoder {
	return &Encoder{
		Prover:     prove.New(),
		TextNumber: func(*model.Text) int64 { return 0 }, // rules cannot tell texts apart
		frames:     map[frameKey]*Frame{},
		series:     map[string]*series{},
	}
}

// A Frame is a function applied to arguments. Its parts are encoded when first asked for.
type Frame struct {
	*Encoder
	Func *model.Func
	Args []Value

	outer   *Frame // where this one is for an item of a comprehension
	vars    map[*model.Var]Value
	defs    map[*model.Var]model.Expr
	values  map[model.Expr]Value
	loops   map[*model.Comprehension][]item
	callees map[*model.Call]*Frame
	rolled  []Roll
	conds   []*prove.Term // of the rows
	result  *Value
	failure *prove.Term

	passed     *prove.Term // says that none of the first passedRows rows matches
	passedRows int
}

type frameKey struct {
	f    *model.Func
	args string
}

// Open applies f to unknown inputs.
func (en *Encoder) Open(f *model.Func) *Frame {
	args := make([]Value, len(f.Params))
	for i, param := range f.Params {
		args[i] = en.Unknown(param.Type)
	}
	return en.Apply(f, args)
}

// Apply applies f to arguments. A random function rolls anew each time.
func (en *Encoder) Apply(f *model.Func, args []Value) *Frame {
	key := frameKey{f, string(appendIDs(nil, args))}
	if fr := en.frames[key]; fr != nil && !f.Random {
		return fr
	}
	en.Spend(len(key.args) + 4*len(f.Steps))
	fr := en.newFrame(f, args)
	for i, param := range f.Params {
		fr.vars[param] = args[i]
	}
	for _, step := range f.Steps {
		if let, ok := step.(*model.Let); ok {
			fr.defs[let.Var] = let.Value
		}
	}
	if f.Table != nil {
		for _, column := range f.Table.Columns {
			fr.defs[column.Var] = column.Value
		}
	}
	en.frames[key] = fr
	return fr
}

func (en *Encoder) newFrame(f *model.Func, args []Value) *Frame {
	en.Spend(100)
	return &Frame{
		Encoder: en, Func: f, Args: args,
		vars: map[*model.Var]Value{}, defs: map[*model.Var]model.Expr{}, values: map[model.Expr]Value{},
		loops: map[*model.Comprehension][]item{}, callees: map[*model.Call]*Frame{},
	}
}

func appendIDs(ids []byte, values []Value) []byte {
	for _, v := range values {
		for _, t := range [...]*prove.Term{v.Term, v.Present} {
			if t != nil {
				ids = binary.AppendUvarint(ids, uint64(t.ID()))
			}
		}
		for _, listed := range v.Listed {
			ids = binary.AppendUvarint(ids, uint64(listed.ID()))
		}
		ids = appendIDs(ids, v.Parts)
		if v.Listed != nil {
			ids = append(ids, 0) // which no term has, and so ends the list
		}
	}
	return ids
}

// Inputs returns the arguments at a point.
func (fr *Frame) Inputs(point prove.Point) []model.Value {
	inputs := make([]model.Value, len(fr.Args))
	for i, arg := range fr.Args {
		inputs[i] = valueAt(point, arg, fr.Func.Params[i].Type)
	}
	return inputs
}

// InputNumbers returns the numbers that unknown arguments are made of, with 1 and 0 for what is true and false.
func (fr *Frame) InputNumbers() (numbers []*prove.Term) {
	var add func(v Value, t model.Type)
	add = func(v Value, t model.Type) {
		if v.Present != nil {
			numbers = append(numbers, fr.oneIf(v.Present))
		}
		if _, isDice := model.Base(t).(*model.DiceType); isDice {
			numbers = append(numbers, fr.Length(v.Parts[3]), diceOf(v).terms[0].count, diceOf(v).modifier)
			return
		}
		if model.Base(t) == (model.BoolType{}) {
			numbers = append(numbers, fr.oneIf(v.Term))
		} else if v.Term != nil {
			numbers = append(numbers, v.Term)
		}
		for i, part := range v.Parts {
			add(part, partType(t, i))
		}
	}
	for i, arg := range fr.Args {
		add(arg, fr.Func.Params[i].Type)
	}
	return numbers
}

// Var returns the value of a parameter, a `let`, a column, an item or the table's total.
func (fr *Frame) Var(v *model.Var) Value {
	value, known := fr.vars[v]
	if known {
		return value
	}
	switch def := fr.defs[v]; {
	case fr.outer != nil:
		value = fr.outer.Var(v)
	case def != nil:
		value = fr.Expr(def)
	case fr.Func.Table != nil && v == fr.Func.Table.Total:
		value = fr.total()
	default:
		panic(unhandled.Case(v))
	}
	fr.vars[v] = value
	return value
}

// Valid returns the formula that the arguments meet every `require`.
func (fr *Frame) Valid() *prove.Term {
	var conds []*prove.Term
	for _, step := range fr.Func.Steps {
		if require, ok := step.(*model.Require); ok {
			conds = append(conds, fr.Expr(require.Cond).Term)
		}
	}
	return fr.And(conds...)
}

// Result returns what the function gives on valid input.
func (fr *Frame) Result() Value {
	if fr.result == nil {
		var result Value
		if f := fr.Func; f.Return != nil {
			result = fr.Expr(f.Return)
		} else {
			result = fr.tableResult()
		}
		fr.result = &result
	}
	return *fr.result
}

func (fr *Frame) callee(call *model.Call) *Frame {
	if callee := fr.callees[call]; callee != nil {
		return callee
	}
	f := call.Func
	if fr.Same != nil {
		f = fr.Same(f)
	}
	callee := fr.Apply(f, fr.each(call.Args))
	if f.Random {
		fr.callees[call] = callee
	}
	return callee
}

func (fr *Frame) call(call *model.Call) Value {
	callee := fr.callee(call)
	if callee.result == nil && fr.StandIn != nil {
		if result, given := fr.StandIn(callee); given {
			callee.result, fr.Approximate = &result, true
		}
	}
	if callee.result == nil && (fr.inlined > inliningSteps || fr.Opaque != nil && fr.Opaque(callee.Func)) {
		unknown := fr.UnknownResult(callee.Func.Result)
		callee.result, fr.Approximate = &unknown, true
	}
	before, inlined := fr.Steps(), fr.inlined
	result := callee.Result()
	fr.inlined = inlined + fr.Steps() - before
	return fr.convert(result, callee.Func.Result, call.Of)
}
