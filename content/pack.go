package content

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"realmsmith/content/internal/tomlfile"
)

// Pack is a folder of data and scripts.
type Pack struct {
	Name    string
	Version string
	// Dependencies are by name. The dependency on core is not listed unless the manifest lists it.
	Dependencies []Dependency
	Files        fs.FS
	// Origin is the pack's folder, or "" if it is built in.
	Origin string
}

// Dependency is a pack that must be loaded first.
type Dependency struct {
	Name string
	// Versions is a constraint such as "^1".
	Versions string
	accepts  *semver.Constraints
	spot     tomlfile.Spot
}

// ReadPack reads the manifest of the pack in a folder.
func ReadPack(folder string) (*Pack, error) { return OpenPack(os.DirFS(folder), folder) }

// OpenPack reads the manifest of a pack that messages call origin.
func OpenPack(files fs.FS, origin string) (*Pack, error) {
	pack := &Pack{Files: files, Origin: origin}
	return pack, pack.readManifest()
}

// Scripts returns the pack's scripts folder, or nil if it has none.
func (p *Pack) Scripts() (fs.FS, error) {
	name, err := p.topLevel("scripts")
	if name == "" {
		return nil, err
	}
	return fs.Sub(p.Files, name)
}

// fileName is what messages call one of the pack's files.
func (p *Pack) fileName(path string) string {
	if p.Origin == "" {
		return p.Name + "/" + path
	}
	return filepath.Join(p.Origin, path)
}

// topLevel finds a file or folder at the top of the pack, in any letter case. It is "" if there is none.
func (p *Pack) topLevel(name string) (string, error) {
	entries, err := fs.ReadDir(p.Files, ".")
	if err != nil {
		return "", fmt.Errorf("%s: %w", p.fileName(""), err)
	}
	found := ""
	for _, entry := range entries {
		if !strings.EqualFold(entry.Name(), name) {
			continue
		}
		if found != "" {
			return "", fmt.Errorf("%s has both %s and %s; keep one", p.fileName(""), found, entry.Name())
		}
		found = entry.Name()
	}
	return found, nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
