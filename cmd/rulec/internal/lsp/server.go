// Package lsp is a language server for rule files and their translations.
//
// One goroutine handles every message in order and owns all state. Proofs run
// beside it, at most one check for each rule set, and a newer edit cancels
// them. A question never waits for one: it is answered from the finished check
// where that is current, and else from names and types alone.
package lsp

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/rulec-lang/rulec/dsl/diag"
)

// ErrNoShutdown says that the client went away, or said `exit`, without `shutdown` before it.
var ErrNoShutdown = errors.New("the editor left without a shutdown request")

type phase int

const (
	starting phase = iota
	running
	shutDown
)

type server struct {
	out      io.Writer
	writeErr error
	version  string
	phase    phase

	unit      diag.Unit // in which positions count
	folders   []string  // of the workspace, as the editor spells them
	canWatch  bool
	documents documents
	projects  map[string]*project    // by their paths
	published map[string]publication // by the files' paths

	checks chan checkResult
	done   chan struct{}
}

type frame struct {
	body []byte
	err  error
}

// Serve answers a client until that says `exit` or closes its end.
func Serve(in io.Reader, out io.Writer, version string) error {
	s := &server{out: out, version: version, unit: diag.UTF16Units, documents: documents{}}
	s.projects, s.published = map[string]*project{}, map[string]publication{}
	s.checks, s.done = make(chan checkResult), make(chan struct{})
	defer s.stop()
	frames := make(chan frame)
	go s.read(bufio.NewReader(in), frames)
	for exit := false; !exit && s.writeErr == nil; {
		select {
		case f := <-frames:
			exit = s.receive(f)
		case result := <-s.checks:
			s.logFailure(guarded(func() error { s.finishCheck(result); return nil }))
		}
	}
	if s.writeErr == nil && s.phase != shutDown {
		return ErrNoShutdown
	}
	return s.writeErr
}

func (s *server) stop() {
	close(s.done)
	for _, p := range s.projects {
		p.cancel()
	}
}

func (s *server) read(in *bufio.Reader, frames chan<- frame) {
	for {
		body, err := readFrame(in)
		select {
		case frames <- frame{body, err}:
		case <-s.done:
			return
		}
		if err != nil && !errors.Is(err, errNoLength) {
			return
		}
	}
}

func (s *server) receive(f frame) (exit bool) {
	if f.err != nil && !errors.Is(f.err, errNoLength) {
		return true
	}
	var message incoming
	switch err := cmp.Or(f.err, json.Unmarshal(f.body, &message)); {
	case err != nil && json.Valid(f.body):
		s.send(outgoing{ID: null, Error: &responseError{invalidRequest, err.Error()}})
	case err != nil:
		s.send(outgoing{ID: null, Error: &responseError{parseError, err.Error()}})
	case message.Method == "exit":
		return true
	case message.Method == "": // the answer to our one request, which needs none
	case message.ID != nil:
		s.answer(message)
	case notifications[message.Method] != nil && s.phase == running:
		s.logFailure(guarded(func() error { return notifications[message.Method](s, message.Params) }))
	}
	return false
}

var null = json.RawMessage("null")

func (s *server) answer(request incoming) {
	response := outgoing{ID: request.ID}
	err := guarded(func() (err error) {
		switch handle := requests[request.Method]; {
		case s.phase == starting && request.Method != "initialize":
			err = &responseError{serverNotInitialized, "the first request must be initialize"}
		case s.phase == shutDown || s.phase == running && request.Method == "initialize":
			err = &responseError{invalidRequest, request.Method + " is too late"}
		case handle == nil:
			err = &responseError{methodNotFound, "rulec does not know " + request.Method}
		default:
			response.Result, err = handle(s, request.Params)
		}
		return err
	})
	if err != nil && !errors.As(err, &response.Error) {
		response.Error = &responseError{requestFailed, err.Error()}
	}
	s.send(response)
}

// guarded keeps a bug in one answer from ending the server.
func guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &responseError{internalError,
				fmt.Sprintf("internal error: %v; please report this bug in rulec", cause)}
		}
	}()
	return work()
}

func (s *server) send(message outgoing) { s.writeErr = cmp.Or(s.writeErr, writeFrame(s.out, message)) }

func (s *server) logFailure(err error) {
	if err != nil {
		s.send(outgoing{Method: "window/logMessage", Params: encode(messageParams{messageError, err.Error()})})
	}
}

func (s *server) initialize(params initializeParams) (initializeResult, error) {
	s.phase, s.canWatch = running, params.Capabilities.Workspace.DidChangeWatchedFiles.DynamicRegistration
	s.addFolders(params.WorkspaceFolders...)
	if s.folders == nil && params.RootURI != "" {
		s.addFolders(workspaceFolder{params.RootURI})
	}
	encoding := "utf-16"
	if slices.Contains(params.Capabilities.General.PositionEncodings, "utf-8") {
		encoding, s.unit = "utf-8", diag.UTF8Bytes
	}
	return initializeResult{capabilities(encoding), map[string]string{"name": "rulec", "version": s.version}}, nil
}

func (s *server) addFolders(folders ...workspaceFolder) {
	for _, folder := range folders {
		s.folders = append(s.folders, spelledPath(folder.URI))
	}
}

func (s *server) foldersChanged(params foldersChangedParams) error {
	for _, removed := range params.Event.Removed {
		s.folders = slices.DeleteFunc(s.folders, func(folder string) bool { return folder == spelledPath(removed.URI) })
	}
	s.addFolders(params.Event.Added...)
	return nil
}

func (s *server) initialized(json.RawMessage) error {
	const watch = `{"registrations": [{"id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions":
		{"watchers": [{"globPattern": "**/*.{rules,po}"}, {"globPattern": "**/go.{mod,work}"}]}}]}`
	if s.canWatch {
		s.send(outgoing{ID: encode(1), Method: "client/registerCapability", Params: json.RawMessage(watch)})
	}
	return nil
}

func (s *server) shutdown(json.RawMessage) (*struct{}, error) {
	s.phase = shutDown
	return nil, nil
}
