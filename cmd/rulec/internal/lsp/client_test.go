package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
)

// A client is an editor that counts in UTF-16, with a server and a folder of its own.
type client struct {
	t        testing.TB
	dir      string
	toServer io.WriteCloser
	messages chan outgoing
	ended    chan error

	id          int
	texts       map[string]string // of the open files
	versions    map[string]int
	diagnostics map[documentURI]publishDiagnosticsParams
}

func start(t testing.TB, files map[string]string) *client {
	c := connect(t, files)
	call[initializeResult](c, "initialize", map[string]documentURI{"rootUri": c.uri("")})
	return c
}

func connect(t testing.TB, files map[string]string) *client {
	dir, _ := filepath.EvalSymlinks(t.TempDir())
	serverIn, toServer := io.Pipe()
	fromServer, serverOut := io.Pipe()
	c := &client{t: t, dir: dir, toServer: toServer, messages: make(chan outgoing, 1000), ended: make(chan error, 1)}
	c.texts, c.versions, c.diagnostics = map[string]string{}, map[string]int{}, map[documentURI]publishDiagnosticsParams{}
	for name, text := range files {
		c.save(name, text)
	}
	go func() {
		c.ended <- Serve(serverIn, serverOut, "test")
		serverOut.Close()
	}()
	go func() {
		defer close(c.messages)
		in := bufio.NewReader(fromServer)
		for body, err := readFrame(in); err == nil; body, err = readFrame(in) {
			var message outgoing
			if err := json.Unmarshal(body, &message); err != nil {
				t.Errorf("the server sent %s", body)
			}
			c.messages <- message
		}
	}()
	t.Cleanup(func() { toServer.Close() })
	return c
}

func (c *client) save(name, text string) {
	path := filepath.Join(c.dir, name)
	if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
		c.t.Fatal("cannot write", path)
	}
}

func (c *client) uri(name string) documentURI {
	if strings.HasPrefix(name, "untitled:") {
		return documentURI(name)
	}
	return fileURI(filepath.ToSlash(filepath.Join(c.dir, name)))
}

func (c *client) name(uri documentURI) string {
	name, _ := filepath.Rel(c.dir, spelledPath(uri))
	return filepath.ToSlash(name)
}

func (c *client) raw(body string) {
	fmt.Fprintf(c.toServer, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

func notify[Params any](c *client, method string, params Params) {
	writeFrame(c.toServer, outgoing{Method: method, Params: encode(params)})
}

func (c *client) next() outgoing {
	var message outgoing
	timeout := time.NewTimer(time.Minute)
	defer timeout.Stop() // or it would count as the server's memory
	select {
	case message = <-c.messages:
	case <-timeout.C:
	}
	if message.Version == "" {
		c.t.Fatalf("the server has ended, or hangs; its diagnostics are %s", encode(c.diagnostics))
	}
	switch message.Method {
	case "textDocument/publishDiagnostics":
		params, _ := decode[publishDiagnosticsParams](message.Params)
		c.diagnostics[params.URI] = params
	case "window/logMessage":
		c.t.Errorf("the server logged %s", message.Params)
	}
	return message
}

func (c *client) response() outgoing {
	for {
		if message := c.next(); message.Method == "" {
			return message
		}
	}
}

func try[Params any](c *client, method string, params Params) outgoing {
	c.id++
	writeFrame(c.toServer, outgoing{ID: encode(c.id), Method: method, Params: encode(params)})
	return c.response()
}

func call[Result, Params any](c *client, method string, params Params) (result Result) {
	c.t.Helper()
	response := try(c, method, params)
	if response.Error != nil || json.Unmarshal(response.Result, &result) != nil {
		c.t.Fatalf("%s: %v, %s", method, response.Error, response.Result)
	}
	return result
}

// edit opens or changes a file, and returns the place of the ‸ in its text.
func (c *client) edit(name, marked string) (params documentParams) {
	before, after, _ := strings.Cut(marked, "‸")
	text, method := before+after, "textDocument/didChange"
	if _, open := c.texts[name]; !open {
		method = "textDocument/didOpen"
	}
	c.texts[name], c.versions[name] = text, c.versions[name]+1
	params.TextDocument.URI, params.TextDocument.Version = c.uri(name), c.versions[name]
	notification := params
	notification.TextDocument.Text = text
	notification.ContentChanges = []contentChange{{text}}
	notify(c, method, notification)
	line := before[strings.LastIndexByte(before, '\n')+1:]
	params.Position = position{strings.Count(before, "\n"), len(utf16.Encode([]rune(line)))}
	params.Range = textRange{params.Position, params.Position}
	return params
}

// await waits until the diagnostics of a file's latest version have these codes.
func (c *client) await(name string, codes ...string) []diagnostic {
	for {
		known, heard := c.diagnostics[c.uri(name)]
		var got []string
		for _, d := range known.Diagnostics {
			got = append(got, d.Code)
		}
		if heard && slices.Equal(got, codes) && (known.Version == nil || *known.Version == c.versions[name]) {
			return known.Diagnostics
		}
		c.next()
	}
}

func (c *client) text(name string) string {
	if text, open := c.texts[name]; open {
		return text
	}
	data, _ := os.ReadFile(filepath.Join(c.dir, name))
	return string(data)
}

func offsetIn(text string, p position) (offset int) {
	lines := regexp.MustCompile(`[^\r\n]*(\r\n?|\n|$)`).FindAllString(text+" ", -1)
	return len(strings.Join(lines[:p.Line], "")) + len(string(utf16.Decode(utf16.Encode([]rune(lines[p.Line]))[:p.Character])))
}

func cut(text string, r textRange) string { return text[offsetIn(text, r.Start):offsetIn(text, r.End)] }

func withEdits(text string, edits []textEdit) string {
	edits = slices.Clone(edits)
	slices.SortFunc(edits, func(a, b textEdit) int { return offsetIn(text, b.Range.Start) - offsetIn(text, a.Range.Start) })
	edited := text
	for _, edit := range edits {
		edited = edited[:offsetIn(text, edit.Range.Start)] + edit.NewText + edited[offsetIn(text, edit.Range.End):]
	}
	return edited
}

// describe gives each location as "file:line text".
func (c *client) describe(locations []location) (all []string) {
	for _, l := range locations {
		name := c.name(l.URI)
		all = append(all, fmt.Sprintf("%s:%d %s", name, l.Range.Start.Line+1, cut(c.text(name), l.Range)))
	}
	return all
}
