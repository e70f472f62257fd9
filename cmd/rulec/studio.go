package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/rulefiles"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/show"
	"github.com/rulec-lang/rulec/cmd/rulec/internal/studio"
	"github.com/rulec-lang/rulec/compiler"
	"github.com/rulec-lang/rulec/dsl/diag"
)

func newStudioCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "studio PATH",
		Short: "Translate, try and review in the browser",
		Long: `Studio opens a page on which to translate a rule set, edit its tables, try its
rules, print its sheet and see what has changed. It saves to the rule set's own
files, answers only on this computer, and runs until you press Ctrl+C.`,
		Example: `  rulec studio rules
  rulec studio rules --port 8800 --no-open`,
		Args: arguments("PATH"),
	}
	port := cmd.Flags().Uint16("port", 0, "listen on port `N` (default: one that goes by the PATH)")
	noOpen := cmd.Flags().Bool("no-open", false, "only print the address, and open no browser")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.studio(args[0], int(*port), !*noOpen) }
	return cmd
}

func (c *console) studio(path string, port int, open bool) error {
	set, err := c.readWhole(path)
	if err != nil {
		return err
	}
	s := studio.New(set, c.studioCommands())
	listener, err := s.Listen(port)
	if err != nil {
		return fmt.Errorf("cannot listen on port %d: %w\nName another with --port, or leave that out", port, err)
	}
	server, address, err := s.Server(listener)
	if err != nil {
		return err
	}
	c.stdout.line(address)
	c.stderr.line("The studio is at that address for as long as this runs. Ctrl+C stops it.")
	if open && openBrowser(address) != nil {
		c.stderr.line("note: no browser could be started; copy the address into one")
	}
	return serveUntilStopped(server, listener)
}

func (c *console) studioCommands() studio.Commands {
	return studio.Commands{
		Diff: func(old, new *rulefiles.Set) (show.Comparison, []diag.Diagnostic) { return c.compare(edit{old, new}) },
		Translate: func(set *rulefiles.Set, languages ...string) ([]compiler.Translation, error) {
			rs, _ := compileAs(forQuestions, withoutLocales(set))
			if rs == nil {
				return nil, errors.New("the rule files have errors")
			}
			translations, _, err := updateLocales(rs, set, "", languages)
			return translations, err
		},
	}
}

// serveUntilStopped gives a save that is under way the time to end.
func serveUntilStopped(server *http.Server, listener net.Listener) error {
	stopped, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-stopped.Done():
	}
	patience, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	if err := server.Shutdown(patience); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

func openBrowser(address string) error {
	cmd := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "windows":
		cmd = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	case "darwin":
		cmd = exec.Command("open", address)
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // some return only with the browser
	return nil
}
