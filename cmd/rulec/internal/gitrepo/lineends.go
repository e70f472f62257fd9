package gitrepo

import "path/filepath"

// ConvertsLineEnds reports whether git changes a file as it stores it, as it does
// one with CRLF under core.autocrlf. Without git or a repository it does not.
func ConvertsLineEnds(path string) bool {
	folder, name := filepath.Split(physical(path))
	if rootOf(folder) == "" {
		return false
	}
	stored, err := in(folder).ask("hash-object", "--", name)
	saved, _ := in(folder).ask("hash-object", "--no-filters", "--", name)
	return err == nil && stored != saved
}
