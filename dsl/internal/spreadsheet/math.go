package spreadsheet

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

var (
	wholeFormula = lazy.Regexp(`^\$([^$]+)\$$`)
	texFraction  = lazy.Regexp(`\\[dt]?frac\{(\d+)\}\{(\d+)\}`)
	texSigns     = strings.NewReplacer(`\leq`, "≤", `\geq`, "≥", `\le`, "≤", `\ge`, "≥", `\lt`, "<", `\gt`, ">",
		`\times`, "×", `\pm`, "±", `\infty`, "∞", `\%`, "%")
)

// plainFormula returns what a cell such as `$\leq 3$` shows, if it has only figures and signs.
func plainFormula(markup string) (shown string, ok bool) {
	if !strings.HasPrefix(markup, "$") {
		return "", false
	}
	match := wholeFormula().FindStringSubmatch(markup)
	if match == nil {
		return "", false
	}
	shown = texSigns.Replace(texFraction().ReplaceAllString(match[1], " $1/$2"))
	return shown, !strings.ContainsAny(shown, `\{}^_`) && !strings.Contains(match[1], `\left`)
}

// withPlainIndent writes a space for the formula by which some pages set a cell in.
func withPlainIndent(shown string) string {
	if rest, ok := strings.CutPrefix(shown, `$\quad$`); ok {
		return "\u2003" + rest
	}
	return shown
}
