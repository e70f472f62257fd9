package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/gen/internal/layout"
	"github.com/rulec-lang/rulec/gen/internal/reasons"
)

// maxCases is the most cases in one function: Go takes quadratic time to compile more.
const maxCases = 256

// A rowSwitch has a case for each group of entries whose rows do the same.
type rowSwitch struct {
	*tableWriter
	at     placement
	name   string // of its array, after the table's
	groups grouping
	byRow  []int // the number of each row's group
}

func (t *tableWriter) newSwitch(at placement, name string, doings []string) *rowSwitch {
	s := &rowSwitch{tableWriter: t, at: at, name: name, byRow: make([]int, len(doings))}
	for entry, row := range at.rows {
		if row != layout.NoRow && entry >= at.dimensions[0].firstSlot() {
			s.byRow[row] = s.groups.put(doings[row], entry)
		}
	}
	return s
}

// switchResults has a case for each result. In a long table, one case looks up all constants.
func (t *tableWriter) switchResults(at placement) {
	results := t.results()
	constants, _ := constantsOf(results)
	isLookedUp := func(row int) bool { return len(t.rows) > layout.WordSize && constants[row] != nil }
	doings := make([]string, len(t.rows))
	for row, e := range results {
		if !isLookedUp(row) {
			doings[row] = fingerprint(e)
		}
	}
	if slices.Contains(doings, "") {
		at = t.withCheapIndexes(at)
	}
	result := func(row int) value {
		if !isLookedUp(row) {
			return t.as(results[row], t.result)
		}
		doc := "holds the results of " + t.fn.Name + " that are constants." + unitNote(t.result)
		return t.lookUp(t.stem+"Results", doc, at.grid, spreadOver(at, constants), t.result)
	}

	s := t.newSwitch(at, "Cases", doings)
	if len(s.groups.members) > maxCases {
		t.deliver(s.inParts("result", t.result, result))
		return
	}
	s.write(func(row int) {
		if isLookedUp(row) {
			t.deliver(result(row))
		} else {
			t.deliverRow(t.rows[row])
		}
	})
}

// switchTests goes on to the next row unless this one passes its tests.
func (t *tableWriter) switchTests(at placement, tests [][]model.Expr) {
	s := t.newSwitch(at, "Tests", mapped(tests, func(tests []model.Expr) string { return fingerprint(tests...) }))
	if len(s.groups.members) > maxCases {
		t.skipUnless(s.inParts("matches", truth, func(row int) value {
			if len(tests[row]) == 0 {
				return t.literal(model.Bool(true), truth)
			}
			return t.allOf(tests[row])
		}))
		return
	}
	s.write(func(row int) {
		if len(tests[row]) > 0 {
			t.skipUnless(t.allOf(tests[row]))
		}
	})
}

func (s *rowSwitch) caseNumber() value {
	return s.lookUpNumber(s.at, s.name, "says which case of "+s.fn.Name+" applies.", s.byRow)
}

// statements returns the body of a case, under a comment that names its row.
func (s *rowSwitch) statements(number int, body func(row int)) []jen.Code {
	entries := s.groups.members[number]
	row := s.at.rows[entries[0]]
	statements := s.nested(func() { body(row) })
	if len(statements) == 0 {
		return nil
	}
	about := reasons.RowText(s.rows[row])
	if slices.ContainsFunc(entries, func(entry int) bool { return s.at.rows[entry] != row }) {
		about += " and others"
	}
	return append([]jen.Code{comment(about)}, statements...)
}

// write leaves out the cases with nothing to do. Where there are none, the last is the default.
func (s *rowSwitch) write(body func(row int)) {
	first := s.at.dimensions[0]
	subject := first.index
	fewSlots := first.size <= layout.WordSize && (first.enum != nil || first.size <= 2*len(s.rows))
	direct := len(s.at.dimensions) == 1 && fewSlots
	if !direct {
		subject = s.caseNumber()
	}
	var clauses []jen.Code
	for number, entries := range s.groups.members {
		statements := s.statements(number, body)
		switch {
		case statements == nil:
		case len(clauses) == len(s.groups.members)-1 && number == len(clauses):
			clauses = append(clauses, jen.Default().Block(statements...))
		case direct:
			slots := mapped(entries, func(entry int) jen.Code { return first.key(entry) })
			clauses = append(clauses, jen.Case(slots...).Block(statements...))
		default:
			clauses = append(clauses, jen.Case(jen.Lit(number)).Block(statements...))
		}
	}
	s.add(jen.Switch(subject.code).Block(clauses...))
}

// inParts shares out the cases among function literals, and returns a variable with the value of the right one.
func (s *rowSwitch) inParts(hint string, form model.Type, valueOf func(row int) value) value {
	subject, chosen := s.once("number", s.caseNumber()), variable(s.local(hint), form)
	var parts []jen.Code
	for first := 0; first < len(s.groups.members); first += maxCases {
		var clauses []jen.Code
		for number := first; number < min(first+maxCases, len(s.groups.members)); number++ {
			clauses = append(clauses, jen.Case(jen.Lit(number)).Block(s.statements(number, func(row int) {
				s.add(jen.Return(valueOf(row).code))
			})...))
		}
		body := []jen.Code{jen.Switch(subject.code).Block(clauses...), jen.Return(s.literal(nil, form).code)}
		part := jen.Func().Params().Add(s.goType(form)).Block(body...)
		parts = append(parts, jen.Case(jen.Lit(first/maxCases)).Block(jen.Add(chosen.code).Op("=").Add(part).Call()))
	}
	s.add(jen.Var().Add(chosen.code, s.goType(form)))
	s.add(jen.Switch(subject.op("/", whole(maxCases, nil)).code).Block(parts...))
	return chosen
}
