package dsl_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/rulec-lang/rulec/dsl"
)

// eachImport imports every other file of an archive, and gives check the lines of the file after it.
func eachImport(t *testing.T, path string, check func(t *testing.T, got dsl.Imported, want []string)) {
	files := txtar.Parse([]byte(read(t, path))).Files
	for i := 0; i < len(files); i += 2 {
		words := strings.Fields(files[i].Name)
		given := map[string]string{}
		for _, option := range words[1:] {
			key, value, _ := strings.Cut(option, "=")
			given[key] = value
		}
		options := dsl.ImportOptions{Name: given["name"], Language: given["language"], Encoding: given["encoding"]}
		options.Header, options.Layout, options.Thresholds = given["header"], given["layout"], given["thresholds"]
		options.Empty, options.Text, options.All = given["empty"], given["text"], given["all"] != ""
		options.Table, _ = strconv.Atoi(given["table"])
		options.Conditions, _ = strconv.Atoi(given["conditions"])
		t.Run(words[0], func(t *testing.T) {
			got, err := dsl.Import(words[0], []byte(strings.ReplaceAll(string(files[i].Data), "⇥", "\t")), options)
			if err != nil {
				t.Fatal(err)
			}
			check(t, got, strings.Split(strings.TrimSpace(string(files[i+1].Data)), "\n"))
		})
	}
}

func TestImportReads(t *testing.T) {
	const archives = "read shapes cells pages drawn dialects doubts headers groups spellings wordings"
	for _, name := range strings.Fields(archives) {
		eachImport(t, "testdata/import/"+name+".txtar", wantImported)
	}
}

// wantImported looks for lines of the rule file, in their order, and then for parts of what was assumed or skipped.
func wantImported(t *testing.T, got dsl.Imported, want []string) {
	t.Helper()
	for _, d := range got.Diagnostics {
		t.Fatal(describe(d))
	}
	for _, line := range strings.Split(string(got.Rules), "\n") {
		if len(want) > 0 && strings.Join(strings.Fields(line), " ") == want[0] {
			want = want[1:]
		}
	}
	assumed := strings.Join(got.Assumed, "\n")
	for _, d := range got.Skipped {
		assumed += "\n" + d.Message
	}
	for _, line := range want {
		if part, ok := strings.CutPrefix(line, "assumed: "); !ok || !strings.Contains(assumed, part) {
			t.Fatalf("no %s in\n%s\n%s", line, got.Rules, assumed)
		}
	}
}

func TestImportRefuses(t *testing.T) {
	eachImport(t, "testdata/import/refused.txtar", func(t *testing.T, got dsl.Imported, want []string) {
		if got.Rules != nil || len(got.Diagnostics) != len(want) {
			t.Fatalf("got %d diagnostics, want %d: %v\n%s", len(got.Diagnostics), len(want), got.Diagnostics, got.Rules)
		}
		for i, d := range got.Diagnostics {
			if !strings.HasPrefix(describe(d), want[i]) {
				t.Errorf("got  %s\nwant %s", describe(d), want[i])
			}
		}
	})
}

func TestImportLimits(t *testing.T) {
	for want, text := range map[string]string{
		"100,000 rows":      "A;B\n" + strings.Repeat("1;2\n", 100_001),
		"1,000 columns":     "A;B\n1" + strings.Repeat(";", 1<<20),
		"1,000,000 cells":   strings.Repeat("x;", 1000) + "\n" + strings.Repeat("1;2\n", 1001),
		"32,767 characters": "A;B\n1;" + strings.Repeat("ž", 32_768),
		"16 MiB":            strings.Repeat("\n", 16<<20+1),
		"marks of Markdown": "|A|B|\n|-|-|\n\n" + strings.Repeat(strings.Repeat("*a_ ", 4900)+"\n\n", 20),
		"unpacks to more":   "|A|B|\n|-|-|\n\n" + strings.Repeat("<div><!--\n\n", 10_000),
		"steps":             "A;B\n0.000001;1\n2000;2\n",
	} {
		got, _ := dsl.Import("test.csv", []byte(text), dsl.ImportOptions{})
		wantOne(t, got.Diagnostics, " limit: ", want)
	}
}

func TestImportCountsAFlood(t *testing.T) {
	got, _ := dsl.Import("test.csv", []byte("A;B\n"+strings.Repeat("1;?\n", 130)), dsl.ImportOptions{})
	wantOne(t, got.Diagnostics[100:], "30 more cells")
}

func BenchmarkImport100000Rows(b *testing.B) {
	for name, row := range map[string]string{
		"numbers": "%[1]d-%[2]d,+%[3]d,%[3]d.5\n",
		"words":   "%[1]d-%[2]d,Kind %[3]d,%[3]d gp\n",
		"unique":  "%[1]d,%[2]d,word\n",
	} {
		data := []byte("Roll,A,B\n")
		for i := range 100_000 {
			data = fmt.Appendf(data, row, 2*i, 2*i+1, i%50)
		}
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for range b.N {
				if got, _ := dsl.Import("test.csv", data, dsl.ImportOptions{}); got.Rules == nil {
					b.Fatal(got.Diagnostics)
				}
			}
		})
	}
}
