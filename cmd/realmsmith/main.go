// Command realmsmith is a world server for the 1.12.1 game protocol, with the commands that manage it.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "realmsmith:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "realmsmith",
		Short:         "A world server for the 1.12.1 game protocol, with rules in JavaScript that reload while people play",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.InitDefaultHelpFlag() // else it would take the argument after it for its value
	root.SetFlagErrorFunc(withUsage)
	data := root.PersistentFlags().String("data", "realm-data", "the data folder, `DIR`")
	root.AddCommand(
		serveCommand(data), importCommand(data), migrateCommand(data), accountCommand(data), packCommand(data), coverageCommand(data),
		contentCommand(data), reloadCommand(data), profileCommand(data), hammerCommand(data), floorCommand(),
		stopCommand(data), configCommand(data), backupCommand(data), restoreCommand(data),
	)
	return root
}

// group returns a command that only holds others. Cobra alone would answer a mistyped one with success.
func group(name, summary string, members ...*cobra.Command) *cobra.Command {
	command := &cobra.Command{
		Use:   name,
		Short: summary,
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(members...)
	return command
}

// takes adds the usage line to the errors of an argument check.
func takes(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if err := check(command, args); err != nil {
			return withUsage(command, err)
		}
		return nil
	}
}

func withUsage(command *cobra.Command, err error) error {
	return fmt.Errorf("%w\nUsage: %s\nSee %s --help", err, command.UseLine(), command.CommandPath())
}

// untilSignal returns a context that the first SIGINT or SIGTERM ends. A second one ends the process.
func untilSignal(command *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
