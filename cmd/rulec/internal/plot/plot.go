// Package plot draws a chart as an SVG image that needs no script, style sheet or font file.
package plot

import (
	"strconv"
	"strings"
)

// MostSeries is the number of lines that can be told apart.
const MostSeries = 2 * len(colors)

// colors stay distinct for colour-blind readers (Okabe and Ito). A second round of them is dashed.
var colors = [...]string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"}

// A Chart is bars for one series, or lines for up to MostSeries. Each series has a point.
type Chart struct {
	Title       string
	Notes       []string // under the title
	X, Y        Axis
	Bars        bool
	Series      []Series
	Mark        *Mark
	DecimalMark string
}

// An Axis holds numbers, or else names at 0, 1, 2 and so on.
type Axis struct {
	Title   string
	Names   []string
	Percent bool // 1 is written as 100%
}

// A Series is a line or a row of bars.
type Series struct {
	Name   string // in the legend; may be empty where there is one series
	Points []Point
}

// A Point is a corner of a line or the end of a bar. Those of a series ascend by X.
type Point struct{ X, Y float64 }

// A Mark is a labelled upright line among bars.
type Mark struct {
	X    float64
	Text string
}

// SVG returns the image.
func (c *Chart) SVG() []byte {
	d := &drawing{Chart: c}
	d.heading()
	if c.Bars && c.X.Names != nil {
		d.namedBars()
	} else {
		d.graph()
	}
	return d.document()
}

// Number writes n with at most so many decimals.
func (c *Chart) Number(n float64, decimals int) string {
	written := strconv.FormatFloat(n, 'f', decimals, 64)
	if decimals > 0 {
		written = strings.TrimSuffix(strings.TrimRight(written, "0"), ".")
	}
	if written == "-0" {
		return "0"
	}
	return strings.NewReplacer(".", c.DecimalMark, "-", "−").Replace(written)
}

// Percent writes a share, and never rounds it to "impossible" or "certain".
func (c *Chart) Percent(share float64) string {
	switch {
	case 0 < share && share < 0.001:
		return "<" + c.Number(0.1, 1) + "%"
	case 0.999 < share && share < 1:
		return ">" + c.Number(99.9, 1) + "%"
	}
	return c.Number(100*share, 1) + "%"
}

// amount writes the length of a bar.
func (c *Chart) amount(y float64) string {
	if c.Y.Percent {
		return c.Percent(y)
	}
	return c.Number(y, 2)
}
