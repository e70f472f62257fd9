package sheet

import (
	"context"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rulec-lang/rulec/compiler/model"
)

// needs returns the path of the first of these programs that is installed.
func needs(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("RULEC_TEST_TOOLS") == "required" {
		t.Fatalf("%s is not installed", names[0])
	}
	t.Skipf("%s is not installed", names[0])
	return ""
}

// browse opens a page in headless Chromium, and returns what that prints.
func browse(t *testing.T, page string, flags ...string) string {
	t.Helper()
	browser := needs(t, "chromium", "chromium-browser", "google-chrome")
	dir := t.TempDir()
	path := filepath.Join(dir, "page.html")
	if err := os.WriteFile(path, []byte(page), 0o666); err != nil {
		t.Fatal(err)
	}
	flags = append(flags, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir="+filepath.Join(dir, "profile"))
	if os.Geteuid() == 0 { // where Chromium refuses to start otherwise
		flags = append(flags, "--no-sandbox")
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, browser, append(flags, path)...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return string(out)
}

func pageOf(t *testing.T, rs *model.RuleSet, language string) string {
	t.Helper()
	return string(Compose(rs, Options{Language: language}).HTML())
}

// A rendering is what testdata/measure.js finds in a page at one width.
type rendering struct {
	Overflowing []string // the text of each element that leaves its card or the page
	Rows        []string // the cells that can be seen, joined by " | "
	Tags        []string
	Text        string
}

// The widths in CSS pixels of a small phone, a desktop, and A4 less its margins.
var widths = []int{320, 1200, paperWidth}

const paperWidth = 733

// render lays out each page at each width, in frames of one browser window.
func render(t *testing.T, pages []string) (byPage [][]rendering) {
	t.Helper()
	var frames strings.Builder
	for _, page := range pages {
		for _, width := range widths {
			if width == paperWidth {
				page = strings.NewReplacer("@media screen", "@media print", "@media print", "@media screen").Replace(page)
			}
			fmt.Fprintf(&frames, `<iframe width=%d srcdoc="%s"></iframe>`, width, html.EscapeString(page))
		}
	}
	script := readFiles(t, "testdata/measure.js")[0].Data
	dom := browse(t, fmt.Sprintf("<!DOCTYPE html><meta charset=utf-8><script>%s</script>%s", script, &frames), "--dump-dom", "--hide-scrollbars")
	_, report, _ := strings.Cut(dom, "<body>")
	var all []rendering
	if err := json.NewDecoder(strings.NewReader(html.UnescapeString(report))).Decode(&all); err != nil || len(all) != len(pages)*len(widths) {
		t.Fatalf("no measurements: %v\n%.500s", err, report)
	}
	for ; len(all) > 0; all = all[len(widths):] {
		byPage = append(byPage, all[:len(widths)])
	}
	return byPage
}

// oversized has a word that cannot wrap and a grid that fits no page.
func oversized() string {
	var heads, cells string
	for i := range 40 {
		heads, cells = heads+fmt.Sprint(" ", i, " |"), cells+" 1000 |"
	}
	return strings.ReplaceAll(`ruleset test language en @
section s @
const c = 1 @
rule r(n: 0..1 @) -> int @ { return n }
table t(n: 0..1 @) -> text {
  | n || r |
  | - || @ | @
}
table grid(a: bool, b: 0..39) -> int {
  | a \ b ||`+heads+"\n| - ||"+cells+"\n}", "@", `"`+strings.Repeat("W", 200)+`"`)
}

func TestInBrowser(t *testing.T) {
	names := []string{"skirmish", "markup", "oversized", "house"}
	pages := []string{pageOf(t, checkFolder(t, "testdata"), "cs"), pageOf(t, checkText(t, markupEverywhere), "en"), pageOf(t, checkText(t, oversized()), "en"),
		pageOf(t, houseRules.check(t, "house"), "en")}
	for _, name := range []string{"gurps", "freebooters"} {
		rs := checkFolder(t, "../../../rulesets/"+name)
		for _, language := range rs.Languages {
			names, pages = append(names, name+" "+language), append(pages, pageOf(t, rs, language))
		}
	}
	// Figures by page, as the rule files and the games' own sheets give them.
	figures := map[string][]string{
		"skirmish":       {"Hlava | −7", "Trup | +1", "kromě: Hlava | 1/3 | 1,5", "≤ 1,5 | +1", "3–6 | −1", "Počet karet | 3 | 4 | 2"},
		"house":          {"▲ large, huge | −2", "Only if no row above fits:"},
		"gurps cs":       {"Mozek | −7", "≤ 4,5 | −2", "Krk | 1,5 | 2 | 2"},
		"gurps en":       {"Brain | −7", "≤ 4.5 | −2"},
		"freebooters de": {"Herunterspringen | 0,5"},
	}
	ours := strings.Fields("a article b body dd div dl dt h1 h2 h3 head header html li main meta nav ol p section span style table tbody td th thead title tr")
	for i, renderings := range render(t, pages) {
		for j, r := range renderings {
			where := fmt.Sprintf("%s at %d px", names[i], widths[j])
			if len(r.Overflowing) > 0 {
				t.Errorf("%s overflows: %.60q", where, r.Overflowing[:min(3, len(r.Overflowing))])
			}
			for _, row := range figures[names[i]] {
				if !slices.Contains(r.Rows, row) {
					t.Errorf("%s lacks the row %q", where, row)
				}
			}
			for _, tag := range r.Tags {
				if !slices.Contains(ours, tag) {
					t.Errorf("%s has an element <%s>", where, tag)
				}
			}
			if shown := strings.Count(r.Text, hostile); names[i] == "markup" && (shown < 12 || shown != strings.Count(r.Text, "onerror")) {
				t.Errorf("%s does not show its labels as they are:\n%s", where, r.Text)
			}
		}
	}
}

func TestPrintsOnA4WithoutSplittingATable(t *testing.T) {
	pdftotext := needs(t, "pdftotext")
	const tables, rows = 30, 7
	rules := "ruleset test language en\nsection s\n"
	for i := range tables {
		rules += fmt.Sprintf("table t%d(n: 1..%d) -> text \"T%[1]d.\" {\n| n || r |\n", i, rows)
		for n := 1; n <= rows; n++ {
			rules += fmt.Sprintf("| %d || \"T%d.\" |\n", n, i)
		}
		rules += "}\n"
		if i%7 == 0 { // a table across the page may leave too little room below it
			rules += fmt.Sprintf("table wide%d(n: 1..4) -> text {\n| n || r |\n| - || \"%s\" |\n}\n", i, strings.Repeat("w", columnWidth))
		}
	}
	pdf := filepath.Join(t.TempDir(), "sheet.pdf")
	browse(t, pageOf(t, checkText(t, rules), "en"), "--no-pdf-header-footer", "--print-to-pdf="+pdf)
	out, err := exec.Command(pdftotext, "-bbox", pdf, "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	pages := strings.Split(string(out), "<page ")[1:]
	if len(pages) < 2 || !regexp.MustCompile(`^width="59[45]\.\d+" height="84[12]\.`).MatchString(pages[0]) {
		t.Fatalf("want several pages of 595 × 842 points, got %d: %.60q", len(pages), pages)
	}
	for i := range tables {
		word := regexp.MustCompile(fmt.Sprintf(`xMin="([\d.]+)"[^>]*>T%d\.<`, i))
		whole := func(page string) bool {
			var lefts []string
			for _, match := range word.FindAllStringSubmatch(page, -1) {
				lefts = append(lefts, match[1])
			}
			slices.Sort(lefts)
			return len(lefts) == 1+rows && len(slices.Compact(lefts)) == 2 // the title's, and that of all rows
		}
		if !slices.ContainsFunc(pages, whole) {
			t.Errorf("no column has the title and all rows of table %d", i)
		}
	}
}
