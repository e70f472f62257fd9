package lsp

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/ast"
)

// To learn what fits at the cursor, the word there gives way to a name that
// stands for nothing, and the checker says what it wanted. So completion holds
// no rules of its own about names and types, only guesses at how a half-typed line might end.
const probe = "zz_probe_zz"

// fitting returns what could stand at the cursor.
func (v *view) fitting() model.Unknown {
	const mostChecks = 4
	name, checks := v.file.Source.Name, 0
	for _, text := range v.probed() {
		if checks == mostChecks || !hasProbe(name, text) {
			continue
		}
		checks++
		set := *v.project.set
		set.Rules = slices.Clone(set.Rules)
		set.Rules[slices.IndexFunc(set.Rules, func(f compiler.File) bool { return f.Name == name })].Data = []byte(text)
		for span, unknown := range namesAndTypes(&set, &v.project.cache).Info.Unknowns {
			if span.Text() == probe {
				return unknown
			}
		}
	}
	return model.Unknown{}
}

func hasProbe(name, text string) (found bool) {
	file, _ := dsl.Parse(name, []byte(text))
	for _, decl := range file.Decls {
		if _, unread := decl.(*ast.BadDecl); unread {
			continue
		}
		ast.Inspect(decl, func(node ast.Node) bool {
			found = found || node.Where().Text() == probe
			return !found
		})
	}
	return found
}

// wordAt returns the ends of the word that touches the cursor, which may be empty.
func (v *view) wordAt() (start, end int) {
	for _, t := range dsl.Tokens(v.file) {
		if (t.Kind == dsl.TokenName || t.Kind == dsl.TokenKeyword) && v.liesIn(t.Span) {
			return t.Span.Start, t.Span.End
		}
	}
	return v.offset, v.offset
}

// probed returns the file with the probe in it: as it stands, and then with its line finished in likely ways.
func (v *view) probed() []string {
	text := v.file.Source.Text
	start, end := v.wordAt()
	lineStart := strings.LastIndexByte(text[:start], '\n') + 1
	lineEnd := end + strings.IndexByte(text[end:]+"\n", '\n')
	above, left, right, below := text[:lineStart], text[lineStart:start]+probe, text[end:lineEnd], text[lineEnd:]

	lines := []string{left + right, left + ": 0" + right}
	closing := ""
	open := openBrackets(v.before())
	for i := len(open) - 1; i >= -1; i-- {
		for _, ending := range []string{"", ": 0", ", 0", ", 0, 0", " then 0 else 0", " else 0"} {
			lines = append(lines, finishRow(above, left+ending+closing))
		}
		lines = append(lines, left+closing+" {}", left+closing+" -> int {}", left+closing+" = 0")
		if i >= 0 {
			closing += closers[open[i].sign]
		}
	}
	lines = append(lines, left+"() -> int { return 0 }", left+"() -> int {")
	var texts []string
	for i, line := range lines {
		if slices.Index(lines, line) == i {
			texts = append(texts, above+line+below)
		}
	}
	return texts
}

// finishRow gives a row as many cells as its header has, and returns any other line as it is.
func finishRow(above, line string) string {
	isRow := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "|") }
	if !isRow(line) {
		return line
	}
	header := ""
	earlier := strings.Split(above, "\n")
	for i := len(earlier) - 1; i >= 0; i-- {
		if trimmed := strings.TrimSpace(earlier[i]); isRow(trimmed) {
			header = trimmed
		} else if trimmed != "" && trimmed[0] != '#' {
			break
		}
	}
	conditions, results, _ := strings.Cut(header, "||")
	written, writtenResults, pastConditions := strings.Cut(line, "||")
	missing := func(want, have string) int { return max(0, strings.Count(want, "|")-strings.Count(have, "|")) }
	switch {
	case pastConditions:
		return line + " |" + strings.Repeat(" 0 |", missing(results, writtenResults+"|"))
	case header == "":
		return line + " || result |"
	}
	line += strings.Repeat(" | -", missing(conditions, written))
	return line + " ||" + strings.Repeat(" 0 |", missing(results, ""))
}
