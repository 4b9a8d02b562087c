package main

import (
	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func coverageCommand(data *string) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "coverage",
		Short:   "Report what the loaded rules support of the loaded content",
		Example: "  realmsmith coverage\n  realmsmith coverage --json > coverage.json",
		Args:    takes(cobra.NoArgs),
		RunE: func(command *cobra.Command, _ []string) error {
			return engine.Coverage(*data, asJSON, command.OutOrStdout())
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the whole report as JSON")
	return command
}
