package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"
)

// wrongCall adds the right form of the call to what is wrong with it.
func wrongCall(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nUsage: %s\nSee `%s --help` for examples", err, cmd.UseLine(), cmd.CommandPath())
}

// arguments checks for one argument for each name, as in the usage line:
// NAME must be there, [NAME] may be, and a last name with "..." may repeat.
func arguments(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names) && !strings.HasPrefix(names[len(args)], "["):
			return wrongCall(cmd, fmt.Errorf("%s is missing", strings.TrimSuffix(names[len(args)], "...")))
		case len(args) > len(names) && !strings.Contains(names[len(names)-1], "..."):
			const hint = "put quotes around anything with spaces in it"
			return wrongCall(cmd, fmt.Errorf("%q is one argument too many (%s)", args[len(names)], hint))
		}
		return nil
	}
}

// A choice is the value of a flag that takes one of a few words.
type choice struct {
	value string
	words []string
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.words, "|") }

func (c *choice) Set(word string) error {
	word = strings.ToLower(word)
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("choose one of %s", strings.Join(c.words, ", "))
	}
	c.value = word
	return nil
}

// choiceFlag adds a flag that takes one of the words, by default the first.
func choiceFlag(cmd *cobra.Command, name, usage string, words ...string) *string {
	c := &choice{value: words[0], words: words}
	cmd.Flags().Var(c, name, usage)
	// This fails only for a flag that is missing or has its completions already.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
	return &c.value
}

// formatFlag adds --format.
func formatFlag(cmd *cobra.Command, formats ...string) *string {
	return choiceFlag(cmd, "format", "the form of the output", formats...)
}

// takesExpression is the annotation of a command whose last argument is an expression.
const takesExpression = "takes an expression"

// shieldExpression moves such a command's arguments behind "--", so that
// `-3 + x` and `-hit(neck)` are not read as flags.
func shieldExpression(root *cobra.Command, args []string) []string {
	cmd, _, err := root.Find(args[:min(1, len(args))])
	if err != nil || cmd.Annotations[takesExpression] == "" || slices.Contains(args, "--") {
		return args
	}
	flags, positional := []string{args[0]}, []string{"--"}
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		name, long := strings.CutPrefix(rest[0], "--")
		first, _ := utf8.DecodeRuneInString(name)
		if rest[0] != "-h" && !(long && unicode.IsLetter(first)) {
			positional = append(positional, rest[0])
			continue
		}
		flags = append(flags, rest[0])
		if flag := cmd.Flags().Lookup(name); flag != nil && flag.NoOptDefVal == "" {
			if len(rest) == 1 {
				return flags // for cobra to say that the value is missing
			}
			rest = rest[1:]
			flags = append(flags, rest[0])
		}
	}
	return append(flags, positional...)
}
