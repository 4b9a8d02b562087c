package main

import (
	"errors"

	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func packCommand(data *string) *cobra.Command {
	return group("pack", "Work on packs of scripts and content",
		withOne("new PATH", "Write a small working pack, with a test, types and settings for an editor", "realm-data/packs/ogres",
			func(c *cobra.Command, path string) error { return engine.NewPack(path, c.OutOrStdout()) }),
		withOne("types PATH", "Write or renew the script API's types in a pack's folder", "realm-data/packs/ogres",
			func(c *cobra.Command, path string) error { return engine.WritePackTypes(*data, path, c.OutOrStdout()) }),
		withOne("check PATH", "Find mistakes in a pack's data and scripts, among the data folder's import and packs", "realm-data/packs/ogres",
			func(c *cobra.Command, path string) error { return engine.CheckPack(*data, path, c.OutOrStdout()) }),
		&cobra.Command{
			Use:     "install FILE...",
			Short:   "Install or upgrade packs from their archives, all or nothing",
			Example: "  realmsmith pack install ogres.zip\n  realmsmith pack install tokens-2.zip bounty-2.zip",
			Args:    takes(cobra.MinimumNArgs(1)),
			RunE: func(c *cobra.Command, files []string) error {
				return engine.InstallPacks(c.Context(), *data, files, c.OutOrStdout())
			},
		},
		withOne("remove NAME", "Remove a pack, and park what players have from it", "ogres",
			func(c *cobra.Command, name string) error {
				return engine.RemovePack(c.Context(), *data, name, c.OutOrStdout())
			}),
		withOne("eject core|starter", "Copy a built-in pack into packs/, where it can be edited and overrides the built-in one", "core",
			func(c *cobra.Command, name string) error { return engine.EjectPack(*data, name, c.OutOrStdout()) }),
		packTestCommand(data), packBuildCommand(), packListCommand(data),
	)
}

// withOne returns a pack command that takes one argument.
func withOne(use, summary, example string, run func(*cobra.Command, string) error) *cobra.Command {
	command := &cobra.Command{
		Use:   use,
		Short: summary,
		Args:  takes(cobra.ExactArgs(1)),
		RunE:  func(command *cobra.Command, args []string) error { return run(command, args[0]) },
	}
	command.Example = "  realmsmith pack " + command.Name() + " " + example
	return command
}

func packBuildCommand() *cobra.Command {
	var file string
	command := withOne("build PATH --output FILE", "Write a pack as one archive, the same bytes every time", "realm-data/packs/ogres --output ogres.zip",
		func(c *cobra.Command, path string) error {
			if file == "" {
				return withUsage(c, errors.New("--output is needed"))
			}
			return engine.BuildPack(path, file, c.OutOrStdout())
		})
	command.Flags().StringVarP(&file, "output", "o", "", "write the archive to `FILE`")
	return command
}

func packListCommand(data *string) *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the packs in load order",
		Example: "  realmsmith pack list",
		Args:    takes(cobra.NoArgs),
		RunE:    func(command *cobra.Command, _ []string) error { return engine.ListPacks(*data, command.OutOrStdout()) },
	}
}

func packTestCommand(data *string) *cobra.Command {
	var options engine.PackTestOptions
	command := &cobra.Command{
		Use:   "test PATH",
		Short: "Run a pack's *.test.js files in a headless world",
		Long: `Run a pack's *.test.js files in a headless world.

The world has the data folder's import and packs, if there are any. Nothing is saved.`,
		Example: "  realmsmith pack test realm-data/packs/ogres\n  realmsmith pack test realm-data/packs/ogres --run enrage --seed 7",
		Args:    takes(cobra.ExactArgs(1)),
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
