package gen_test

import (
	"fmt"
	"regexp"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen"
)

// A census notes which constructs and layouts the random rule sets had.
type census map[string]bool

var constructs = []string{
	"*model.Literal", "*model.Ref", "*model.Select", "*model.Convert", "*model.If", "*model.Call", "*model.Compose",
	"not", "and", "or", "==", "!=", "<", "<=", ">", ">=", "in", "is none", "??",
	"negate", "+", "-", "*", "/", "min", "max", "abs", "clamp", "floor", "ceil", "round",
	"union", "difference", "intersect", "count", "sum", "a negative rounding", "a divisor that is not constant",
	"model.BoolType", "model.TextType", "*model.Number", "*model.Enum", "*model.Set", "*model.Record", "*model.Optional", "*model.List",
	"*model.Let", "*model.Require", "a field of a list", "a grid", "a when column", "a negated cell", "a cell with none",
	"table ", "table first", "table min", "table max", "table sum", "table all",
}

// layouts gives what each way of finding a row leaves in the resolvers.
var layouts = map[string]string{
	"an array":                        `return f\d+Results\[`,
	"an array of several columns":     `Results\[.*\]\[`,
	"an array of sums":                `Sums\[`,
	"a packed array":                  `packedGridResults\[`,
	"packed records":                  `unpack\d+\(packedBandsResultsOutcome|packedBandsResultsOutcome\w*\[`,
	"bands by comparison":             `oneIf\(.* >= .*\) ?\+ ?oneIf`,
	"bands by index":                  `Bands[\[,]`,
	"a search":                        `findBand\(`,
	"a packed search":                 `findBand32\(`,
	"a wide packed search":            `findBand64\(`,
	"row masks":                       `rows := f\d+By`,
	"conditions in row masks":         `rowsUnless\(`,
	"conditions tested in their turn": `\bcontinue\b`,
	"masks of many words":             `words := unpack64`,
	"a summary of many words":         `for page := `,
	"conditions as columns":           `ByCondition`,
	"coarse masks":                    `inRuns\(`,
	"results chosen without a branch": `results\d* := \[\.\.\.\]`,
	"results in a switch":             `switch .*Cases`,
	"a switch in parts":               `= func\(\) int`,
	"tests in parts":                  `= func\(\) bool`,
	"results chosen field by field":   `amount := \[\.\.\.\]`,
	"tests of members as a column":    `byWhenByS\[`,
	"plain tests":                     `// \|.*\n\tif `,
	"a division that needs 64 bits":   `toFloat\(`,
}

func (c census) missing() []string {
	var missing []string
	for _, construct := range constructs {
		if !c[construct] {
			missing = append(missing, construct)
		}
	}
	for layout := range layouts {
		if !c[layout] {
			missing = append(missing, layout)
		}
	}
	return missing
}

func (c census) note(what string, occurs bool) { c[what] = c[what] || occurs }

func (c census) add(rules *model.RuleSet, files []gen.File) {
	for _, file := range files {
		if file.Name == "rules_gen.go" {
			for layout, pattern := range layouts {
				c.note(layout, regexp.MustCompile(pattern).Match(file.Data))
			}
		}
	}
	for _, f := range rules.Funcs() {
		for _, step := range f.Steps {
			c[fmt.Sprintf("%T", step)] = true
			if let, ok := step.(*model.Let); ok {
				c.addExpr(let.Value)
			}
		}
		if f.Table == nil {
			c.addExpr(f.Return)
		} else {
			c.addTable(f.Table)
		}
	}
}

func (c census) addTable(table *model.Table) {
	c["table "+string(table.Policy)] = true
	c.note("a grid", table.GridWidth > 0)
	for _, row := range table.Rows {
		c.addExpr(row.Result)
		for i, cell := range row.Cells {
			if cell.Cond != nil {
				c.addExpr(cell.Cond.Test)
				c.note("a when column", table.Columns[i].Var == nil)
				c.note("a negated cell", cell.Cond.Negated)
				c.note("a cell with none", cell.Cond.Keys != nil && cell.Cond.Keys.None)
			}
		}
	}
}

func (c census) addExpr(e model.Expr) {
	c[fmt.Sprintf("%T", e)], c[fmt.Sprintf("%T", e.Type())] = true, true
	switch e := e.(type) {
	case *model.Select:
		_, isList := e.Type().(*model.List)
		c.note("a field of a list", isList)
	case *model.Operation:
		c[string(e.Op)] = true
		if e.Op == model.Floor || e.Op == model.Ceil || e.Op == model.Round {
			c.note("a negative rounding", e.Args[0].Type().(*model.Number).Min < 0)
			c.note("a divisor that is not constant", len(e.Args) == 2)
		}
	}
	for _, operand := range model.Operands(e) {
		c.addExpr(operand)
	}
}
