// Package golden writes the files that a generated package is tested against:
// inputs, and what the reference evaluator makes of them.
package golden

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/golang"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

var (
	notPortable = regexp.MustCompile(`[^a-z0-9_]+`)
	device      = regexp.MustCompile(`^(con|prn|aux|nul|com[0-9]|lpt[0-9])$`)
)

// Path returns where the cases of a rule or table are kept. A name that some
// file system or a module's zip would refuse, change or confuse with another
// is simplified and given a hash.
func Path(f *model.Func) string {
	const maxLength = 64
	name := notPortable.ReplaceAllString(strings.ToLower(f.Name), "_")
	name = name[:min(len(name), maxLength)]
	if name != f.Name || device.MatchString(name) {
		hash := sha256.Sum256([]byte(f.Name))
		name = fmt.Sprintf("%s-%x", name, hash[:6])
	}
	return "testdata/" + name + ".golden"
}

// File returns the golden file of a rule or table.
func File(f *model.Func, marker string) ([]byte, error) {
	names := make([]string, len(f.Params))
	for i, p := range f.Params {
		names[i] = p.Name
	}
	out := fmt.Appendf(nil, "# %s\n# %s(%s)\n", marker, f.Name, strings.Join(names, ", "))
	out, err := AppendCases(out, f, compiler.Samples(f))
	return appendRefusals(out, f), err
}

// AppendCases appends a line for each list of arguments, which must lie within their types.
func AppendCases(out []byte, f *model.Func, cases [][]model.Value) ([]byte, error) {
	evaluator := compiler.NewEvaluator()
	for _, args := range cases {
		out = append(appendValues(out, args), " -> "...)
		result, err := evaluator.Call(f, args)
		var refusal *compiler.InputError
		switch {
		case err == nil:
			out = appendValue(out, result)
		case errors.As(err, &refusal) && refusal.Require != nil:
			out = append(out, strings.TrimSpace("refuses "+golang.RequiredInputs(f, refusal.Require))...)
		default:
			return nil, fmt.Errorf("%s%v: %w", f.Name, args, err)
		}
		out = append(out, '\n')
	}
	return out, nil
}

func appendValues(out []byte, values []model.Value) []byte {
	for i, v := range values {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = appendValue(out, v)
	}
	return out
}

// appendValue writes the JSON of the generated types. Unlike model.JSON it has
// keys for texts, and the nearest float64 for fractions.
func appendValue(out []byte, v model.Value) []byte {
	switch v := v.(type) {
	case model.Rat:
		if v.Den() == 1 {
			return strconv.AppendInt(out, v.Num(), 10)
		}
		nearest, _ := v.Big().Float64()
		return strconv.AppendFloat(out, nearest, 'f', -1, 64)
	case *model.Text:
		key, _ := json.Marshal(v.Key) // a string always has a JSON form
		return append(out, key...)
	case *model.Member:
		return append(append(append(out, '"'), v.Name...), '"')
	case model.SetValue:
		return appendValue(out, v.Members())
	case model.ListValue:
		return append(appendValues(append(out, '['), v), ']')
	case *model.RecordValue:
		out = append(out, '{')
		for i, field := range v.Fields {
			if i > 0 {
				out = append(out, ", "...)
			}
			out = appendValue(append(out, `"`+golang.JSONKey(v.Decl.Fields[i])+`": `...), field)
		}
		return append(out, '}')
	case model.Bool, model.None:
		return append(out, model.JSON(v, "")...)
	default:
		panic(unhandled.Case(v))
	}
}
