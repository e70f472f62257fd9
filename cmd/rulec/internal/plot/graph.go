package plot

import (
	"fmt"
	"math"
	"strings"
)

// A scale turns the numbers from low to high into places from one pixel to another.
type scale struct{ low, high, from, to float64 }

func (s scale) at(n float64) float64 { return s.from + (n-s.low)/(s.high-s.low)*(s.to-s.from) }

// roundStep returns the least of 1, 2 or 5 times a power of ten that is no smaller than step, and its decimals.
func roundStep(step float64) (round float64, decimals int) {
	for exponent := int(math.Floor(math.Log10(step))); ; exponent++ {
		for _, factor := range []float64{1, 2, 5} {
			round = factor * math.Pow10(exponent)
			if round >= step*0.999 {
				return round, max(0, -exponent)
			}
		}
	}
}

// An extent is the room that the points take. It includes a Y of 0.
type extent struct {
	left, right, low, high float64
	gap                    float64 // the least between two points of a series
}

func (c *Chart) extent() extent {
	e := extent{left: math.Inf(1), right: math.Inf(-1), gap: math.Inf(1)}
	for _, series := range c.Series {
		for i, p := range series.Points {
			e.left, e.right, e.low, e.high = min(e.left, p.X), max(e.right, p.X), min(e.low, p.Y), max(e.high, p.Y)
			if i > 0 && p.X > series.Points[i-1].X {
				e.gap = min(e.gap, p.X-series.Points[i-1].X)
			}
		}
	}
	if math.IsInf(e.gap, 1) {
		e.gap = 1
	}
	if e.low == e.high {
		e.high = 1
	}
	return e
}

// graph draws upright bars or lines between two axes.
func (d *drawing) graph() {
	const height = 300
	e := d.extent()
	d.bottom += 1.6 * lineHeight
	d.text(margin, d.bottom, start, ink, d.Y.Title)
	top := d.bottom + lineHeight
	d.bottom = top + height
	y, left := d.yAxis(e, top)
	pad := max(e.gap*0.6, (e.right-e.left)/100)
	x := scale{e.left - pad, e.right + pad, left, width - margin}
	if d.Mark != nil {
		at, half := x.at(d.Mark.X), textWidth(d.Mark.Text)/2
		d.line(at, top-14, at, d.bottom, stroke(colors[1])+` stroke-width="1.5" stroke-dasharray="4 3"`)
		free := margin + textWidth(d.Y.Title) + 12
		d.text(min(max(at, free+half), x.to-half), top-lineHeight, middle, colors[1], d.Mark.Text)
	}
	if d.Bars {
		d.uprightBars(x, y, x.at(e.gap)-x.at(0))
	} else {
		d.lines(x, y)
	}
	d.line(x.from, y.at(0), x.to, y.at(0), stroke(faint))
	d.xAxis(e, x)
	d.legend()
}

// yAxis draws the grid, and returns its scale and where it begins on the left.
func (d *drawing) yAxis(e extent, top float64) (y scale, left float64) {
	step, decimals := roundStep((e.high - e.low) / 6)
	first, last := math.Floor(e.low/step), math.Ceil(e.high/step-1e-9)
	y = scale{first * step, last * step, d.bottom, top}
	var labels []string
	for i := first; i <= last; i++ {
		label := d.Number(i*step, decimals)
		if d.Y.Percent {
			label = d.Number(100*i*step, max(0, decimals-2)) + "%"
		}
		labels, left = append(labels, label), max(left, margin+textWidth(label)+12)
	}
	for i, label := range labels {
		at := y.at((first + float64(i)) * step)
		d.line(left, at, width-margin, at, stroke(grid))
		d.text(left-8, at+4, end, faint, label)
	}
	return y, left
}

func (d *drawing) xAxis(e extent, x scale) {
	d.bottom += lineHeight
	room := x.at(1) - x.at(0)
	if d.X.Names != nil {
		d.names(x, room)
	} else {
		label := max(textWidth(d.Number(e.left, 2)), textWidth(d.Number(e.right, 2))) + 12
		step, decimals := roundStep(max(label/room, min(e.gap, 1)))
		first := math.Ceil(e.left/step-1e-9) * step
		if e.gap == math.Trunc(e.gap) && e.gap*room >= label { // a label for each point
			first, step, decimals = e.left, e.gap, 2
		}
		for i := 0.0; first+i*step <= e.right+step/1000 && i < width; i++ {
			d.text(x.at(first+i*step), d.bottom, middle, faint, d.Number(first+i*step, decimals))
		}
	}
	d.bottom += 1.2 * lineHeight
	d.text((x.from+x.to)/2, d.bottom, middle, ink, fitted(d.X.Title, x.to-x.from))
}

// names writes those of the axis level, or upright where they would touch.
func (d *drawing) names(x scale, room float64) {
	const longest = 160
	widest := 0.0
	for _, name := range d.X.Names {
		widest = max(widest, min(textWidth(name), longest))
	}
	every := int(math.Ceil(fontSize / room))
	for i := 0; i < len(d.X.Names); i += every {
		at, name := x.at(float64(i)), fitted(d.X.Names[i], longest)
		if widest < room {
			d.text(at, d.bottom, middle, faint, name)
			continue
		}
		d.element(`<text transform="translate(%.1f %.1f) rotate(-90)" text-anchor="end" fill="%s">%s</text>`,
			at+4, d.bottom-12, faint, escaped(name))
	}
	if widest >= room {
		d.bottom += widest - fontSize
	}
}

func (d *drawing) uprightBars(x, y scale, room float64) {
	const smallFont, labelRoom = 11, 32
	const halo = `stroke="#fff" stroke-width="3" paint-order="stroke"`
	half := max(min(room*0.42, 40), 0.6)
	if room < 4 { // too close for gaps between them
		half = max(room*0.6, 0.6)
	}
	drawn, highest := math.Inf(-1), 0.0
	for _, p := range d.Series[0].Points {
		at := x.at(p.X)
		if at-drawn < 0.5 && p.Y <= highest*1.01 { // the bar before covers it
			continue
		}
		drawn, highest = at, p.Y
		d.bar(at-half, y.at(0), at+half, y.at(p.Y))
		if room >= labelRoom {
			d.element(`<text x="%.1f" y="%.1f" text-anchor="middle" font-size="%d" fill="%s" %s>%s</text>`,
				at, y.at(p.Y)-5, smallFont, ink, halo, escaped(d.amount(p.Y)))
		}
	}
}

func lineStyle(series int) string {
	style := stroke(colors[series%len(colors)]) + ` stroke-width="2.2"`
	if series >= len(colors) {
		style += ` stroke-dasharray="6 4"`
	}
	return style
}

func (d *drawing) lines(x, y scale) {
	const fewPoints = 40
	for i, series := range d.Series {
		var corners []string
		color := colors[i%len(colors)]
		for _, p := range series.Points {
			corners = append(corners, fmt.Sprintf("%.1f,%.1f", x.at(p.X), y.at(p.Y)))
			if len(series.Points) <= fewPoints {
				d.element(`<circle cx="%.1f" cy="%.1f" r="3.2" fill="%s"/>`, x.at(p.X), y.at(p.Y), color)
			}
		}
		path := strings.Join(corners, " ")
		d.element(`<polyline points="%s" fill="none" stroke-linejoin="round" %s/>`, path, lineStyle(i))
	}
}

func (d *drawing) legend() {
	const sample = 28
	var names []string
	for _, series := range d.Series {
		if series.Name == "" {
			return
		}
		names = append(names, series.Name)
	}
	d.bottom += lineHeight / 3
	d.flow(names, sample, func(i int, x float64, name string) {
		d.line(x, d.bottom-4, x+sample-6, d.bottom-4, lineStyle(i))
		d.text(x+sample, d.bottom, start, ink, name)
	})
}

// namedBars lays the bars on their side, where their names have room.
func (d *drawing) namedBars() {
	const longest, row, amountRoom = 380, 26, 56
	e, left := d.extent(), 0.0
	for _, name := range d.X.Names {
		left = max(left, margin+min(textWidth(name), longest)+12)
	}
	x := scale{e.low, e.high, left, width - margin - amountRoom}
	d.bottom += 1.6 * lineHeight
	d.text(left, d.bottom, start, ink, d.Y.Title)
	d.bottom += 8
	top := d.bottom
	for _, p := range d.Series[0].Points {
		d.text(left-8, d.bottom+17, end, ink, fitted(d.X.Names[int(p.X)], longest))
		d.bar(x.at(0), d.bottom+3, x.at(p.Y), d.bottom+row-3)
		d.text(x.at(max(p.Y, 0))+6, d.bottom+17, start, ink, d.amount(p.Y))
		d.bottom += row
	}
	d.line(x.at(0), top, x.at(0), d.bottom, stroke(faint))
}
