package check

import (
	"fmt"
	"slices"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/internal/eval"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
	"github.com/rulec-lang/rulec/internal/walk"
)

// Slots are what a call or a record literal gives values for: inputs or fields.
type slots struct {
	owner *model.Head
	kind  model.ObjectKind
	vars  []*model.Var
}

func inputsOf(f *model.Func) slots { return slots{&f.Head, model.ObjectInput, f.Params} }

func fieldsOf(record *model.RecordDecl) slots {
	return slots{&record.Head, model.ObjectField, record.Fields}
}

func (s slots) purpose(i int) string {
	return fmt.Sprintf("the %s `%s` of `%s`", s.kind, s.vars[i].Name, s.owner.Name)
}

// Filled are the values of slots.
type filled struct {
	values  []model.Expr // by slot
	written []int        // the slots, in the order in which their values stand
}

// rollOrder returns the order in which to work the values out, or nil where that of the slots will do.
func (f filled) rollOrder() []int {
	if slices.IsSorted(f.written) {
		return nil
	}
	rolling := slices.DeleteFunc(slices.Clone(f.written), func(i int) bool { return !walk.Rolls(f.values[i]) })
	if slices.IsSorted(rolling) {
		return nil
	}
	return f.written
}

// arguments returns a value for each slot.
func (c *checker) arguments(s slots, args []ast.Arg, span diag.Span) (filled, bool) {
	all, placed := c.given(s, args)
	given := make([]bool, len(s.vars))
	for _, i := range all.written {
		given[i] = true
	}
	var missing []string
	for i, v := range s.vars {
		if given[i] {
			continue
		}
		value := c.drawn(v, span)
		if leftOut := eval.LeftOut(v.Type); value == nil && s.kind == model.ObjectField && leftOut != nil {
			value = newLiteral(leftOut, v.Type, span)
		}
		if value == nil {
			missing = append(missing, v.Name)
		}
		all.values[i], all.written = c.assign(value, v.Type, ""), append(all.written, i)
	}
	if len(missing) > 0 && placed {
		r := c.report(diag.WrongArguments, span, "`%s` also needs a value for %s", s.owner.Name, listNames(missing)).
			hint("add `%s: …`", missing[0]).note(s.owner.Span, "it is declared here")
		if c.open != nil {
			r.hint("add `%s: …`; only dice and cards may be left out", missing[0])
		}
	}
	return all, placed && !slices.Contains(all.values, nil)
}

// given checks the values that are written, and reports whether each has found a slot.
func (c *checker) given(s slots, args []ast.Arg) (f filled, placed bool) {
	f.values, placed = make([]model.Expr, len(s.vars)), true
	given := make([]bool, len(s.vars))
	for position, arg := range args {
		i := c.place(s, args, position)
		if i >= 0 && given[i] {
			c.report(diag.WrongArguments, arg.Name.Span, "the %s `%s` is given twice", s.kind, s.vars[i].Name).
				hint("remove one of them")
			i = -1
		}
		if i < 0 {
			placed = false
			if arg.Name == nil {
				break
			}
			continue
		}
		value := c.expr(arg.Value, s.vars[i].Type)
		c.open.noteArgument(value, s.vars[i])
		f.values[i], given[i] = c.assign(value, s.vars[i].Type, s.purpose(i)), true
		f.written = append(f.written, i)
	}
	return f, placed
}

// place returns the index of the slot that an argument is for, or -1.
func (c *checker) place(s slots, args []ast.Arg, position int) int {
	switch arg := args[position]; {
	case arg.Name != nil:
		return c.slot(s, arg.Name, position)
	case position > 0 && args[position-1].Name != nil:
		c.report(diag.WrongArguments, arg.Value.Where(), "a value without a name follows one with a name").
			hint("put `name: ` before it too, or move it to the front")
	case position >= len(s.vars):
		c.report(diag.WrongArguments, arg.Value.Where(), "`%s` takes %s, but is given %d",
			s.owner.Name, phrase.Count(len(s.vars), string(s.kind)), len(args)).
			hint("remove what is too much").note(s.owner.Span, "it is declared here")
	default:
		return position
	}
	return -1
}

// slot returns the index of the slot of that name, which is often the likely one, or -1.
func (c *checker) slot(s slots, name *ast.Ident, likely int) int {
	index := likely
	if likely >= len(s.vars) || s.vars[likely].Name != name.Name {
		index = slices.IndexFunc(s.vars, func(v *model.Var) bool { return v.Name == name.Name })
	}
	if index >= 0 {
		c.use(name.Span, c.objects[&s.vars[index].Head])
		return index
	}
	names, hint := domain.Names(s.vars), "remove it"
	if len(names) > 0 {
		hint = fmt.Sprintf("its %ss are %s", s.kind, listNames(names))
	}
	candidates := func() []*model.Object { return c.objects[s.owner].Inner.Objects[:len(s.vars)] }
	c.unknown(name, fmt.Sprintf("%s of `%s`", s.kind, s.owner.Name), candidates, hint)
	return -1
}

// field returns the index of a record's field, or -1.
func (c *checker) field(record *model.RecordDecl, name *ast.Ident) int {
	return c.slot(fieldsOf(record), name, 0)
}
