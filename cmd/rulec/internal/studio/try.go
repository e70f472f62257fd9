package studio

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
)

// A question is an expression, as `rulec eval` and `rulec odds` take one.
type question struct{ Call, Language string }

type evaluation struct {
	Value   string  `json:"value"`
	Reasons string  `json:"reasons"`
	Faces   []int64 `json:"faces"`
}

func evaluate(now *snapshot, q question) (evaluation, error) {
	rs, language, err := now.sound(q.Language)
	if err != nil {
		return evaluation{}, err
	}
	roll := func(low, high int64) int64 { return low + rand.Int64N(high-low+1) }
	e, list := compiler.EvalRolling(rs, q.Call, nil, roll)
	if e == nil {
		return evaluation{}, failure(list)
	}
	var value, reasons strings.Builder
	err = errors.Join(
		show.Evaluation(&value, e, false, show.Reader(rs, language), term.Style{}),
		show.Reasons(&reasons, gen.Why(rs, e, language), e.Omitted))
	return evaluation{strings.TrimSpace(value.String()), strings.TrimSpace(reasons.String()), e.Faces}, err
}

type chart struct {
	SVG   string `json:"svg"` // "" where there is too much to draw
	Table string `json:"table"`
}

func odds(now *snapshot, q question) (chart, error) {
	rs, language, err := now.sound(q.Language)
	if err != nil {
		return chart{}, err
	}
	table, list := compiler.Odds(rs, q.Call)
	if table == nil {
		return chart{}, failure(list)
	}
	var text strings.Builder
	err = show.Odds(&text, table, show.Reader(rs, language))
	answer := chart{Table: text.String()}
	if drawn, err := show.OddsChart(rs, q.Call, table, language); err == nil {
		drawn.Notes = nil // the call, which the form shows better
		answer.SVG = string(drawn.SVG())
	}
	return answer, err
}

// failure words the errors among some diagnostics.
func failure(list []diag.Diagnostic) error {
	var errs []error
	for _, d := range list {
		if d.Severity() == diag.Error {
			errs = append(errs, errors.New(d.Message))
		}
	}
	return errors.Join(errs...)
}

// A form asks for the inputs of a rule or table.
type form struct {
	Name    string  `json:"name"`
	Title   string  `json:"title"`
	Section string  `json:"section"`
	Random  bool    `json:"random"`
	Fields  []field `json:"fields"`
}

func listForms(now *snapshot, q question) ([]form, error) {
	rs, language, err := now.sound(q.Language)
	if err != nil {
		return nil, err
	}
	forms, section := []form{}, ""
	for _, d := range rs.Decls {
		if s, ok := d.(*model.Section); ok {
			section = labelOf(&s.Head, language)
		}
		if f, ok := d.(*model.Func); ok {
			forms = append(forms, form{f.Name, labelOf(&f.Head, language), section, f.Random, fieldsOf(f.Params, language)})
		}
	}
	return forms, nil
}
