package main

import (
	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func backupCommand(data *string) *cobra.Command {
	return &cobra.Command{
		Use:     "backup FILE",
		Short:   "Write the players, settings, import and packs to a zip file, also while the server runs",
		Example: "  realmsmith backup friday.zip",
		Args:    takes(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			return engine.Backup(*data, args[0], command.OutOrStdout())
		},
	}
}

func restoreCommand(data *string) *cobra.Command {
	return &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in place",
		Long: `Check a backup, and put it in place of the data folder's players, settings, import and packs.

Stop the server first. What the folder and its database held is moved to a before-restore folder in it.
The realm stays on the database that the folder's settings name, wherever the backup came from.`,
		Example: "  realmsmith restore friday.zip",
		Args:    takes(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			return engine.Restore(*data, args[0], command.OutOrStdout())
		},
	}
}

func databaseCommand(data *string) *cobra.Command {
	return group("database", "Move the realm to PostgreSQL", &cobra.Command{
		Use:   "move URL",
		Short: "Copy realm.db into an empty PostgreSQL database, and verify the copy",
		Long: `Copy realm.db into an empty PostgreSQL database, and verify the copy.

Stop the server first. realm.db stays as it is, and the realm uses it until database_url is set.
A password can come from PGPASSWORD or ~/.pgpass.`,
		Example: "  realmsmith database move postgres://realm@127.0.0.1/realm",
		Args:    takes(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			return engine.MoveDatabase(*data, args[0], command.OutOrStdout())
		},
	})
}
