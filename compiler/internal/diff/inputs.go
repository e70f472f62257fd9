package diff

import (
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/internal/exact"
	"github.com/rulec-lang/rulec/compiler/internal/prove"
	"github.com/rulec-lang/rulec/compiler/internal/runs"
	"github.com/rulec-lang/rulec/compiler/internal/symbolic"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// shared returns one unknown input as each version sees it. It ranges over
// the values that both types have; ok is false where there are none.
func (q *question) shared(oldType, newType model.Type) (old, now symbolic.Value, ok bool) {
	en := q.en
	if sameLayout(oldType, newType) {
		v := en.Unknown(newType)
		return v, v, true
	}
	oldBase, newBase := model.Base(oldType), model.Base(newType)
	old, now, ok = q.sharedPlain(oldBase, newBase)
	present := en.True
	if oldBase != oldType && newBase != newType {
		present = en.Unknown(model.BoolType{}).Term
		if !ok {
			return en.Constant(model.None{}, oldType), en.Constant(model.None{}, newType), true
		}
	}
	if oldBase != oldType {
		old.Present = present
	}
	if newBase != newType {
		now.Present = present
	}
	return old, now, ok
}

func (q *question) sharedPlain(oldType, newType model.Type) (old, now symbolic.Value, ok bool) {
	switch newType := newType.(type) {
	case *model.Number:
		if oldType, ok := oldType.(*model.Number); ok {
			return q.sharedNumber(oldType, newType)
		}
	case *model.Enum:
		if oldType, ok := oldType.(*model.Enum); ok {
			return q.sharedMember(oldType, newType)
		}
	case *model.Set:
		if oldType, ok := oldType.(*model.Set); ok {
			old, now = q.en.Constant(eval.LeftOut(oldType), oldType), q.en.Constant(eval.LeftOut(newType), newType)
			for i, was := range places(memberNames(newType.Enum), memberNames(oldType.Enum)) {
				if was >= 0 {
					now.Parts[i] = q.en.Unknown(model.BoolType{})
					old.Parts[was] = now.Parts[i]
				}
			}
			return old, now, true
		}
	case *model.Record:
		if oldType, ok := oldType.(*model.Record); ok {
			return q.sharedRecord(oldType, newType)
		}
	case *model.DiceType:
		if oldType, ok := oldType.(*model.DiceType); ok {
			if low, high := max(oldType.Min, newType.Min), min(oldType.Max, newType.Max); low <= high {
				now = q.en.Unknown(&model.DiceType{Min: low, Max: high, Bounded: true})
				return now, now, true
			}
		}
	case model.BoolType:
		now = q.en.Unknown(newType)
		return now, now, oldType == model.Type(newType)
	default:
		panic(unhandled.Case(newType))
	}
	return old, now, false
}

func (q *question) sharedNumber(oldType, newType *model.Number) (old, now symbolic.Value, ok bool) {
	// Both steps are in lowest terms, so this is their least common multiple.
	num, den := exact.LCM(oldType.Step, newType.Step), exact.GCD(oldType.Den, newType.Den)
	oldStep, newStep := exact.Mul(num, oldType.Den/den), exact.Mul(num, newType.Den/den)
	low := max(exact.CeilDiv(oldType.Min, oldStep), exact.CeilDiv(newType.Min, newStep))
	high := min(exact.FloorDiv(oldType.Max, oldStep), exact.FloorDiv(newType.Max, newStep))
	if low > high {
		return old, now, false
	}
	steps := q.en.Var(low, high)
	return symbolic.Value{Term: q.en.Scale(oldStep, steps)}, symbolic.Value{Term: q.en.Scale(newStep, steps)}, true
}

func (q *question) sharedMember(oldType, newType *model.Enum) (old, now symbolic.Value, ok bool) {
	var oldIndexes, newIndexes []int
	for i, was := range places(memberNames(newType), memberNames(oldType)) {
		if was >= 0 {
			oldIndexes, newIndexes = append(oldIndexes, was), append(newIndexes, i)
		}
	}
	if len(newIndexes) == 0 {
		return old, now, false
	}
	member := q.en.Var(0, int64(len(newIndexes)-1))
	old.Term, now.Term = q.renumber(member, oldIndexes), q.renumber(member, newIndexes)
	return old, now, true
}

// renumber returns indexes[n]. Members mostly move in runs, and each run is one sum.
func (q *question) renumber(n *prove.Term, indexes []int) *prove.Term {
	var args []*prove.Term
	start := 0
	for i, index := range indexes {
		if i+1 < len(indexes) && indexes[i+1] == index+1 {
			continue
		}
		moved := q.en.Const(int64(index))
		if start < i || len(indexes) == 1 {
			moved = q.en.Add(n, q.en.Const(int64(index-i)))
		}
		args = append(args, q.en.In(n, runs.Between(int64(start), int64(i))), moved)
		start = i + 1
	}
	last := len(args) - 1
	if last == 1 {
		return args[last]
	}
	return q.en.Case(append(args[:last-1], args[last]))
}

// sharedRecord leaves out a new field where it can, as callers of the old version do.
func (q *question) sharedRecord(oldType, newType *model.Record) (old, now symbolic.Value, ok bool) {
	added := func(t model.Type) symbolic.Value {
		if leftOut := eval.LeftOut(t); leftOut != nil {
			return q.en.Constant(leftOut, t)
		}
		return q.en.Unknown(t)
	}
	for _, t := range oldType.Fields {
		old.Parts = append(old.Parts, q.en.Unknown(t))
	}
	now.Parts = make([]symbolic.Value, len(newType.Fields))
	for i, was := range places(domain.Names(newType.Decl.Fields), domain.Names(oldType.Decl.Fields)) {
		if was < 0 {
			now.Parts[i] = added(newType.Fields[i])
			continue
		}
		old.Parts[was], now.Parts[i], ok = q.shared(oldType.Fields[was], newType.Fields[i])
		if !ok {
			return old, now, false
		}
	}
	return old, now, true
}
