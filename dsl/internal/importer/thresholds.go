package importer

import (
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/dsl/ast"
	"github.com/rulec-lang/rulec/dsl/internal/lazy"
	"github.com/rulec-lang/rulec/dsl/internal/printed"
)

const measures = `(?:load|weight|range|distance|depth|last|gewicht|reichweite|entfernung|zátěž|váha|vzdálenost)`

var (
	// `Max HP` and `Max speed` name a figure of their own, so `max` counts only alone or with a measure.
	upperEnd = headerWord(`up[ _]to|nejvýše|do|bis|höchstens|≤|\(max\.?\)|^max(?:\.|imum)?(?:$| \(.*)|` +
		`max\pL*\.?[ _]` + measures + `|` + measures + `[ _]max(?:\.|imum)?`)
	lowerEnd   = headerWord(`min\.? \pL+|minimum|from|at[ _]least|threshold|od|ab|≥`)
	experience = lazy.Regexp(`(?i)\b(?:xp|experience|zkušenosti|erfahrung)`)
)

// headerWord finds words at either end of a header; those of `Distance from town` say nothing about its figures.
func headerWord(words string) lazy.Pattern {
	return lazy.Regexp(`(?i)(?:^|\()(?:` + words + `)(?:$|[ )_])|[ _](?:` + words + `)(?:$|\)| \()`)
}

// readThresholds makes bands of single figures with gaps between them, such as 0, 100, 400.
func (im *importer) readThresholds(t *table, c *column) {
	saysEnds := endsBeyond(c)
	if saysEnds {
		c = &column{header: c.header, letter: c.letter, bands: c.bands[:len(c.bands)-1]}
	}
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
	// A figure missing among neighbours is a misprint.
	isSparse := 2*leaps > len(steps) || stepOf(c) < printed.One
	if im.Thresholds == "" && !saysEnds && (!isSparse || len(steps) < 2) {
		return
	}
	isOpen := c.hasBand(func(band printed.Band) bool { return band.Op == ast.Ge })
	isEven := slices.Min(steps) == slices.Max(steps) && c.bands[0][0].From%steps[0] == 0 // it gets a step
	// Figures that end bands do not begin at 0, but the points of a curve may.
	areRanks := c.bands[0][0].From == 0 && slices.Min(steps[min(1, len(steps)-1):]) > printed.One &&
		(experience().MatchString(c.header.Text) || !isEven && im.hasNoGap(t.results[0].cells))
	saysEnds = saysEnds || upperEnd().MatchString(c.header.Text)
	switch {
	case !isOpen && (im.Thresholds == UpTo || im.Thresholds == "" && saysEnds):
		im.assume("each figure under %s is the end of its row's band; `--thresholds from` or `none` changes that",
			c.called())
		c.eachBand(func(band *printed.Band) { band.Op = ast.Le })
	case im.Thresholds != "" || isOpen || areRanks || lowerEnd().MatchString(c.header.Text):
		im.assume("each figure under %s counts until the next begins; `--thresholds up-to` or `none` changes that",
			c.called())
		c.eachBand(func(band *printed.Band) { band.Op = ast.Ge })
	default:
		im.assume("the figures under %s are points, and nothing is given between them; "+
			"`--thresholds from` or `up-to` makes bands of them", c.called())
	}
}

// endsBeyond reports whether a column is such as 10, 20, 30, `over 30`, where the last row shows that each ends a band.
func endsBeyond(c *column) bool {
	last := len(c.bands) - 1
	steps, ok := singleSteps(&column{bands: c.bands[:last]})
	if !ok || len(c.bands[last]) != 1 || slices.Min(steps) <= printed.One {
		return false
	}
	highest := c.bands[last-1][0]
	return c.bands[last][0] == printed.Band{Op: ast.Gt, From: highest.From, To: highest.To} &&
		highest.Op == ast.Eq && c.bands[0][0].From < highest.From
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
		if change == 0 && rungs[i-1].Op == ast.Ge && rungs[i].Op == ast.Gt {
			change = -1 // as in ≥ 20, > 20
		}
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
