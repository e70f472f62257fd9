package gen_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

func (c census) note(what string, occurs bool) { c[what] = c[what] || occurs }

func kindOf[T any](x T) string {
	_, name, _ := strings.Cut(fmt.Sprintf("%T", x), ".")
	return name
}

func isList(t model.Type) bool { return kindOf(t) == "List" }

func isDice(t model.Type) bool { return kindOf(model.Base(t)) == "DiceType" }

func isOrdered(t model.Type) bool {
	enum, ok := model.Base(t).(*model.Enum)
	return ok && enum.Ordered
}

func (c census) add(rules *model.RuleSet, files []gen.File) {
	allRoll := !slices.ContainsFunc(rules.Funcs(), func(f *model.Func) bool { return f.Table != nil && !f.Random })
	for _, file := range files {
		if file.Name == "rules_gen.go" {
			for layout, pattern := range layouts {
				occurs := regexp.MustCompile(pattern).Match(file.Data)
				c.note(layout, occurs)
				c.note(layout+" with dice", occurs && allRoll)
			}
		}
	}
	for _, decl := range rules.Decls {
		c.note("a replaced constant", kindOf(decl) == "Const" && decl.Heading().Replaces.Source != nil)
		if enum, ok := decl.(*model.Enum); ok {
			c.note("an amended enum", enum.Members[len(enum.Members)-1].Span.Source != enum.Span.Source)
		}
	}
	for _, f := range rules.Funcs() {
		c.addFunc(f)
	}
	for _, law := range rules.Laws {
		c["a law"] = true
		c.note("a random law", slices.ContainsFunc(law.Steps, func(s model.Step) bool { return walk.Rolls(walk.Step(s)) }))
	}
	c.note("a dropped law", strings.Contains(rules.Span.Source.Text, "\ndrop law "))
}

func (c census) addFunc(f *model.Func) {
	read := map[*model.Var]bool{}
	walk.Func(f, func(e model.Expr) bool {
		if ref, ok := e.(*model.Ref); ok {
			read[ref.Var] = true
		}
		c.addExpr(e)
		return true
	})
	for _, param := range f.Params {
		c.note("dice as an input", isDice(param.Type) && read[param])
		if number, ok := param.Type.(*model.Number); ok && number.Rolled != nil {
			c.addDice("a type like ", number.Rolled)
		}
	}
	for _, step := range f.Steps {
		c[kindOf(step)] = true
		switch step := step.(type) {
		case *model.Let:
			c.note("a list in a let", isList(step.Var.Type) && read[step.Var])
			c.note("a roll in an unused let", walk.Rolls(step.Value) && !read[step.Var])
		case *model.Require:
			c.note("a type with totals that cannot come up", step.Implied)
		}
	}
	c.note("dice as a result", isDice(f.Result))
	c.note("a rule that gives a list", f.Table == nil && isList(f.Result))
	c.note("a replaced "+wordFor(f), f.Replaces.Source != nil)
	if f.Table != nil {
		c.addTable(f.Table)
	}
}

func wordFor(f *model.Func) string {
	if f.Table != nil {
		return "table"
	}
	return "rule"
}

func (c census) addDice(what string, dice *model.DiceValue) {
	for _, spelling := range spellings {
		c.note(what+spelling, regexp.MustCompile(spelling).MatchString(dice.String()))
	}
}

func (c census) addTable(table *model.Table) {
	c[fmt.Sprintf("the policy %q", table.Policy)] = true
	c.note("a grid", table.GridWidth > 0)
	for _, column := range table.Columns {
		c.note("a roll in a column", walk.Rolls(column.Value))
	}
	for _, row := range table.Rows {
		c.note(fmt.Sprintf("a roll in a row of %q", table.Policy), walk.Rolls(row.Result))
		c.note("a roll in a grid", table.GridWidth > 0 && walk.Rolls(row.Result))
		for i, cell := range row.Cells {
			if cell.Cond != nil {
				c.addCell(table.Columns[i], cell.Cond)
			}
		}
	}
	for _, layer := range table.Layers {
		declared := table.Policy
		if !layer.Amends && layer.Disjoint {
			declared = model.Unique
		}
		c.note(fmt.Sprintf("an amendment of %q", declared), !layer.Amends)
	}
	c.note("an amended grid", table.Layers != nil && table.GridWidth > 0)
	c.note("a table amended twice", len(table.Layers) > 2)
}

func (c census) addCell(column *model.Column, cond *model.Condition) {
	if column.Var == nil {
		c["a when column"] = true
		return
	}
	bound := cond.Choices[0].Bounds[0]
	c.note("a negated cell", cond.Negated)
	c.note("a cell with none", cond.Keys != nil && cond.Keys.None)
	c.note("a cell with has", bound.Has)
	c.note("a cell on an ordered enum", isOrdered(column.Var.Type) && bound.Op == model.Ge)
	c.note("a cell on dice", isDice(column.Var.Type))
}

func (c census) addExpr(e model.Expr) {
	c[kindOf(e)], c[kindOf(e.Type())] = true, true
	switch e := e.(type) {
	case *model.Literal:
		c.note("a private constant", e.Const != nil && e.Const.Private)
		c.note("a list in a constant", isList(e.Of))
		if dice, ok := e.Value.(*model.DiceValue); ok {
			c.addDice("a value like ", dice)
			c.note("dice in a constant", e.Const != nil)
			c.note("dice named by a type", e.Alias != nil)
		}
	case *model.Select:
		c.note("a field of a list", isList(e.Of))
		c.note("dice as a field", isDice(e.Of))
	case *model.Operation:
		c.addOperation(e)
	case *model.If:
		c.note("a list in an if", isList(e.Of))
		c.note("a roll in a branch", walk.Rolls(e.Then) && walk.Rolls(e.Else))
	case *model.Call:
		c.note("a private "+wordFor(e.Func), e.Func.Private)
		c.note("a call of a random function", e.Func.Random)
		c.note("rolls in arguments out of order", e.Order != nil)
	case *model.Compose:
		c.note("rolls in fields out of order", e.Order != nil)
	case *model.With:
		c.note("a roll in a with", slices.ContainsFunc(e.Values, walk.Rolls))
	case *model.Comprehension:
		c.note("a filter", e.Filter != nil)
		c.note("a for through a set", !isList(e.Source.Type()))
		c.note("a roll in a source", walk.Rolls(e.Source))
		c.note("a roll in a filter", walk.Rolls(e.Filter))
		c.note("a roll for each item", walk.Rolls(e.Value))
	case *model.Ref, *model.Convert:
	default:
		panic(unhandled.Case(e))
	}
}

func (c census) addOperation(e *model.Operation) {
	facts := operator.Of(e.Op)
	c["the operator "+string(e.Op)] = true
	c.note("members compared by size", e.Op == model.Lt && isOrdered(e.Args[0].Type()))
	c.note("a roll after "+string(e.Op), facts.Laziness != operator.Strict && walk.Rolls(e.Args[1]))
	if facts.Fault == operator.ZeroDivisor && e.Op != model.Mod {
		c.note("a negative rounding", e.Args[0].Type().(*model.Number).Min < 0)
		c.note("a divisor that is not constant", len(e.Args) == 2)
	}
}
