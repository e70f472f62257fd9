package lib

import (
	"fmt"
	"strings"
)

// An InputError reports an input that the rules do not allow. It is the only
// kind of error that this package returns.
type InputError struct {
	Func    string // the rule or table, as the rule files name it; empty when parsing
	Input   string // such as "wound.damage"; for a requirement, all the inputs that it reads
	Value   any    // what was given; a []any where Input names several
	Allowed string // the type of the input, or the requirement, as the rule files write it
	Message Text   // the words of a broken requirement, if it has any
}

// Error names the input, its value and what is allowed.
func (e *InputError) Error() string {
	problem := "want " + e.Allowed
	if e.Message != 0 {
		problem = e.Message.String()
	}
	switch {
	case e.Func == "":
		return fmt.Sprintf("%s is %#v: %s", e.Input, e.Value, problem)
	case e.Input == "":
		return fmt.Sprintf("%s: %s", e.Func, problem)
	}
	inputs := strings.Split(e.Input, ", ")
	values, several := e.Value.([]any)
	if !several || len(values) != len(inputs) {
		inputs, values = []string{e.Input}, []any{e.Value}
	}
	for i, value := range values {
		inputs[i] += fmt.Sprintf(" is %v", value)
	}
	return fmt.Sprintf("%s: %s: %s", e.Func, strings.Join(inputs, ", "), problem)
}

// refusedIn completes the error about a field with the function and the input that holds the record.
func refusedIn(function, input string, err *InputError) *InputError {
	err.Func, err.Input = function, input+"."+err.Input
	return err
}
