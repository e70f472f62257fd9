package locale

import (
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// folded returns words without what the sheet changes by itself: capitals and spacing.
func folded(words string) string { return strings.ToLower(oneLine(words)) }

// eachSameLabel visits each member whose words an earlier member of its enum has too. Empty words are unknown.
func (b *book) eachSameLabel(words func(*model.Text) string, visit func(first, second *model.Member)) {
	for _, d := range b.rs.Decls {
		enum, isEnum := d.(*model.Enum)
		if !isEnum {
			continue
		}
		seen := map[string]*model.Member{}
		for _, m := range enum.Members {
			if label := folded(words(m.Label)); seen[label] == nil {
				seen[label] = m
			} else if label != "" {
				visit(seen[label], m)
			}
		}
	}
}

// sameSourceLabels returns the advice on members that have one label in the rule files.
func (b *book) sameSourceLabels() (advice []diag.Diagnostic) {
	b.eachSameLabel(func(t *model.Text) string { return t.Source }, func(first, second *model.Member) {
		if b.rs.BaseOf(second.Span) != nil {
			return
		}
		d := cause.New(cause.SameLabel, first.Name, second.Name, quoted(second.Label.Source)).At(second.Label.Span)
		d.Notes = sourceNote(first.Label, "the other one is here")
		advice = append(advice, d)
	})
	return advice
}

// compareEntries gives the advice that takes two translations.
func (r *review) compareEntries(texts []*model.Text) {
	r.eachSameLabel(r.wordsOf, func(first, second *model.Member) {
		if folded(first.Label.Source) != folded(second.Label.Source) {
			same := cause.New(cause.SameLabel,
				quoted(first.Label.Source), quoted(second.Label.Source), quoted(r.wordsOf(second.Label)))
			r.adviseOnPair(first.Label, second.Label, same)
		}
	})
	// Fixed words are left out: they are shipped, and fit their formulas rather than the game.
	usual := r.usualTranslations(texts)
	for _, t := range texts {
		other := usual[folded(t.Source)]
		if other != nil && r.isTerm(t) && folded(r.wordsOf(t)) != folded(r.wordsOf(other)) {
			r.adviseOnPair(other, t, cause.New(cause.InconsistentTerm, quoted(r.wordsOf(t)), quoted(r.wordsOf(other))))
		}
	}
}

func (r *review) isTerm(t *model.Text) bool {
	return r.inUse[t] != nil && !t.Unnamed && !r.isPhrase(t) && !r.isForm(t)
}

// usualTranslations returns, for the words of each source, a text that has their most frequent translation.
func (r *review) usualTranslations(texts []*model.Text) map[string]*model.Text {
	usual, most, uses := map[string]*model.Text{}, map[string]int{}, map[[2]string]int{}
	for _, t := range texts {
		if !r.isTerm(t) {
			continue
		}
		source := folded(t.Source)
		pair := [2]string{source, folded(r.wordsOf(t))}
		uses[pair]++
		if uses[pair] > most[source] {
			usual[source], most[source] = t, uses[pair]
		}
	}
	return usual
}

// adviseOnPair reports at the second text. A comment in either entry silences it.
func (r *review) adviseOnPair(first, second *model.Text, c *cause.Cause) {
	if waiverOf(r.inUse[first].Comments).covers(c.Code()) || waiverOf(r.inUse[second].Comments).covers(c.Code()) {
		return
	}
	d := r.diagnose(second, r.inUse[second], c)
	d.Notes = []diag.Note{{Span: r.inUse[first].StringSpan, Message: "the other entry is " + entryName(first)}}
	r.diagnostics = append(r.diagnostics, d)
}
