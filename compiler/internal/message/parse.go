package message

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
)

const (
	maxDepth    = 8 // plurals inside plurals
	maxBranches = 32
)

// A Fault is what is wrong with a text. The caller knows its place.
type Fault struct {
	Code          diag.Code
	Message, Hint string
}

const literalBraceHint = "a placeholder looks like {name}; to show a brace itself, write '{' or '}' with the apostrophes"

// Parse reads a text. As in ICU, an apostrophe is an ordinary letter unless a
// brace, a plural's `#` or a second apostrophe follows it.
func Parse(text string) (Message, *Fault) {
	if !strings.ContainsAny(text, "{}'") {
		return Message{{Words: text}}, nil
	}
	p := parser{rest: text}
	m, fault := p.message("", 0)
	if fault == nil && p.rest != "" {
		return nil, syntaxFault(literalBraceHint, "this text has a } with no { before it")
	}
	return m, fault
}

// Rename returns a text with other names in its placeholders. A broken text stays as it is.
func Rename(text string, rename func(name string) string) string {
	p := parser{rest: text}
	if _, fault := p.message("", 0); fault != nil || p.rest != "" {
		return text
	}
	var out strings.Builder
	done := 0
	for _, name := range p.names {
		start := len(text) - name.fromEnd
		out.WriteString(text[done:start] + rename(name.word))
		done = start + len(name.word)
	}
	return out.String() + text[done:]
}

type parser struct {
	rest  string
	names []placedName // of the placeholders so far
}

type placedName struct {
	word    string
	fromEnd int // bytes from its start to the end of the text
}

func syntaxFault(hint, format string, args ...any) *Fault {
	return &Fault{diag.MessageSyntax, fmt.Sprintf(format, args...), hint}
}

// message reads up to a closing brace. counted names the constant of the plural around it, if any.
func (p *parser) message(counted string, depth int) (Message, *Fault) {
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
			return nil, unclosedPlural(counted)
		case p.take("{"):
			part, fault := p.placeholder(depth)
			if fault != nil {
				return nil, fault
			}
			flush()
			m = append(m, part)
		case counted != "" && p.take("#"):
			flush()
			m = append(m, Part{Name: counted})
		case p.take("''"):
			words.WriteByte('\'')
		case strings.HasPrefix(p.rest, "'{"), strings.HasPrefix(p.rest, "'}"), counted != "" && strings.HasPrefix(p.rest, "'#"):
			if fault := p.quoted(&words); fault != nil {
				return nil, fault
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
func (p *parser) quoted(words *strings.Builder) *Fault {
	hidden := p.rest[1]
	p.rest = p.rest[1:]
	for {
		before, after, closed := strings.Cut(p.rest, "'")
		if !closed {
			return syntaxFault("write the apostrophe twice ('') or use ’", "an apostrophe directly before %c turns the rest of the text into plain words", hidden)
		}
		words.WriteString(before)
		if p.rest = after; !p.take("'") {
			return nil
		}
		words.WriteByte('\'')
	}
}

// placeholder reads what follows an opening brace.
func (p *parser) placeholder(depth int) (Part, *Fault) {
	p.skipSpace()
	fromEnd := len(p.rest)
	part := Part{Name: p.word()}
	p.names = append(p.names, placedName{part.Name, fromEnd})
	switch {
	case part.Name == "":
		return part, syntaxFault(literalBraceHint, "this text has a { with no name after it")
	case p.take("}"):
		return part, nil
	case !p.take(","):
		return part, syntaxFault(fmt.Sprintf("write {%s}: one name between the braces", part.Name), "the } after {%s is missing", part.Name)
	}
	switch kind := p.word(); {
	case kind == "number" && p.take("}"):
		return part, nil
	case kind != "plural":
		return part, syntaxFault(fmt.Sprintf("write {%s} or %s, and leave the word plural in English", part.Name, pluralExample(part.Name)),
			"{%s, %s…} is not a kind of placeholder that rulec knows", part.Name, kind)
	case !p.take(","):
		return part, syntaxFault("write "+pluralExample(part.Name), "a comma is missing after {%s, plural", part.Name)
	case depth == maxDepth:
		return part, &Fault{diag.Limit, fmt.Sprintf("this text has more than %d plurals inside each other", maxDepth), "put them one after another"}
	}
	fault := p.branches(&part, depth)
	return part, fault
}

func pluralExample(name string) string { return "{" + name + ", plural, one {# …} other {# …}}" }

func unclosedPlural(name string) *Fault {
	return syntaxFault("each form ends with }, and one more } ends the plural: "+pluralExample(name), "a } is missing in the plural of {%s}", name)
}

func (p *parser) branches(plural *Part, depth int) *Fault {
	for p.skipSpace(); !p.take("}"); p.skipSpace() {
		if p.rest == "" {
			return unclosedPlural(plural.Name)
		}
		form := p.form()
		if form == "" || !p.take("{") {
			return syntaxFault("each form is a name and its words in braces, with no comma between the forms, and one more } ends the plural: "+pluralExample(plural.Name),
				"the braces of the plural of {%s} are broken", plural.Name)
		}
		if fault := checkForm(*plural, form); fault != nil {
			return fault
		}
		words, fault := p.message(plural.Name, depth+1)
		if fault != nil {
			return fault
		}
		if !p.take("}") {
			return unclosedPlural(plural.Name)
		}
		plural.Branches = append(plural.Branches, Branch{form, words})
	}
	if plural.branch("other") == nil {
		return &Fault{diag.PluralForms, fmt.Sprintf("the plural of {%s} lacks the form `other`, which every language needs", plural.Name), "add other {# …} as its last form"}
	}
	return nil
}

func checkForm(plural Part, form string) *Fault {
	switch {
	case form[0] != '=' && !slices.Contains(formNames[:], form):
		return &Fault{diag.PluralForms, fmt.Sprintf("`%s` is not the name of a plural form", form),
			"the names stay in English: zero, one, two, few, many, other; or write an exact number such as =0"}
	case plural.branch(form) != nil:
		return &Fault{diag.PluralForms, fmt.Sprintf("the plural of {%s} has the form `%s` twice", plural.Name, form), "remove one, or give it the name of another form"}
	case len(plural.Branches) == maxBranches:
		return &Fault{diag.Limit, fmt.Sprintf("the plural of {%s} has more than %d forms", plural.Name, maxBranches), "let `other` stand for most numbers"}
	}
	return nil
}

// form reads the name of a plural form, or returns "".
func (p *parser) form() string {
	if !p.take("=") {
		return p.word()
	}
	digits := p.span(func(r rune) bool { return r == '-' || r == '.' || '0' <= r && r <= '9' })
	if len(digits) > 18 {
		return ""
	}
	n, ok := new(big.Rat).SetString(digits)
	if !ok {
		return ""
	}
	return "=" + model.NewRat(n.Num().Int64(), n.Denom().Int64()).String()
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
