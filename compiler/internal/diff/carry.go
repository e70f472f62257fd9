package diff

import (
	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// An input is the arguments of one call, as each version sees them.
type input struct {
	old, now []model.Value
	faces    []int64 // that the dice show, where that matters
}

// carryInput returns false where the new version does not take the arguments of the old.
func carryInput(old, now *model.Func, args []model.Value) (input, bool) {
	order, _ := pairInputs(old.Params, now.Params)
	in := input{old: args}
	for i, was := range order {
		value := carry(args[was], now.Params[i].Type)
		if value == nil || eval.Fit(value, now.Params[i].Type) != nil {
			return in, false
		}
		in.now = append(in.now, value)
	}
	return in, true
}

// carry returns a value of the old version in the names of a new type, or nil. It leaves new fields out.
func carry(value model.Value, t model.Type) model.Value {
	switch value := value.(type) {
	case *model.Member:
		if enum, ok := model.Base(t).(*model.Enum); ok {
			for _, member := range enum.Members {
				if member.Name == value.Name {
					return member
				}
			}
		}
	case model.SetValue:
		if set, ok := model.Base(t).(*model.Set); ok {
			return carrySet(value, set.Enum)
		}
	case *model.RecordValue:
		if record, ok := model.Base(t).(*model.Record); ok {
			return carryRecord(value, record)
		}
	case model.Bool, model.None, model.Rat, *model.DiceValue:
		return value
	default:
		panic(unhandled.Case(value))
	}
	return nil
}

func carrySet(value model.SetValue, enum *model.Enum) model.Value {
	set := model.SetValue{Enum: enum}
	for _, was := range value.Members() {
		member, ok := carry(was, enum).(*model.Member)
		if !ok {
			return nil
		}
		set.Bits |= 1 << member.Index
	}
	return set
}

func carryRecord(value *model.RecordValue, t *model.Record) model.Value {
	record := &model.RecordValue{Decl: t.Decl}
	for i, was := range places(domain.Names(t.Decl.Fields), domain.Names(value.Decl.Fields)) {
		field := eval.LeftOut(t.Fields[i])
		if was >= 0 {
			field = carry(value.Fields[was], t.Fields[i])
		}
		if field == nil {
			return nil
		}
		record.Fields = append(record.Fields, field)
	}
	return record
}
