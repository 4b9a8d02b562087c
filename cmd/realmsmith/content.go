package main

import (
	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func contentCommand(data *string) *cobra.Command {
	return group("content", "Look things up in the import and the packs", contentSearchCommand(data), contentShowCommand(data))
}

func contentQuery(data *string, command *cobra.Command, args []string) engine.ContentQuery {
	query := engine.ContentQuery{Data: *data, Text: args[len(args)-1], Output: command.OutOrStdout()}
	if len(args) == 2 {
		query.Kind = args[0]
	}
	return query
}

func contentSearchCommand(data *string) *cobra.Command {
	var limit int
	command := &cobra.Command{
		Use:     "search [KIND] TEXT",
		Short:   "List the rows that have a number, or a text in their name",
		Example: "  realmsmith content search kobold\n  realmsmith content search spawn \"Kobold Vermin\"",
		Args:    takes(cobra.RangeArgs(1, 2)),
		RunE: func(command *cobra.Command, args []string) error {
			return engine.SearchContent(contentQuery(data, command, args), limit)
		},
	}
	command.Flags().IntVar(&limit, "limit", 50, "list at most `N` rows; 0 lists all")
	return command
}

func contentShowCommand(data *string) *cobra.Command {
	return &cobra.Command{
		Use:     "show [KIND] NUMBER|NAME",
		Short:   "Print a row as TOML, with the layer that set each field",
		Example: "  realmsmith content show creature 6\n  realmsmith content show quest starter:boars",
		Args:    takes(cobra.RangeArgs(1, 2)),
		RunE: func(command *cobra.Command, args []string) error {
			return engine.ShowContent(contentQuery(data, command, args))
		},
	}
}
