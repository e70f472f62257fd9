package model

import (
	"strings"

	"github.com/rulec-lang/rulec/internal/cldr"
)

// In returns r as String does, with the decimal mark of the language that has the given tag.
func (r Rat) In(tag string) string {
	written := r.String()
	if !strings.Contains(written, ".") {
		return written
	}
	return strings.Replace(written, ".", cldr.DecimalMark(tag), 1)
}
