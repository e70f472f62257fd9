package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected files inside the test scripts")

// TestMain puts the test binary on the PATH as rulec.
func TestMain(m *testing.M) {
	os.Exit(testscript.RunMain(m, map[string]func() int{"rulec": run}))
}

func TestScripts(t *testing.T) { testscript.Run(t, scriptParams(t, "testdata/script")) }

// scriptParams gives the scripts in dir $REPO, $TESTDATA and the commands below.
func scriptParams(t *testing.T, dir string) testscript.Params {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	return testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		UpdateScripts:       *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repo)
			env.Setenv("TESTDATA", filepath.Join(repo, "cmd", "rulec", "testdata"))
			env.Setenv("GIT_CONFIG_NOSYSTEM", "1")
			for _, role := range []string{"AUTHOR", "COMMITTER"} {
				env.Setenv("GIT_"+role+"_NAME", "test")
				env.Setenv("GIT_"+role+"_EMAIL", "test@example.com")
			}
			env.Values[skipKey{}] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":    command("exits STATUS PROGRAM ARGS...", scriptExits),
			"copytree": command("copytree FROM TO", scriptCopyTree),
			"needs":    command("needs PROGRAM", scriptNeeds),
			"replace":  command("replace FILE OLD NEW", scriptReplace),
			"json":     command("json PATH VALUE", scriptJSON),
		},
	}
}

// command checks a script's call against a usage line.
func command(usage string, do func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	want := len(strings.Fields(usage)) - 1
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) != want && !(strings.HasSuffix(usage, "...") && len(args) >= want-1) {
			ts.Fatalf("usage: %s", usage)
		}
		do(ts, args)
	}
}

// scriptExits is exec with an exact exit status.
func scriptExits(ts *testscript.TestScript, args []string) {
	status := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

func scriptCopyTree(ts *testscript.TestScript, args []string) {
	ts.Check(copyTree(ts.MkAbs(args[0]), ts.MkAbs(args[1])))
}

// copyTree copies a folder, but for what belongs to git.
func copyTree(from, to string) error {
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		target := filepath.Join(to, strings.TrimPrefix(path, from))
		switch {
		case err != nil:
			return err
		case entry.Name() == ".git" && entry.IsDir():
			return fs.SkipDir
		case entry.Name() == ".git":
			return nil
		case entry.IsDir():
			return os.MkdirAll(target, 0o777)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(target, data, 0o666)
	})
}

type skipKey struct{}

// scriptNeeds skips the rest of a script where a program is not installed.
func scriptNeeds(ts *testscript.TestScript, args []string) {
	if _, err := exec.LookPath(args[0]); err == nil {
		return
	}
	if os.Getenv("RULEC_TEST_TOOLS") == "required" {
		ts.Fatalf("%s is not installed", args[0])
	}
	ts.Value(skipKey{}).(testscript.T).Skip(args[0], " is not installed")
}

// scriptReplace edits a file, in which the old text must occur. \n stands for a line end.
func scriptReplace(ts *testscript.TestScript, args []string) {
	text := ts.ReadFile(args[0])
	before, after := strings.ReplaceAll(args[1], `\n`, "\n"), strings.ReplaceAll(args[2], `\n`, "\n")
	if !strings.Contains(text, before) {
		ts.Fatalf("%s does not hold %q", args[0], before)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(text, before, after)), 0o666))
}

// scriptJSON checks that stdout is one JSON document, with a value at a path
// such as diagnostics.0.code. The step "length" counts an array.
func scriptJSON(ts *testscript.TestScript, args []string) {
	value := json.RawMessage(ts.ReadFile("stdout"))
	for _, step := range strings.FieldsFunc(args[0], func(r rune) bool { return r == '.' }) {
		var object map[string]json.RawMessage
		var array []json.RawMessage
		switch index, err := strconv.Atoi(step); {
		case step == "length":
			ts.Check(json.Unmarshal(value, &array))
			value = fmt.Append(nil, len(array))
		case err == nil:
			ts.Check(json.Unmarshal(value, &array))
			if index >= len(array) {
				ts.Fatalf("%s: there is no element %d", args[0], index)
			}
			value = array[index]
		default:
			ts.Check(json.Unmarshal(value, &object))
			if value = object[step]; value == nil {
				ts.Fatalf("%s: there is no key %s", args[0], step)
			}
		}
	}
	got, err := json.Marshal(value)
	ts.Check(err)
	want, err := json.Marshal(json.RawMessage(args[1]))
	ts.Check(err)
	if string(got) != string(want) {
		ts.Fatalf("%s is %s, want %s", args[0], got, want)
	}
}
