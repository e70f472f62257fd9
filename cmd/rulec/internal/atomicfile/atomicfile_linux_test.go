package atomicfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

const nobody = 65534

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantTree compares all that lies in dir, hidden files too: a folder holds "/", a link its target.
func wantTree(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	must(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == dir {
			return err
		}
		name := strings.TrimPrefix(path, dir+"/")
		switch link, err := os.Readlink(path); {
		case err == nil:
			got[name] = "-> " + link
		case entry.IsDir():
			got[name] = "/"
		default:
			data, err := os.ReadFile(path)
			got[name] = string(data)
			return err
		}
		return nil
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestWriteChangesOnlyWhatDiffers(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(dir+"/same", []byte("same"), 0o644))
	must(t, os.WriteFile(dir+"/private", []byte("old"), 0o600))
	must(t, os.Chmod(dir+"/private", 0o670))
	before, err := os.Stat(dir + "/same")
	must(t, err)

	changed, err := Write(File{dir + "/same", []byte("same")}, File{dir + "/private", []byte("new")}, File{dir + "/a/b/c", []byte("deep")})
	must(t, err)
	if diff := cmp.Diff([]string{dir + "/private", dir + "/a/b/c"}, changed); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	wantTree(t, dir, map[string]string{"same": "same", "private": "new", "a": "/", "a/b": "/", "a/b/c": "deep"})
	if after, err := os.Stat(dir + "/same"); err != nil || !os.SameFile(before, after) || !before.ModTime().Equal(after.ModTime()) {
		t.Errorf("the unchanged file was touched (%v)", err)
	}
	if info, err := os.Stat(dir + "/private"); err != nil || info.Mode() != 0o670 {
		t.Errorf("permissions were not kept: %v, %v", info, err)
	}
}

func TestWriteKeepsTheOwner(t *testing.T) {
	path := t.TempDir() + "/theirs"
	must(t, os.WriteFile(path, []byte("old"), 0o644))
	if err := os.Chown(path, nobody, nobody); err != nil {
		t.Skipf("cannot give a file away: %v", err)
	}
	_, err := Write(File{path, []byte("new")})
	must(t, err)
	var stat syscall.Stat_t
	must(t, syscall.Stat(path, &stat))
	if stat.Uid != nobody || stat.Gid != nobody {
		t.Errorf("the file now belongs to %d:%d", stat.Uid, stat.Gid)
	}
}

func TestWriteGoesThroughLinks(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(dir+"/sub", 0o777))
	must(t, os.WriteFile(dir+"/real", []byte("old"), 0o644))
	must(t, os.Symlink("../real", dir+"/sub/link"))
	must(t, os.Symlink("future", dir+"/dangling"))
	_, err := Write(File{dir + "/sub/link", []byte("new")}, File{dir + "/dangling", []byte("made")})
	must(t, err)
	wantTree(t, dir, map[string]string{"real": "new", "sub": "/", "sub/link": "-> ../real", "dangling": "-> future", "future": "made"})

	must(t, os.Symlink("loop", dir+"/loop"))
	must(t, syscall.Mkfifo(dir+"/pipe", 0o644))
	for _, name := range []string{"/loop", "/pipe", "/sub", "/real/below"} {
		if _, err := Write(File{dir + name, []byte("x")}); err == nil {
			t.Errorf("%s was written", name)
		}
	}
}

func TestFullDiskChangesNothing(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(dir+"/small", []byte("old"), 0o644))
	must(t, os.WriteFile(dir+"/large", []byte("old"), 0o644))

	// A limit on file size cuts a write short just as a full disk does.
	const room = 1 << 20
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: limit.Max}))
	_, err := Write(File{dir + "/small", []byte("new")}, File{dir + "/a/b/c", []byte("new")}, File{dir + "/large", make([]byte, 2*room)})
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	if want := "cannot write " + dir + "/large: file too large"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
	wantTree(t, dir, map[string]string{"small": "old", "large": "old"})
}

func TestReadOnlyFolderChangesNothing(t *testing.T) {
	if os.Geteuid() == 0 { // root may write anywhere
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skipf("cannot stop being root: %v", err)
		}
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
		t.Setenv("TMPDIR", "/tmp")
	}
	dir := t.TempDir()
	must(t, os.Mkdir(dir+"/locked", 0o777))
	must(t, os.WriteFile(dir+"/open", []byte("old"), 0o644))
	must(t, os.WriteFile(dir+"/locked/file", []byte("old"), 0o644))
	must(t, os.Chmod(dir+"/locked", 0o555))
	defer os.Chmod(dir+"/locked", 0o755)

	_, err := Write(File{dir + "/open", []byte("new")}, File{dir + "/locked/file", []byte("new")})
	if want := "cannot write " + dir + "/locked/file: permission denied"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
	wantTree(t, dir, map[string]string{"open": "old", "locked": "/", "locked/file": "old"})
}

func TestKillLeavesNoFileCutShort(t *testing.T) {
	versions := [][]byte{bytes.Repeat([]byte("a"), 4<<20), bytes.Repeat([]byte("b"), 3<<20)}
	if path := os.Getenv("ATOMICFILE_REWRITE"); path != "" {
		for i := range 1000 {
			_, err := Write(File{path, versions[i%2]})
			must(t, err)
			fmt.Println("written")
		}
		return
	}

	path := t.TempDir() + "/file"
	for round := range 12 {
		writer := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		writer.Env = append(os.Environ(), "ATOMICFILE_REWRITE="+path)
		stdout, err := writer.StdoutPipe()
		must(t, err)
		must(t, writer.Start())
		_, err = bufio.NewReader(stdout).ReadString('\n')
		must(t, err)
		time.Sleep(time.Duration(round) * time.Millisecond / 2) // to land at different points of a write
		must(t, writer.Process.Kill())
		writer.Wait()
		if !holds(path, versions[0]) && !holds(path, versions[1]) {
			t.Fatalf("round %d left neither version", round)
		}
	}
}
