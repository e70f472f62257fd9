package prove

import (
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// With so few points left, trying each is quicker than reasoning about products.
const fewPoints = 4096

// An instruction works out one term from the results of earlier ones.
type instruction struct {
	*Term
	operands []int
}

// tryAll solves units that hold no choice by going through every point inside the known bounds.
func (p *Prover) tryAll(f *Term) bool {
	var program []instruction
	var variables []int
	places := map[*Term]int{}
	var compile func(t *Term) int
	compile = func(t *Term) int {
		place, known := places[t]
		if !known {
			step := instruction{Term: t}
			for _, arg := range t.args {
				step.operands = append(step.operands, compile(arg))
			}
			place, places[t], program = len(program), len(program), append(program, step)
			if t.op == opVar {
				variables = append(variables, place)
			}
		}
		return place
	}
	compile(f)
	values := make([]int64, len(program))
	var try func(rest []int) bool
	try = func(rest []int) bool {
		if len(rest) == 0 {
			p.Spend(1 + len(program)/8)
			return run(program, values)
		}
		v := program[rest[0]].Term
		low, high := p.bounds(v)
		for values[rest[0]] = low; values[rest[0]] <= high; values[rest[0]]++ {
			if try(rest[1:]) {
				p.trail = append(p.trail, assignment{v, values[rest[0]]})
				return true
			}
		}
		return false
	}
	return try(variables)
}

// run reports whether every test of the program holds for the variables among the values.
func run(program []instruction, values []int64) bool {
	for i, step := range program {
		switch step.op {
		case opConst:
			values[i] = step.k
		case opSum:
			var total exact.Total
			total.AddProduct(step.k, 1)
			for j, operand := range step.operands {
				total.AddProduct(step.coefs[j], values[operand])
			}
			values[i] = total.Value()
		case opMul:
			values[i] = exact.Mul(values[step.operands[0]], values[step.operands[1]])
		case opDiv:
			values[i] = 0
			if values[step.operands[1]] != 0 {
				values[i] = exact.FloorDiv(values[step.operands[0]], values[step.operands[1]])
			}
		case opIn:
			if !step.set.Has(values[step.operands[0]]) {
				return false
			}
		case opVar, opAnd: // set by the caller; met once every test is
		default:
			panic(unhandled.Case(step.op))
		}
	}
	return true
}
