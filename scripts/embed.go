// Package scripts holds the packs that are built into the server, and what a new pack starts from.
package scripts

import (
	"embed"
	"io/fs"
)

var (
	//go:embed core starter
	packs embed.FS
	//go:embed template
	template embed.FS
	//go:embed types/realmsmith.d.ts types/content.d.ts types/host.d.ts types/protocol.d.ts types/test.d.ts
	types embed.FS
)

var (
	// Builtin has a folder for each built-in pack: core, the rules, and starter, a small world.
	Builtin fs.FS = packs
	// Template has the folder of a small pack named "template".
	Template fs.FS = template
	// Types has the folder "types", which declares the script API to editors.
	Types fs.FS = types
)
