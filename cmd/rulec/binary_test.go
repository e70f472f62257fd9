package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// One lookup of a method by a computed name, as in text/template, makes the linker
// keep every exported method of every package, which is a sixth of the binary.
func TestLinkerMayDropUnusedMethods(t *testing.T) {
	build := exec.Command("go", "build", "-ldflags=-dumpdep", "-o", filepath.Join(t.TempDir(), "rulec"), ".")
	out, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out[max(0, len(out)-2000):])
	}
	for _, edge := range strings.Split(string(out), "\n") {
		if strings.Contains(edge, "<ReflectMethod>") {
			t.Fatalf("a method is looked up by reflection: %s", edge)
		}
	}
}
