package bench

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/gen"
	"github.com/rulec-lang/rulec/gen/bench/handwritten"
	"github.com/rulec-lang/rulec/gen/bench/synthetic"
	"github.com/rulec-lang/rulec/gen/bench/tables"
)

var update = flag.Bool("update", false, "write synthetic/ anew")

func TestSyntheticIsCurrent(t *testing.T) {
	source := compiler.File{Name: "synthetic.rules", Data: []byte(tables.Wide(handwritten.WideRows).RuleFile())}
	shapes := compiler.File{Name: "shapes.rules", Data: must(os.ReadFile("shapes.rules"))}
	rules, found := compiler.Check([]compiler.File{source, shapes}, nil)
	if len(found) > 0 {
		t.Fatal(found[0].Message)
	}
	for _, file := range must(gen.Go(rules, gen.GoOptions{NoTests: true})) {
		path := filepath.Join("synthetic", file.Name)
		if *update {
			must(0, os.WriteFile(path, file.Data, 0o666))
		}
		if !bytes.Equal(must(os.ReadFile(path)), file.Data) {
			t.Errorf("%s is out of date: run `go generate ./...` in gen/bench", path)
		}
	}
}

func factName(column int) string {
	name := tables.Columns[column].Name
	return strings.ToUpper(name[:1]) + name[1:]
}

// decisionTree hands the expression engines the tree that the table was cut by.
func decisionTree(t *tables.Tree) string {
	if t.Below == nil {
		return fmt.Sprint(t.Result)
	}
	return fmt.Sprintf("(%s <= %d ? %s : %s)", factName(t.Column), t.Bound, decisionTree(t.Below), decisionTree(t.Above))
}

func rowRule(row tables.Row) gruleRule {
	var tests []string
	for i, cell := range row.Cells {
		if cell.Low > tables.Columns[i].Low {
			tests = append(tests, fmt.Sprintf("In.%s >= %d", factName(i), cell.Low))
		}
		if cell.High < tables.Columns[i].High {
			tests = append(tests, fmt.Sprintf("In.%s <= %d", factName(i), cell.High))
		}
	}
	return gives(strings.Join(tests, " && "), float64(row.Result))
}

func wideTable() []contestant {
	inputs := randomInputs(func(source *rand.Rand) (in handwritten.WideInput) {
		for i, c := range tables.Columns {
			in[i] = c.Low + source.IntN(c.High-c.Low+1)
		}
		return in
	})
	type facts struct{ Unit, Terrain, Weather, Night, Level, Morale, Distance int }
	asFacts := func(in handwritten.WideInput) facts { return facts{in[0], in[1], in[2], in[3], in[4], in[5], in[6]} }
	tree := tables.Wide(handwritten.WideRows)

	return append([]contestant{
		enter("generated", inputs, func(inputs []handwritten.WideInput, out []int) []int {
			var err error
			out = out[:len(inputs)]
			for i := range inputs {
				in := &inputs[i]
				if out[i], err = synthetic.Modifier(synthetic.Unit(in[0]), synthetic.Terrain(in[1]), synthetic.Weather(in[2]), in[3] != 0, in[4], in[5], in[6]); err != nil {
					panic(err)
				}
			}
			return out
		}, single),
		enter("best", inputs, func(inputs []handwritten.WideInput, out []int) []int {
			var err error
			out = out[:len(inputs)]
			for i := range inputs {
				in := &inputs[i]
				if out[i], err = handwritten.BestWide(uint8(in[0]), uint8(in[1]), uint8(in[2]), in[3] != 0, in[4], in[5], in[6]); err != nil {
					panic(err)
				}
			}
			return out
		}, single),
		enter("plain", inputs, func(inputs []handwritten.WideInput, out []int) []int {
			var err error
			out = out[:len(inputs)]
			for i := range inputs {
				if out[i], err = handwritten.PlainWide(inputs[i]); err != nil {
					panic(err)
				}
			}
			return out
		}, single),
	}, peers(mapped(inputs, asFacts), formula{result: decisionTree(tree)}, mapped(tree.Rows(), rowRule), nil)...)
}
