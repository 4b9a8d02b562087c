package main

import (
	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func importCommand(data *string) *cobra.Command {
	var options engine.ImportOptions
	command := &cobra.Command{
		Use:   "import SOURCE",
		Short: "Import a MaNGOS world database",
		Long: `Import a MaNGOS Zero world database, as a SQLite file, together with the client's tables.

The result is content.db in the data folder. It replaces an earlier import only
when it is complete, and accounts and characters are never touched.`,
		Example: "  realmsmith import --dbc ./dbc world.sqlite",
		Args:    takes(cobra.MinimumNArgs(1)),
		RunE: func(command *cobra.Command, sources []string) error {
			ctx, stop := untilSignal(command)
			defer stop()
			options.Data, options.Sources, options.Output = *data, sources, command.OutOrStdout()
			return engine.Import(ctx, options)
		},
	}
	command.Flags().StringVar(&options.DBC, "dbc", "", "`PATH` of the folder with the client's .dbc tables")
	command.Flags().StringVar(&options.Terrain, "terrain", "", "`DIR` with the extractors' maps, vmaps, mmaps or tiles folders, to copy in")
	return command
}
