package studio

import (
	"strings"
	"testing"
)

const toHit = rulesFile + ":to_hit"

func (c *client) edit(edit tableEdit) refusal {
	var shown struct{ Version string }
	c.call("definition", struct{ ID string }{toHit}, &shown)
	edit.ID, edit.Version = toHit, shown.Version
	return c.try("edit", edit, nil)
}

func TestEditChangesOneTable(t *testing.T) {
	const (
		second = "  | open  | > 10  || 0                   | # The comment beside.\n"
		last   = "  | wall  | -     || -3                  | \"A wall hides <b>all</b>.\"\n"
	)
	one, three := 1, 3
	for name, encode := range encodings {
		for _, c := range []struct {
			edit     tableEdit
			old, new string
		}{
			{tableEdit{Slot: "3/2", Text: "-10"}, "-3 ", "-10"},
			{tableEdit{Slot: "title", Text: `Ä "b" \ | #`}, `"To hit"`, `"Ä \"b\" \\ | #"`},
			{tableEdit{Slot: "output/0", Text: "Modifies"}, `"Modifier"`, `"Modifies"`},
			{tableEdit{Slot: "1/note", Text: "Far."}, "| # The", `| "Far." # The`},
			{tableEdit{Slot: "3/note"}, ` "A wall hides <b>all</b>."`, ""},
			{tableEdit{CopyRow: &three}, last, last + "  | wall  | -     || -3                  |\n"},
			{tableEdit{RemoveRow: &three}, last, ""},
			{tableEdit{RemoveRow: &one}, second, "  # The comment beside.\n"},
		} {
			t.Run(name, func(t *testing.T) {
				files := skirmish(t)
				plain := files[rulesFile]
				files[rulesFile] = encode(plain)
				studio := newClient(t, files)
				studio.refuses("", studio.edit(c.edit))
				studio.holds(rulesFile, encode(strings.Replace(plain, c.old, c.new, 1)))
			})
		}
	}
}

func TestEditStaysInItsCell(t *testing.T) {
	files := skirmish(t)
	c := newClient(t, files)
	for _, text := range []string{"", "1 | 2", "1 || 2", "1 # x", `"open`, "1\n}", "1\u2028}"} {
		if refused := c.edit(tableEdit{Slot: "0/2", Text: text}); refused != errShape {
			t.Errorf("%q is refused as %q", text, refused)
		}
	}
	c.refuses(errConflict, c.try("edit", tableEdit{ID: toHit, Version: "old", Slot: "0/2", Text: "2"}, nil))
	c.refuses(errConflict, c.try("fix", fixRequest{RulesVersion: "old"}, nil))
	c.holds(rulesFile, files[rulesFile])
}

func TestSlipInACellCanBeMended(t *testing.T) {
	files := skirmish(t)
	for _, slip := range []string{"(1", "1 +", "{", "}", "?"} {
		c := newClient(t, files)
		if c.edit(tableEdit{Slot: "0/2", Text: slip}) == "" {
			c.refuses("", c.edit(tableEdit{Slot: "0/2", Text: "+1"}))
		}
		c.holds(rulesFile, files[rulesFile])
	}
}
