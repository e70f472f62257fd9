package gitrepo

import (
	"bufio"
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// A repository is the start of a git command line, which says where to work.
type repository []string

func in(folder string) repository { return repository{"-C", folder} }

// errNo is the answer of a git command that ends with status 1.
var errNo = errors.New("git says no")

func (r repository) command(args ...string) *exec.Cmd {
	cmd := exec.Command("git", slices.Concat(r, []string{"--literal-pathspecs"}, args)...)
	// A hook is given these for its own repository, and they would hide a submodule's.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	return cmd
}

// ask runs git and returns what it prints.
func (r repository) ask(args ...string) (string, error) {
	out, err := r.command(args...).Output()
	var exit *exec.ExitError
	switch {
	case errors.As(err, &exit) && exit.ExitCode() == 1:
		return "", errNo
	case errors.As(err, &exit):
		return "", fmt.Errorf("git says: %s", bytes.TrimSpace(exit.Stderr))
	case err != nil:
		return "", errors.New("reading a revision needs git, which is not installed")
	}
	return strings.TrimRight(string(out), "\r\n"), nil
}

// tree returns the id of a revision's top folder, or errNo.
func (r repository) tree(revision string) (string, error) {
	if revision == "" || strings.HasPrefix(revision, "-") { // git would take it for an option
		return "", errNo
	}
	return r.ask("rev-parse", "--verify", "--quiet", revision+"^{tree}")
}

// A store reads the objects of one repository, through one git process.
type store struct {
	repository
	root      string // of its work tree
	git       *exec.Cmd
	questions io.WriteCloser
	answers   *bufio.Reader
}

func openStore(repo repository, root string) (*store, error) {
	git := repo.command("cat-file", "--batch")
	questions, err := git.StdinPipe()
	if err != nil {
		return nil, err
	}
	answers, err := git.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &store{repo, root, git, questions, bufio.NewReader(answers)}, git.Start()
}

func (s *store) close() error {
	s.questions.Close()
	return s.git.Wait()
}

// read returns at most limit bytes of an object. Git answers with a line "ID KIND SIZE" and the content.
func (s *store) read(id string, limit int64) ([]byte, error) {
	fmt.Fprintln(s.questions, id) // if this fails, so does the next line
	header, err := s.answers.ReadString('\n')
	if err != nil {
		return nil, errors.New("git stopped answering")
	}
	var kind string
	var size int64
	if _, err := fmt.Sscan(header, &id, &kind, &size); err != nil {
		return nil, fmt.Errorf("git says: %s", strings.TrimSpace(header))
	}
	data := make([]byte, min(size, limit))
	if _, err := io.ReadFull(s.answers, data); err != nil {
		return nil, err
	}
	_, err = io.CopyN(io.Discard, s.answers, size-int64(len(data))+1)
	return data, err
}

// A mode says what an entry is. Any other than these is that of a file.
type mode string

const (
	folderMode    mode = "40000"
	linkMode      mode = "120000"
	submoduleMode mode = "160000"
)

// An entry is what a folder of a commit holds under one name.
type entry struct {
	store *store
	mode  mode
	id    string // of a submodule, that of its commit
}

func (e entry) isFolder() bool { return e.mode == folderMode || e.mode == submoduleMode }

// entries reads a folder, in which each is "MODE NAME", a zero byte, and an id in binary.
func (s *store) entries(tree string) (map[string]entry, error) {
	data, err := s.read(tree, math.MaxInt64)
	entries := map[string]entry{}
	for rest := string(data); rest != ""; {
		head, after, _ := strings.Cut(rest, "\x00")
		digits, name, _ := strings.Cut(head, " ")
		size := min(len(after), len(tree)/2)
		entries[name], rest = entry{s, mode(digits), hex.EncodeToString([]byte(after[:size]))}, after[size:]
	}
	return entries, err
}
