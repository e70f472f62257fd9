package importer

import (
	"strconv"
	"strings"

	"github.com/rulec-lang/rulec/dsl/internal/lazy"
)

var outOfDie = lazy.Regexp(`(?i)^(\d{1,3})(?: ?/ ?|[- ](in|ze?|von|aus)[- ])(4|6|8|10|12|20|100)$`)

// readChances reads a column such as `1 in 6`, `2 in 6`, all on one die, which goes to the label as a unit does.
func (im *importer) readChances(t *table, c *column) bool {
	chances, outOf, count, isPlain := c.clone(), "", 0, false
	for i, cell := range c.cells {
		if isBlank(cell.Text) || isVague(cell.Text) {
			continue
		}
		match := outOfDie().FindStringSubmatch(cell.Text)
		if match == nil {
			return false
		}
		faces, _ := strconv.Atoi(match[1])
		sides, _ := strconv.Atoi(match[3])
		this := "/" + match[3]
		if match[2] != "" {
			this = strings.ToLower(match[2]) + " " + match[3]
		}
		if faces > sides || count > 0 && this != outOf {
			return false
		}
		chances.cells[i].Text, outOf, count = match[1], this, count+1
		isPlain = isPlain || match[2] != "" || faces == 1 // `5/20` and `10/20` alone could be two ranges each
	}
	if !isPlain {
		return false
	}
	im.readFigures(t, chances, im.lookAtResults(chances))
	*c = *chances
	im.takeUnit(c, outOf)
	return true
}
