// Package gitrepo knows where a file lies in its git repository, and reads
// past revisions without touching the work tree.
package gitrepo

import (
	"os"
	"path/filepath"
)

// Locate returns the slash path by which a code hosting service knows a file:
// from the root of its repository. Outside one it starts at the folder that a
// CI job was given, or at the current one; failing those it is absolute.
func Locate(name string) string {
	path, here := physical(name), physical(".")
	roots := []string{rootOf(here), rootOf(path), os.Getenv("GITHUB_WORKSPACE"), os.Getenv("CI_PROJECT_DIR"), here}
	for _, root := range roots {
		if root == "" {
			continue
		}
		if relative, err := filepath.Rel(physical(root), path); err == nil && filepath.IsLocal(relative) {
			return filepath.ToSlash(relative)
		}
	}
	return filepath.ToSlash(path)
}

// physical makes a path absolute, and resolves the links in as much of it as exists.
func physical(path string) string {
	if !filepath.IsAbs(path) {
		// The links go first: ".." leads out of the real folder, not the one in $PWD.
		if here, err := os.Getwd(); err == nil {
			path = filepath.Join(physical(here), path)
		}
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(physical(parent), filepath.Base(path))
	}
	return path
}

// rootOf returns the nearest folder with a .git in it, or "".
func rootOf(path string) string {
	for {
		if _, err := os.Stat(filepath.Join(path, ".git")); err == nil {
			return path
		}
		parent := filepath.Dir(path)
		if parent == path {
			return ""
		}
		path = parent
	}
}
