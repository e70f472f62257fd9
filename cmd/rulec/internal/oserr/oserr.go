// Package oserr words the operating system's errors for users, who know
// nothing of system calls or temporary files.
package oserr

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Cannot returns an error such as "cannot read a.rules: permission denied".
func Cannot(verb, path string, err error) error {
	var pathErr *fs.PathError
	var linkErr *os.LinkError
	switch {
	case errors.As(err, &pathErr):
		err = pathErr.Err
	case errors.As(err, &linkErr):
		err = linkErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}

// ErrIrregular is the cause where a folder, pipe or device stands in a file's place.
var ErrIrregular = errors.New("it is not an ordinary file")

// ErrOutside is for a path of which a revision knows nothing.
var ErrOutside = errors.New("it lies outside the repository, or a link leads there, so git has no past version of it")
