package lsp

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWindowsURIs(t *testing.T) {
	for _, test := range []struct{ uri, path, back string }{
		{"file:///c%3A/Hra/z%C3%A1sah%20%231.rules", "C:/Hra/zásah #1.rules", "file:///C:/Hra/z%C3%A1sah%20%231.rules"},
		{"file:///C:/a.rules", "C:/a.rules", "file:///C:/a.rules"},
		{"file://localhost/c:/a.rules", "C:/a.rules", "file:///C:/a.rules"},
		{"file://server/share/a.rules", "//server/share/a.rules", "file://server/share/a.rules"},
	} {
		parsed, _ := url.Parse(test.uri)
		if path := windowsPath(parsed); path != test.path || fileURI(path) != documentURI(test.back) {
			t.Errorf("%s is %s, and then %s", test.uri, path, fileURI(path))
		}
	}
}

func TestAFileIsTheSameThroughAnyLink(t *testing.T) {
	c := connect(t, map[string]string{
		"real/game/a.rules":  header + "const cap = 5 \"Cap\"\n",
		"real/words/de.po":   "msgctxt \"cap\"\nmsgid \"Cap\"\nmsgstr \"Grenze\"\n",
		"real/house/h.rules": "ruleset house language en\nuse \"../base\"\nexpect cap == 5\n",
	})
	for link, target := range map[string]string{"work": "real", "real/base": "game", "real/game/locales": "../words"} {
		if err := os.Symlink(target, filepath.Join(c.dir, link)); err != nil {
			t.Skip(err)
		}
	}
	call[initializeResult](c, "initialize", map[string]documentURI{"rootUri": c.uri("work")})
	const game, house, po = "work/game/a.rules", "work/house/h.rules", "work/game/locales/de.po"
	c.edit(po, c.text(po))
	place := c.edit(game, header+"\nconst ‸cap = 6 \"Cap\"\n")
	want := []string{game + ":3 cap", house + ":3 cap"}
	place.Context.IncludeDeclaration, place.NewName = true, "most"
	if diff := cmp.Diff(want, c.describe(call[[]location](c, "textDocument/references", place))); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	changes := call[workspaceEdit](c, "textDocument/rename", place).Changes
	for _, name := range []string{game, house, po} {
		if got := withEdits(c.text(name), changes[c.uri(name)]); got != strings.ReplaceAll(c.text(name), "cap", "most") {
			t.Errorf("%s became\n%s", name, got)
		}
	}
	c.edit(house, c.text(house))
	c.await(house, "missing-translation", "expect-failed")
}

func TestFoldersJoinAndLeaveTheWorkspace(t *testing.T) {
	const user = "ruleset house language en\nuse \"../game\"\nexpect bonus == 2\n"
	c := connect(t, map[string]string{"alone/a.rules": user, "alone/b.rules": user, "game/game.rules": game})
	call[initializeResult](c, "initialize", struct{}{})
	place := c.edit("game/game.rules", at("const ‸bonus"))
	var joins, leaves foldersChangedParams
	joins.Event.Added = []workspaceFolder{{c.uri("alone")}}
	leaves.Event.Removed = joins.Event.Added
	for _, step := range []struct {
		change foldersChangedParams
		uses   int
	}{{joins, 4}, {leaves, 2}} {
		notify(c, "workspace/didChangeWorkspaceFolders", step.change)
		if got := c.describe(call[[]location](c, "textDocument/references", place)); len(got) != step.uses {
			t.Errorf("got %v, want %d", got, step.uses)
		}
	}
}
