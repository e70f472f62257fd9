package main

import (
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// cellKinds are cells that belong together in a column. Fuzzing bytes seldom gets as far as such a table.
var cellKinds = []string{
	"1;2;3;4;5;6;0;00;100;400", "1-2;3–4;5+;≤ 0;> 6;96-00;1, 3;5-", "1st;2nd-3rd;4.;1/8;1/2;½;1 1/2;0.25;-3",
	"1d6;2D6+1;d%;1k-2;4dF;d66;1d6!;4d6kh3;1d6-1d6;0;100d1000", "5 gp;2 sp;1d4 fire;$3;Cr4;50 %;3 m;3 M;2*;4 (A);varies",
	"a;b;A;none;int;text;dice;d6;d66;roll;true;Group;Dice;min", "x, y;y, z;x;-;None;y, y", "✓;x;;-;✗;yes;no",
	"d6;2d6;d66;1d6/1d6;4dF;d20 + Luck;From;To;Max;A \\ B;Notes;Level 1;1d6!;2d20kl1", "1/1;2/1-3;any;*;**b**;{x};8/20;;",
	"x2;+2;5;5' 4\";1-4 (A);11-;-2 to -4;2 or 3;2 x 1d6;9 + 1d6;\";+2 per level;3 gp 2 sp",
	"1-1;2-1;1:2;2;2*;2+;1+1;Less;More;1,2;5/6;Win by 1-4;Win by 5+;within 9;Dr;DR",
}

func randomTable(r *rand.Rand) string {
	pick := func(kind int) string {
		cells := strings.Split(cellKinds[kind], ";")
		return cells[r.Intn(len(cells))]
	}
	kinds := r.Perm(len(cellKinds))[:1+r.Intn(3)]
	if r.Intn(3) == 0 {
		kinds = append(kinds, kinds...)
	}
	var table strings.Builder
	for row := range 2 + r.Intn(4) {
		for _, kind := range kinds {
			if row == 0 && r.Intn(4) > 0 {
				kind = []int{5, 8}[r.Intn(2)]
			} else if r.Intn(15) == 0 {
				kind = r.Intn(len(cellKinds))
			}
			table.WriteString("| " + pick(kind) + " ")
		}
		table.WriteString("|\n")
		if row == 0 {
			table.WriteString(strings.Repeat("|-", len(kinds)) + "|\n")
		}
	}
	return table.String()
}

// Whatever is imported checks, but for what the print itself gets wrong.
func TestImportedTablesCheck(t *testing.T) {
	r := rand.New(rand.NewSource(1))
	one := func(choices ...string) string { return append(choices, make([]string, 9)...)[r.Intn(len(choices)+9)] }
	imported := 0
	const pages = 300
	for range pages {
		page := randomTable(r) + "\n" + one("# Dice\n", "# Roll\n", "# Text\n") + randomTable(r)
		options := dsl.ImportOptions{
			All: true, Language: one("cs", "de", "en"), Header: one("none", "one", "two"), Empty: one("none", "above"),
			Layout: one("plain", "folded", "apart", "sideways", "grid"), Thresholds: one("from", "up-to"),
			Text: one("A", "B"),
		}
		got, err := dsl.Import("page.md", []byte(page), options)
		if err != nil || got.Rules == nil && strings.HasPrefix(got.Diagnostics[0].Message, "as a rule file") {
			t.Fatalf("%v %v from %+v\n%s", err, got.Diagnostics, options, page)
		}
		if got.Rules == nil {
			continue
		}
		imported++
		_, diagnostics := compiler.Check([]compiler.File{{Name: "page.rules", Data: got.Rules}}, nil)
		for _, d := range diagnostics {
			if !slices.Contains([]diag.Code{diag.Gap, diag.Overlap, diag.UnreachableRow}, d.Code) {
				t.Fatalf("%s: %s\nin\n%s", d.Code, d.Message, got.Rules)
			}
		}
	}
	if imported < pages/2 {
		t.Errorf("only %d of %d pages were imported", imported, pages)
	}
}
