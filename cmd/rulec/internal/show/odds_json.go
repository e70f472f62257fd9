package show

import (
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"strconv"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
)

type jsonOdds struct {
	jsonCase
	Cases     []jsonCase      `json:"cases,omitempty"`
	Estimate  *jsonEstimate   `json:"estimate,omitempty"`
	Defaulted []jsonDefaulted `json:"left_to_chance,omitempty"`
}

type jsonCase struct {
	Given      report.Bindings `json:"given,omitempty"`
	Outcomes   []jsonOutcome   `json:"outcomes,omitempty"`
	Mean       json.RawMessage `json:"mean,omitempty"`
	MeanMargin json.Number     `json:"mean_margin,omitempty"`
}

type jsonOutcome struct {
	jsonValue
	Probability string      `json:"probability"`
	Margin      json.Number `json:"margin,omitempty"`
}

type jsonEstimate struct {
	Samples int    `json:"samples"`
	Seed    uint64 `json:"seed"`
}

type jsonDefaulted struct {
	Field   string          `json:"field"`
	InEval  json.RawMessage `json:"in_eval"`
	Message string          `json:"message"`
}

// OddsJSON prints one distribution, or "cases" with one for each line of a sweep.
func OddsJSON(w io.Writer, odds *compiler.OddsTable, v Voice) error {
	var all jsonOdds
	for _, c := range odds.Cases {
		all.Cases = append(all.Cases, caseJSON(odds, c, v))
	}
	if len(odds.Swept) == 0 {
		all.jsonCase, all.Cases = all.Cases[0], nil
	}
	if odds.Options.Samples > 0 {
		all.Estimate = &jsonEstimate{odds.Options.Samples, odds.Options.Seed}
	}
	for _, field := range odds.Defaulted {
		all.Defaulted = append(all.Defaulted, jsonDefaulted{field.Name, model.JSON(field.Value, ""), Defaulted(field)})
	}
	return report.WriteJSON(w, all)
}

func caseJSON(odds *compiler.OddsTable, c compiler.OddsCase, v Voice) jsonCase {
	out, trials := jsonCase{Given: given(odds, c, v), Mean: jsonNumber(c.Mean)}, samples(odds.Options.Samples)
	if trials > 0 && c.Mean != nil {
		out.MeanMargin = json.Number(roughly(trials.meanMargin(c)))
	}
	for _, o := range c.Outcomes {
		outcome := jsonOutcome{jsonValue: v.json(o.Value), Probability: o.Probability.RatString()}
		if trials > 0 {
			outcome.Margin = json.Number(roughly(trials.margin(o.Probability)))
		}
		out.Outcomes = append(out.Outcomes, outcome)
	}
	return out
}

// Defaulted says that `odds` reads a field that is left out otherwise than `eval` does.
func Defaulted(field compiler.DefaultedField) string {
	return fmt.Sprintf("the field `%s` is left to chance, where `eval` takes it as %s; for that write `%[1]s: %[2]s`",
		field.Name, field.Value)
}

// jsonNumber follows model.JSON, for a number of any size.
func jsonNumber(r *big.Rat) json.RawMessage {
	if r == nil {
		return nil
	}
	if decimals, exact := r.FloatPrec(); exact {
		return json.RawMessage(r.FloatString(decimals))
	}
	return json.RawMessage(strconv.Quote(r.String()))
}
