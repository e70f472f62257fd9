// Package unhandled names a case that a switch does not know. A wrong result
// is worse than none, so such a switch panics where it could fall through.
package unhandled

import (
	"fmt"
	"reflect"
)

// An Error is the value of such a panic: a bug in rulec, never in a rule file.
type Error struct{ what string }

func (e *Error) Error() string { return "unhandled " + e.what }

// Case describes a node, a type or a constant, for `panic(unhandled.Case(x))`.
func Case[T any](x T) *Error {
	switch value := reflect.ValueOf(x); {
	case value.Kind() == reflect.String:
		return &Error{fmt.Sprintf("%T %q", x, value.String())}
	case value.CanInt(), value.CanUint():
		return &Error{fmt.Sprintf("%T %v", x, x)}
	}
	return &Error{fmt.Sprintf("%T", x)}
}
