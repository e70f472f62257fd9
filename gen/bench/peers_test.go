package bench

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/vm"
	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/ext"
	"github.com/google/cel-go/interpreter"
	"github.com/hyperjumptech/grule-rule-engine/ast"
	"github.com/hyperjumptech/grule-rule-engine/builder"
	"github.com/hyperjumptech/grule-rule-engine/engine"
	"github.com/hyperjumptech/grule-rule-engine/pkg"
)

// The engines get every advantage. Their programs are compiled, and their
// inputs converted, before the clock starts; members are numbers, so that a
// constant list can serve as a table; and they check no input.

// A formula is a program in what expr and CEL have in common. Its inputs are
// the fields of a struct, and its result is a number or a list of whole ones.
type formula struct {
	lets   [][2]string
	result string
}

// peers enters both expression engines, and Grule. The first two pass a list through decode, unless that is nil.
func peers[In any](inputs []In, f formula, rules []gruleRule, decode func(out []float64, n int) []float64) []contestant {
	if decode == nil {
		decode = func(out []float64, n int) []float64 { return append(out, float64(n)) }
	}
	return []contestant{enterExpr(inputs, f, decode), enterCEL(inputs, f, decode), enterGrule(inputs, rules)}
}

func enterExpr[In any](inputs []In, f formula, decode func([]float64, int) []float64) contestant {
	source := ""
	for _, let := range f.lets {
		source += fmt.Sprintf("let %s = %s; ", let[0], let[1])
	}
	program := must(expr.Compile(source+f.result, expr.Env(inputs[0]), expr.MaxNodes(0)))
	var machine vm.VM
	return enter("expr", mapped(inputs, func(in In) any { return in }), func(inputs []any, out []float64) []float64 {
		for _, in := range inputs {
			switch result := must(machine.Run(program, in)).(type) {
			case int:
				out = append(out, float64(result))
			case float64:
				out = append(out, result)
			case []any:
				for _, n := range result {
					out = decode(out, n.(int))
				}
			default:
				panic(result)
			}
		}
		return out
	}, single)
}

// celInput answers for its variables with values that are already CEL's.
type celInput struct {
	names  []string
	values []ref.Val
}

func (in *celInput) Parent() interpreter.Activation { return nil }

func (in *celInput) ResolveName(name string) (any, bool) {
	for i, known := range in.names {
		if known == name {
			return in.values[i], true
		}
	}
	return nil, false
}

func enterCEL[In any](inputs []In, f formula, decode func([]float64, int) []float64) contestant {
	source := f.result
	for i := len(f.lets) - 1; i >= 0; i-- {
		source = fmt.Sprintf("cel.bind(%s, %s, %s)", f.lets[i][0], f.lets[i][1], source)
	}
	source = strings.NewReplacer("bitand(", "math.bitAnd(", "bitor(", "math.bitOr(").Replace(source)

	options := []cel.EnvOption{ext.Bindings(), ext.Math(), cel.ParserExpressionSizeLimit(-1)}
	var names []string
	for _, field := range reflect.VisibleFields(reflect.TypeFor[In]()) {
		celType := map[reflect.Kind]*cel.Type{reflect.Int: cel.IntType, reflect.Float64: cel.DoubleType, reflect.Bool: cel.BoolType}[field.Type.Kind()]
		names, options = append(names, field.Name), append(options, cel.Variable(field.Name, celType))
	}
	env := must(cel.NewEnv(options...))
	checked, issues := env.Compile(source)
	program := must(env.Program(must(checked, issues.Err()), cel.EvalOptions(cel.OptOptimize)))

	activations := mapped(inputs, func(in In) *celInput {
		activation := &celInput{names: names}
		for i := range names {
			activation.values = append(activation.values, types.DefaultTypeAdapter.NativeToValue(reflect.ValueOf(in).Field(i).Interface()))
		}
		return activation
	})
	return enter("cel", activations, func(inputs []*celInput, out []float64) []float64 {
		for _, in := range inputs {
			result, _, err := program.Eval(in)
			switch result := must(result, err).(type) {
			case types.Int:
				out = append(out, float64(result))
			case types.Double:
				out = append(out, float64(result))
			default:
				list := result.(traits.Lister)
				for i := range list.Size().(types.Int) {
					out = decode(out, int(list.Get(i).(types.Int)))
				}
			}
		}
		return out
	}, single)
}

// A gruleRule fires at most once; of those that match, the earliest does first.
type gruleRule struct{ when, then string }

// gives is a rule that ends the run with a number.
func gives(when string, result float64) gruleRule {
	return gruleRule{when, fmt.Sprintf("Out.Add(%.1f); Complete();", result)}
}

// GruleFacts is what rules write to.
type GruleFacts struct {
	results                            []float64
	Open, Damage, Life, Critical, Dead int64
}

func (f *GruleFacts) Add(n float64) { f.results = append(f.results, n) }

// AddRow takes the row because Grule makes a call only once, however many rules write it alike.
func (f *GruleFacts) AddRow(_, n int64) { f.Add(float64(n)) }

func (f *GruleFacts) AddAll(numbers ...int64) {
	for _, n := range numbers {
		f.Add(float64(n))
	}
}

func enterGrule[In any](inputs []In, rules []gruleRule) contestant {
	var source strings.Builder
	for i, rule := range rules {
		fmt.Fprintf(&source, "rule R%d salience %d { when %s then Retract(\"R%[1]d\"); %[4]s }\n", i, len(rules)-i, rule.when, rule.then)
	}
	library := ast.NewKnowledgeLibrary()
	must(0, builder.NewRuleBuilder(library).BuildRuleFromResource("rules", "1", pkg.NewBytesResource([]byte(source.String()))))
	knowledge, runner := must(library.NewKnowledgeBaseInstance("rules", "1")), engine.NewGruleEngine()
	return enter("grule", inputs, func(inputs []In, out []float64) []float64 {
		for i := range inputs {
			facts, context := &GruleFacts{results: out}, ast.NewDataContext()
			must(0, context.Add("In", &inputs[i]))
			must(0, context.Add("Out", facts))
			must(0, runner.Execute(context, knowledge))
			out = facts.results
		}
		return out
	}, single)
}

// searchTree writes a binary search for the first of the ascending ends that is at least the input.
func searchTree(input string, ends []float64, results []int) string {
	if len(ends) == 1 {
		return fmt.Sprint(results[0])
	}
	half := len(ends) / 2
	return fmt.Sprintf("(%s <= %.1f ? %s : %s)", input, ends[half-1],
		searchTree(input, ends[:half], results[:half]), searchTree(input, ends[half:], results[half:]))
}
