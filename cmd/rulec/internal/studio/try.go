package studio

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/gen"
)

// A question is an expression, as `rulec eval` and `rulec odds` take one.
type question struct{ Call, Language string }

type evaluation struct {
	Result  []choice `json:"result"` // a record has one for each field
	Reasons string   `json:"reasons"`
	Faces   []int64  `json:"faces"`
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
	var reasons strings.Builder
	err = show.Reasons(&reasons, gen.Why(rs, e, language), e.Omitted)
	return evaluation{inWords(rs, e.Value, "", language), strings.TrimSpace(reasons.String()), e.Faces}, err
}

// inWords returns a value as players read it, which is as reasons without any steps give it.
func inWords(rs *model.RuleSet, value model.Value, label, language string) (parts []choice) {
	record, ok := value.(*model.RecordValue)
	if !ok || label != "" {
		return []choice{{Label: label, Value: gen.Why(rs, &compiler.Evaluation{Value: value}, language)}}
	}
	for i, field := range record.Decl.Fields {
		parts = append(parts, inWords(rs, record.Fields[i], labelOf(&field.Head, language), language)...)
	}
	return parts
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
