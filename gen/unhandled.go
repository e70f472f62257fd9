package gen

import (
	"fmt"

	"github.com/rulec-lang/rulec/internal/unhandled"
)

// failOnUnhandled is deferred. It makes an error of a node or operator that a back end does not know.
func failOnUnhandled(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *unhandled.Error:
		*err = fmt.Errorf("internal error in rulec: %w", cause)
	default:
		panic(cause)
	}
}
