package engine

import (
	"realmsmith/content"
	"realmsmith/scripts"
)

// InstalledPacks names the packs in a data folder, for a shell to offer. It names none if they cannot be read.
func InstalledPacks(dataFolder string) (names []string) {
	packs, _ := content.ReadPacks(scripts.Builtin, folder(dataFolder).packs())
	for _, pack := range packs {
		if pack.Origin != "" {
			names = append(names, pack.Name)
		}
	}
	return names
}

// ContentKinds names the kinds of row.
func ContentKinds() (names []string) {
	for _, info := range content.Kinds() {
		names = append(names, string(info.Kind))
	}
	return names
}
