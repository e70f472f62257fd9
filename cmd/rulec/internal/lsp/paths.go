package lsp

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// One file may be reached through links, or with its drive in either case. The server knows
// it by its resolved path, and names it to the editor as the editor would.

// resolve follows the links among the folders of a path, which need not exist. A file
// that is a link itself stays, since it belongs to the rule set of the folder where it is seen.
func resolve(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if real, err := filepath.EvalSymlinks(path); err == nil {
			return real
		}
	}
	if folder := filepath.Dir(path); folder != path {
		return filepath.Join(resolve(folder), filepath.Base(path))
	}
	return path
}

func pathOf(uri documentURI) string { return resolve(spelledPath(uri)) }

// spelledPath gives a document that is no file, such as one never saved, a folder of its own that does not exist.
func spelledPath(uri documentURI) string {
	parsed, err := url.Parse(string(uri))
	if err != nil || parsed.Scheme != "file" {
		return filepath.Join(string(filepath.Separator), url.QueryEscape(string(uri)), "untitled.rules")
	}
	if runtime.GOOS == "windows" {
		return filepath.Clean(windowsPath(parsed))
	}
	return filepath.Clean(parsed.Path)
}

// windowsPath returns a path with a drive or a server, and with slashes.
func windowsPath(uri *url.URL) string {
	if uri.Host != "" && uri.Host != "localhost" {
		return "//" + uri.Host + uri.Path
	}
	if path := uri.Path; len(path) >= len("/c:") && path[2] == ':' {
		return strings.ToUpper(path[1:2]) + path[2:]
	}
	return uri.Path
}

func (s *server) uriOf(path string) documentURI {
	path = resolve(path)
	if open := s.documents[path]; open != nil {
		return open.uri
	}
	for _, folder := range s.folders {
		if inside, err := filepath.Rel(resolve(folder), path); err == nil && filepath.IsLocal(inside) {
			return fileURI(filepath.ToSlash(filepath.Join(folder, inside)))
		}
	}
	return fileURI(filepath.ToSlash(path))
}

// fileURI takes an absolute path with slashes.
func fileURI(path string) documentURI {
	uri := url.URL{Scheme: "file"}
	if onServer, ok := strings.CutPrefix(path, "//"); ok {
		uri.Host, path, _ = strings.Cut(onServer, "/")
	}
	uri.Path = "/" + strings.TrimPrefix(path, "/")
	return documentURI(uri.String())
}
