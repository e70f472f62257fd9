package lib

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// checkGolden calls a rule or table with the inputs on each line of a golden file.
func checkGolden(t *testing.T, path string, resolve any) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	cases, failures := 0, 0
	var usual []json.RawMessage
	for i, line := range strings.Split(string(data), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if inputs, ok := strings.CutPrefix(line, "usual "); ok {
			if err := json.Unmarshal([]byte("["+inputs+"]"), &usual); err != nil {
				t.Fatalf("%s:%d: %v", path, i+1, err)
			}
			continue
		}
		cases++
		if err := checkGoldenLine(line, usual, reflect.ValueOf(resolve)); err != nil {
			t.Errorf("%s:%d: %s\n%v", path, i+1, line, err)
			failures++
			if failures == 10 {
				t.Fatal("too many failures")
			}
		}
	}
	if cases == 0 {
		t.Errorf("%s holds no cases", path)
	}
}

// mustResolve returns the result of a call whose inputs were valid when the rules were checked.
func mustResolve[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// checkGoldenLine checks `ARGUMENTS -> RESULT` or `ARGUMENTS -> refuses INPUT`, whose
// values are JSON. The arguments of a random rule may be followed by `rolling FACES`.
func checkGoldenLine(line string, usual []json.RawMessage, resolve reflect.Value) error {
	inputs, outcome, _ := strings.Cut(line, "-> ")
	inputs, faces, _ := strings.Cut(inputs, "rolling ")
	var written []json.RawMessage
	if err := json.Unmarshal([]byte("["+inputs+"]"), &written); err != nil {
		return err
	}
	var args []reflect.Value
	signature, roller := resolve.Type(), parseFaces(faces)
	if signature.NumIn() > 0 && signature.In(0).Kind() == reflect.Interface {
		args = append(args, reflect.ValueOf(roller))
	}
	if len(written) != signature.NumIn()-len(args) {
		return fmt.Errorf("want %d arguments", signature.NumIn()-len(args))
	}
	for i := range written {
		if i < len(usual) {
			written[i] = withUsualFields(written[i], usual[i])
		}
		arg := reflect.New(signature.In(len(args)))
		if err := json.Unmarshal(written[i], arg.Interface()); err != nil {
			return err
		}
		args = append(args, arg.Elem())
	}
	results := resolve.Call(args)
	got := results[0]
	err, _ := results[1].Interface().(error)

	if input, refuses := strings.CutPrefix(outcome, "refuses"); refuses {
		var refusal *InputError
		if !errors.As(err, &refusal) || refusal.Input != strings.TrimSpace(input) {
			return fmt.Errorf("got %v, %v", got, err)
		}
		return nil
	}
	if err := errors.Join(err, roller.finished()); err != nil {
		return err
	}
	want := reflect.New(got.Type()).Elem()
	if err := json.Unmarshal([]byte(outcome), want.Addr().Interface()); err != nil {
		return err
	}
	if got.Kind() == reflect.Slice && got.Len() == 0 && want.Len() == 0 {
		return nil
	}
	everyField := cmp.Exporter(func(reflect.Type) bool { return true })
	if diff := cmp.Diff(want.Interface(), got.Interface(), everyField); diff != "" {
		return fmt.Errorf("wrong result (-want +got):\n%s", diff)
	}
	return nil
}

// withUsualFields gives a record, and each record inside it, the fields that it leaves out.
func withUsualFields(written, usual json.RawMessage) json.RawMessage {
	var given, fields map[string]json.RawMessage
	areObjects := json.Unmarshal(written, &given) == nil && json.Unmarshal(usual, &fields) == nil
	if !areObjects || given == nil || fields == nil { // null is read as no map
		return written
	}
	for name, field := range given {
		fields[name] = withUsualFields(field, fields[name])
	}
	whole, _ := json.Marshal(fields) // each part was read as JSON
	return whole
}

// explained returns a method of Explanation as a function, which uses one Explanation again and again.
func explained(method any) any {
	var why Explanation
	call := reflect.ValueOf(method)
	var params []reflect.Type
	for i := 1; i < call.Type().NumIn(); i++ {
		params = append(params, call.Type().In(i))
	}
	signature := reflect.FuncOf(params, []reflect.Type{call.Type().Out(0), call.Type().Out(1)}, false)
	return reflect.MakeFunc(signature, func(args []reflect.Value) []reflect.Value {
		why = why[:0]
		return call.Call(append([]reflect.Value{reflect.ValueOf(&why)}, args...))
	}).Interface()
}
