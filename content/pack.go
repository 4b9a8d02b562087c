package content

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"realmsmith/content/internal/tomlfile"
)

// The built-in packs: the rules, and the world that there is without an import.
const (
	corePack    = "core"
	starterPack = "starter"
)

const manifestName = "pack.toml"

var (
	packNamePattern = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,63}$`)
	errNoManifest   = errors.New("there is no " + manifestName)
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

// PackSet holds packs by name.
type PackSet map[string]*Pack

// ReadPacks is FindPacks in load order.
func ReadPacks(builtin fs.FS, dir string) ([]*Pack, error) {
	packs, err := FindPacks(builtin, dir)
	if err != nil {
		return nil, err
	}
	return packs.InLoadOrder()
}

// FindPacks returns the packs in the folders of dir, which need not exist, and the built-in ones that they do not replace.
func FindPacks(builtin fs.FS, dir string) (PackSet, error) {
	packs := PackSet{}
	if err := readBuiltin(builtin, packs); err != nil {
		return nil, err
	}
	installed, err := readInstalled(dir)
	if err != nil {
		return nil, err
	}
	maps.Copy(packs, installed)
	return packs, nil
}

// Add puts in a pack, and those of its dependencies that are missing and lie in folders of their names beside it.
func (s PackSet) Add(pack *Pack) error {
	s[pack.Name] = pack
	for _, dependency := range pack.Dependencies {
		if s[dependency.Name] != nil || CheckPackName(dependency.Name) != nil {
			continue
		}
		neighbour, err := ReadPack(filepath.Join(pack.Origin, "..", dependency.Name))
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNoManifest) {
			continue
		}
		if err == nil && neighbour.Name == dependency.Name {
			err = s.Add(neighbour)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ReadPack reads the manifest of the pack in a folder.
func ReadPack(folder string) (*Pack, error) { return OpenPack(os.DirFS(folder), folder) }

// OpenPack reads the manifest of a pack that messages call origin.
func OpenPack(files fs.FS, origin string) (*Pack, error) {
	pack := &Pack{Files: files, Origin: origin}
	return pack, pack.readManifest()
}

func readBuiltin(builtin fs.FS, packs map[string]*Pack) error {
	entries, err := fs.ReadDir(builtin, ".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		pack := &Pack{Name: entry.Name()}
		if pack.Files, err = fs.Sub(builtin, entry.Name()); err != nil {
			return err
		}
		if err := pack.readManifest(); err != nil {
			return err
		}
		packs[pack.Name] = pack
	}
	return nil
}

func readInstalled(dir string) (map[string]*Pack, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	packs := map[string]*Pack{}
	for _, entry := range entries {
		folder := filepath.Join(dir, entry.Name())
		// Stat follows a link to a pack that is kept elsewhere.
		if info, err := os.Stat(folder); err != nil || !info.IsDir() || isHidden(entry.Name()) {
			continue
		}
		pack, err := ReadPack(folder)
		switch {
		case errors.Is(err, errNoManifest):
			continue
		case err != nil:
			return nil, err
		case packs[pack.Name] != nil:
			return nil, fmt.Errorf("%s and %s both hold a pack named %q", packs[pack.Name].Origin, folder, pack.Name)
		}
		packs[pack.Name] = pack
	}
	return packs, nil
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

// CheckPackName reports why a pack cannot have a name.
func CheckPackName(name string) error {
	if name == "realmsmith" {
		return errors.New("scripts import the API by that name")
	}
	if !packNamePattern.MatchString(name) {
		return errors.New(`a pack needs a name such as "ogres": up to 64 lower-case letters, digits, _ and -, starting with a letter`)
	}
	return nil
}

func (p *Pack) readManifest() error {
	path, err := p.topLevel(manifestName)
	if err != nil {
		return err
	}
	if path == "" {
		return fmt.Errorf("%s: %w", p.fileName(""), errNoManifest)
	}
	file, err := tomlfile.Read(p.Files, path, p.fileName(path))
	if err != nil {
		return err
	}
	known := []string{"name", "version", "dependencies"}
	for _, key := range sortedKeys(file.Root) {
		if !slices.Contains(known, key) {
			return file.At(key).Errorf("unknown key; %s", suggest(key, known))
		}
	}
	p.Name, _ = file.Root["name"].(string)
	if err := CheckPackName(p.Name); err != nil {
		return file.At("name").Errorf("%w", err)
	}
	p.Version, _ = file.Root["version"].(string)
	if _, err := semver.NewVersion(p.Version); err != nil {
		return file.At("version").Errorf(`a pack needs a version such as "1.2.0", in quotes`)
	}
	return p.readDependencies(file.Root["dependencies"], file.At("dependencies"))
}

func (p *Pack) readDependencies(value any, at tomlfile.Spot) error {
	table, ok := value.(map[string]any)
	if !ok && value != nil {
		return at.Errorf(`must be a table with lines such as starter = "^1"`)
	}
	for _, name := range sortedKeys(table) {
		versions, _ := table[name].(string)
		accepts, err := semver.NewConstraint(versions)
		if err != nil || versions == "" {
			return at.In(name).Errorf(`must be a range of versions such as "^1", in quotes`)
		}
		p.Dependencies = append(p.Dependencies, Dependency{name, versions, accepts, at.In(name)})
	}
	return nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
