package main

import (
	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func packCommand(data *string) *cobra.Command {
	return group("pack", "Work on packs of scripts and content", packTestCommand(data), packEjectCommand(data))
}

func packTestCommand(data *string) *cobra.Command {
	var options engine.PackTestOptions
	command := &cobra.Command{
		Use:   "test PATH",
		Short: "Run a pack's *.test.js files in a headless world",
		Long: `Run a pack's *.test.js files in a headless world.

The world has the data folder's import and packs, if there are any. Nothing is saved.`,
		Args: takes(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			options.Data, options.Path, options.Output = *data, args[0], command.OutOrStdout()
			return engine.TestPack(options)
		},
	}
	command.Flags().Uint64Var(&options.Seed, "seed", 1, "seed the world's random numbers with `N`")
	command.Flags().StringVar(&options.Match, "run", "", "run only the tests whose names contain `TEXT`")
	command.Flags().IntVar(&options.Sample, "sample", 0, "run only a seeded `N` of each file's tests and of each sweep's entries")
	return command
}

func packEjectCommand(data *string) *cobra.Command {
	return &cobra.Command{
		Use:       "eject core|starter",
		Short:     "Copy a built-in pack into packs/, where it can be edited and overrides the built-in one",
		Args:      takes(cobra.ExactArgs(1)),
		ValidArgs: []string{"core", "starter"},
		RunE: func(command *cobra.Command, args []string) error {
			return engine.EjectPack(*data, args[0], command.OutOrStdout())
		},
	}
}
