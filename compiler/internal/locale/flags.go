package locale

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/po"
	"github.com/rulec-lang/rulec/compiler/model"
)

// Poedit validates and saves through gettext, which knows no ICU and drops the
// flags that it does not know. Its check for Perl finds a lost {name}.
const (
	gettextCheck   = "perl-brace-format"
	noGettextCheck = "no-perl-brace-format"
)

// weblateFlags turn on its ICU check in place of gettext's, and let {name} become a plural.
var weblateFlags = []string{"icu-message-format", "icu-flags:-types", "ignore-perl-brace-format"}

var gettextPlaceholder = regexp.MustCompile(`\{([A-Za-z_]\w*)\}`)

// setFlags lets the translator's editor check the placeholders of an entry as it is typed.
func (b *book) setFlags(e *po.Entry, t *model.Text, c *catalog) {
	hasPlaceholders := b.sources[t].Names() != nil
	// An entry with gettext's flag has had Weblate's too. To bring back what Poedit drops would never end.
	flagged := slices.Contains(e.Flags, gettextCheck) || slices.Contains(e.Flags, noGettextCheck)
	checked := hasPlaceholders && b.gettextAgrees(e, t, c.language)
	e.SetFlag(gettextCheck, checked)
	e.SetFlag(noGettextCheck, hasPlaceholders && !checked)
	generator, _ := c.Field("X-Generator")
	if hasPlaceholders && (!flagged || strings.HasPrefix(generator, "Weblate")) {
		for _, flag := range weblateFlags {
			e.SetFlag(flag, true)
		}
	}
}

// gettextAgrees reports whether gettext's check would refuse nothing that is right. It
// takes `one {turn}` for a placeholder, and misses the one in `{turns, plural, …}`.
func (b *book) gettextAgrees(e *po.Entry, t *model.Text, language string) bool {
	if slices.ContainsFunc(t.Params, func(v *model.Var) bool { return operand{input: v}.enum() != nil }) {
		return false // a translator may write {part, form, gen}
	}
	names := b.sources[t].Names()
	seen := gettextPlaceholder.FindAllStringSubmatch(t.Source, -1)
	for _, match := range seen {
		if !slices.Contains(names, match[1]) {
			return false
		}
		if e.Translated() && !e.Fuzzy() && !strings.Contains(e.Translation(), match[0]) {
			if _, causes := b.verify(t, e.Translation(), e.Comments, target{language: language}); !hasError(causes) {
				return false
			}
		}
	}
	return seen != nil
}
