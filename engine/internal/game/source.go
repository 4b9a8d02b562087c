package game

import (
	"realmsmith/content"
	"realmsmith/engine/internal/script/modules"
)

// Source is the packs as they were read at one moment, compiled.
type Source struct {
	Packs  []*content.Pack
	Bundle *modules.Bundle
}

// Compile compiles the packs' scripts, with their tests if asked. What has not changed since previous,
// which may be nil, is reused.
func Compile(packs []*content.Pack, tests bool, previous *modules.Bundle) (*Source, error) {
	sources := make([]modules.Pack, len(packs))
	for i, pack := range packs {
		scripts, err := pack.Scripts()
		if err != nil {
			return nil, err
		}
		sources[i] = modules.Pack{Name: pack.Name, Scripts: scripts, Tests: tests}
		for _, dependency := range pack.Dependencies {
			sources[i].Dependencies = append(sources[i].Dependencies, dependency.Name)
		}
	}
	bundle, err := modules.Build(sources, previous)
	if err != nil {
		return nil, err
	}
	return &Source{packs, bundle}, nil
}
