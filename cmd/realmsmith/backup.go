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

Stop the server first. What the folder held is moved to a before-restore folder in it.`,
		Example: "  realmsmith restore friday.zip",
		Args:    takes(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			return engine.Restore(*data, args[0], command.OutOrStdout())
		},
	}
}
