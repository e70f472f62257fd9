package model

import (
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// In returns r as String does, with the decimal mark of the language that has the given tag.
func (r Rat) In(tag string) string {
	written := r.String()
	if !strings.Contains(written, ".") {
		return written
	}
	return strings.Replace(written, ".", decimalMark(tag), 1)
}

var decimalMarks sync.Map // by language tag

func decimalMark(tag string) string {
	if mark, ok := decimalMarks.Load(tag); ok {
		return mark.(string)
	}
	// Figures are always written in Latin digits, so ask for the mark that goes with those.
	mark := "."
	if latin, err := language.Make(tag).SetTypeForKey("nu", "latn"); err == nil {
		if strings.Contains(message.NewPrinter(latin).Sprint(number.Decimal(1.5)), ",") {
			mark = ","
		}
	}
	decimalMarks.Store(tag, mark)
	return mark
}
