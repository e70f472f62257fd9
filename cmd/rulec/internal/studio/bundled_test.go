package studio

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/internal/workbench"
)

func bundled(t testing.TB, name string) *client {
	return (&client{TB: t, folder: "../../../../rulesets/" + name}).open()
}

// Saving an entry or a cell as it is must give the very file again, wherever it stands.
func TestBundledRuleSetsComeBackWhole(t *testing.T) {
	for _, name := range []string{"gurps", "freebooters", "gurps-as-printed"} {
		now, err := bundled(t, name).studio.read()
		if err != nil {
			t.Fatal(err)
		}
		files := map[string]string{}
		for _, f := range slices.Concat(now.set.Locales, now.set.Rules) {
			files[f.Name] = string(f.Data)
		}
		for _, c := range now.translations().catalogs {
			for _, e := range c.Entries("en") {
				c.Outline(e.Key, e.Saved.Text)
				if verdict := c.Check(e.Key, e.Saved, "en"); len(verdict.Diagnostics) != len(e.Diagnostics) {
					t.Errorf("%s has %v, but as a draft %v", e.Key, e.Diagnostics, verdict.Diagnostics)
				}
				if e.State == workbench.Translated && string(c.Save(e.Key, e.Saved)) != files[c.File()] {
					t.Errorf("saving %s changes %s", e.Key, c.File())
				}
			}
		}
		for _, d := range definitionsOf(now.translations().Files) {
			if d.IsTable {
				checkGrid(t, d)
			}
		}
		if forms, err := listForms(now, question{}); len(forms) == 0 {
			t.Errorf("%s has no forms: %v", name, err)
		}
	}
}

func checkGrid(t *testing.T, d definition) {
	g, text := gridOf(d), d.file.Source.Text
	if len(g.Rows) != len(d.table.Rows) || len(g.Rows[0].Cells) != len(g.Header) {
		t.Errorf("%s has %d rows of %d cells under %d headings", d.ID, len(g.Rows), len(g.Rows[0].Cells), len(g.Header))
	}
	for _, s := range g.slots {
		edit, err := s.edit(s.Text)
		if err != nil || strings.TrimSpace(edit.Span.Text()) != edit.Text {
			t.Errorf("%s %s: %q would become %q (%v)", d.ID, s.ID, edit.Span.Text(), edit.Text, err)
		}
	}
	if tidied("", text) != text {
		t.Errorf("formatting each declaration changes the file of %s", d.ID)
	}
}

// large returns a rule set of a hundred tables with a hundred translated notes each.
func large() map[string]string {
	var rules, german strings.Builder
	rules.WriteString("ruleset large language en\n")
	for table := range 100 {
		fmt.Fprintf(&rules, "\ntable t%d(x: 1..100) -> int {\n  | x || y |\n", table)
		for row := 1; row <= 100; row++ {
			source := fmt.Sprintf("Gives +%d to those who wait %d turns.", row, table+2)
			fmt.Fprintf(&rules, "  | %d || %[1]d | %q\n", row, source)
			fmt.Fprintf(&german, "msgctxt \"t%d[%d].note\"\nmsgid %q\nmsgstr \"Gibt +%[2]d, wenn man %[4]d Züge wartet.\"\n\n",
				table, row, source, table+2)
		}
		rules.WriteString("}\n")
	}
	return map[string]string{"large.rules": rules.String(), germanFile: german.String()}
}

func BenchmarkKeystroke(b *testing.B) {
	for name, c := range map[string]*client{"gurps": bundled(b, "gurps"), "10000": newClient(b, large())} {
		entries := c.entries()
		longest := slices.MaxFunc(entries, func(a, b listedEntry) int { return len(a.Source) - len(b.Source) })
		request := c.drafting(longest.Key, longest.Saved.Text+" +7")
		b.Run(name, func(b *testing.B) {
			for range b.N {
				c.call("check", request, nil)
			}
		})
	}
}

// BenchmarkSave10000 includes what follows each save: the check of the whole rule set, and the new list of entries.
func BenchmarkSave10000(b *testing.B) {
	c := newClient(b, large())
	request := c.drafting("t50[50].note", "")
	b.ResetTimer()
	for i := range b.N {
		request.Draft.Text = "Gibt +50 nach 52 Zügen" + strings.Repeat(".", i%2)
		c.call("save", request, nil)
		request = c.drafting(request.Key, "")
	}
}
