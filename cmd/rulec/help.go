package main

import (
	"errors"

	"github.com/spf13/cobra"
)

// newHelpCommand replaces cobra's own, which succeeds for a command that does not exist.
func newHelpCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "help [COMMAND]",
		Short:   "Show a command's flags and examples",
		Example: "  rulec help check",
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, _, err := cmd.Root().Find(args)
			if err != nil {
				return err
			}
			topic.InitDefaultHelpFlag()
			topic.InitDefaultVersionFlag()
			return topic.Help()
		},
	}
}

// addCompletionCommand adds cobra's own, and makes it fail for a shell that it does not know.
func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.RunE = func(*cobra.Command, []string) error {
			return errors.New("name a shell: bash, fish, powershell or zsh")
		}
	}
}
