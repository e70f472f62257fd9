package locale

import (
	"fmt"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/cause"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/unhandled"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A place is where a text stands, in the labels that a translator knows.
type place struct {
	role    string
	row     *model.Row // or nil
	table   *model.Table
	section *model.Section // or nil
	comment string         // the author's
}

// A surveyor finds the place of each text. A text that stands in several keeps the first.
type surveyor struct {
	places  map[*model.Text]place
	section *model.Section
}

func (b *book) places() map[*model.Text]place {
	rs := b.rs
	s := surveyor{places: make(map[*model.Text]place, len(rs.Texts))}
	s.head(&rs.Head, "the title of the whole rule set")
	// Rules and records borrow the labels of types and the texts of constants, so they come second.
	for _, borrowing := range []bool{false, true} {
		s.section = nil
		for _, d := range rs.Decls {
			s.decl(d, borrowing)
		}
	}
	s.section = nil
	for _, m := range rs.Messages {
		s.put(m.Text, place{role: "a message that a program shows to players", comment: m.Doc})
	}
	b.explainWordings(s.places)
	return s.places
}

func (s *surveyor) decl(d model.Decl, borrowing bool) {
	switch d := d.(type) {
	case *model.Section:
		s.section = nil
		s.head(&d.Head, "a heading")
		s.section = d
	case *model.Alias:
		s.head(&d.Head, "the name of a kind of value")
	case *model.Enum:
		s.enum(d)
	case *model.Const:
		s.constant(d)
	case *model.RecordDecl:
		s.head(&d.Head, "the name of a group of values")
		if borrowing {
			s.vars(d.Fields, "one of the values of "+labelOf(&d.Head))
		}
	case *model.Func:
		if borrowing {
			s.function(d)
		}
	default:
		panic(unhandled.Case(d))
	}
}

func (s *surveyor) put(t *model.Text, p place) {
	if _, known := s.places[t]; !known && t != nil {
		p.section = s.section
		s.places[t] = p
	}
}

func (s *surveyor) head(h *model.Head, role string) {
	s.put(h.Label, place{role: role, comment: h.Doc})
}

func (s *surveyor) vars(vars []*model.Var, role string) {
	for _, v := range vars {
		s.head(&v.Head, role)
	}
}

func (s *surveyor) enum(d *model.Enum) {
	var labels []string
	for _, m := range d.Members {
		labels = append(labels, labelOf(&m.Head))
	}
	s.head(&d.Head, "the name of the choice between "+cause.List(labels))
	for _, m := range d.Members {
		s.head(&m.Head, "one of the choices of "+labelOf(&d.Head))
	}
}

func (s *surveyor) constant(d *model.Const) {
	text, isText := d.Value.(*model.Text)
	switch {
	case !isText:
		s.head(&d.Head, "the name of a fixed value: "+shortened(valueInLabels(d.Value, d.Signed)))
		s.value(d.Value, place{role: "words in the fixed value " + labelOf(&d.Head)})
	case d.Label != nil:
		s.head(&d.Head, "the title of the words "+quoted(text.In(text.Language)))
		s.put(text, place{role: "a rule in words, with the title " + labelOf(&d.Head), comment: d.Doc})
	default:
		s.put(text, place{role: "a rule in words", comment: d.Doc})
	}
}

func (s *surveyor) function(f *model.Func) {
	kind := "rule"
	if f.Table != nil {
		kind = "table"
	}
	owner := fmt.Sprintf("the %s %s", kind, labelOf(&f.Head))
	s.head(&f.Head, "the title of a "+kind)
	s.vars(f.Params, "something that "+owner+" depends on")
	for _, step := range f.Steps {
		switch step := step.(type) {
		case *model.Let:
			s.head(&step.Var.Head, "a step in working out "+owner)
		case *model.Require:
			s.put(step.Message, place{role: "says when " + owner + " can be used"})
		default:
			panic(unhandled.Case(step))
		}
	}
	if f.Table != nil {
		s.table(f.Table, owner)
	}
	walk.Roots(f, func(e model.Expr) { s.expr(e, place{role: "words that " + owner + " gives"}) })
}

func (s *surveyor) table(t *model.Table, owner string) {
	for _, column := range t.Columns {
		s.put(column.Label, place{role: "heads a column of conditions in " + owner})
	}
	for _, output := range t.Outputs {
		s.put(output.Label, place{role: "heads a column of results in " + owner})
	}
	for _, row := range t.Rows {
		s.put(row.Note, place{role: "a note on a row of " + owner, row: row, table: t})
		s.expr(row.Result, place{role: "a result in " + owner, row: row, table: t})
	}
}

func (s *surveyor) expr(e model.Expr, p place) {
	walk.Expr(e, func(e model.Expr) bool {
		if literal, ok := e.(*model.Literal); ok {
			s.value(literal.Value, p)
		}
		return true
	})
}

func (s *surveyor) value(v model.Value, p place) {
	if text, ok := v.(*model.Text); ok {
		s.put(text, p)
	}
	items, _ := v.(model.ListValue)
	if record, ok := v.(*model.RecordValue); ok {
		items = record.Fields
	}
	for _, item := range items {
		s.value(item, p)
	}
}

// explainWordings ties each text constant NAME_in_words to the rule or table that it explains.
func (b *book) explainWordings(places map[*model.Text]place) {
	for _, f := range b.rs.Funcs() {
		if c := b.consts[f.Name+"_in_words"]; c != nil {
			if text, ok := c.Value.(*model.Text); ok {
				p := places[text]
				p.role = "explains " + labelOf(&f.Head) + " to players"
				if strings.Contains(text.Source, "\n") {
					p.role += "; each line is a step"
				}
				places[text] = p
			}
		}
	}
}
