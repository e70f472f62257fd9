package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestComplaints(t *testing.T) {
	got, err := lint([]string{"./testdata/faulty"})
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile("testdata/faulty/faulty.go")
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(string(text), "\n") {
		_, want, guilty := strings.Cut(line, " // ")
		if !guilty {
			continue
		}
		at := slices.IndexFunc(got, func(complaint string) bool {
			return strings.Contains(complaint, fmt.Sprintf("faulty.go:%d: ", i+1)) && strings.Contains(complaint, want)
		})
		if at < 0 {
			t.Errorf("line %d: no complaint says %q", i+1, want)
			continue
		}
		got = slices.Delete(got, at, at+1)
	}
	if len(got) > 0 {
		t.Errorf("not expected:\n%s", strings.Join(got, "\n"))
	}
}
