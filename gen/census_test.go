package gen_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/internal/operator"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A census notes which constructs and layouts the random rule sets had.
type census map[string]bool

// shapes are wanted besides every node, type, step, policy and operator of the model.
var shapes = []string{
	"a negative rounding", "a divisor that is not constant",
	"a field of a list", "a grid", "a when column", "a negated cell", "a cell with none",
}

// constructs asks the model itself, so that what it gains is missed until a rule set has it.
func constructs(t *testing.T) []string {
	wanted := slices.Clone(shapes)
	for _, facts := range operator.All() {
		wanted = append(wanted, "the operator "+string(facts.Op))
	}
	paths, _ := filepath.Glob("../compiler/model/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			wanted = append(wanted, declaredConstructs(node)...)
			return true
		})
	}
	return wanted
}

// declaredConstructs knows an expression by its Node, a type or step by its marker method, and a policy by its type.
func declaredConstructs(node ast.Node) (names []string) {
	if method, ok := node.(*ast.FuncDecl); ok && method.Recv != nil {
		if method.Name.Name == "typ" || method.Name.Name == "step" {
			names = append(names, strings.TrimPrefix(types.ExprString(method.Recv.List[0].Type), "*"))
		}
	}
	if spec, ok := node.(*ast.TypeSpec); ok && strings.HasPrefix(types.ExprString(spec.Type), "struct{Node") {
		names = append(names, spec.Name.Name)
	}
	if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil && types.ExprString(spec.Type) == "Policy" {
		names = append(names, "the policy "+types.ExprString(spec.Values[0]))
	}
	return names
}

func TestCensusKnowsTheModel(t *testing.T) {
	missing := census{}.missing(t)
	for _, construct := range []string{"Compose", "BoolType", "List", "Let", `the policy "all"`, "the operator clamp"} {
		if !slices.Contains(missing, construct) {
			t.Errorf("an empty census does not miss %s", construct)
		}
	}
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
	"a list that is visited":          `visit func\(`,
	"lists compared in passes":        `nextPass\(`,
	"plain tests":                     `// \|.*\n\tif `,
	"a division that needs 64 bits":   `toFloat\(`,
}

func (c census) missing(t *testing.T) []string {
	var missing []string
	for _, construct := range constructs(t) {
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
			c[kindOf(step)] = true
		}
		walk.Func(f, c.addExpr)
		if f.Table != nil {
			c.addTable(f.Table)
		}
	}
}

func kindOf[T any](x T) string {
	_, name, _ := strings.Cut(fmt.Sprintf("%T", x), ".")
	return name
}

func (c census) addTable(table *model.Table) {
	c[fmt.Sprintf("the policy %q", table.Policy)] = true
	c.note("a grid", table.GridWidth > 0)
	for _, row := range table.Rows {
		for i, cell := range row.Cells {
			if cell.Cond != nil {
				c.note("a when column", table.Columns[i].Var == nil)
				c.note("a negated cell", cell.Cond.Negated)
				c.note("a cell with none", cell.Cond.Keys != nil && cell.Cond.Keys.None)
			}
		}
	}
}

func (c census) addExpr(e model.Expr) bool {
	c[kindOf(e)], c[kindOf(e.Type())] = true, true
	c.note("a field of a list", kindOf(e) == "Select" && kindOf(e.Type()) == "List")
	if e, ok := e.(*model.Operation); ok {
		c["the operator "+string(e.Op)] = true
		if operator.Of(e.Op).Fault == operator.ZeroDivisor {
			c.note("a negative rounding", e.Args[0].Type().(*model.Number).Min < 0)
			c.note("a divisor that is not constant", len(e.Args) == 2)
		}
	}
	return true
}
