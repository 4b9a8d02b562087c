package main

import (
	"time"

	"github.com/spf13/cobra"

	"realmsmith/tools/hammer"
)

func hammerCommand(data *string) *cobra.Command {
	var options hammer.Options
	command := &cobra.Command{
		Use:   "hammer login|crowd|spread|fight|SCRIPT",
		Short: "Put a server under load with bots, and report how it held up",
		Long: `Put a server under load with bots, and report how it held up.

Unless you name a server, it starts one on loopback with the data folder's content and tuning,
and accounts and characters of its own that it throws away.`,
		Example: `  realmsmith hammer crowd --bots 250 --floor
  realmsmith hammer fight --bots 100 --html-report report.html
  realmsmith hammer login --login-addr 127.0.0.1:3724 --world-addr 127.0.0.1:8085 --accounts bots.txt`,
		Args: takes(cobra.ExactArgs(1)),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, stop := untilSignal(command)
			defer stop()
			options.Scenario, options.Data, options.Output, options.Progress = args[0], *data, command.OutOrStdout(), command.ErrOrStderr()
			return hammer.Run(ctx, options)
		},
	}
	flags := command.Flags()
	flags.IntVar(&options.Bots, "bots", 100, "run `N` bots")
	flags.DurationVar(&options.Duration, "for", 20*time.Second, "measure for this long")
	flags.DurationVar(&options.WarmUp, "warm-up", 5*time.Second, "let the bots play for this long first")
	flags.Uint64Var(&options.Seed, "seed", 1, "pick the bots' places with the seed `N`")
	flags.BoolVar(&options.Floor, "floor", false, "repeat crowd or spread against a program that only reads and writes the sockets")
	flags.StringVar(&options.JSON, "json-report", "", "write the report to `FILE` as JSON")
	flags.StringVar(&options.HTML, "html-report", "", "write the report to `FILE` as a page with plots")
	flags.StringVar(&options.Profiles, "profiles", "", "write CPU, heap and script profiles of its own server into `DIR`")
	flags.StringVar(&options.Server.Login, "login-addr", "", "`HOST:PORT` of the login server to test")
	flags.StringVar(&options.Server.World, "world-addr", "", "`HOST:PORT` of its world server")
	flags.StringVar(&options.Server.Accounts, "accounts", "", "a `FILE` of its game masters' accounts, one NAME:PASSWORD a line")
	flags.StringVar(&options.Server.Metrics, "metrics-url", "", "the `URL` of its metrics, for CPU, memory and tick time")
	flags.IntVar(&options.Server.PID, "pid", 0, "its process on this machine, for CPU and memory where it has no metrics")
	return command
}

func floorCommand() *cobra.Command {
	return &cobra.Command{
		Use:    hammer.FloorCommand,
		Hidden: true,
		RunE: func(command *cobra.Command, _ []string) error {
			return hammer.ServeFloor(command.Context(), command.OutOrStdout())
		},
	}
}
