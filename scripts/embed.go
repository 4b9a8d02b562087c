// Package scripts holds the packs that are built into the server.
package scripts

import (
	"embed"
	"io/fs"
)

//go:embed core starter
var packs embed.FS

// Builtin has a folder for each built-in pack: core, the rules, and starter, a small world.
var Builtin fs.FS = packs
