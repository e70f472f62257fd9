package dsl_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/dsl"
)

// LibreOffice 7.4 saved these workbooks, with its locale set to cs-CZ and to de-DE.
func TestImportWorkbooks(t *testing.T) {
	for name, want := range map[string][]string{
		"czech": {
			`cena: number "Cena (Kč)"`, `šance: int "Šance (%)"`,
			"| dýka || +1 | 4.1 | 1250 | 7 | 8.2 |",
			"| meč || 0 | 1.1250 | 2.5 | 50 | 2.25 |",
			"| kyj || -2 | 1000 | 30 | 100 | 0.3 |",
			"| část | hod || škoda_tupá | škoda_sečná |",
			`| hlava | 4..6 || 2d6+1 | 3 | "Škoda Sečná: 3¹"`,
			"| paže | 1..6 || 1 | 1 |",
			"| 100 || slunce |",
			"assumed: sheet `Data`, row 3, column A: `2024-04-03` is a date",
		},
		"german": {
			`preis: number "Preis (€)"`, `chance: int "Chance (%)"`,
			"| dolch || +1 | 4.1 | 1250 | 7 | 8.2 |",
			"| schwert || 0 | 1.1250 | 2.5 | 50 | 2.25 |",
			"| keule || -2 | 1000 | 30 | 100 | 0.3 |",
			"| zone | wurf || schaden_stumpf | schaden_scharf |",
			`| kopf | 4..6 || 2d6+1 | 3 | "Schaden Scharf: 3¹"`,
			"| arm | 1..6 || 1 | 1 |",
			"| 100 || sonne |",
			"assumed: sheet `Daten`, row 3, column A: `2024-04-03` is a date",
		},
	} {
		for _, file := range []string{name + ".xlsx", name + ".ods"} {
			// Stored numbers mean the same in every language.
			for _, language := range []string{"", "cs", "de", "en"} {
				t.Run(file+"/"+language, func(t *testing.T) {
					data := []byte(read(t, "testdata/import/workbooks/"+file))
					got, _ := dsl.Import(file, data, dsl.ImportOptions{All: true, Language: language})
					wantImported(t, got, want)
				})
			}
		}
	}
}

// archive packs names and contents.
func archive(parts ...string) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for i := 0; i < len(parts); i += 2 {
		header := &zip.FileHeader{Name: parts[i]}
		if len(parts[i+1]) > 1<<20 {
			header.Method = zip.Deflate
		}
		part, _ := w.CreateHeader(header)
		_, _ = part.Write([]byte(parts[i+1]))
	}
	_ = w.Close()
	return packed.Bytes()
}

// xlsx returns a workbook of one sheet, whose style 1 has the format.
func xlsx(sheet, format string) []byte {
	return archive(
		"xl/workbook.xml", `<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels", `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/s.xml"/>`+
			`<Relationship Id="b" Type="x/styles" Target="styles.xml"/></Relationships>`,
		"xl/styles.xml", `<styleSheet><numFmts><numFmt numFmtId="164" formatCode='`+format+`'/></numFmts>`+
			`<cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`,
		"xl/s.xml", "<worksheet>"+sheet+"</worksheet>")
}

func ods(rows string) []byte {
	return archive("content.xml", `<spreadsheet><table name="S">`+rows+`</table></spreadsheet>`)
}

const xlsxHeader = `<row><c t="inlineStr"><is><t>A</t></is></c><c t="inlineStr"><is><t>B</t></is></c></row>`

func TestImportNumberFormats(t *testing.T) {
	for _, c := range []struct{ stored, format, want string }{
		{"4.0999999999999996", "General", "4.1"},
		{"3", `\+0;\-0;0`, "+3"},
		{"-3", `#,##0_);[Red](#,##0)`, "-3"},
		{"0", `0;-0;"-"`, "0"},
		{"0.07", "0%", "7%"},
		{"2.5", "0", "2.5"},
		{"0.333333333333333", "0.00", "0.33"},
		{"0.333333333333333", "# ?/?", "1/3"},
		{"5000", `0,"k"`, "5k"},
		{"1500", "0.00E+00", "1500"},
		{"12", `0" m"`, "12 m"},
		{"-12", `[$$-409]#,##0.00`, "-$12"},
		{"1", `"yes";"yes";"no"`, "yes"},
		{"20", `[&gt;=20]0"+";0`, "20+"},
		{"19", `[&gt;=20]0"+";0`, "19"},
		{"45385", `d\-mmm`, "2024-04-03"},
		{"0.0625", "h:mm", "1:30"},
	} {
		sheet := fmt.Sprintf(`%s<row><c><v>1</v></c><c s="1"><v>%s</v></c></row>`, xlsxHeader, c.stored)
		got, _ := dsl.Import("test.xlsx", xlsx(sheet, c.format), dsl.ImportOptions{Text: "B"})
		wantImported(t, got, []string{`| 1 || "` + c.want + `" |`})
	}
}

func TestImportRefusesWorkbooks(t *testing.T) {
	const one = `value-type="float" value="1"`
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"unpacks to more", xlsx(strings.Repeat(" ", 65<<20), "")},
		{"unpacks to more", xlsx(xlsxHeader+`<mergeCell ref="A1:XFD1048576"/>`, "")},
		{"unpacks to more", xlsx(strings.Repeat("<a>", 1000), "")},
		{"unpacks to more", ods(`<table-row number-rows-repeated="999999">` +
			`<table-cell number-columns-repeated="9999" ` + one + `/></table-row>`)},
		{"row 2, column B: the formula has no stored value", xlsx(xlsxHeader+`<row><c><v>1</v></c><c><f>A2</f></c></row>`, "")},
		{"damaged", xlsx(`<row><c t="s"><v>7</v></c></row>`, "")},
		{"damaged", xlsx(xlsxHeader, "")[:200]},
		{"not an .xlsx or .ods workbook", archive("word/document.xml", "<document/>")},
		{"holds no table", ods("")},
	} {
		got, _ := dsl.Import("test.xlsx", c.data, dsl.ImportOptions{})
		wantOne(t, got.Diagnostics, c.want)
	}
}

// FuzzImportWorkbook changes the XML, as nearly every change to an archive only breaks its checksum.
func FuzzImportWorkbook(f *testing.F) {
	f.Add(xlsxHeader+`<row r="3"><c r="A3" s="1"><v>-1.5</v></c><c t="b"><v>1</v></c></row><mergeCell ref="A3:A4"/>`,
		`[&gt;1]+0.0,"m";[$€-407]# ?/?;d`)
	f.Add(`<table-row number-rows-repeated="2"><table-cell number-rows-spanned="1"><p>a<s/><span>b</span></p></table-cell>`+
		`<table-cell value-type="percentage" value="0.5" number-columns-repeated="2"><p>+50,0 %</p></table-cell></table-row>`, "")
	f.Fuzz(func(t *testing.T, content, format string) {
		for _, data := range [][]byte{xlsx(content, format), ods(content)} {
			wantRulesOrDiagnostics(t, "fuzz.xlsx", data)
		}
	})
}

func FuzzImportPage(f *testing.F) {
	for _, name := range []string{"pages", "drawn", "dialects", "shapes", "wordings"} {
		for _, piece := range strings.Split(read(f, "testdata/import/"+name+".txtar"), " --\n") {
			f.Add(piece)
		}
	}
	f.Fuzz(func(t *testing.T, page string) {
		wantRulesOrDiagnostics(t, "fuzz.md", []byte(page))
		wantRulesOrDiagnostics(t, "fuzz.html", []byte(page))
	})
}

func wantRulesOrDiagnostics(t *testing.T, name string, data []byte) {
	got, err := dsl.Import(name, data, dsl.ImportOptions{All: true})
	if err != nil || (got.Rules == nil) == (got.Diagnostics == nil) {
		t.Fatalf("got %+v, %v", got, err)
	}
	wantShowable(t, append(got.Diagnostics, got.Skipped...))
	if got.Rules == nil && strings.HasPrefix(got.Diagnostics[0].Message, "as a rule file") {
		t.Fatalf("wrote what it cannot read: %s", got.Diagnostics[0].Message)
	}
}
