package main

import (
	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func migrateCommand(data *string) *cobra.Command {
	return &cobra.Command{
		Use:   "migrate SOURCE...",
		Short: "Bring over the accounts and characters of a MaNGOS realm",
		Long: `Bring over the accounts and characters of a MaNGOS Zero, CMaNGOS or VMaNGOS realm. Passwords keep working.

The SOURCEs hold its login and character databases, in any form that import takes.
Import its world first, and stop the server. Accounts and characters whose names
are taken are left out and listed; nothing that is there already changes.`,
		Example: `  realmsmith migrate realmd.sql characters.sql
  realmsmith migrate mysql://mangos@localhost/realmd mysql://mangos@localhost/character0`,
		Args: takes(cobra.MinimumNArgs(1)),
		RunE: func(command *cobra.Command, sources []string) error {
			ctx, stop := untilSignal(command)
			defer stop()
			return engine.Migrate(ctx, *data, sources, command.OutOrStdout())
		},
	}
}
