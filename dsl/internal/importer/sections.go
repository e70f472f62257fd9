package importer

import (
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

var (
	sectionNumber = lazy.Regexp(`^\d+\.\d+$`)
	sectionHeader = lazy.Regexp(`(?i)^(?:§|(?:section|rule|case|chapter|paragraph|ref|reference|version)s?\.?|see|` +
		`abschnitt|regel|kapitel|oddíl|pravidlo|kapitola)$`)
)

// keepSections keeps numbers such as `3.10` as printed, where the header or a `3.9` or `3.1` shows that they count.
func (im *importer) keepSections(c *column) {
	seen := map[string]bool{}
	for _, cell := range c.cells {
		if strings.Contains(cell.Text, ".") && sectionNumber().MatchString(cell.Text) {
			seen[cell.Text] = true
		}
	}
	for number := range seen {
		chapter, isTenth := strings.CutSuffix(number, ".10")
		if sectionHeader().MatchString(c.header.Text) || isTenth && (seen[chapter+".9"] || seen[chapter+".1"]) {
			im.assume("the figures under %s number sections, and so stay as printed", c.called())
			c.asPrinted = true
			return
		}
	}
}
