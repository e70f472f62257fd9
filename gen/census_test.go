package gen_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/operator"
)

// A census notes which constructs and layouts the random rule sets had.
type census map[string]bool

// shapes are wanted besides every node, type, step, policy and operator of the model.
var shapes = []string{
	"a negative rounding", "a divisor that is not constant",
	"a field of a list", "a grid", "a when column", "a negated cell", "a cell with none",
	"a cell with has", "a cell on an ordered enum", "a cell on dice", "members compared by size",
	"a list in a let", "a list in an if", "a list in a constant", "a rule that gives a list", "a filter",
	"a for through a set", "a private rule", "a private table", "a private constant", "a law", "a random law",

	"dice as an input", "dice as a field", "dice as a result", "dice in a constant", "dice named by a type",
	"a type with totals that cannot come up",

	"a roll in an unused let", "a roll in a column", "a roll in a branch", "a roll in a grid", "a roll in a filter",
	"a roll for each item", "a roll in a source", "a roll in a with", "a call of a random function",
	"a roll after and", "a roll after or", "a roll after ??",
	"rolls in arguments out of order", "rolls in fields out of order",

	"a replaced constant", "a replaced rule", "a replaced table", "an amended enum", "an amended grid",
	"a table amended twice", "a dropped law",
}

var (
	policies = []model.Policy{model.Unique, model.First, model.Least, model.Greatest, model.Summed, model.All}
	// spellings tell the kinds of dice apart, as DiceValue.String writes them.
	spellings = []string{`d\d+$`, `d\d+\+\d+d`, `d\d+-\d+d`, `d\d+\+\d+$`, `kh`, `kl`, `dF`, `^d66`, `!`}
)

// constructs asks the model itself, so that what it gains is missed until a rule set has it.
func constructs(t *testing.T) []string {
	wanted := slices.Clone(shapes)
	for _, policy := range policies {
		wanted = append(wanted, fmt.Sprintf("a roll in a row of %q", policy), fmt.Sprintf("an amendment of %q", policy))
	}
	for _, spelling := range spellings {
		wanted = append(wanted, "a value like "+spelling, "a type like "+spelling)
	}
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
	"masks of many words":             `WordsBy\w+\[`,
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
	"a split list":                    `\tcase Suit.*\n\t\t// \|.*\n\t\t(if |count|room)`,
	"a split sum":                     `\tcase Suit.*\n\t\t// \|.*\n\t\ttotal \+= pick\(`,
	"a list in rounded room":          `putIf\(`,
	"a short list":                    `\n\t// \|.*\n\tcount\d* := count\d* \+ oneIf\(`,
	"a ladder":                        `\n\t// \|.*\n\tsecond\d* := `,
	"a ladder in its caller":          `\tcappedFirst\d* := `,
	"a let that one case reads":       `\tcase ZoneEye:\n\t\tdeep := `,
	"a record built in place":         `\(out \*`,
	"a front":                         `\terr\d* = try\w+\(&result`,
	"a value or none":                 `someIf\(`,
	"a call that could be skipped":    `(both|either|pick)\(.*, eval\w+\(`,
	"plain tests":                     `// \|.*\n\tif `,
	"a division that needs 64 bits":   `toFloat\(`,
}

// rollingLayouts are wanted in a rule set in which every table rolls.
var rollingLayouts = []string{
	"bands by index", "a packed search", "a wide packed search", "row masks", "masks of many words",
	"a summary of many words", "conditions tested in their turn", "results in a switch",
	"a split list", "a split sum",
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
	for _, layout := range rollingLayouts {
		if !c[layout+" with dice"] {
			missing = append(missing, layout+" with dice")
		}
	}
	return missing
}
