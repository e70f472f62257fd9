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
	path = absolute(path)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(physical(parent), filepath.Base(path))
	}
	return path
}

// absolute starts from the real current folder, since ".." leads out of that and not the one in $PWD.
func absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	here, err := os.Getwd()
	if err != nil {
		return path
	}
	return filepath.Join(physical(here), path)
}

// holds reports whether path is folder or lies below it.
func holds(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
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
