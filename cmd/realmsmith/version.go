package main

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"realmsmith/engine"
)

func versionLine() string {
	return fmt.Sprintf("realmsmith %s (%s, %s/%s)\n", engine.Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the release, and what it was built from",
		Example: "  realmsmith version",
		Args:    takes(cobra.NoArgs),
		Run:     func(command *cobra.Command, _ []string) { fmt.Fprint(command.OutOrStdout(), versionLine()) },
	}
}
