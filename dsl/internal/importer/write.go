package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

// write returns the declarations of a table, for the formatter to align.
func (im *importer) write(t *table) string {
	var out strings.Builder
	policy, upsideDown := im.policy(t)
	if t.across != nil && len(t.results) > 1 {
		im.assume("a cell of a grid has room for one value, so each is written as a row")
		t.unroll()
	}
	for _, c := range slices.Concat(t.inputs(), t.results) {
		writeEnum(&out, c)
	}
	result := t.results[0].fullType()
	if len(t.results) > 1 {
		result = im.names.record(t.name)
		fmt.Fprintf(&out, "record %s {\n", result)
		for _, c := range t.results {
			fmt.Fprintf(&out, "%s: %s %s\n", c.name, c.fullType(), c.label())
		}
		out.WriteString("}\n\n")
	}
	for _, remark := range t.remarks {
		fmt.Fprintf(&out, "# %s\n", remark)
	}
	var params []string
	for _, c := range t.inputs() {
		params = append(params, fmt.Sprintf("%s: %s %s", c.name, c.typ, c.label()))
	}
	inputs := strings.Join(params, ", ")
	fmt.Fprintf(&out, "table %s %s(%s) -> %s %s {\n", policy, t.name, inputs, result, quote(t.title))
	writeHeader(&out, t)
	for row := range t.rows {
		if upsideDown {
			row = t.rows - 1 - row
		}
		writeRow(&out, t, row)
	}
	out.WriteString("}\n")
	return out.String()
}

// policy returns "first" only where the rows overlap by design, so that a misprint is still found.
func (im *importer) policy(t *table) (policy string, upsideDown bool) {
	if len(t.conditions) == 1 {
		switch isLadder, upsideDown := ladder(t.conditions[0]); {
		case upsideDown:
			im.assume("the rows are thresholds: they are turned round, and the first that matches counts")
			return "first", true
		case isLadder:
			im.assume("the rows are thresholds, and the first that matches counts")
			return "first", false
		}
	}
	if t.rows > 1 && !slices.ContainsFunc(t.conditions, func(c *column) bool { return c.written[t.rows-1] != "-" }) {
		im.assume("the last row is for all other cases, so the first row that matches counts")
		return "first", false
	}
	return "", false
}

func writeEnum(out *strings.Builder, c *column) {
	if c.members == nil {
		return
	}
	fmt.Fprintf(out, "enum %s %s {\n", c.enum, c.label())
	for _, m := range c.members {
		fmt.Fprintf(out, "%s %s\n", m.name, quote(m.label))
	}
	out.WriteString("}\n\n")
}

func writeHeader(out *strings.Builder, t *table) {
	var conditions, results []string
	for _, c := range t.conditions {
		conditions = append(conditions, c.name)
	}
	for _, c := range t.results {
		results = append(results, c.name)
	}
	switch {
	case t.across != nil:
		conditions[len(conditions)-1] += ` \ ` + t.across.name
		results = t.across.written
	case len(results) == 1:
		results[0] += " " + t.results[0].label()
	}
	writeCells(out, conditions, results, "")
}

func writeRow(out *strings.Builder, t *table, row int) {
	var conditions, results []string
	for _, c := range t.conditions {
		conditions = append(conditions, c.written[row])
	}
	for _, c := range t.results {
		width := len(c.written) / t.rows // 1, except in a grid
		results = append(results, c.written[row*width:(row+1)*width]...)
	}
	writeCells(out, conditions, results, strings.Join(t.notes[row], "; "))
}

func writeCells(out *strings.Builder, conditions, results []string, note string) {
	fmt.Fprintf(out, "|%s||%s|%s\n", strings.Join(conditions, "|"), strings.Join(results, "|"), quote(note))
}

func (c *column) fullType() string {
	if c.optional {
		return c.typ + "?"
	}
	return c.typ
}

func (c *column) label() string {
	if c.unit == "" || slices.Contains(strings.FieldsFunc(c.header.Text, endsWord), c.unit) {
		return quote(c.header.Text)
	}
	return quote(strings.TrimSpace(c.header.Text + " (" + c.unit + ")"))
}

func endsWord(r rune) bool { return strings.ContainsRune(" ()[]", r) }

var (
	escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	special = lazy.Regexp(`[{}']+`)
)

// quote writes words as a string in which no brace begins a placeholder; no words, no string.
func quote(words string) string {
	if words == "" {
		return ""
	}
	return `"` + special().ReplaceAllStringFunc(escapes.Replace(words), func(run string) string {
		if run == "'" {
			return run
		}
		run = strings.ReplaceAll(run, "'", "''")
		if at := strings.IndexAny(run, "{}"); at >= 0 {
			return run[:at] + "'" + run[at:] + "'"
		}
		return run
	}) + `"`
}
