// Package reasons says what is known of each step of an evaluation before it
// is run. The generated Explanation and `eval --why` both take it from here.
package reasons

import (
	"strings"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/support/wording"
	"github.com/rulec-lang/rulec/internal/cldr"
	"github.com/rulec-lang/rulec/internal/unhandled"
)

// A Site is a place in the rules that adds a step. It has the fields of a generated Step that never vary.
type Site struct {
	Kind        wording.StepKind
	Name        string
	Label, Note *model.Text // nil where there is none
	Type        string
	Modifier    bool
}

// Sites describes those of a rule set.
type Sites struct{ modifiers }

// SitesOf studies a rule set.
func SitesOf(rules *model.RuleSet) *Sites { return &Sites{modifiersOf(rules)} }

// Call returns the site at which f begins.
func (s *Sites) Call(f *model.Func) Site {
	return Site{Kind: wording.StepCall, Name: f.Name, Label: labelOf(f), Type: f.Name}
}

// Result returns the site at which f ends.
func (s *Sites) Result(f *model.Func) Site {
	site := s.Call(f)
	site.Kind, site.Type, site.Modifier = wording.StepResult, TypeName(f.Result), s.funcs[f]
	return site
}

// Let returns the site of a let.
func (s *Sites) Let(v *model.Var) Site {
	return Site{Kind: wording.StepLet, Name: v.Name, Label: v.Label, Type: TypeName(v.Type), Modifier: s.vars[v]}
}

// Column returns the site of a column. It has only a label that is written in
// the header, as any other belongs to an input or to a step before it.
func (s *Sites) Column(c *model.Column) Site {
	site := Site{Kind: wording.StepColumn, Name: c.Value.Where().Text(), Type: TypeName(c.Var.Type)}
	if c.Label != nil {
		if at := c.Label.Span; at.Source == c.Span.Source && c.Value.Where().End <= at.Start && at.End <= c.Span.End {
			site.Label = c.Label
		}
	}
	return site
}

// Row returns the site of a row of f.
func (s *Sites) Row(f *model.Func, row *model.Row) Site {
	site := s.Result(f)
	site.Kind, site.Name, site.Note = wording.StepRow, RowText(row), row.Note
	site.Modifier = site.Modifier || f.Table.Policy == model.Summed
	return site
}

// labelOf lets a name serve only for a table that players know from the sheet.
func labelOf(f *model.Func) *model.Text {
	if f.Label == nil || f.Label.Unnamed && (f.Private || f.Table == nil) {
		return nil
	}
	return f.Label
}

// RowText tells a row by its conditions. A line number would change with every edit above it.
func RowText(row *model.Row) string {
	cells := make([]string, len(row.Cells))
	for i, cell := range row.Cells {
		cells[i] = "-"
		if cell.Cond != nil && cell.Span.Source != nil {
			cells[i] = cell.Span.Text()
		}
	}
	return "| " + strings.Join(cells, " | ") + " |"
}

// TypeName returns what a Step has as its Type.
func TypeName(t model.Type) string {
	switch t := t.(type) {
	case *model.Optional:
		return TypeName(t.Elem)
	case *model.List:
		return TypeName(t.Elem)
	case *model.Set:
		return t.Enum.Name
	case *model.Number:
		return "number"
	case *model.DiceType:
		return "dice"
	case model.BoolType, model.TextType, *model.Enum, *model.Record:
		return t.String()
	default:
		panic(unhandled.Case(t))
	}
}

// A Field is a field of a record or a parameter, under a key such as "Wound.location".
type Field struct{ Key, Type string }

// Fields returns those whose JSON does not tell their type, in source order. jsonKey gives the name of a field there.
func Fields(rules *model.RuleSet, jsonKey func(*model.Var) string) (fields []Field) {
	for _, d := range rules.Decls {
		var vars []*model.Var
		switch d := d.(type) {
		case *model.RecordDecl:
			vars = d.Fields
		case *model.Func:
			vars = d.Params
		case *model.Section, *model.Alias, *model.Const, *model.Enum:
		}
		for _, v := range vars {
			_, isNumber := model.Base(v.Type).(*model.Number)
			if !isNumber && model.Base(v.Type) != (model.BoolType{}) {
				fields = append(fields, Field{d.Heading().Name + "." + jsonKey(v), TypeName(v.Type)})
			}
		}
	}
	return fields
}

// Vocabulary returns the fixed words of a language, without the functions that look up others.
func Vocabulary(rules *model.RuleSet, tag string) wording.Vocabulary {
	return wording.Vocabulary{
		Yes:         rules.Phrase(model.PhraseYes).In(tag),
		No:          rules.Phrase(model.PhraseNo).In(tag),
		None:        rules.Phrase(model.PhraseNone).In(tag),
		Die:         rules.Phrase(model.PhraseDie).In(tag),
		DecimalMark: cldr.DecimalMark(tag),
	}
}
