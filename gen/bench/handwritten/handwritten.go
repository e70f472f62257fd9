// Package handwritten resolves the benchmarks' rules in Go written without
// rulec, with the same checks of the inputs. Each rule comes twice: the Plain
// one as most would write it, and the Best one tuned for random inputs.
package handwritten

import "fmt"

// An InputError reports an input that the rules do not allow.
type InputError struct {
	Input string
	Value any
}

func (e *InputError) Error() string { return fmt.Sprintf("%s is %v", e.Input, e.Value) }

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
