// Package lazy compiles patterns on first use, so that only a command that imports a table pays for the importer's.
package lazy

import (
	"regexp"
	"sync"
)

// A Pattern returns its regular expression.
type Pattern func() *regexp.Regexp

// Regexp is regexp.MustCompile, put off until the pattern is first called.
func Regexp(expression string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
