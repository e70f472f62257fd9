package plot

import (
	"bytes"
	"fmt"
	"html"
	"strings"

	"github.com/rulec-lang/rulec/internal/phrase"
)

const (
	width, margin = 760.0, 24.0
	fontSize      = 13.0
	lineHeight    = 20.0

	ink, faint, grid = "#1f2328", "#59636e", "#e1e4e8"
)

// A drawing grows from the top down.
type drawing struct {
	*Chart
	body   bytes.Buffer
	bottom float64
}

func (d *drawing) document() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%.0f" viewBox="0 0 %[1]g %.0[2]f"`+
		` role="img" font-family="Helvetica, Arial, sans-serif" font-size="%g">`+"\n", width, d.bottom+margin, fontSize)
	fmt.Fprintf(&out, "<title>%s</title>\n", escaped(d.Title))
	out.WriteString(`<rect width="100%" height="100%" fill="#fff"/>` + "\n") // forums may be dark
	out.Write(d.body.Bytes())
	out.WriteString("</svg>\n")
	return out.Bytes()
}

var whiteSpace = strings.NewReplacer("\t", "&#x9;", "\n", "&#xA;", "\r", "&#xD;")

// escaped returns words as XML text. encoding/xml would add a second to the first build.
func escaped(words string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xFFFE || r == 0xFFFF { // XML has no way to write these
			return '\uFFFD'
		}
		return r
	}, whiteSpace.Replace(html.EscapeString(words)))
}

func (d *drawing) element(format string, args ...any) { fmt.Fprintf(&d.body, format+"\n", args...) }

// An anchor says which part of a text stands at its place.
type anchor string

const (
	start  anchor = "start"
	middle anchor = "middle"
	end    anchor = "end"
)

func (d *drawing) text(x, y float64, at anchor, color, words string) {
	d.element(`<text x="%.1f" y="%.1f" text-anchor="%s" fill="%s">%s</text>`, x, y, at, color, escaped(words))
}

func (d *drawing) line(x1, y1, x2, y2 float64, style string) {
	d.element(`<line x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f" %s/>`, x1, y1, x2, y2, style)
}

// bar fills the rectangle between two corners.
func (d *drawing) bar(x1, y1, x2, y2 float64) {
	d.element(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>`,
		min(x1, x2), min(y1, y2), max(x1-x2, x2-x1), max(y1-y2, y2-y1), colors[0])
}

func stroke(color string) string { return `stroke="` + color + `"` }

// textWidth is a guess, since the reader's font is not known.
func textWidth(words string) float64 { return 0.55 * fontSize * float64(phrase.Width(words)) }

// fitted cuts words that are wider than the room for them.
func fitted(words string, room float64) string {
	if textWidth(words) <= room {
		return words
	}
	kept := ""
	for _, r := range words {
		if textWidth(kept+string(r)+"…") > room {
			break
		}
		kept += string(r)
	}
	return kept + "…"
}

func (d *drawing) heading() {
	const titleSize, room = 18, width - 2*margin
	d.bottom = margin + 12
	d.element(`<text x="%g" y="%g" font-size="%d" font-weight="bold" fill="%s">%s</text>`,
		margin, d.bottom, titleSize, ink, escaped(fitted(d.Title, room*fontSize/titleSize)))
	d.flow(d.Notes, 0, func(_ int, x float64, words string) { d.text(x, d.bottom, start, faint, words) })
}

// flow sets items side by side below the bottom, on as many lines as they need. Each has room before it for a sign.
func (d *drawing) flow(items []string, sign float64, draw func(i int, x float64, words string)) {
	const gap = 18
	x := width
	for i, words := range items {
		words = fitted(words, width-2*margin-sign)
		if x+sign+textWidth(words) > width-margin {
			x, d.bottom = margin, d.bottom+lineHeight
		}
		draw(i, x, words)
		x += sign + textWidth(words) + gap
	}
}
