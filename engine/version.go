package engine

import (
	"fmt"
	"runtime/debug"

	"realmsmith/internal/release"
)

// Version is the release's number, and the commit if the binary was built from a clone: "1.0.0+c09f33c".
func Version() string {
	var commit, modified string
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			switch {
			case setting.Key == "vcs.revision":
				commit = fmt.Sprintf("+%.7s", setting.Value)
			case setting.Key == "vcs.modified" && setting.Value == "true":
				modified = ".modified"
			}
		}
	}
	return release.Number + commit + modified
}
