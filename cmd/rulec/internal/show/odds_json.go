package show

import (
	"encoding/json"
	"io"
	"math/big"
	"strconv"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/compiler"
)

type jsonCase struct {
	Given    report.Bindings `json:"given,omitempty"`
	Outcomes []jsonOutcome   `json:"outcomes"`
	Mean     json.RawMessage `json:"mean,omitempty"`
}

type jsonOutcome struct {
	jsonValue
	Probability string `json:"probability"`
}

// OddsJSON prints one distribution, or "cases" with one for each value of a range.
func OddsJSON(w io.Writer, odds *compiler.OddsTable, v Voice) error {
	cases := make([]jsonCase, len(odds.Cases))
	for i, c := range odds.Cases {
		cases[i] = jsonCase{Given: given(odds, c, v), Mean: jsonNumber(c.Mean)}
		for _, o := range c.Outcomes {
			cases[i].Outcomes = append(cases[i].Outcomes, jsonOutcome{v.json(o.Value), o.Probability.RatString()})
		}
	}
	if len(odds.Swept) == 0 {
		return report.WriteJSON(w, cases[0])
	}
	return report.WriteJSON(w, map[string][]jsonCase{"cases": cases})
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
