package lsp

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/compiler/model"
	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/diag"
	"github.com/rulec-lang/rulec/internal/phrase"
)

func (s *server) hover(params documentParams) (*hover, error) {
	if p := s.projectOf(pathOf(params.TextDocument.URI)); p != nil {
		p.translate()
	}
	v := s.view(params)
	if v == nil {
		return nil, nil
	}
	object, span := v.Info.ObjectAt(v.file.Source, v.offset)
	var parts []string
	if object != nil {
		parts = v.describeObject(object, span)
	} else {
		parts, span = v.describeExpression()
	}
	if parts == nil {
		return nil, nil
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return &hover{markupContent{"markdown", strings.Join(parts, "\n\n")}, s.rangeOf(span)}, nil
}

func (v *view) describeObject(object *model.Object, name diag.Span) []string {
	t, head := typeOf(object), headOf(object)
	if object.Kind == model.ObjectBuiltin { // what this call gives
		for _, node := range v.around() {
			if call, ok := node.(*ast.Call); ok && call.Name.Span == name {
				t = v.Info.Types[call.Span]
			}
		}
	}
	parts := []string{code(declaration(object)), rangeLine(t), v.words(head.Label), escape(head.Doc)}
	if number, ok := model.Base(t).(*model.Number); ok && number.Rolled != nil {
		parts = append(parts, v.odds(number.Rolled.String()))
	}
	if constant, ok := object.Decl.(*model.Const); ok {
		text, _ := constant.Value.(*model.Text)
		parts = append(parts, v.words(text))
		if dice, ok := constant.Value.(*model.DiceValue); ok {
			parts = append(parts, v.odds(dice.String()))
		}
	}
	return parts
}

// describeExpression tells of a text, of the largest sum of fixed dice, or else of the smallest expression.
func (v *view) describeExpression() (parts []string, span diag.Span) {
	for _, node := range v.around() {
		t := v.Info.Types[node.Where()]
		if isFixedDice(node, t) {
			if odds := v.odds(node.Where().Text()); odds != "" {
				return []string{code(phrase.Shorten(node.Where().Text())), odds}, node.Where()
			}
		}
		if t != nil {
			parts, span = []string{code(phrase.Shorten(node.Where().Text()) + ": " + t.String())}, node.Where()
		}
	}
	for _, text := range v.RuleSet.Texts {
		if v.liesIn(text.Span) {
			return []string{v.words(text)}, text.Span
		}
	}
	return parts, span
}

// isFixedDice reports whether a node is dice that no call chooses. t is its type where it is a value.
func isFixedDice(node ast.Node, t model.Type) bool {
	_, dice := t.(*model.DiceType)
	if _, isType := node.(ast.Type); isType {
		_, isDeck := node.(*ast.DeckType)
		_, isRange := node.(*ast.RangeType)
		dice = !isDeck && !isRange
	}
	return dice && !strings.Contains(node.Where().Text(), "(")
}

func rangeLine(t model.Type) string {
	if inferred := inferredRange(t); inferred != "" {
		return "Lies in `" + inferred + "`."
	}
	return ""
}

// words lists a text, which may be nil, in each language.
func (v *view) words(text *model.Text) string {
	if text == nil || text.Unnamed && len(v.RuleSet.Languages) == 1 {
		return ""
	}
	var lines []string
	for _, language := range v.RuleSet.Languages {
		words, translated := text.Words[language]
		switch {
		case language == text.Language:
			words = escape(text.In(language))
		case translated:
			words = escape(words)
		default:
			words = "*not translated*"
		}
		lines = append(lines, fmt.Sprintf("- **%s** %s", language, strings.ReplaceAll(words, "\n", " ")))
	}
	return strings.Join(lines, "\n")
}

// odds draws the distribution of dice, or returns "" where they are not fixed.
func (v *view) odds(dice string) string {
	const mostBars, barWidth, mostTotals = 24, 20, 1000
	value, _ := compiler.Eval(v.RuleSet, dice)
	if value == nil {
		return ""
	}
	fixed, ok := value.Value.(*model.DiceValue)
	if !ok {
		return ""
	}
	low, high := fixed.Bounds()
	summary := fmt.Sprintf("Totals `%d..%d`", low, high)
	if high-low > mostTotals {
		return summary + "."
	}
	table, _ := compiler.Odds(v.RuleSet, dice)
	if table == nil {
		return summary + "."
	}
	outcomes := table.Cases[0].Outcomes
	mean := strings.TrimRight(strings.TrimRight(table.Cases[0].Mean.FloatString(2), "0"), ".")
	summary += ", " + mean + " on average."
	if len(outcomes) > mostBars {
		return summary
	}
	chances := make([]float64, len(outcomes))
	for i, outcome := range outcomes {
		chances[i], _ = outcome.Probability.Float64()
	}
	var bars []string
	for i, outcome := range outcomes {
		bar := strings.Repeat("█", int(chances[i]/slices.Max(chances)*barWidth+0.5))
		bars = append(bars, fmt.Sprintf("%4s %5.1f%% %s", outcome.Value, 100*chances[i], bar))
	}
	return summary + "\n\n```text\n" + strings.Join(bars, "\n") + "\n```"
}

// code sets off one line. A fence ends only at the start of a line, so none of its words can close it.
func code(line string) string { return "```rules\n" + line + "\n```" }

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&!]")

// escape keeps an author's words from being read as Markdown.
func escape(words string) string { return markup.ReplaceAllString(words, `\$0`) }
