package main

import (
	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func importCommand(data *string) *cobra.Command {
	var options engine.ImportOptions
	command := &cobra.Command{
		Use:   "import SOURCE...",
		Short: "Import a MaNGOS world database",
		Long: `Import a world database of MaNGOS Zero, CMaNGOS or VMaNGOS, together with the client's tables.

A SOURCE is a SQLite file, a MySQL dump (plain, .gz, .bz2, .xz or .zst), a folder, .zip or .7z
of dumps, or mysql://USER:PASSWORD@HOST:PORT/DATABASE. Sources are applied in order.

The result is content.db in the data folder. It replaces an earlier import only
when it is complete, and accounts and characters are never touched.`,
		Example: `  realmsmith import --dbc ./dbc world.sqlite
  realmsmith import --dbc "C:\Games\Client" schema.sql dumps/ fixes.sql
  realmsmith import --dbc ./dbc mysql://mangos@localhost/mangos0    # with the password in MYSQL_PWD`,
		Args: takes(cobra.MinimumNArgs(1)),
		RunE: func(command *cobra.Command, sources []string) error {
			ctx, stop := untilSignal(command)
			defer stop()
			options.Data, options.Sources, options.Output = *data, sources, command.OutOrStdout()
			return engine.Import(ctx, options)
		},
	}
	command.Flags().StringVar(&options.DBC, "dbc", "", "`PATH` of the game client's folder, or of a folder with its .dbc tables")
	command.Flags().StringVar(&options.Terrain, "terrain", "", "`DIR` with the extractors' maps, vmaps, mmaps or tiles folders, to copy in")
	return command
}
