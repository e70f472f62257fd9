package studio

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
)

// A refusal is an error that the page has words of its own for, in the reader's language.
type refusal string

const (
	errConflict  refusal = "conflict" // what a change was made from is no longer on the disk
	errOutside   refusal = "outside"  // a link leads out of the rule set
	errGone      refusal = "gone"
	errShape     refusal = "shape" // a cell would not stay one cell
	errHasErrors refusal = "hasErrors"
)

func (r refusal) Error() string { return string(r) }

// nothing is the request of a call without arguments, or an answer that says only that all went well.
type nothing struct{}

// calls serves a function with JSON.
func calls[Request, Answer any](call func(Request) (Answer, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		var request Request
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			fail(w, err, http.StatusBadRequest)
			return
		}
		answer, err := recovering(func() (Answer, error) { return call(request) })
		if err != nil {
			fail(w, err, http.StatusUnprocessableEntity)
			return
		}
		_ = json.NewEncoder(w).Encode(answer) // fails only where the page has gone
	})
}

func fail(w http.ResponseWriter, err error, status int) {
	var refused refusal
	var tooLarge *http.MaxBytesError
	if errors.As(err, &refused) {
		status = http.StatusConflict
	} else if errors.As(err, &tooLarge) {
		status = http.StatusRequestEntityTooLarge
	}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]string{"refusal": string(refused), "message": err.Error()})
}

// recovering keeps the studio open where a back end gives up, as it may on a model with errors.
func recovering[T any](call func() (T, error)) (result T, err error) {
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("rulec could not do this: %v", reason)
		}
	}()
	return call()
}

// reads serves a function of the files as they are.
func reads[Request, Answer any](s *Studio, call func(*snapshot, Request) (Answer, error)) http.Handler {
	return calls(func(request Request) (answer Answer, err error) {
		now, err := s.read()
		if err != nil {
			return answer, err
		}
		return call(now, request)
	})
}

// writes serves a function that says how the files are to change.
func writes[Request any](s *Studio, call func(*snapshot, Request) (step, error)) http.Handler {
	return calls(func(request Request) (nothing, error) {
		s.writing.Lock()
		defer s.writing.Unlock()
		now, err := s.read()
		if err != nil {
			return nothing{}, err
		}
		change, err := call(now, request)
		if err == nil {
			err = s.write(change)
		}
		return nothing{}, err
	})
}

// mediaTypes are not left to the system: a Windows registry may call a script plain text.
var mediaTypes = map[string]string{
	".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml",
}

func pageFiles(page fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.PathValue("file"), "index.html")
		data, err := fs.ReadFile(page, name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", mediaTypes[path.Ext(name)]+"; charset=utf-8")
		_, _ = w.Write(data)
	})
}
