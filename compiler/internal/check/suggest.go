package check

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

// maxSuggestions keeps a file full of unknown names from comparing each with every declared one.
const maxSuggestions = 100

// unknown reports a name that means nothing here, with the likeliest candidates or else the hint.
func (c *checker) unknown(name *ast.Ident, kind string, candidates func() []*model.Object, hint string) {
	if c.info != nil && len(c.info.Unknowns) < maxSuggestions {
		c.info.Unknowns[name.Span] = model.Unknown{Candidates: candidates()}
	}
	if c.unreadFile || c.unreadWords[name.Name] {
		return
	}
	r := c.report(diag.UnknownName, name.Span, "there is no %s called `%s`", kind, name.Name).hint("%s", hint)
	if len(c.diags) > maxSuggestions {
		return
	}
	if guesses := likeliest(name.Name, objectNames(candidates())); guesses != nil {
		r.hint("did you mean `%s`?", strings.Join(guesses, "` or `")).rewrite(guesses...)
	}
}

// likeliest returns the closest candidate, or else the few that have name between their underscores,
// as `far_arm` has `arm`.
func likeliest(name string, candidates []string) []string {
	if guess := phrase.Closest(name, candidates...); guess != "" {
		return []string{guess}
	}
	longer := slices.DeleteFunc(slices.Clone(candidates), func(candidate string) bool {
		return candidate == name || !strings.Contains("_"+candidate+"_", "_"+name+"_")
	})
	if len(longer) == 0 || len(longer) > 3 {
		return nil
	}
	return longer
}

const longestList = 12

func listNames(names []string) string {
	if len(names) > longestList {
		return "`" + strings.Join(names[:longestList], "`, `") + "` and more"
	}
	return "`" + strings.Join(names, "`, `") + "`"
}
