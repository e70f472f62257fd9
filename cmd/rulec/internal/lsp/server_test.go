package lsp

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const header = "ruleset game language en\n"

func TestLifecycle(t *testing.T) {
	c := connect(t, nil)
	wantCode := func(response outgoing, code errorCode) {
		t.Helper()
		if response.Error == nil || response.Error.Code != code {
			t.Errorf("got %v, %s; want the error %d", response.Error, response.Result, code)
		}
	}
	wantCode(try(c, "textDocument/hover", documentParams{}), serverNotInitialized)
	call[initializeResult](c, "initialize", struct{}{})
	wantCode(try(c, "textDocument/unheardOf", 0), methodNotFound)
	wantCode(try(c, "textDocument/hover", "words"), invalidParams)
	c.raw(`{"jsonrpc": "2.0", "id": 1, "method"`)
	wantCode(c.response(), parseError)
	c.raw(`[1, 2]`)
	wantCode(c.response(), invalidRequest)
	io.WriteString(c.toServer, "Content-Length: many\r\n\r\n{}")
	wantCode(c.response(), parseError)
	notify(c, "$/cancelRequest", map[string]int{"id": 1})

	requests["test/panic"] = func(*server, json.RawMessage) (json.RawMessage, error) { panic("a bug") }
	defer delete(requests, "test/panic")
	wantCode(try(c, "test/panic", 0), internalError)

	if response := try(c, "shutdown", null); response.Error != nil || string(response.Result) != "null" {
		t.Errorf("shutdown gave %v, %s", response.Error, response.Result)
	}
	wantCode(try(c, "textDocument/hover", documentParams{}), invalidRequest)
	notify(c, "exit", null)
	if err := <-c.ended; err != nil {
		t.Error(err)
	}
}

func TestLeavingWithoutShutdownFails(t *testing.T) {
	c := start(t, nil)
	notify(c, "exit", null)
	if err := <-c.ended; !errors.Is(err, ErrNoShutdown) {
		t.Errorf("got %v", err)
	}
}

func TestDiagnosticsCoverTheWholeRuleSet(t *testing.T) {
	const po = "msgctxt \"rule\"\nmsgid \"Shoot at -2.\"\nmsgstr \"Mit %s schießen.\"\n"
	c := start(t, map[string]string{
		"game/a.rules":       header + "const cap = 5\nconst rule = \"Shoot at -2.\"\n",
		"game/b.rules":       "rule f(x: 0..cap) -> 0..5 { return x }\n",
		"game/locales/de.po": fmt.Sprintf(po, "-2"),
		"house/house.rules":  "ruleset house language en\nuse \"../game\"\nexpect cap == 5\n",
	})
	a := c.text("game/a.rules")
	c.edit("house/house.rules", c.text("house/house.rules"))
	c.edit("game/a.rules", strings.Replace(a, "5", "6", 1))
	if d := c.await("game/b.rules", "out-of-range")[0]; !strings.Contains(d.Message, "example: x: 6\n") {
		t.Errorf("the message is %q", d.Message)
	}
	c.await("house/house.rules", "missing-translation", "expect-failed")

	closed := c.edit("game/a.rules", a)
	c.await("game/b.rules")
	c.edit("game/locales/de.po", fmt.Sprintf(po, "-3"))
	for !strings.Contains(string(encode(c.diagnostics[c.uri("game/locales/de.po")])), "number-drift") {
		c.next()
	}
	c.edit("game/unsaved.rules", "rule g() -> int { return clamp(cap, 3, 1) }")
	if d := c.await("game/unsaved.rules", "reversed-clamp")[0]; d.Severity != severityInformation {
		t.Errorf("advice has the severity %d", d.Severity)
	}

	notify(c, "textDocument/didClose", closed)
	c.save("game/a.rules", header)
	notify(c, "workspace/didChangeWatchedFiles", struct{}{})
	c.await("game/b.rules", "unknown-name")
}

func TestFilesThatStandAlone(t *testing.T) {
	c := start(t, map[string]string{"a.rules": header + "const x = 1\n", "b.rules": header + "const x = 2\n"})
	c.edit("a.rules", c.text("a.rules"))
	c.await("a.rules")
	c.edit("a.rules", "const y = x\n") // which joins b.rules
	c.await("a.rules")
	c.edit("a.rules", header+"const y = x\n")
	c.await("a.rules", "unknown-name")
	c.edit("untitled:Untitled-1", header+"const y = x\n")
	c.await("untitled:Untitled-1", "unknown-name")
}

func TestPositionsAndFixesFitTheTextAsItIs(t *testing.T) {
	c := start(t, nil)
	const text = "ruleset game language cs\r\nconst te\u030cz\u030cky\u0301 = 1\r\n" +
		"rule f(a: bool \"🎲 z\u030c\") -> int { return te‸zky }\r\n"
	place := c.edit("a.rules", text)
	if got := cut(c.text("a.rules"), c.await("a.rules", "unknown-name")[0].Range); got != "tezky" {
		t.Errorf("the diagnostic is at %q", got)
	}
	fix := call[[]codeAction](c, "textDocument/codeAction", place)[0]
	c.edit("a.rules", withEdits(c.text("a.rules"), fix.Edit.Changes[c.uri("a.rules")]))
	c.await("a.rules")

	place = c.edit("a.rules", header+"table t‸(x: 1..3) -> int {\r\n  | x    || n |\r\n  | 1..2 || 0 |\r\n}\r\n")
	c.await("a.rules", "gap")
	fix = call[[]codeAction](c, "textDocument/codeAction", place)[0]
	if got := withEdits(c.text("a.rules"), fix.Edit.Changes[c.uri("a.rules")]); !strings.Contains(got, "|\r\n  | 3    || ? |\r\n}") {
		t.Errorf("the fix gives %q", got)
	}
}

func TestUTF8PositionsAreTakenWhereOffered(t *testing.T) {
	c := connect(t, nil)
	result := call[initializeResult](c, "initialize", json.RawMessage(`{"capabilities": {"general": {"positionEncodings": ["utf-8"]}}}`))
	c.edit("a.rules", header+"const ž = x\n")
	if d := c.await("a.rules", "unknown-name")[0]; d.Range.Start.Character != 11 || string(result.Capabilities["positionEncoding"]) != `"utf-8"` {
		t.Errorf("got %+v with %s", d.Range, result.Capabilities["positionEncoding"])
	}
}

// The proofs of these rules would take minutes, so the test ends only if nothing waits for them.
func TestASlowProofHoldsUpNothing(t *testing.T) {
	slow := header + "enum Zone { head, leg }\ntype N = 1..1000000\n"
	for i := range 300 {
		slow += fmt.Sprintf("law l%d(a: N, b: N, c: N) { return a * a * a + b * b * b != c * c * c }\n", i)
	}
	c := start(t, nil)
	place := c.edit("a.rules", slow+"const z: Zone = head‸\n")
	if items := call[[]completionItem](c, "textDocument/completion", place); items[1].Label != "leg" {
		t.Errorf("got %v", items)
	}
	c.edit("a.rules", slow+"const z: Zone = haed\n")
	c.await("a.rules", "unknown-name")
	c.edit("a.rules", header)
	c.await("a.rules")
}

// BenchmarkEdit times the way from an edit to its diagnostics, and reports what the heap has grown by.
func BenchmarkEdit(b *testing.B) {
	files := map[string]string{}
	for _, pattern := range []string{"*.rules", "locales/*.po"} {
		const gurps = "../../../../rulesets/gurps/"
		paths, _ := filepath.Glob(gurps + pattern)
		for _, path := range paths {
			data, _ := os.ReadFile(path)
			files[path[len(gurps):]] = string(data)
		}
	}
	const hits = "04-hits.rules"
	b.Run("gurps", func(b *testing.B) { timeEdits(b, files, hits) })
	b.Run("small", func(b *testing.B) { timeEdits(b, map[string]string{hits: game}, hits) })
}

// timeEdits appends a sound rule and a faulty one to a file, each time with another figure.
func timeEdits(b *testing.B, files map[string]string, name string) {
	const rules = "rule sound(x: 0..%d) -> int { return x + 1 }\nrule faulty(x: 0..1) -> 0..0 { return sound(x) }\n"
	c := start(b, files)
	edit := func(i int) {
		c.edit(name, files[name]+fmt.Sprintf(rules, i+1))
		c.await(name, "out-of-range")
	}
	heap := func() float64 {
		c.edit(name, files[name])
		c.await(name)
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	edit(0)
	before := heap()
	b.ResetTimer()
	for i := range b.N {
		edit(i)
	}
	b.StopTimer()
	b.ReportMetric(heap()-before, "MiB-grown")
}
