package locale

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/compiler/internal/figure"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A waiver is what the comments `rulec: ignore …` of an entry excuse.
type waiver struct {
	codes   []diag.Code // whole
	figures []string    // named after number-drift
}

var (
	ignoreComment = regexp.MustCompile(`(?i)rulec:\s+ignore\s+((?:[a-z]+(?:-[a-z]+)*,\s*)*(?:number-drift|[a-z-]+))`)
	namedFigure   = regexp.MustCompile(`["„“][^"“”]+["“”]|\S+`)
)

// waiverOf reads the comments of an entry, whose figures may be named in either language.
func waiverOf(comments []string, languages ...string) (w waiver) {
	for _, comment := range comments {
		comment = strings.Join(strings.Fields(comment), " ")
		for _, at := range ignoreComment.FindAllStringSubmatchIndex(comment, -1) {
			codes := strings.Fields(strings.ReplaceAll(strings.ToLower(comment[at[2]:at[3]]), ",", " "))
			for i, code := range codes {
				var figures []string
				if diag.Code(code) == diag.NumberDrift && i == len(codes)-1 {
					figures = figuresNamed(comment[at[1]:], languages)
				}
				if figures == nil {
					w.codes = append(w.codes, diag.Code(code))
				}
				w.figures = append(w.figures, figures...)
			}
		}
	}
	return w
}

// figuresNamed returns the figures that a comment ends with, or nil where it goes on in prose.
func figuresNamed(text string, languages []string) (figures []string) {
	for _, item := range namedFigure.FindAllString(text, -1) {
		item = strings.TrimSuffix(item, ",")
		name := strings.Trim(item, `"„“”()`)
		isKnown := func(language string) bool {
			return figure.IsFigure(name, language) || name != item && figure.IsCue(name, language)
		}
		if !strings.Contains(name, "{") && !slices.ContainsFunc(languages, isKnown) {
			return nil
		}
		figures = append(figures, name)
	}
	return figures
}

func (w waiver) covers(code diag.Code) bool { return slices.Contains(w.codes, code) }

func (w waiver) excuses(d figure.Difference) bool {
	return w.covers(diag.NumberDrift) || slices.ContainsFunc(w.figures, d.Concerns)
}

// letsDrop reports whether a translation may leave out a placeholder, which is written with its braces.
func (w waiver) letsDrop(placeholder string) bool {
	return w.covers(diag.NumberDrift) || slices.Contains(w.figures, placeholder)
}

// nameInComment returns a figure as a comment names it.
func nameInComment(spelling string) string {
	if strings.ContainsAny(spelling, "0123456789{") && !strings.Contains(spelling, " ") {
		return spelling
	}
	return `"` + spelling + `"`
}
