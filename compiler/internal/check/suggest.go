package check

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// maxSuggestions keeps a file full of unknown names from comparing each with every declared one.
const maxSuggestions = 100

// unknown reports a name that means nothing here, with the likeliest candidate or else the advice.
func (c *checker) unknown(span diag.Span, kind, name string, candidates func() []string, advice string) {
	if c.unreadFile || c.unreadWords[name] {
		return
	}
	if len(c.diags) < maxSuggestions {
		if guess := phrase.Closest(name, candidates()...); guess != "" {
			advice = "did you mean `" + guess + "`?"
		} else if longer := withPart(name, candidates()); len(longer) > 0 && len(longer) <= 3 {
			advice = "did you mean `" + strings.Join(longer, "` or `") + "`?"
		}
	}
	c.report(diag.UnknownName, span, "there is no %s called `%s`", kind, name).hint("%s", advice)
}

// withPart returns the candidates that have name between their underscores, as `far_arm` has `arm`.
func withPart(name string, candidates []string) []string {
	return slices.DeleteFunc(candidates, func(candidate string) bool {
		return candidate == name || !strings.Contains("_"+candidate+"_", "_"+name+"_")
	})
}
