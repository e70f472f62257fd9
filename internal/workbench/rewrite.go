package workbench

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// Rewrite returns the bytes of a Unicode file that is to read as text. The lines before and after
// what differs keep their bytes, and the others get the file's encoding and line ends.
func Rewrite(source *diag.Source, text string) []byte {
	saved := source.Saved
	if saved == "" {
		return []byte(text)
	}
	was, now := strings.SplitAfter(source.Text, "\n"), strings.SplitAfter(text, "\n")
	start, end := 0, len(source.Text)
	for len(was) > 0 && len(now) > 0 && was[0] == now[0] {
		start, was, now = start+len(was[0]), was[1:], now[1:]
	}
	for len(was) > 0 && len(now) > 0 && was[len(was)-1] == now[len(now)-1] {
		end, was, now = end-len(was[len(was)-1]), was[:len(was)-1], now[:len(now)-1]
	}
	changed := strings.Join(now, "")
	if strings.Contains(strings.ReplaceAll(saved, "\x00", ""), "\r\n") {
		changed = strings.ReplaceAll(changed, "\n", "\r\n")
	}
	data := []byte(saved[:source.SavedOffset(start)])
	switch {
	case strings.HasPrefix(saved, "\xff\xfe"):
		data = appendUTF16(data, changed, binary.LittleEndian)
	case strings.HasPrefix(saved, "\xfe\xff"):
		data = appendUTF16(data, changed, binary.BigEndian)
	default:
		data = append(data, changed...)
	}
	return append(data, saved[source.SavedOffset(end):]...)
}

func appendUTF16(data []byte, text string, order binary.AppendByteOrder) []byte {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}
