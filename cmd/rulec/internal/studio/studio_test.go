package studio

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/internal/workbench"
)

const (
	rulesFile  = "skirmish.rules"
	germanFile = "locales/de.po"
)

// A client makes the page's calls, without a socket, on files of its own.
type client struct {
	testing.TB
	folder  string
	studio  *Studio
	handler http.Handler
}

func skirmish(t testing.TB) map[string]string {
	source := client{TB: t, folder: "testdata/skirmish"}
	return map[string]string{rulesFile: source.read(rulesFile), germanFile: source.read(germanFile)}
}

func newClient(t testing.TB, files map[string]string) *client {
	c := &client{TB: t, folder: t.TempDir()}
	for name, text := range files {
		c.write(name, text)
	}
	return c.open()
}

func (c *client) open() *client {
	set, err := rulefiles.Read(rulefiles.Disk{}, c.folder)
	c.must(err)
	c.studio = New(set, Commands{})
	c.handler = c.studio.routes()
	return c
}

func (c *client) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *client) read(name string) string {
	data, err := os.ReadFile(filepath.Join(c.folder, name))
	c.must(err)
	return string(data)
}

func (c *client) write(name, text string) {
	path := filepath.Join(c.folder, name)
	c.must(os.MkdirAll(filepath.Dir(path), 0o777))
	c.must(os.WriteFile(path, []byte(text), 0o666))
}

func (c *client) holds(name, want string) {
	c.Helper()
	if got := c.read(name); got != want {
		c.Errorf("%s is\n%s\nwant\n%s", name, got, want)
	}
}

// try makes a call, and returns its refusal, if any.
func (c *client) try(name string, request, answer any) refusal {
	c.Helper()
	body, err := json.Marshal(request)
	c.must(err)
	w := httptest.NewRecorder()
	c.handler.ServeHTTP(w, httptest.NewRequest("POST", "/api/"+name, bytes.NewReader(body)))
	var failed struct{ Refusal refusal }
	switch w.Code {
	case http.StatusOK:
		if answer != nil {
			c.must(json.Unmarshal(w.Body.Bytes(), answer))
		}
	case http.StatusConflict:
		c.must(json.Unmarshal(w.Body.Bytes(), &failed))
	default:
		c.Fatalf("%s: %s", name, w.Body)
	}
	return failed.Refusal
}

func (c *client) call(name string, request, answer any) {
	c.Helper()
	c.refuses("", c.try(name, request, answer))
}

func (c *client) refuses(want, got refusal) {
	c.Helper()
	if got != want {
		c.Fatalf("the refusal is %q, want %q", got, want)
	}
}

func (c *client) entries() (entries []listedEntry) {
	c.call("entries", entryRequest{Language: "de"}, &entries)
	return entries
}

// drafting returns the request that gives an entry, as it is now, another translation.
func (c *client) drafting(key, text string) entryRequest {
	c.Helper()
	for _, e := range c.entries() {
		if e.Key == key {
			draft := workbench.Draft{Text: text, Comment: e.Saved.Comment}
			return entryRequest{Language: "de", Key: key, Source: e.Source, Base: e.Saved, Draft: draft}
		}
	}
	c.Fatalf("there is no entry %s", key)
	return entryRequest{}
}

func TestOnlyThePageGetsIn(t *testing.T) {
	const host, own = "127.0.0.1:8800", "http://127.0.0.1:8800"
	g := &guard{host: host, key: "secret", inner: newClient(t, skirmish(t)).handler}
	huge := `{"key": "` + strings.Repeat("x", maxRequest) + `"}`
	for _, c := range []struct {
		method, host, origin, path, body string
		want                             int
	}{
		{"GET", host, "", "/secret/", "", 200},
		{"GET", host, "", "/secret", "", 302},
		{"GET", host, "", "/secret/main.js", "", 200},
		{"POST", host, own, "/secret/api/state", "{}", 200},
		{"GET", host, "", "/", "", 403},
		{"GET", host, "", "/secre/main.js", "", 403},
		{"GET", "other.example:8800", "", "/secret/", "", 403},
		{"GET", host, "http://other.example", "/secret/", "", 403},
		{"POST", host, "http://127.0.0.1:8801", "/secret/api/undo", "{}", 403},
		{"POST", host, "null", "/secret/api/undo", "{}", 403},
		{"POST", host, "", "/secret/api/undo", "{}", 403},
		{"GET", host, "", "/secret/api/undo", "", 405},
		{"GET", host, "", "/secret/" + rulesFile, "", 404},
		{"POST", host, own, "/secret/api/save", "{", 400},
		{"POST", host, own, "/secret/api/save", huge, 413},
	} {
		r, w := httptest.NewRequest(c.method, c.path, strings.NewReader(c.body)), httptest.NewRecorder()
		r.Host = c.host
		r.Header.Set("Origin", c.origin)
		g.ServeHTTP(w, r)
		if w.Code != c.want || !strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s %s%s from %q: %d with %v, want %d", c.method, c.host, c.path, c.origin, w.Code, w.Header(), c.want)
		}
	}
}

func TestListensOnLoopbackUnderANewKey(t *testing.T) {
	s := New(&rulefiles.Set{Path: t.TempDir()}, Commands{})
	listener, err := s.Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, first, _ := s.Server(listener)
	_, second, _ := s.Server(listener)
	if !strings.HasPrefix(first, "http://127.0.0.1:") || first == second {
		t.Errorf("the addresses are %s and %s", first, second)
	}
}

func TestNoLinkLeadsAWriteOutside(t *testing.T) {
	files := skirmish(t)
	outside := newClient(t, files)
	for _, name := range []string{"locales", germanFile} {
		c := newClient(t, files)
		c.must(os.RemoveAll(filepath.Join(c.folder, name)))
		if os.Symlink(filepath.Join(outside.folder, name), filepath.Join(c.folder, name)) != nil {
			t.Skip("no links can be made here")
		}
		c.refuses(errOutside, c.try("save", c.drafting("Cover.wall", "Wand"), nil))
		outside.holds(germanFile, files[germanFile])
	}
}

func TestPreviewShowsWordsAsText(t *testing.T) {
	c, w := newClient(t, skirmish(t)), httptest.NewRecorder()
	c.handler.ServeHTTP(w, httptest.NewRequest("GET", "/view/preview?language=de&key=Cover.wall", nil))
	page, _ := io.ReadAll(w.Body)
	for _, want := range []string{`data-key="Cover.wall">Mauer<`, "&lt;b&gt;all"} {
		if !bytes.Contains(page, []byte(want)) {
			t.Errorf("the preview lacks %s:\n%s", want, page)
		}
	}
}
