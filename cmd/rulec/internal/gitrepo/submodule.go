package gitrepo

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// rootFor returns the repository whose revision is meant for a path, or "". A path
// in a submodule belongs to the repository around it, unless the user works in the
// submodule or names a revision that only it can have.
func rootFor(revision, path string) string {
	root, here := rootOf(beforeLink(path)), physical(".")
	for root != "" && !holds(root, here) {
		outer, _ := in(root).ask("rev-parse", "--show-superproject-working-tree")
		if outer == "" || !knows(outer, revision) && hasTagOrCommit(root, revision) {
			break
		}
		root = physical(outer)
	}
	return root
}

// beforeLink follows a path up to the first link that is part of a repository, and may have led elsewhere.
func beforeLink(path string) string {
	at, names := split(absolute(path))
	for _, name := range names {
		next := filepath.Join(at, name)
		if _, err := os.Readlink(next); err == nil && rootOf(at) != "" {
			tracked, _ := in(at).ask("ls-files", "--", name)
			if tracked != "" || holds(rootOf(at), physical(next)) {
				break
			}
		}
		at = physical(next)
	}
	return at
}

func knows(root, revision string) bool {
	_, err := in(root).tree(revision)
	return err == nil
}

var commitID = regexp.MustCompile(`^[0-9a-f]{7,}$`)

// hasTagOrCommit passes over branches, which a shallow clone lacks while its submodule has their namesakes.
func hasTagOrCommit(root, revision string) bool {
	return knows(root, "refs/tags/"+revision) || commitID.MatchString(revision) && knows(root, revision)
}

// listSubmodule returns the top folder of the commit that a submodule was at.
func (r *Revision) listSubmodule(at string, link entry) (map[string]entry, error) {
	outer := link.store
	path, err := filepath.Rel(outer.root, at)
	if err != nil {
		return nil, err
	}
	repo := in(at)
	if rootOf(at) != at {
		staged, _ := outer.ask("rev-parse", "--verify", "--quiet", ":0:"+filepath.ToSlash(path))
		if staged == link.id { // it has not moved, so it is as empty as on the disk
			return map[string]entry{}, nil
		}
		if _, err := os.Stat(at); err == nil && staged != "" {
			return nil, errors.New("the submodule has moved, and is not checked out\nRun `git submodule update --init`")
		}
		// Git keeps the objects of a submodule that was removed.
		kept, _ := outer.ask("rev-parse", "--git-path", "modules/"+filepath.ToSlash(path))
		repo = slices.Concat(outer.repository, repository{"--git-dir", kept, "--work-tree", outer.root})
	}
	tree, err := repo.tree(link.id)
	if err != nil {
		const hint = "Fetch that commit in the submodule, or name folders outside it"
		return nil, fmt.Errorf("the submodule was at the commit %.12s, which this clone lacks\n%s", link.id, hint)
	}
	inner, err := openStore(repo, at)
	if err != nil {
		return nil, err
	}
	r.stores = append(r.stores, inner)
	return inner.entries(tree)
}
