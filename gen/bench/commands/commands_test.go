//go:build linux

// Package commands measures the rulec command, and `go build` of it and of what it writes.
package commands

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rulec-lang/rulec/gen/bench/tables"
	"github.com/rulec-lang/rulec/gen/internal/randomrules"
)

const root = "../../.."

var subjects = []struct {
	name   string
	source func() string // nil for a bundled rule set
}{
	{"gurps", nil},
	{"freebooters", nil},
	{"wide1500", func() string { return tables.Wide(1_500).RuleFile() }},
	{"wide15000", func() string { return tables.Wide(15_000).RuleFile() }},
	{"bands10000", func() string { return tables.Bands(10_000) }},
	{"bands100000", func() string { return tables.Bands(100_000) }},
	{"bounds10000", func() string { return tables.Bounds(10_000) }},
	{"bounds100000", func() string { return tables.Bounds(100_000) }},
	{"callers500", func() string { return randomrules.ManyCallers(500) }},
	{"callers5000", func() string { return randomrules.ManyCallers(5_000) }},
	{"fields30", func() string { return randomrules.WideRecord(30) }},
	{"fields300", func() string { return randomrules.WideRecord(300) }},
	{"deep13", func() string { return randomrules.DeepRecord(13) }},
}

func BenchmarkCommands(b *testing.B) {
	rulec := filepath.Join(b.TempDir(), "rulec")
	run(b, root, "go", "build", "-o", rulec, "./cmd/rulec")
	for _, subject := range subjects {
		b.Run(subject.name, func(b *testing.B) {
			dir := b.TempDir()
			for _, version := range []string{"old", "new"} {
				if subject.source == nil {
					check(b, os.CopyFS(filepath.Join(dir, version), os.DirFS(filepath.Join(root, "rulesets", subject.name))))
				} else {
					write(b, filepath.Join(dir, version, "table.rules"), subject.source())
				}
			}
			editOneResult(b, filepath.Join(dir, "new"))
			write(b, filepath.Join(dir, "go.mod"), "module game\n\ngo 1.22\n")
			run(b, dir, rulec, "gen", "old", "--out", "built", "--no-tests")
			run(b, dir, "go", "build", "./built")

			measure(b, "check", dir, func() {}, rulec, "check", "--strict", "old")
			measure(b, "gen", dir, func() { check(b, os.RemoveAll(filepath.Join(dir, "out"))) }, rulec, "gen", "old", "--out", "out")
			measure(b, "diff", dir, func() {}, rulec, "diff", "old", "new")
			measure(b, "fmt", dir, func() {}, rulec, "fmt", "old")
			defeatCache := func() {
				write(b, filepath.Join(dir, "built", "stamp.go"), fmt.Sprintf("package built\n\nconst stamp = %d\n", time.Now().UnixNano()))
			}
			measure(b, "build", dir, defeatCache, "go", "build", "./built")
		})
	}
}

// BenchmarkFirstBuild measures what a user's first `go tool rulec` compiles. The standard
// library counts separately, since a developer's cache holds most of it already.
func BenchmarkFirstBuild(b *testing.B) {
	rulec, cache := filepath.Join(b.TempDir(), "rulec"), filepath.Join(b.TempDir(), "cache")
	b.Setenv("GOCACHE", cache)
	list := exec.Command("go", "list", "-deps", "-f", "{{if .Standard}}{{.ImportPath}}{{end}}", "./cmd/rulec")
	list.Dir = root
	standard, err := list.Output()
	check(b, err)
	buildStandard := append([]string{"build"}, strings.Fields(string(standard))...)

	var processor [2]time.Duration
	for range b.N {
		check(b, errors.Join(os.RemoveAll(cache), os.RemoveAll(rulec)))
		for i, args := range [][]string{buildStandard, {"build", "-o", rulec, "./cmd/rulec"}} {
			state := run(b, root, "go", args...)
			processor[i] += state.UserTime() + state.SystemTime()
		}
	}
	info, err := os.Stat(rulec)
	check(b, err)
	b.ReportMetric(processor[0].Seconds()/float64(b.N), "std-cpu-s/op")
	b.ReportMetric(processor[1].Seconds()/float64(b.N), "rest-cpu-s/op")
	b.ReportMetric(float64(info.Size())/1e6, "binary-MB")
}

// measure reports the time on the clock, the processor's time and the peak of memory.
func measure(b *testing.B, name, dir string, prepare func(), program string, args ...string) {
	b.Run(name, func(b *testing.B) {
		var processor time.Duration
		var peak int64
		for range b.N {
			b.StopTimer()
			prepare()
			b.StartTimer()
			state := run(b, dir, program, args...)
			processor += state.UserTime() + state.SystemTime()
			peak = max(peak, int64(state.SysUsage().(*syscall.Rusage).Maxrss))
		}
		b.ReportMetric(float64(processor.Milliseconds())/float64(b.N), "cpu-ms/op")
		b.ReportMetric(float64(peak)/1024, "peak-MiB")
	})
}

var lastResult = regexp.MustCompile(`\d \|\n}\n$`)

// editOneResult changes the last row of a made-up table. A bundled rule set stays as it is.
func editOneResult(b *testing.B, dir string) {
	path := filepath.Join(dir, "table.rules")
	if data, err := os.ReadFile(path); err == nil {
		write(b, path, lastResult.ReplaceAllString(string(data), "777 |\n}\n"))
	}
}

func run(b *testing.B, dir, program string, args ...string) *os.ProcessState {
	command := exec.Command(program, args...)
	command.Dir = dir
	if out, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", command, err, out)
	}
	return command.ProcessState
}

func write(b *testing.B, path, text string) {
	check(b, os.MkdirAll(filepath.Dir(path), 0o777))
	check(b, os.WriteFile(path, []byte(text), 0o666))
}

func check(b *testing.B, err error) {
	if err != nil {
		b.Fatal(err)
	}
}
