package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
)

var (
	upperEnd = headerWord(`max\.?|maximum|up[ _]to|nejvýše|do|bis|höchstens|≤`)
	lowerEnd = headerWord(`min\.|minimum|from|at[ _]least|threshold|xp|od|ab|≥`)
)

func headerWord(words string) lazy.Pattern {
	return lazy.Regexp(`(?i)(?:^|[ (_])(?:` + words + `)(?:$|[ )_])`)
}

// readThresholds makes bands of single figures with gaps between them, such as 0, 100, 400.
func (im *importer) readThresholds(t *table, c *column) {
	steps, ok := singleSteps(c)
	if !ok || im.Thresholds == NoThresholds {
		return
	}
	leaps := 0
	for _, step := range steps {
		if step > printed.One {
			leaps++
		}
	}
	// A figure missing among neighbours is a misprint, and an even series gets a step.
	isSparse := 2*leaps > len(steps) || stepOf(c) < printed.One
	isEven := slices.Min(steps) == slices.Max(steps) && c.bands[0][0].From%steps[0] == 0
	if im.Thresholds == "" && (!isSparse || isEven || len(steps) < 2) {
		return
	}
	isOpen := c.hasBand(func(band printed.Band) bool { return band.Op == ast.Ge })
	isSaid := im.Thresholds != "" || upperEnd().MatchString(c.header.Text) || lowerEnd().MatchString(c.header.Text)
	startsAtBottom := c.bands[0][0].From <= printed.One && leaps == len(steps)
	if !isSaid && !isOpen && !im.areRanks(t.results, steps, startsAtBottom) {
		im.assume("the figures under %s are points, and nothing is given between them; "+
			"`--thresholds from` or `up-to` makes bands of them", c.called())
		return
	}
	if !isOpen && (im.Thresholds == UpTo || im.Thresholds == "" && upperEnd().MatchString(c.header.Text)) {
		im.assume("each figure under %s is the end of its row's band; `--thresholds from` or `none` changes that",
			c.called())
		c.eachBand(func(band *printed.Band) { band.Op = ast.Le })
		return
	}
	im.assume("each figure under %s counts until the next begins; `--thresholds up-to` or `none` changes that",
		c.called())
	c.eachBand(func(band *printed.Band) { band.Op = ast.Ge })
}

// areRanks reports whether results hold until the next row, as they do where one counts in even steps. They do not
// where one outruns the conditions, as miles do speed. With no figures that rise or fall, it returns otherwise.
func (im *importer) areRanks(results []*column, steps []printed.Number, otherwise bool) bool {
	counts := false
	for _, c := range results {
		run := im.run(c.cells)
		if len(run) != len(steps)+1 {
			continue
		}
		isEven, outruns := true, true
		for i, step := range steps {
			change := run[i+1].From - run[i].From
			isEven = isEven && change == run[1].From-run[0].From
			outruns = outruns && max(change, -change) >= step
		}
		if outruns {
			return false
		}
		counts, otherwise = counts || isEven, false
	}
	return counts || otherwise
}

// closeRungs gives each of the thresholds ≤ 5, ≤ 15 its other end, where the order of rows cannot say which counts.
func (im *importer) closeRungs(c *column) {
	isLadder, upsideDown := ladder(c)
	if !isLadder {
		return
	}
	im.assume("each threshold under %s ends where the next begins", c.called())
	beyond := map[ast.Op]ast.Op{ast.Le: ast.Gt, ast.Lt: ast.Ge, ast.Ge: ast.Lt, ast.Gt: ast.Le}
	for i := 1; i < len(c.bands); i++ {
		tight, loose := i-1, i
		if upsideDown {
			tight, loose = i, i-1
		}
		if c.bands[loose] == nil {
			continue
		}
		end, rung := c.bands[tight][0], c.bands[loose][0]
		end.Op = beyond[end.Op]
		if rung.Op != ast.Eq && isUpward(end.Op) != isUpward(rung.Op) {
			both := []string{rung.String(), end.String()}
			if isUpward(end.Op) {
				slices.Reverse(both)
			}
			c.written[loose] = strings.Join(both, " and ")
		}
	}
}

func isUpward(op ast.Op) bool { return op == ast.Ge || op == ast.Gt }

// singleSteps returns the distances between a column's figures, if they are single ones that only rise or only fall.
// The highest may be open, as in `900+`.
func singleSteps(c *column) (steps []printed.Number, ok bool) {
	for i, bands := range c.bands {
		if len(bands) != 1 || bands[0].Op != ast.Eq && (bands[0].Op != ast.Ge || i < len(c.bands)-1) {
			return nil, false
		}
		if i > 0 {
			steps = append(steps, bands[0].From-c.bands[i-1][0].From)
		}
	}
	if len(steps) > 0 && slices.Max(steps) < 0 && c.bands[len(steps)][0].Op == ast.Eq {
		for i := range steps {
			steps[i] = -steps[i]
		}
	}
	return steps, len(steps) > 0 && slices.Min(steps) > 0
}

// startsWithPoint reports whether a single figure stands below the thresholds, as in 0, > 0, > 25.
func startsWithPoint(rows [][]printed.Band) bool {
	if len(rows) < 2 || len(rows[0]) != 1 || len(rows[1]) != 1 || rows[0][0].Op != ast.Eq {
		return false
	}
	point, rung := rows[0][0].From, rows[1][0]
	return rung.Op == ast.Gt && rung.From >= point || rung.Op == ast.Ge && rung.From > point
}

// ladder reports whether the bands are thresholds such as ≤ 1, ≤ 2, ≤ 5, of
// which the tightest is meant, and whether the print has the tightest last.
func ladder(c *column) (isLadder, upsideDown bool) {
	if startsWithPoint(c.bands) {
		_, upsideDown = ladder(&column{bands: c.bands[1:]})
		return upsideDown, upsideDown
	}
	var rungs []printed.Band
	for _, bands := range c.bands {
		if len(bands) != 1 {
			break
		}
		rungs = append(rungs, bands[0])
	}
	direction := map[ast.Op]printed.Number{ast.Le: 1, ast.Lt: 1, ast.Ge: -1, ast.Gt: -1}
	if len(rungs) < 2 || direction[rungs[0].Op] == 0 {
		return false, false
	}
	way := direction[rungs[0].Op]
	if last := len(c.bands) - 1; len(rungs) > last && direction[rungs[last].Op] == -way {
		rungs = rungs[:last] // as in ≤ 1, ≤ 2, > 2
	}
	loosens, tightens := len(rungs) > 1 && len(rungs) >= len(c.bands)-1, len(rungs) == len(c.bands)
	for i := 1; i < len(rungs); i++ {
		change := (rungs[i].From - rungs[i-1].From) * way
		sameWay := direction[rungs[i].Op] == way
		loosens, tightens = loosens && sameWay && change > 0, tightens && sameWay && change < 0
	}
	if len(rungs) < len(c.bands) && c.bands[len(c.bands)-1] != nil {
		// `first` would hide it if the last rung overlapped the one before.
		last, before := c.bands[len(c.bands)-1], rungs[len(rungs)-1]
		inclusive := func(band printed.Band) bool { return band.Op == ast.Le || band.Op == ast.Ge }
		gap := (last[0].From - before.From) * way
		apart := gap > 0 || gap == 0 && !(inclusive(before) && inclusive(last[0]))
		loosens = loosens && len(last) == 1 && direction[last[0].Op] == -way && apart
	}
	return loosens || tightens, tightens
}
