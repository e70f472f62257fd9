package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/rulec-lang/rulec/cmd/rulec/internal/lsp"
)

func newLSPCommand(c *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor as its language server",
		Long: `Lsp speaks the Language Server Protocol over standard input and output. An editor
starts it, and then shows diagnostics as you type, completes names and renames them.`,
		Example: `  rulec lsp
  go tool rulec lsp`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			err := lsp.Serve(os.Stdin, c.stdout, version())
			if errors.Is(err, lsp.ErrNoShutdown) {
				return errReported // the protocol asks for status 1
			}
			return err
		},
	}
	cmd.Flags().Bool("stdio", true, "use standard input and output, as it always does; some editors pass this")
	return cmd
}
