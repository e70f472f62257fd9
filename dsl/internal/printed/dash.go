package printed

import (
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

var (
	// typedDash keeps, in its groups, the first end of a band below zero and the minus of its second.
	typedDash  = lazy.Regexp(`^(-[\d.,]+)-{1,2}(-\d)|-{2,}`)
	twoHyphens = lazy.Regexp(`^([-+]?)(\d+)--(\d+)(?:$|[^\d.,])`)
)

// withPlainDashes makes one hyphen of the two or three that a typewriter has for a dash. `-5--3` keeps its minus.
func withPlainDashes(text string) string {
	if !strings.Contains(text, "--") {
		return text
	}
	return typedDash().ReplaceAllString(text, "$1-$2")
}

// HasDoubtfulSign finds `2--1` and `-2--4`, where the second hyphen may be a minus or half of the dash.
// Only in `4--5` and `-5--3` does one reading rise and keep its sign.
func HasDoubtfulSign(text string) bool {
	if !strings.Contains(text, "--") {
		return false
	}
	match := twoHyphens().FindStringSubmatch(text)
	if match == nil {
		return false
	}
	first, _ := strconv.Atoi(match[2])
	last, _ := strconv.Atoi(match[3])
	return !(match[1] == "" && first < last || match[1] == "-" && first > last)
}

// SignRefusal is for a text that HasDoubtfulSign.
var SignRefusal = &Refusal{
	diag.AmbiguousNumber,
	"has two hyphens, which could be a dash, or a dash and a minus",
	"write the band with `to` between its ends, or keep the column as printed with `--text`",
}
