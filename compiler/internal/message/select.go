package message

import (
	"strconv"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
)

const maxChoices = 256

// choices reads the branches of a select. A `#` in them belongs to the plural around it.
func (p *parser) choices(part *Part, counted string, depth int) *cause.Cause {
	for p.skipSpace(); !p.take("}"); p.skipSpace() {
		fromEnd := len(p.rest)
		name := p.word()
		if name != Other {
			p.names = append(p.names, placedName{name, part.Name, fromEnd})
		}
		switch {
		case name == "" || !p.take("{"):
			return cause.New(cause.BrokenSelect, part.Name)
		case part.Has(name):
			return cause.New(cause.RepeatedBranch, part.Name, name)
		case len(part.Branches) == maxChoices:
			return cause.New(cause.ManyBranches, part.Name, strconv.Itoa(maxChoices))
		}
		words, broken := p.message(counted, depth+1)
		if broken != nil {
			return broken
		}
		if !p.take("}") {
			return cause.New(cause.BrokenSelect, part.Name)
		}
		part.Branches = append(part.Branches, Branch{Form: name, Words: words})
	}
	if part.Branches == nil {
		return cause.New(cause.BrokenSelect, part.Name)
	}
	return nil
}

// labelForm reads the rest of `{part, form, gen}`.
func (p *parser) labelForm(part *Part) *cause.Cause {
	if p.take(",") {
		part.Form = p.word()
	}
	if part.Form == "" || !p.take("}") {
		return cause.New(cause.BrokenForm, part.Name)
	}
	return nil
}
