package prove

import (
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// With so few points left, trying each is quicker than reasoning about products.
const fewPoints = 4096

// A program works out a formula, term by term.
type program struct {
	steps     []instruction
	variables []int // among the steps
	values    []int64
}

// An instruction works out one term from the results of earlier ones.
type instruction struct {
	*Term
	operands []int
	required bool // the formula is false without it
}

func compile(f *Term) *program {
	code := &program{}
	places := map[*Term]int{}
	var add func(t *Term) int
	add = func(t *Term) int {
		place, known := places[t]
		if !known {
			step := instruction{Term: t}
			for _, arg := range t.args {
				step.operands = append(step.operands, add(arg))
			}
			place = len(code.steps)
			places[t], code.steps = place, append(code.steps, step)
			if t.op == opVar {
				code.variables = append(code.variables, place)
			}
		}
		return place
	}
	for _, part := range f.conjuncts() {
		place := add(part)
		code.steps[place].required = true
	}
	code.values = make([]int64, len(code.steps))
	return code
}

func (code *program) stepsPerPoint() int { return 1 + (len(code.steps)+1)/8 }

// tryEveryPoint is Find for a formula with few enough points. It gives up at once on any other.
func (p *Prover) tryEveryPoint(f *Term) (point Point, found bool) {
	p.know(f.conjuncts())
	code := compile(f)
	p.Spend(len(code.steps))
	steps := int64(code.stepsPerPoint())
	for _, place := range code.variables {
		low, high := p.bounds(code.steps[place].Term)
		steps = exact.Mul(steps, exact.Add(exact.Add(high, -low), 1))
	}
	if steps > p.limit-p.steps {
		p.GiveUp()
	}
	start := len(p.trail)
	found = p.tryAll(code)
	point, p.trail = p.pointOf(p.trail[start:]), p.trail[:start]
	return point, found
}

// tryAll solves a formula by going through every point inside the known bounds.
func (p *Prover) tryAll(code *program) bool {
	var try func(rest []int) bool
	try = func(rest []int) bool {
		if len(rest) == 0 {
			p.Spend(code.stepsPerPoint())
			return code.holds()
		}
		v, value := code.steps[rest[0]].Term, &code.values[rest[0]]
		low, high := p.bounds(v)
		for *value = low; *value <= high; *value++ {
			if try(rest[1:]) {
				p.trail = append(p.trail, assignment{v, *value})
				return true
			}
		}
		return false
	}
	return try(code.variables)
}

// holds reports whether the formula holds for the values that the variables have.
func (code *program) holds() bool {
	values := code.values
	for i := range code.steps {
		step := &code.steps[i]
		switch operands := step.operands; step.op {
		case opVar:
		case opConst, opSum:
			var total exact.Total
			total.AddProduct(step.k, 1)
			for j, operand := range operands {
				total.AddProduct(step.coefs[j], values[operand])
			}
			values[i] = total.Value()
		case opMul:
			values[i] = exact.Mul(values[operands[0]], values[operands[1]])
		case opDiv:
			values[i] = 0
			if values[operands[1]] != 0 {
				values[i] = exact.FloorDiv(values[operands[0]], values[operands[1]])
			}
		case opMax:
			values[i] = max(values[operands[0]], values[operands[1]])
		case opCase:
			for len(operands) > 1 && values[operands[0]] == 0 {
				operands = operands[2:]
			}
			values[i] = values[operands[min(1, len(operands)-1)]]
		case opIn:
			values[i] = bit(step.set.Has(values[operands[0]]))
		case opAnd:
			values[i] = bit(all(operands, func(operand int) bool { return values[operand] != 0 }))
		case opOr:
			values[i] = bit(slices.ContainsFunc(operands, func(operand int) bool { return values[operand] != 0 }))
		default:
			panic(unhandled.Case(step.op))
		}
		if step.required && values[i] == 0 {
			return false
		}
	}
	return true
}
