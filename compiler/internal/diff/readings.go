package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A reading is what a message says where one branch is taken, or the form in which it names one member.
type reading struct {
	when  string // tells it from the others, in either version
	words string
	// grammar says that only the rules of the language ask for it, as they do for `few`.
	grammar bool
	label   string // of a form: the plain label, which shows in its absence
}

// A reader spells out a message in one language.
type reader struct {
	params   []*model.Var
	wording  *model.Wording
	readings []reading
}

// readingsOf begins with the reading that takes the last branch of each choice.
func readingsOf(text *model.Text, language string) []reading {
	r := &reader{params: text.Params, wording: text.Wordings[language]}
	r.readings = []reading{{words: r.spell(r.wording.Parts)}}
	r.vary(r.wording.Parts, reading{}, "", "")
	return r.readings
}

func (r *reader) spell(parts []model.Part) string {
	var out strings.Builder
	for _, p := range parts {
		switch p.Kind {
		case model.PartWords:
			out.WriteString(p.Words)
		case model.PartValue, model.PartLabel:
			out.WriteString("{" + r.params[p.Input].Name + "}")
		case model.PartPlural, model.PartSelect:
			out.WriteString(r.spell(p.Branches[len(p.Branches)-1].Parts))
		default:
			panic(unhandled.Case(p.Kind))
		}
	}
	return out.String()
}

// vary adds the readings of some parts, which stand between other words in an outer reading.
func (r *reader) vary(parts []model.Part, outer reading, before, after string) {
	uses := map[int]int{}
	for i, p := range parts {
		if p.Kind == model.PartWords || p.Kind == model.PartValue {
			continue
		}
		uses[p.Input]++
		param := r.params[p.Input]
		place := fmt.Sprintf("%s %s %d ", outer.when, param.Name, uses[p.Input])
		r.forms(p, place)
		before, after := before+r.spell(parts[:i]), r.spell(parts[i+1:])+after
		for _, b := range p.Branches[:max(len(p.Branches)-1, 0)] {
			inner := reading{when: place + branchName(p, b, param), words: before + r.spell(b.Parts) + after}
			inner.grammar = outer.grammar || p.Kind == model.PartPlural && b.Number == nil
			r.readings = append(r.readings, inner)
			r.vary(b.Parts, inner, before, after)
		}
		if len(p.Branches) > 0 {
			r.vary(p.Branches[len(p.Branches)-1].Parts, reading{when: place, grammar: outer.grammar}, before, after)
		}
	}
}

// forms leaves out the plain labels, which are texts of their own.
func (r *reader) forms(p model.Part, place string) {
	enum, isEnum := r.params[p.Input].Type.(*model.Enum)
	if !isEnum {
		return
	}
	for i, form := range p.Labels {
		member := enum.Members[i]
		if label := member.Label.In(r.wording.Language); form != label {
			r.readings = append(r.readings, reading{place + "form " + member.Name, form, true, label})
		}
	}
}

func branchName(p model.Part, b model.Branch, param *model.Var) string {
	enum, isEnum := param.Type.(*model.Enum)
	switch {
	case isEnum:
		return enum.Members[b.Key].Name
	case p.Kind == model.PartSelect:
		return model.Bool(b.Key == 1).String()
	case b.Number != nil:
		return b.Number.String()
	}
	return b.Category
}

// readingAt returns what a version says in the case of a reading, and whether it has words of its own for that.
func readingAt(readings []reading, sought reading) (words string, own bool) {
	if at := slices.IndexFunc(readings, func(r reading) bool { return r.when == sought.when }); at >= 0 {
		return readings[at].words, true
	}
	return cmp.Or(sought.label, readings[0].words), false
}

// An editedReading is the one that shows best how a message has changed.
type editedReading struct {
	old, now string
	how      string // empty for a rewording
}

// editOfReadings returns nil where a message reads the same in every case.
func editOfReadings(was, text *model.Text, language string) (shown *editedReading) {
	before, after := readingsOf(was, language), readingsOf(text, language)
	for _, r := range slices.Concat(after, before) {
		old, had := readingAt(before, r)
		now, has := readingAt(after, r)
		if old == now {
			continue
		}
		edit := &editedReading{old: old, now: now}
		switch {
		case language == text.Language && !r.grammar && hasMoved(now, before, after):
			edit.how = "words have moved to another branch"
		case had && has && exchanged(tokensOf(old), tokensOf(now), isPlaceholder):
			edit.how = placeholdersExchanged
		case had && has:
			edit.how = changedFigures(old, now, language)
		}
		if edit.how != "" {
			return edit
		}
		if shown == nil {
			shown = edit
		}
	}
	if !slices.Equal(figuresShown(was, before), figuresShown(text, after)) && shown != nil {
		shown.how = "the message shows other numbers or dice"
	}
	return shown
}

// hasMoved reports whether some case has given up these words.
func hasMoved(words string, before, after []reading) bool {
	return slices.ContainsFunc(before, func(was reading) bool {
		now, _ := readingAt(after, was)
		return was.words == words && !was.grammar && now != words
	})
}

// figuresShown says for each number or dice among the inputs whether a reading shows it.
func figuresShown(text *model.Text, readings []reading) (shown []bool) {
	for _, param := range text.Params {
		_, isNumber := param.Type.(*model.Number)
		_, isDice := param.Type.(*model.DiceType)
		shows := func(r reading) bool { return strings.Contains(r.words, "{"+param.Name+"}") }
		if isNumber || isDice {
			shown = append(shown, slices.ContainsFunc(readings, shows))
		}
	}
	return shown
}
