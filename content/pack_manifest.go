package content

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/Masterminds/semver/v3"

	"realmsmith/content/internal/tomlfile"
)

const manifestName = "pack.toml"

var (
	packNamePattern = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,63}$`)
	manifestKeys    = []string{"name", "version", "dependencies"}
	errNoManifest   = errors.New("there is no " + manifestName)
)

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
	for _, key := range sortedKeys(file.Root) {
		if !slices.Contains(manifestKeys, key) {
			return file.At(key).Errorf("unknown key; %s", suggest(key, manifestKeys))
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
