package studio

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"time"
)

const (
	maxRequest = 1 << 20
	pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob:; " +
		"frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
		"require-trusted-types-for 'script'"
)

// Listen opens a port on the loopback interface. For port 0 it first tries one that goes by
// the rule set's path: a browser keeps typed text by port, and so finds it after a restart.
func (s *Studio) Listen(port int) (net.Listener, error) {
	listen := func(port int) (net.Listener, error) { return net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)) }
	if port == 0 {
		if listener, err := listen(20000 + int(s.id()%10000)); err == nil {
			return listener, nil
		}
	}
	return listen(port)
}

// id tells the rule set from others, and is the same at each start.
func (s *Studio) id() uint32 {
	path, _ := filepath.Abs(s.atStart.Path)
	return crc32.ChecksumIEEE([]byte(path))
}

// Server returns the server for a listener, and the one address under which it answers.
func (s *Studio) Server(listener net.Listener) (server *http.Server, address string, err error) {
	secret := make([]byte, 16)
	if _, err := rand.Read(secret); err != nil {
		return nil, "", err
	}
	g := &guard{host: listener.Addr().String(), key: hex.EncodeToString(secret), inner: s.routes()}
	server = &http.Server{Handler: g, ReadHeaderTimeout: 10 * time.Second, MaxHeaderBytes: 64 << 10}
	return server, "http://" + g.host + "/" + g.key + "/", nil
}

// A guard lets in only the page itself.
type guard struct {
	host, key string
	inner     http.Handler
}

func (g *guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range map[string]string{
		"Content-Security-Policy":      pagePolicy,
		"X-Content-Type-Options":       "nosniff",
		"Referrer-Policy":              "same-origin",
		"Cross-Origin-Resource-Policy": "same-origin",
		"Cache-Control":                "no-store",
	} {
		w.Header().Set(name, value)
	}
	key, _, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	origin := r.Header.Get("Origin")
	isOwn := origin == "http://"+g.host || origin == "" && r.Method == http.MethodGet
	switch {
	case r.Host != g.host || !isOwn || subtle.ConstantTimeCompare([]byte(key), []byte(g.key)) != 1:
		http.Error(w, "Open the address that rulec studio has printed at its last start.", http.StatusForbidden)
	case !hasSlash:
		http.Redirect(w, r, "/"+g.key+"/", http.StatusFound)
	default:
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		http.StripPrefix("/"+g.key, g.inner).ServeHTTP(w, r)
	}
}
