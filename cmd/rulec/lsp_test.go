package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"
)

// TestNeovim drives the editor with the manual's lines for its version as its whole configuration.
func TestNeovim(t *testing.T) {
	if _, err := exec.LookPath("nvim"); err != nil && os.Getenv("RULEC_TEST_TOOLS") != "required" {
		t.Skip("nvim is not installed")
	}
	dir := t.TempDir()
	blocks := regexp.MustCompile("(?s)```lua\n(.*?)```").FindAllStringSubmatch(readFile(t, "../../docs/editors.md"), -1)
	for name, text := range map[string]string{
		"init.lua":  "if vim.fn.has('nvim-0.11') == 1 then\n" + blocks[0][1] + "else\n" + blocks[1][1] + "end\n",
		"drive.lua": readFile(t, "testdata/neovim.lua"),
		"go.mod":    "module game\n",
	} {
		writeFile(t, filepath.Join(dir, name), text)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	nvim := exec.CommandContext(ctx, "nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua",
		"-c", "autocmd VimEnter * ++nested luafile drive.lua")
	nvim.Dir, nvim.Env = dir, os.Environ()
	for _, kind := range []string{"CONFIG", "DATA", "STATE", "CACHE"} {
		nvim.Env = append(nvim.Env, "XDG_"+kind+"_HOME="+t.TempDir())
	}
	if out, err := nvim.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
