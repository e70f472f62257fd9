package message

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/cldr"
)

const (
	maxDepth    = 8 // plurals and selects inside each other
	maxBranches = 32
)

// Parse reads a text. As in ICU, an apostrophe is an ordinary letter unless a
// brace, a plural's `#` or a second apostrophe follows it.
func Parse(text string) (Message, *cause.Cause) {
	if !strings.ContainsAny(text, "{}'") {
		return Message{{Words: text}}, nil
	}
	p := parser{rest: text}
	m, broken := p.message("", 0)
	if broken == nil && p.rest != "" {
		return nil, cause.New(cause.StrayBrace)
	}
	return m, broken
}

type parser struct {
	rest  string
	names []placedName // of the placeholders and choices so far
}

type placedName struct {
	word    string
	input   string // that it is a choice of; "" for a placeholder
	fromEnd int    // bytes from its start to the end of the text
}

// message reads up to a closing brace. counted names the constant of the plural around it, if any.
func (p *parser) message(counted string, depth int) (Message, *cause.Cause) {
	var m Message
	var words strings.Builder
	flush := func() {
		if words.Len() > 0 {
			m = append(m, Part{Words: words.String()})
			words.Reset()
		}
	}
	for p.rest != "" && p.rest[0] != '}' {
		switch {
		case counted != "" && strings.HasPrefix(p.rest, "{#"): // the next form, inside this one
			return nil, cause.New(cause.OpenPlural, counted)
		case p.take("{"):
			part, broken := p.placeholder(counted, depth)
			if broken != nil {
				return nil, broken
			}
			flush()
			m = append(m, part)
		case counted != "" && p.take("#"):
			flush()
			m = append(m, Part{Name: counted})
		case p.take("''"):
			words.WriteByte('\'')
		case strings.HasPrefix(p.rest, "'{"), strings.HasPrefix(p.rest, "'}"),
			counted != "" && strings.HasPrefix(p.rest, "'#"):
			if broken := p.quoted(&words); broken != nil {
				return nil, broken
			}
		default:
			words.WriteByte(p.rest[0])
			p.rest = p.rest[1:]
		}
	}
	flush()
	return m, nil
}

// quoted reads from one apostrophe to the next. ICU lets the last one be left
// out, which would silently swallow the placeholder of `l'{name}`.
func (p *parser) quoted(words *strings.Builder) *cause.Cause {
	hidden := p.rest[1]
	p.rest = p.rest[1:]
	for {
		before, after, closed := strings.Cut(p.rest, "'")
		if !closed {
			return cause.New(cause.OpenApostrophe, string(hidden))
		}
		words.WriteString(before)
		p.rest = after
		if !p.take("'") {
			return nil
		}
		words.WriteByte('\'')
	}
}

// placeholder reads what follows an opening brace.
func (p *parser) placeholder(counted string, depth int) (Part, *cause.Cause) {
	p.skipSpace()
	fromEnd := len(p.rest)
	part := Part{Name: p.word()}
	p.names = append(p.names, placedName{word: part.Name, fromEnd: fromEnd})
	switch {
	case part.Name == "":
		return part, cause.New(cause.NoName)
	case p.take("}"):
		return part, nil
	case !p.take(","):
		return part, cause.New(cause.OpenPlaceholder, part.Name)
	}
	kind := p.word()
	var broken *cause.Cause
	switch {
	case kind == "number" && p.take("}"):
	case kind == "form":
		broken = p.labelForm(&part)
	case kind != "plural" && kind != "select":
		broken = cause.New(cause.UnknownPlaceholderKind, part.Name, kind)
	case !p.take(","):
		broken = cause.New(cause.NoComma, part.Name, kind)
	case depth == maxDepth:
		broken = cause.New(cause.DeepPlurals, strconv.Itoa(maxDepth))
	case kind == "select":
		part.Kind = Select
		broken = p.choices(&part, counted, depth)
	default:
		part.Kind = Plural
		broken = p.branches(&part, depth)
	}
	return part, broken
}

func (p *parser) branches(plural *Part, depth int) *cause.Cause {
	for p.skipSpace(); !p.take("}"); p.skipSpace() {
		if p.rest == "" {
			return cause.New(cause.OpenPlural, plural.Name)
		}
		form, number := p.form()
		if form == "" || !p.take("{") {
			return cause.New(cause.BrokenPlural, plural.Name)
		}
		if broken := checkForm(*plural, form); broken != nil {
			return broken
		}
		words, broken := p.message(plural.Name, depth+1)
		if broken != nil {
			return broken
		}
		if !p.take("}") {
			return cause.New(cause.OpenPlural, plural.Name)
		}
		plural.Branches = append(plural.Branches, Branch{form, number, words})
	}
	if !plural.Has(Other) {
		return cause.New(cause.NoOtherForm, plural.Name)
	}
	return nil
}

func checkForm(plural Part, form string) *cause.Cause {
	switch {
	case form[0] != '=' && !slices.Contains(cldr.Categories, cldr.Category(form)):
		return cause.New(cause.UnknownForm, form)
	case plural.Has(form):
		return cause.New(cause.RepeatedForm, plural.Name, form)
	case len(plural.Branches) == maxBranches:
		return cause.New(cause.ManyForms, plural.Name, strconv.Itoa(maxBranches))
	}
	return nil
}

// form reads the name of a plural form, and its number if it is exact. The name is "" where there is none.
func (p *parser) form() (string, *model.Rat) {
	if !p.take("=") {
		return p.word(), nil
	}
	digits := p.span(func(r rune) bool { return r == '-' || r == '.' || '0' <= r && r <= '9' })
	if len(digits) > 18 {
		return "", nil
	}
	n, ok := new(big.Rat).SetString(digits)
	if !ok {
		return "", nil
	}
	number := model.NewRat(n.Num().Int64(), n.Denom().Int64())
	return "=" + number.String(), &number
}

func (p *parser) word() string {
	return p.span(func(r rune) bool { return r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.Nd) })
}

// span reads a run of runes, and the space on both sides of it.
func (p *parser) span(belongs func(rune) bool) string {
	p.skipSpace()
	end := 0
	for end < len(p.rest) {
		r, size := utf8.DecodeRuneInString(p.rest[end:])
		if !belongs(r) {
			break
		}
		end += size
	}
	run := p.rest[:end]
	p.rest = p.rest[end:]
	p.skipSpace()
	return run
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace) }

func (p *parser) take(prefix string) (ok bool) {
	p.rest, ok = strings.CutPrefix(p.rest, prefix)
	return ok
}
