package lib

import (
	"encoding/binary"
	"testing"
)

func pack(width int, numbers ...int) string {
	var packed []byte
	for _, n := range numbers {
		packed = binary.LittleEndian.AppendUint64(packed, uint64(n))
		packed = packed[:len(packed)-8+width]
	}
	return string(packed)
}

func TestFindBand(t *testing.T) {
	var starts []int
	for len(starts) < 40 {
		starts = append(starts, 100*(len(starts)+1))
		for key := 0; key < 4200; key += 50 {
			want := min(key/100, len(starts))
			got := [3]int{findBand(starts, key), findBand32(pack(4, starts...), uint32(key)), findBand64(pack(8, starts...), uint64(key))}
			if got != [3]int{want, want, want} {
				t.Fatalf("%d among %d starts: got %v, want %d", key, len(starts), got, want)
			}
		}
	}
}

func TestInRuns(t *testing.T) {
	runs, firsts := pack(8, 1, 2, 5, 5, 0, 3), pack(4, 0, 2, 2, 3)
	for row, want := range []string{".xx..x.", ".......", "xxxx..."} {
		for key := range want {
			if got := inRuns(runs, firsts, row, uint64(key)); got != (want[key] == 'x') {
				t.Errorf("row %d, key %d: got %v", row, key, got)
			}
		}
	}
}

func TestSmallHelpers(t *testing.T) {
	if got := unpack16(pack(2, 7, 65000), 1); got != 65000 {
		t.Errorf("unpack16 gives %d", got)
	}
	if kept, lost := rowsUnless(true, 0b101), rowsUnless(false, 0b101); kept != 0 || lost != 0b101 {
		t.Errorf("rowsUnless gives %b and %b", kept, lost)
	}
}
