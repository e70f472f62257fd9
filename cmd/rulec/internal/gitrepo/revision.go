package gitrepo

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/oserr"
)

// A Revision shows the files of a commit under their paths in the work tree.
type Revision struct {
	tree    string // the id of the commit's top folder
	maxRead int64

	// The folder from which paths are reckoned, as the user names it and from the repository's root.
	folder, inRepository string

	git       *exec.Cmd
	questions io.WriteCloser
	answers   *bufio.Reader
}

// Open opens a revision of the repository in which path lies, or once lay.
// Of each file it reads at most maxRead bytes.
func Open(revision, path string, maxRead int64) (*Revision, error) {
	root := rootOf(physical(path))
	if root == "" {
		return nil, fmt.Errorf("%s is not in a git repository", path)
	}
	tree, err := resolve(root, revision)
	if err != nil {
		return nil, err
	}
	r := &Revision{tree: tree, maxRead: maxRead, folder: path}
	if r.inRepository, err = filepath.Rel(root, physical(path)); err != nil {
		return nil, err
	}

	r.git = exec.Command("git", "-C", root, "cat-file", "--batch", "--follow-symlinks")
	if r.questions, err = r.git.StdinPipe(); err != nil {
		return nil, err
	}
	answers, err := r.git.StdoutPipe()
	if err != nil {
		return nil, err
	}
	r.answers = bufio.NewReader(answers)
	return r, r.git.Start()
}

func resolve(root, revision string) (tree string, err error) {
	const hint = "A CI job often has only the last commit: fetch the others first"
	unknown := fmt.Errorf("git knows no revision %q\n%s", revision, hint)
	if revision == "" || strings.HasPrefix(revision, "-") { // git would take it for an option
		return "", unknown
	}
	out, err := exec.Command("git", "-C", root, "rev-parse", "--verify", "--quiet", revision+"^{tree}").Output()
	var exit *exec.ExitError
	switch {
	case errors.As(err, &exit) && exit.ExitCode() == 1:
		return "", unknown
	case errors.As(err, &exit):
		return "", fmt.Errorf("git says: %s", bytes.TrimSpace(exit.Stderr))
	case err != nil:
		return "", errors.New("reading a revision needs git, which is not installed")
	}
	return string(bytes.TrimSpace(out)), nil
}

// Close ends the git process.
func (r *Revision) Close() error {
	r.questions.Close()
	return r.git.Wait()
}

type object struct {
	id, kind string
	data     []byte
}

// object asks git for what lies at a path. The answer is a line "ID KIND SIZE"
// and the content; or "NAME missing"; or, for a bad link, "REASON SIZE" and a name.
func (r *Revision) object(path string) (object, error) {
	relative, err := filepath.Rel(r.folder, path)
	if err != nil || strings.ContainsAny(path, "\r\n") {
		return object{}, errors.New("git cannot be asked for this path")
	}
	name := filepath.ToSlash(filepath.Join(r.inRepository, relative))
	if name == "." {
		name = ""
	}
	fmt.Fprintf(r.questions, "%s:%s\n", r.tree, name) // if this fails, so does the next line
	header, err := r.answers.ReadString('\n')
	if err != nil {
		return object{}, errors.New("git stopped answering")
	}
	if strings.HasSuffix(header, " missing\n") {
		return object{}, fs.ErrNotExist
	}

	var o object
	var size int64
	if _, err := fmt.Sscan(header, &o.id, &o.kind, &size); err != nil {
		fmt.Sscan(header, &o.kind, &size)
	}
	o.data = make([]byte, min(size, r.maxRead))
	if _, err := io.ReadFull(r.answers, o.data); err != nil {
		return object{}, err
	}
	if _, err := io.CopyN(io.Discard, r.answers, size-int64(len(o.data))+1); err != nil {
		return object{}, err
	}
	switch o.kind {
	case "notdir":
		return object{}, fs.ErrNotExist
	case "symlink", "dangling", "loop":
		return object{}, errors.New("it is a link to something that the revision does not hold")
	}
	return o, nil
}

// IsFolder reports whether path is a folder.
func (r *Revision) IsFolder(path string) (bool, error) {
	o, err := r.object(path)
	return o.kind == "tree", err
}

// ReadFile returns the content of a file.
func (r *Revision) ReadFile(path string) ([]byte, error) {
	o, err := r.object(path)
	if err == nil && o.kind != "blob" {
		return nil, oserr.ErrIrregular
	}
	return o.data, err
}

// List returns the names in a folder, sorted.
func (r *Revision) List(folder string) (files, folders []string, err error) {
	o, err := r.object(folder)
	if err != nil {
		return nil, nil, err
	}
	if o.kind != "tree" {
		return nil, nil, fs.ErrNotExist
	}
	// An entry is "MODE NAME", a zero byte, and an id in binary.
	for rest := string(o.data); rest != ""; {
		entry, after, _ := strings.Cut(rest, "\x00")
		rest = after[min(len(after), len(o.id)/2):]
		if mode, name, _ := strings.Cut(entry, " "); mode == "40000" {
			folders = append(folders, name)
		} else {
			files = append(files, name)
		}
	}
	slices.Sort(folders) // git sorts a folder as if its name ended in a slash
	return files, folders, nil
}
