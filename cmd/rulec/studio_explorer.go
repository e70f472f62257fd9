package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
)

// runFromExplorer opens the studio for somebody who has double-clicked the program on
// Windows, or dropped something on it. Their window closes with it, so an error waits to be read.
func (c *console) runFromExplorer(dropped []string) int {
	cobra.MousetrapHelpText = "" // or cobra would send them to cmd.exe
	keyboard := bufio.NewReader(os.Stdin)
	program, _ := os.Executable()
	path, err := chooseRuleSet(append(dropped, filepath.Dir(program))[0], keyboard, c.stderr)
	status := 2
	if err == nil {
		status = c.run(newRootCommand(c), []string{"studio", path})
	} else {
		c.stderr.line(err.Error())
	}
	if status != 0 {
		c.stderr.line("Press Enter to close this window.")
		_, _ = keyboard.ReadString('\n')
	}
	return status
}

// chooseRuleSet returns the rule set that a file or folder belongs to or holds, and asks where there are several.
func chooseRuleSet(path string, keyboard *bufio.Reader, screen io.Writer) (string, error) {
	disk := rulefiles.Disk{}
	if isFolder, _ := disk.IsFolder(path); !isFolder {
		if set := rulefiles.SetOf(disk, path); set != "" {
			return set, nil
		}
	}
	sets, _ := rulefiles.Expand(disk, filepath.Join(path, "..."))
	switch len(sets) {
	case 0:
		return "", fmt.Errorf("there are no rule files in %s; drop their folder on this program", path)
	case 1:
		return sets[0], nil
	}
	for i, set := range sets {
		fmt.Fprintf(screen, "%d  %s\n", i+1, set)
	}
	for {
		fmt.Fprint(screen, "Type the number of a rule set, and press Enter: ")
		answer, err := keyboard.ReadString('\n')
		if n, _ := strconv.Atoi(strings.TrimSpace(answer)); 1 <= n && n <= len(sets) {
			return sets[n-1], nil
		}
		if err != nil {
			return "", errors.New("no rule set was chosen")
		}
	}
}
