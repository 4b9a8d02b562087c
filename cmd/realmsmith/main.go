// Command realmsmith is a world server for the 1.12.1 game protocol, with the commands that manage it.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func main() {
	cobra.EnableCommandSorting = false
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "realmsmith:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "realmsmith",
		Short: "A world server for the 1.12.1 game protocol, with rules in JavaScript that reload while people play",
		Example: `  realmsmith serve
  realmsmith pack new realm-data/packs/ogres
  realmsmith help import`,
		Version:       engine.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.InitDefaultHelpFlag()                               // else it would take the argument after it for its value
	root.Flags().Bool("version", false, "print the release") // cobra's own would take -v as well
	root.SetVersionTemplate(versionLine())
	root.SetFlagErrorFunc(withUsage)
	data := root.PersistentFlags().String("data", "realm-data", "keep the realm in the folder `DIR`")
	section(root, "Running a realm:",
		serveCommand(data), stopCommand(data), configCommand(data), accountCommand(data),
		backupCommand(data), restoreCommand(data), databaseCommand(data),
	)
	section(root, "Coming from MaNGOS:", importCommand(data), migrateCommand(data))
	section(root, "Making content:", packCommand(data), reloadCommand(data), contentCommand(data), coverageCommand(data))
	section(root, "Measuring:", profileCommand(data), hammerCommand(data), floorCommand())
	root.AddCommand(versionCommand())
	addCompletion(root, data)
	addCompletionCommand(root)
	return root
}

// section adds commands under a heading of the help.
func section(root *cobra.Command, heading string, members ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: heading, Title: heading})
	for _, member := range members {
		member.GroupID = heading
	}
	root.AddCommand(members...)
}

// group returns a command that only holds others, with the first example of each.
func group(name, summary string, members ...*cobra.Command) *cobra.Command {
	var names, examples []string
	for _, member := range members {
		first, _, _ := strings.Cut(member.Example, "\n")
		names, examples = append(names, member.Name()), append(examples, first)
	}
	command := &cobra.Command{
		Use:     name,
		Short:   summary,
		Example: strings.Join(examples, "\n"),
		// Cobra alone would answer a mistyped member with success.
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("unknown command %q; %s has %s", args[0], command.CommandPath(), strings.Join(names, ", "))
			}
			return command.Help()
		},
	}
	command.AddCommand(members...)
	return command
}

// takes words the failure of a check of the number of arguments, and adds the usage line.
func takes(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if check(command, args) != nil {
			return withUsage(command, wrongCount(command, args))
		}
		return nil
	}
}

func wrongCount(command *cobra.Command, args []string) error {
	if len(args) > 0 && placeholderAt(command.Use, len(args)-1) == "" {
		return fmt.Errorf("%q is an argument too many; put quotes around one that has a space", args[len(args)-1])
	}
	return errors.New("an argument is missing")
}

func withUsage(command *cobra.Command, err error) error {
	example, _, _ := strings.Cut(strings.TrimSpace(command.Example), "\n")
	return fmt.Errorf("%w\nUsage: %s\nExample: %s\nSee %s --help", err, command.UseLine(), example, command.CommandPath())
}

// untilSignal returns a context that the first SIGINT or SIGTERM ends. A second one ends the process.
func untilSignal(command *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
