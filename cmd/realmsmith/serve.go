package main

import (
	"time"

	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func serveCommand(data *string) *cobra.Command {
	var options engine.ServeOptions
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the server",
		Long: `Run the login, world and HTTP servers until SIGINT or SIGTERM, then save everyone.

A start with no accounts makes an administrator and prints its password once.
Flags win over the settings file. Port 0 takes any free port.`,
		Example: "  realmsmith serve\n  realmsmith serve --data /var/lib/realmsmith --login-addr 0.0.0.0:3724 --world-addr 0.0.0.0:8085\n  realmsmith serve --role login,gateway",
		Args:    takes(cobra.NoArgs),
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := untilSignal(command)
			defer stop()
			options.Data, options.Output, options.Log = *data, command.OutOrStdout(), command.ErrOrStderr()
			return engine.Serve(ctx, options)
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.Config, "config", "", "the settings `FILE` (default realmsmith.toml in the data folder, if it exists)")
	flags.StringSliceVar(&options.Roles, "role", nil, "run only this part of a cluster, `login|gateway|realm|world`; may be repeated (default all)")
	flags.StringVar(&options.Listen.Login, "login-addr", "", "`HOST:PORT` of the login server (default 127.0.0.1:3724)")
	flags.StringVar(&options.Listen.World, "world-addr", "", "`HOST:PORT` of the world server (default 127.0.0.1:8085)")
	flags.StringVar(&options.Listen.HTTP, "http-addr", "", "`HOST:PORT` of the web pages and the health check (default 127.0.0.1:8080)")
	return command
}

func reloadCommand(data *string) *cobra.Command {
	return &cobra.Command{
		Use:     "reload",
		Short:   "Make the running server load its packs again",
		Example: "  realmsmith reload",
		Args:    takes(cobra.NoArgs),
		RunE: func(command *cobra.Command, _ []string) error {
			return engine.Reload(command.Context(), *data, command.OutOrStdout())
		},
	}
}

func profileCommand(data *string) *cobra.Command {
	var options engine.ProfileOptions
	command := &cobra.Command{
		Use:     "profile",
		Short:   "Show the time and calls of each script and hook in the running server",
		Example: "  realmsmith profile\n  realmsmith profile --cpu cpu.pprof --for 30s",
		Args:    takes(cobra.NoArgs),
		RunE: func(command *cobra.Command, _ []string) error {
			return engine.Profile(command.Context(), *data, options, command.OutOrStdout())
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.CPU, "cpu", "", "also write a CPU profile for go tool pprof to `FILE`")
	flags.StringVar(&options.Heap, "heap", "", "also write a heap profile to `FILE`")
	flags.DurationVar(&options.Length, "for", 10*time.Second, "watch the CPU for this long")
	return command
}

func stopCommand(data *string) *cobra.Command {
	var options engine.StopOptions
	command := &cobra.Command{
		Use:     "stop",
		Short:   "Count down to the players, and then stop or restart the running server",
		Example: "  realmsmith stop --in 10m --restart\n  realmsmith stop --cancel",
		Args:    takes(cobra.NoArgs),
		RunE: func(command *cobra.Command, _ []string) error {
			return engine.Stop(command.Context(), *data, options, command.OutOrStdout())
		},
	}
	flags := command.Flags()
	flags.DurationVar(&options.In, "in", 0, "count down for this long, such as 90s or 10m")
	flags.BoolVar(&options.Restart, "restart", false, "start again, with the settings and the import read anew")
	flags.BoolVar(&options.Cancel, "cancel", false, "call off the countdown")
	command.MarkFlagsMutuallyExclusive("cancel", "in")
	command.MarkFlagsMutuallyExclusive("cancel", "restart")
	return command
}

func configCommand(data *string) *cobra.Command {
	var file string
	command := &cobra.Command{
		Use:     "config",
		Short:   "Print the settings that a start would use, as a file with comments",
		Example: "  realmsmith config",
		Args:    takes(cobra.NoArgs),
		RunE: func(command *cobra.Command, _ []string) error {
			return engine.PrintSettings(*data, file, command.OutOrStdout())
		},
	}
	command.Flags().StringVar(&file, "config", "", "the settings `FILE` (default realmsmith.toml in the data folder, if it exists)")
	return command
}
