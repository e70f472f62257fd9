package dsl_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/rulec-lang/rulec/dsl"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// Each piece is typed one way and decoded another; none combines with its neighbour.
var typedPieces = [][2]string{
	{"a", "a"}, {" ", " "}, {"ř", "ř"}, {"r\u030c", "ř"}, {"🎲", "🎲"}, {"\u212b", "Å"}, {"q", "q"},
	{"q\u0307\u0323", "q\u0323\u0307"}, {"\u1112\u1161\u11ab", "한"}, {"\u0958", "\u0915\u093c"},
	{"x\n", "x\n"}, {"\r\n", "\n"}, {"\r", "\n"},
}

func TestPlacesMapToTheSavedFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		order := rapid.SampledFrom([]string{"", "LH", "HL"}).Draw(t, "byte order")
		save := func(text string) string {
			if order == "" {
				return text
			}
			return wide(text, order)
		}
		typed := []string{"\ufeff"}
		if order == "" && rapid.Bool().Draw(t, "no mark") {
			typed = nil
		}
		mark := len(typed)
		pieces := rapid.SliceOf(rapid.SampledFrom(typedPieces)).Draw(t, "pieces")
		for _, piece := range pieces {
			typed = append(typed, piece[0])
		}
		file, _ := dsl.Parse("test.rules", []byte(save(strings.Join(typed, ""))))
		source, offset, line, before := file.Source, 0, 1, ""
		for i, piece := range append(pieces, [2]string{}) {
			if got, want := source.SavedOffset(offset), len(save(strings.Join(typed[:mark+i], ""))); got != want {
				t.Fatalf("offset %d is saved at %d, want %d", offset, got, want)
			}
			for unit, width := range map[diag.Unit]int{
				diag.CodePoints: len([]rune(before)),
				diag.UTF16Units: len(utf16.Encode([]rune(before))),
				diag.UTF8Bytes:  len(before),
			} {
				gotLine, gotColumn := source.SavedPosition(offset, unit)
				if back := source.Offset(line, width+1, unit); gotLine != line || gotColumn != width+1 || back != offset {
					t.Fatalf("offset %d is at %d:%d, want %d:%d, and back %d", offset, gotLine, gotColumn, line, width+1, back)
				}
			}
			offset, before = offset+len(piece[1]), before+piece[0]
			if strings.HasSuffix(piece[1], "\n") {
				line, before = line+1, ""
			}
		}
	})
}

func TestPositionsOffTheText(t *testing.T) {
	file, _ := dsl.Parse("test.rules", []byte("#r\u030c🎲q\u0307\r\n#"))
	for position, want := range map[[2]int]int{
		{0, 5}: 0, {1, 0}: 0, {1, 3}: 1, {1, 5}: 3, {1, 7}: 8, {1, 99}: 10, {2, 99}: 12, {3, 1}: 12,
	} {
		if got := file.Source.Offset(position[0], position[1], diag.UTF16Units); got != want {
			t.Errorf("%v is at offset %d, want %d", position, got, want)
		}
	}
}

func TestRefusalsMapToTheSavedFile(t *testing.T) {
	for data, want := range map[string]string{"#\r\n# r\u030c t\xec\x9e": "\xec", "\ufeff#\r\n#\x1b.": "\x1b"} {
		file, diagnostics := dsl.Parse("test.rules", []byte(data))
		span := diagnostics[0].Span
		if got := data[file.Source.SavedOffset(span.Start):file.Source.SavedOffset(span.End)]; got != want {
			t.Errorf("%q: the diagnostic covers %q, want %q", data, got, want)
		}
	}
}

func TestAPlainFileIsKeptOnce(t *testing.T) {
	if file, _ := dsl.Parse("test.rules", []byte("# ř\n")); file.Source.Saved != "" {
		t.Errorf("Saved is %q", file.Source.Saved)
	}
}
