package locale

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/internal/figure"
	"github.com/rulec-lang/rulec/compiler/internal/message"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// maxGrowth is how many bytes a translation may have beyond four times its source.
const maxGrowth = 64 << 10

// A target is the language of a translation.
type target struct {
	language string
	die      string // its letter for dice, where that is known
}

func hasError(causes []*cause.Cause) bool {
	return slices.ContainsFunc(causes, func(c *cause.Cause) bool { return !c.IsAdvice() })
}

// verify holds one translation against its source, and returns it parsed with
// all that is wrong with it. It needs no file: comments are the translator's.
func (b *book) verify(
	t *model.Text, translation string, comments []string, in target,
) (message.Message, []*cause.Cause) {
	if len(translation) > 4*len(t.Source)+maxGrowth {
		return nil, []*cause.Cause{cause.New(cause.TooLong)}
	}
	if damage := checkLetters(translation); damage != nil {
		return nil, []*cause.Cause{damage}
	}
	m, broken := message.Parse(translation)
	if broken != nil {
		return nil, []*cause.Cause{broken}
	}
	waiver := waiverOf(comments, t.Language, in.language)
	if wrong := b.comparePlaceholders(t, m, translation, in.language, waiver); wrong != nil {
		return nil, []*cause.Cause{wrong}
	}
	choices := b.checkChoices(t, m, in.language)
	if choices != nil && choices.Code() != diag.PluralForms { // it would choose the wrong words to compare
		return nil, []*cause.Cause{choices}
	}
	differences := b.compareFigures(t, m, in.language)
	differences = slices.DeleteFunc(differences, func(d figure.Difference) bool {
		return waiver.excuses(d) || t.Unnamed && !addsModifier(t.Source, d) || b.isPhrase(t) && !d.IsCertain()
	})
	causes := []*cause.Cause{choices, driftCause(differences)}
	if lost := b.compareSelects(t, m); lost != nil && !waiver.covers(lost.Code()) {
		causes = append(causes, lost.In(in.language))
	}
	if b.advises {
		causes = append(causes, b.adviseOn(t, translation, in)...)
	}
	return m, slices.DeleteFunc(causes, func(c *cause.Cause) bool {
		return c == nil || c.IsAdvice() && waiver.covers(c.Code())
	})
}

// addsModifier reports whether a translation has a figure that a bare name cannot account for.
// `first_turn` may become "1. Zug" and `d6_roll` "W6", but `head` not "Kopf (-4)".
func addsModifier(name string, d figure.Difference) bool {
	digits := strings.TrimLeft(d.Translation, "+-")
	return d.IsCertain() && digits != d.Translation && !strings.Contains(name, strings.Split(digits, " ")[0])
}

// driftCause tells of the certain differences, or else of the likely ones.
func driftCause(differences []figure.Difference) *cause.Cause {
	certain := slices.ContainsFunc(differences, figure.Difference.IsCertain)
	differences = slices.DeleteFunc(differences, func(d figure.Difference) bool { return d.IsCertain() != certain })
	if len(differences) == 0 {
		return nil
	}
	var named []string
	for _, d := range differences[:min(len(differences), 6)] {
		named = append(named, nameInComment(d.Name()))
	}
	lost, added := figure.Sides(differences)
	kind := cause.ChangedFigure
	if added == nil {
		kind = cause.LostFigure
	} else if lost == nil {
		kind = cause.AddedFigure
	}
	drift := cause.New(kind, listFigures(added), listFigures(lost), strings.Join(named, " "))
	drift.Likely = !certain
	return drift
}

// listFigures quotes those that hold words, which are in another language than the message.
func listFigures(spellings []string) string {
	var items []string
	for _, spelling := range spellings {
		if wordPattern.MatchString(plainPlaceholder.ReplaceAllString(spelling, "")) {
			spelling = quoted(spelling)
		}
		items = append(items, spelling)
	}
	return cause.List(items)
}
