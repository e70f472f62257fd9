package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/domain"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/internal/convention"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A rule shows more than its result: the notes on its rows, and its labelled
// steps. Each is compared by making it the result of a function of its own.

// printed compares what two versions of a function show beside their equal results.
func (c *comparison) printed(old, now *model.Func) *Change {
	if change := c.notes(old, now); change != nil {
		return change
	}
	return c.labelledSteps(old, now)
}

// notes compares the notes that both versions have; the others are reported as texts.
func (c *comparison) notes(old, now *model.Func) *Change {
	if old.Table == nil || now.Table == nil {
		return nil
	}
	oldRows, newRows := c.notedRows(old), c.notedRows(now)
	var groups [][]*model.Text
	for _, row := range now.Table.Rows {
		if note := c.noteOn(row); oldRows[note] != nil && newRows[note][0] == row {
			groups = append(groups, []*model.Text{note})
		}
	}
	if len(groups) > 0 && oneRowWins(old.Table) && oneRowWins(now.Table) {
		groups = [][]*model.Text{slices.Concat(groups...)}
	}
	for _, notes := range groups {
		found := c.ask(c.noteFunc(old, notes, oldRows), c.noteFunc(now, notes, newRows))
		if found.at != nil && found.change.Old == nil {
			return unproven().change // a roll has moved into or out of the results, which these tables lack
		}
		if found.at != nil {
			found.change.Message = "a note applies to other inputs" + rolling(" when ", found.at.faces)
		}
		if found.change != nil {
			return found.change
		}
	}
	return nil
}

func oneRowWins(t *model.Table) bool { return t.Policy == model.Unique || t.Policy == model.First }

// noteOn returns the old text that a row's note counts as, or nil.
func (c *comparison) noteOn(row *model.Row) *model.Text { return c.texts.value(row.Note) }

func (c *comparison) notedRows(f *model.Func) map[*model.Text][]*model.Row {
	rows := map[*model.Text][]*model.Row{}
	for _, row := range f.Table.Rows {
		if row.Note != nil {
			rows[c.noteOn(row)] = append(rows[c.noteOn(row)], row)
		}
	}
	return rows
}

// noteFunc returns a table that gives whichever of the notes applies, or none.
func (c *comparison) noteFunc(f *model.Func, notes []*model.Text, noted map[*model.Text][]*model.Row) *model.Func {
	result := &model.Optional{Elem: model.TextType{}}
	table := &model.Table{Policy: f.Table.Policy, Columns: f.Table.Columns}
	rows := f.Table.Rows
	if !oneRowWins(f.Table) {
		always := &model.Row{Cells: make([]model.Cell, len(table.Columns))}
		table.Policy, rows = model.First, append(slices.Clip(noted[notes[0]]), always)
	}
	asked := map[*model.Text]bool{}
	for _, note := range notes {
		asked[note] = true
	}
	for _, row := range rows {
		note := &model.Literal{Node: model.Node{Of: result}, Value: model.None{}}
		if asked[c.noteOn(row)] {
			note.Value = row.Note
		}
		table.Rows = append(table.Rows, &model.Row{Cells: row.Cells, Result: note, Outputs: []model.Expr{note}})
	}
	return &model.Func{Head: f.Head, Params: f.Params, Steps: f.Steps, Result: result, Table: table, Random: f.Random}
}

func (c *comparison) labelledSteps(old, now *model.Func) *Change {
	oldSteps, newSteps := labelledSteps(old), labelledSteps(now)
	oldPlaces := places(domain.Names(newSteps), domain.Names(oldSteps))
	if !slices.ContainsFunc(oldPlaces, func(was int) bool { return was >= 0 }) {
		return nil
	}
	found := c.ask(stepsFunc(old, oldSteps), stepsFunc(now, newSteps))
	change := found.change
	if change == nil || change.Old == nil || change.New == nil {
		return change
	}
	before, after := change.Old.(*model.RecordValue).Fields, change.New.(*model.RecordValue).Fields
	for i, was := range oldPlaces {
		if was >= 0 && !c.sameValue(before[was], after[i]) {
			change.Message = fmt.Sprintf("the labelled step `%s` has another value", newSteps[i].Name)
			change.Message += rolling(" when ", found.at.faces)
			change.Old, change.New = before[was], after[i]
			break
		}
	}
	return change
}

func labelledSteps(f *model.Func) (vars []*model.Var) {
	for _, step := range f.Steps {
		if let, ok := step.(*model.Let); ok && let.Var.Label != nil {
			vars = append(vars, let.Var)
		}
	}
	return vars
}

// stepsFunc returns a rule that gives some steps of f as a record.
func stepsFunc(f *model.Func, steps []*model.Var) *model.Func {
	record := &model.Record{Decl: &model.RecordDecl{Fields: steps}}
	value := &model.Compose{Node: model.Node{Of: record}}
	for _, step := range steps {
		record.Fields = append(record.Fields, step.Type)
		value.Elems = append(value.Elems, &model.Ref{Node: model.Node{Of: step.Type}, Var: step})
	}
	shown := &model.Func{Head: f.Head, Params: f.Params, Steps: f.Steps, Result: record, Return: value}
	if f.Random { // it rolls all that f does, since a roll may have moved into a step
		shown.Random, shown.Table = true, f.Table
		if f.Table == nil {
			shown.Steps = append(slices.Clip(f.Steps), &model.Let{Var: &model.Var{Type: f.Result}, Value: f.Return})
		}
	}
	return shown
}

// wordsLeftBehind returns the name of the text that the sheet prints in place
// of a changed function, where nobody has touched it.
func (c *comparison) wordsLeftBehind(old, now *model.Func) string {
	name := now.Name + convention.InWords
	was, text := convention.TextOf(c.oldDecls[name]), convention.TextOf(c.newDecls[name])
	if was == nil || text == nil || was.In(was.Language) != text.In(text.Language) {
		return ""
	}
	changed := func(callee *model.Func) bool { return c.agrees[callee] == nil }
	if slices.ContainsFunc(walk.Callees(now), changed) && spelling(old) == spelling(now) {
		return "" // the words may well name the callee, and still be right
	}
	return name
}

func spelling(f *model.Func) string {
	var out strings.Builder
	walk.Roots(f, func(root model.Expr) { out.WriteString(unspaced(root)) })
	return out.String()
}

func unspaced(e model.Expr) string { return strings.Join(strings.Fields(e.Where().Text()), "") }
