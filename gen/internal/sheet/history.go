package sheet

import (
	"regexp"
	"slices"

	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/convention"
	"github.com/rulec-lang/rulec/internal/walk"
)

// A revision is one of the rule sets that make up a model: an index of its Bases, or past them the set itself.
type revision int

// A history knows which rule set wrote each part of a model, and which had the last word on it.
type history struct {
	set   *model.RuleSet
	decls map[string]model.Decl
	last  map[question]revision
}

// A question asks when a declaration last changed: as it is printed, or deeply, with all that it calls.
type question struct {
	decl model.Decl
	deep bool
}

func newHistory(rs *model.RuleSet) *history {
	h := &history{rs, map[string]model.Decl{}, map[question]revision{}}
	for _, d := range rs.Decls {
		if _, isSection := d.(*model.Section); !isSection {
			h.decls[d.Heading().Name] = d
		}
	}
	return h
}

func (h *history) latest() revision { return revision(len(h.set.Bases)) }

func (h *history) revisionOf(span diag.Span) revision {
	if base := h.set.BaseOf(span); base != nil {
		return revision(slices.Index(h.set.Bases, base))
	}
	return h.latest()
}

func (h *history) labelAt(r revision) *model.Text {
	if r == h.latest() {
		return h.set.Label
	}
	return h.set.Bases[r].Label
}

// homeOf returns the rule set that first declared a name.
func (h *history) homeOf(d model.Decl) revision {
	if replaced := d.Heading().Replaces; replaced.Source != nil {
		return h.revisionOf(replaced)
	}
	return h.revisionOf(d.Heading().Span)
}

// lastWritten returns the rule set that last replaced or amended a declaration, or else declared it.
func (h *history) lastWritten(d model.Decl) revision {
	last := h.revisionOf(d.Heading().Span)
	if enum, ok := d.(*model.Enum); ok {
		for _, member := range enum.Members {
			last = max(last, h.revisionOf(member.Span))
		}
	}
	if f, ok := d.(*model.Func); ok && f.Table != nil && f.Table.Layers != nil {
		for _, row := range f.Table.Rows {
			last = max(last, h.revisionOf(row.Span))
		}
	}
	return last
}

// lastChanged is lastWritten with all the ingredients.
func (h *history) lastChanged(d model.Decl, deep bool) revision {
	q := question{d, deep}
	if _, known := h.last[q]; !known {
		h.last[q] = h.lastWritten(d)
		_, isConst := d.(*model.Const)
		h.last[q] = max(h.last[q], h.lastOf(h.ingredients(d, deep || isConst), deep || isConst))
	}
	return h.last[q]
}

func (h *history) lastOf(decls []model.Decl, deep bool) (last revision) {
	for _, d := range decls {
		last = max(last, h.lastChanged(d, deep))
	}
	return last
}

// A change is how something differs from the bases. Its value is its sign on the sheet.
type change string

const (
	unchanged change = ""
	changed   change = "▲"
	added     change = "★"
)

func (h *history) changeOf(d model.Decl) change {
	switch {
	case h.set.Bases == nil:
		return unchanged
	case h.homeOf(d) == h.latest():
		return added
	case h.lastChanged(d, false) == h.latest():
		return changed
	}
	if f, ok := d.(*model.Func); ok && h.wordsOf(f) != nil && h.lastChanged(h.wordsOf(f), false) == h.latest() {
		return changed
	}
	return unchanged
}

// changeOfRow is unchanged in a table that is new or replaced as a whole.
func (h *history) changeOfRow(f *model.Func, row *model.Row) change {
	switch {
	case h.revisionOf(f.Span) == h.latest():
		return unchanged
	case h.revisionOf(row.Span) == h.latest() && addsRows(f.Table):
		return added
	case h.revisionOf(row.Span) == h.latest(), h.lastOf(h.inRow(row), false) == h.latest():
		return changed
	}
	return unchanged
}

func addsRows(t *model.Table) bool { return t.Policy == model.All || t.Policy == model.Summed }

// isOnlyAmended reports whether the rule set's amending rows are all that differs in a table.
func (h *history) isOnlyAmended(f *model.Func) bool {
	if h.revisionOf(f.Span) == h.latest() || h.lastWritten(f) != h.latest() {
		return false
	}
	inherited, table := *f, *f.Table
	isOwn := func(row *model.Row) bool { return h.revisionOf(row.Span) == h.latest() }
	inherited.Table, table.Rows = &table, slices.DeleteFunc(liveRows(table.Rows), isOwn)
	return len(table.Rows) > 0 && h.lastOf(h.ingredients(&inherited, false), false) < h.latest()
}

// wordsOf returns the constant that says a rule or table in words, unless the rule has changed
// since in a way that they do not follow, as they do the constants that they name.
func (h *history) wordsOf(f *model.Func) *model.Const {
	words := h.decls[f.Name+convention.InWords]
	if convention.TextOf(words) == nil || convention.TextOf(words).Source == "" {
		return nil
	}
	if written := h.lastWritten(words); written < h.latest() {
		named := h.inText(convention.TextOf(words))
		isNamed := func(d model.Decl) bool { return slices.Contains(named, d) }
		others := slices.DeleteFunc(h.ingredients(f, false), isNamed)
		if max(h.lastWritten(f), h.lastOf(others, false)) > written {
			return nil
		}
	}
	return words.(*model.Const)
}

// isPrivate reports whether a rule or table gets no card of its own: it is declared so, or its words are empty.
func (h *history) isPrivate(f *model.Func) bool {
	words := convention.TextOf(h.decls[f.Name+convention.InWords])
	return f.Private || words != nil && words.Source == ""
}

// ingredients returns what is written out as part of a declaration: constants and
// private rules and tables, or with allCalls every rule and table that it calls.
func (h *history) ingredients(d model.Decl, allCalls bool) (found []model.Decl) {
	if constant, ok := d.(*model.Const); ok {
		found = h.inExpr(constant.From, allCalls)
	}
	if f, ok := d.(*model.Func); ok {
		walk.Roots(f, func(root model.Expr) { found = append(found, h.inExpr(root, allCalls)...) })
		for i := 0; f.Table != nil && i < len(f.Table.Rows); i++ {
			found = append(found, h.inRow(f.Table.Rows[i])...)
		}
	}
	return append(found, h.inText(d.Heading().Label)...)
}

func (h *history) inRow(row *model.Row) []model.Decl {
	found := append(h.inExpr(row.Result, false), h.inText(row.Note)...)
	for _, cell := range row.Cells {
		if cell.Cond != nil && !isGuard(cell, row) {
			found = append(found, h.inExpr(cell.Cond.Test, false)...)
		}
	}
	return found
}

func (h *history) inExpr(root model.Expr, allCalls bool) (found []model.Decl) {
	walk.Expr(root, func(e model.Expr) bool {
		if call, ok := e.(*model.Call); ok && (allCalls || h.isPrivate(call.Func)) {
			found = append(found, call.Func)
		}
		if literal, ok := e.(*model.Literal); ok {
			text, _ := literal.Value.(*model.Text)
			found = append(append(found, h.inExpr(literal.From, allCalls)...), h.inText(text)...)
			if literal.Const != nil {
				found = append(found, literal.Const)
			}
		}
		return true
	})
	return found
}

var placeholder = regexp.MustCompile(`\{\s*([^\s{},]+)\s*[,}]`)

// inText returns the constants that a text names. It may be nil.
func (h *history) inText(t *model.Text) (found []model.Decl) {
	if t == nil {
		return nil
	}
	for _, match := range placeholder.FindAllStringSubmatch(t.Source, -1) {
		if constant, ok := h.decls[match[1]].(*model.Const); ok {
			found = append(found, constant)
		}
	}
	return found
}

// liveRows leaves out the rows that amendments have wholly overridden.
func liveRows(rows []*model.Row) []*model.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row *model.Row) bool { return row.Overridden })
}

// isGuard reports whether a cell is the one by which a `min` or `max` table keeps a row from amended inputs.
func isGuard(cell model.Cell, row *model.Row) bool {
	return cell.Cond.Choices == nil && (cell.Span.Source != row.Span.Source || cell.Span.Start < row.Span.Start)
}
