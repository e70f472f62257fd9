package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/report"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/term"
	"github.com/rulec-lang/rulec/dsl/diag"
)

// A console is where a command prints: its result on stdout, all else on stderr.
type console struct{ stdout, stderr *stream }

// A stream keeps the first error in writing to it, so that run checks once for all commands.
type stream struct {
	term.Style
	file *os.File
	err  error
}

func newStream(f *os.File) *stream { return &stream{Style: term.StyleOf(f), file: f} }

func (s *stream) Write(p []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.file.Write(p)
	}
	return n, s.err
}

// line prints one line, in which a file's name or a user's words can do no harm.
func (s *stream) line(text string) { fmt.Fprintln(s, term.Safe(text)) }

// warn prints diagnostics that are not the command's result.
// It returns errReported if any of them is an error.
func (c *console) warn(list []diag.Diagnostic) error {
	if err := report.Text(c.stderr, list, c.stderr.Style); err != nil {
		return err
	}
	if diag.HasErrors(list) {
		return errReported
	}
	return nil
}

// fail prints the errors that keep a command from its result, and returns
// errReported. With the format "json" they take the result's place.
func (c *console) fail(list []diag.Diagnostic, format string) error {
	errs := slices.DeleteFunc(slices.Clone(list), func(d diag.Diagnostic) bool { return d.Severity() != diag.Error })
	if format != "json" {
		return c.warn(errs)
	}
	if err := report.JSON(c.stdout, errs); err != nil {
		return err
	}
	return errReported
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./\\:=@+-]+$`)

// commandLine returns a call of rulec that can be pasted into a shell.
func commandLine(args ...string) string {
	words := []string{"rulec"}
	for _, arg := range args {
		switch {
		case strings.ContainsAny(arg, "\"$`!"):
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		case !plainWord.MatchString(arg):
			arg = `"` + arg + `"` // the only quotes that Windows knows
		}
		words = append(words, arg)
	}
	return strings.Join(words, " ")
}
