package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func accountCommand(data *string) *cobra.Command {
	accounts := func(command *cobra.Command) engine.Accounts {
		return engine.Accounts{Data: *data, Output: command.OutOrStdout()}
	}
	var gm bool
	create := withPassword("create NAME --password-stdin", "Make an account", func(command *cobra.Command, name string) error {
		return accounts(command).Create(name, command.InOrStdin(), gm)
	})
	create.Example = "  realmsmith account create anna --password-stdin < password.txt\n" +
		`  read -rs password && echo "$password" | realmsmith account create bert --password-stdin --gm`
	create.Flags().BoolVar(&gm, "gm", false, "allow the game master's chat commands")

	many := &cobra.Command{
		Use:     "import FILE",
		Short:   "Make the accounts of a file that has one NAME:PASSWORD a line, all or none",
		Example: "  realmsmith account import players.txt",
		Args:    takes(cobra.ExactArgs(1)),
		RunE:    func(command *cobra.Command, args []string) error { return accounts(command).Import(args[0], gm) },
	}
	many.Flags().AddFlag(create.Flags().Lookup("gm"))

	passwd := withPassword("passwd NAME --password-stdin", "Change an account's password", func(command *cobra.Command, name string) error {
		return accounts(command).SetPassword(command.Context(), name, command.InOrStdin())
	})
	passwd.Example = "  realmsmith account passwd anna --password-stdin < password.txt"

	access := &cobra.Command{
		Use:     "access NAME player|gm|admin",
		Short:   "Change what an account may do; an admin may use the console",
		Example: "  realmsmith account access anna admin",
		Args:    takes(cobra.ExactArgs(2)),
		RunE: func(command *cobra.Command, args []string) error {
			return accounts(command).SetAccess(command.Context(), args[0], args[1])
		},
	}

	var length time.Duration
	ban := forAccount("ban NAME", "Keep an account out, and disconnect it if it is playing", func(command *cobra.Command, name string) error {
		if command.Flags().Changed("for") && length <= 0 {
			return withUsage(command, errors.New("--for must be longer than zero"))
		}
		return accounts(command).Ban(command.Context(), name, length)
	})
	ban.Example = "  realmsmith account ban bert --for 168h"
	ban.Flags().DurationVar(&length, "for", 0, "end the ban after `DURATION` in h, m and s, such as 90m or 168h (default never)")

	unban := forAccount("unban NAME", "Lift an account's ban", func(command *cobra.Command, name string) error {
		return accounts(command).Unban(name)
	})
	unban.Example = "  realmsmith account unban bert"

	list := &cobra.Command{
		Use:     "list",
		Short:   "List the accounts",
		Example: "  realmsmith account list",
		Args:    takes(cobra.NoArgs),
		RunE:    func(command *cobra.Command, _ []string) error { return accounts(command).List() },
	}
	return group("account", "Manage accounts, with or without a running server", create, many, passwd, access, ban, unban, list)
}

func forAccount(use, summary string, run func(command *cobra.Command, name string) error) *cobra.Command {
	return &cobra.Command{
		Use:   use,
		Short: summary,
		Args:  takes(cobra.ExactArgs(1)),
		RunE:  func(command *cobra.Command, args []string) error { return run(command, args[0]) },
	}
}

// withPassword insists on the flag, since a password among the arguments would show in the process list.
func withPassword(use, summary string, run func(command *cobra.Command, name string) error) *cobra.Command {
	var fromStdin bool
	command := forAccount(use, summary, func(command *cobra.Command, name string) error {
		if !fromStdin {
			return withUsage(command, errors.New("give the password on standard input, with --password-stdin"))
		}
		return run(command, name)
	})
	command.Flags().BoolVar(&fromStdin, "password-stdin", false, "read the password from the first line of standard input")
	return command
}
