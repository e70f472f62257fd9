// Lint holds this module's code to three rules that go vet and staticcheck do not know:
//
//   - A switch over a closed set names every case, or has a default that
//     panics. The closed sets are this module's interfaces that have an
//     unexported method, and its named strings and integers that have constants.
//   - The header of an `if` declares, and does not assign.
//   - A line has at most 120 columns, counting a tab as four.
//
// The usual linters for the first rule take any default for an answer, or
// none, and a silent default is the very fault to be found.
//
// Usage:
//
//	go run ./internal/lint ./...
//
// It passes over generated files and tests.
package main

import (
	"fmt"
	"os"
)

func main() {
	complaints, err := lint(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "lint:", err)
		os.Exit(2)
	}
	for _, complaint := range complaints {
		fmt.Println(complaint)
	}
	if len(complaints) > 0 {
		os.Exit(1)
	}
}
