package main

import (
	"encoding/json"
	goversion "go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestDownstream uses rulec as other projects do: from modules outside the
// checkout, through the real go command, with its configured module proxy.
func TestDownstream(t *testing.T) {
	if testing.Short() {
		t.Skip("builds and tests several modules")
	}
	out, err := exec.Command("go", "env", "-json").Output()
	if err != nil {
		t.Fatal(err)
	}
	var goEnv map[string]string
	if err := json.Unmarshal(out, &goEnv); err != nil {
		t.Fatal(err)
	}

	params := scriptParams(t, "testdata/downstream")
	setup := params.Setup
	params.Setup = func(env *testscript.Env) error {
		// A script has no home, so the go command is told of its caches and its network.
		for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOPATH", "GOPROXY", "GOSUMDB", "GONOSUMDB", "GONOPROXY", "GOINSECURE"} {
			env.Setenv(name, goEnv[name])
		}
		for _, name := range []string{"HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR", "NETRC"} {
			for _, name := range []string{name, strings.ToLower(name)} {
				if value, ok := os.LookupEnv(name); ok {
					env.Setenv(name, value)
				}
			}
		}
		env.Setenv("GOFLAGS", "-buildvcs=false -modcacherw")
		env.Setenv("GOTOOLCHAIN", "local")
		env.Setenv("GOWORK", "off")
		env.Setenv("CGO_ENABLED", "0")
		env.Setenv("DOWNLOADED", "file:///"+strings.TrimPrefix(filepath.ToSlash(goEnv["GOMODCACHE"]), "/")+"/cache/download")
		return setup(env)
	}
	params.Condition = func(name string) (bool, error) {
		has, known := map[string]bool{
			// Another target compiles the standard library again, which is left to CI.
			"cross":    os.Getenv("RULEC_TEST_TOOLS") == "required",
			"go-tool":  goversion.Compare(goEnv["GOVERSION"], "go1.24") >= 0,
			"runs-386": runtime.GOARCH == "amd64" && (runtime.GOOS == "linux" || runtime.GOOS == "windows"),
		}[name]
		if !known {
			t.Errorf("unknown condition %s", name)
		}
		return has, nil
	}
	params.Cmds["fromdocs"] = command("fromdocs PAGE FILE", scriptFromDocs)
	params.Cmds["job"] = command("job WORKFLOW JOB SCRIPT", scriptJob)
	testscript.Run(t, params)
}

// scriptFromDocs writes out the block that a page marks with file=FILE.
func scriptFromDocs(ts *testscript.TestScript, args []string) {
	for _, b := range blocksOf(ts.ReadFile(args[0])) {
		if b.options["file"] == args[1] {
			ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[1])), 0o777))
			ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(b.text), 0o777))
			return
		}
	}
	ts.Fatalf("%s has no block for %s", args[0], args[1])
}
