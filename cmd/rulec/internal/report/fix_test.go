package report

import (
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
)

var encodings = map[string]encoding.Encoding{
	"utf-8":    unicode.UTF8,
	"utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"utf-16be": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

func encoded(t *testing.T, name, text string) string {
	t.Helper()
	data, err := encodings[name].NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// TestFixesFitTheSavedFile applies a fix as a tool would, knowing only the report and the bytes.
func TestFixesFitTheSavedFile(t *testing.T) {
	const before = "const žár = \"🎲 kůň\" # hed\nconst štít = hed\n"
	const after = "const žár = \"🎲 kůň\" # head\nconst štít = head\nconst a = 1\n"
	for name, file := range map[string]struct {
		encoding, mark, lineEnd string
		form                    norm.Form
	}{
		"plain":      {"utf-8", "", "\n", norm.NFC},
		"Notepad":    {"utf-8", "\ufeff", "\r\n", norm.NFC},
		"decomposed": {"utf-8", "", "\r", norm.NFD},
		"UTF-16 LE":  {"utf-16le", "\ufeff", "\r\n", norm.NFD},
		"UTF-16 BE":  {"utf-16be", "\ufeff", "\n", norm.NFC},
	} {
		t.Run(name, func(t *testing.T) {
			typed := func(text string) string { return file.form.String(strings.ReplaceAll(text, "\n", file.lineEnd)) }
			saved := encoded(t, file.encoding, file.mark+typed(before))
			tree, _ := dsl.Parse("a.rules", []byte(saved))
			edit := func(start, length int, text string) diag.Edit {
				return diag.Edit{Span: diag.Span{Source: tree.Source, Start: start, End: start + length}, Text: text}
			}
			list := []diag.Diagnostic{{Code: diag.UnknownName, Fixes: []diag.Fix{{Title: "Mend", Edits: []diag.Edit{
				edit(len(before), 0, "const a = 1\n"),
				edit(strings.Index(before, "hed"), 3, "head"),
				edit(strings.LastIndex(before, "hed"), 3, "head"),
			}}}}}

			compare(t, encoded(t, file.encoding, file.mark+typed(after)), applyJSON(t, list, saved))
			mended, encoding := applySARIF(t, list, typed(before))
			compare(t, typed(after), mended)
			compare(t, file.encoding, encoding)
		})
	}
}

func decode[Document any](t *testing.T, document *Document, print func(io.Writer) error) {
	t.Helper()
	if err := json.Unmarshal([]byte(printed(t, print)), document); err != nil {
		t.Fatal(err)
	}
}

func applyJSON(t *testing.T, list []diag.Diagnostic, data string) string {
	var report struct {
		Diagnostics []struct {
			Fixes []struct {
				Edits []struct {
					Offset, Length int
					Encoding, Text string
				}
			}
		}
	}
	decode(t, &report, func(w io.Writer) error { return JSON(w, list) })
	edits := report.Diagnostics[0].Fixes[0].Edits
	slices.Reverse(edits)
	for _, e := range edits {
		data = data[:e.Offset] + encoded(t, e.Encoding, e.Text) + data[e.Offset+e.Length:]
	}
	return data
}

func applySARIF(t *testing.T, list []diag.Diagnostic, text string) (mended, encoding string) {
	var log struct {
		Runs []struct {
			Artifacts []struct{ Encoding string }
			Results   []struct {
				Fixes []struct {
					ArtifactChanges []struct {
						Replacements []struct {
							DeletedRegion   struct{ StartLine, StartColumn, EndLine, EndColumn int }
							InsertedContent struct{ Text string }
						}
					}
				}
			}
		}
	}
	decode(t, &log, func(w io.Writer) error { return SARIF(w, list, inRules, "v1") })
	lines := regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n)`).FindAllString(text, -1)
	offset := func(line, column int) int {
		return len(strings.Join(lines[:line-1], "") + string([]rune(lines[line-1])[:column-1]))
	}
	replacements := log.Runs[0].Results[0].Fixes[0].ArtifactChanges[0].Replacements
	slices.Reverse(replacements)
	for _, r := range replacements {
		at := r.DeletedRegion
		text = text[:offset(at.StartLine, at.StartColumn)] + r.InsertedContent.Text +
			text[offset(at.EndLine, at.EndColumn):]
	}
	return text, log.Runs[0].Artifacts[0].Encoding
}

func TestNoFixForAFileThatIsNotUnicode(t *testing.T) {
	span := diag.Span{Source: &diag.Source{Name: "cs.po", Text: "ž", Saved: "\x9e"}}
	if fixes := savedFixes(diag.Diagnostic{Fixes: []diag.Fix{{Edits: []diag.Edit{{Span: span}}}}}); fixes != nil {
		t.Errorf("got %v", fixes)
	}
}

func TestAdviceInEveryFormat(t *testing.T) {
	advice := overlap()
	advice.OnlyAdvice = true
	list := []diag.Diagnostic{advice}
	for want, print := range map[string]func(io.Writer) error{
		"advice[overlap]: ":    func(w io.Writer) error { return Text(w, list, term.Style{}) },
		`"severity": "advice"`: func(w io.Writer) error { return JSON(w, list) },
		"::notice file=":       func(w io.Writer) error { return GitHub(w, list, inRules) },
		`"severity": "info"`:   func(w io.Writer) error { return GitLab(w, list, inRules) },
		`"level": "note"`:      func(w io.Writer) error { return SARIF(w, list, inRules, "v1") },
	} {
		if got := printed(t, print); !strings.Contains(got, want) {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
	compare(t, "1 error, 2 pieces of advice", Tally([]diag.Diagnostic{advice, overlap(), advice}))
}
