package outdir

import (
	"os"
	"path/filepath"
	"regexp"
)

var (
	requiresCmp = regexp.MustCompile(`(?m)^\s*(require\s+)?github\.com/google/go-cmp\s+v`)
	// The sum of its code, not that of its go.mod alone.
	sumsCmp = regexp.MustCompile(`(?m)^github\.com/google/go-cmp v[^/ ]+ h1:`)
)

// NextStep says what must be done before the tests generated into dir can run, or returns "".
func NextStep(dir string) string {
	dir, err := filepath.Abs(dir)
	for err == nil {
		if mod, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			if sum, _ := os.ReadFile(filepath.Join(dir, "go.sum")); requiresCmp.Match(mod) && sumsCmp.Match(sum) {
				return ""
			}
			return "the generated tests use github.com/google/go-cmp: run `go mod tidy`"
		}
		if dir == filepath.Dir(dir) {
			break
		}
		dir = filepath.Dir(dir)
	}
	return "the package lies in no Go module: run `go mod init NAME`, then `go mod tidy`"
}
