package content

import (
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// InLoadOrder puts core first, then starter, then the rest by name, each after its dependencies.
func (s PackSet) InLoadOrder() ([]*Pack, error) { return s.Needed(sortedKeys(s)...) }

// Needed is InLoadOrder for some packs alone, with the built-in ones and all that they depend on.
func (s PackSet) Needed(names ...string) ([]*Pack, error) {
	o := ordering{packs: s}
	for _, name := range append([]string{corePack, starterPack}, names...) {
		if pack := s[name]; pack != nil {
			if err := o.add(pack, nil); err != nil {
				return nil, err
			}
		}
	}
	return o.order, nil
}

type ordering struct {
	packs map[string]*Pack
	order []*Pack
}

// add appends a pack after its dependencies. waiting are the packs that led to it.
func (o *ordering) add(pack *Pack, waiting []string) error {
	if slices.Contains(o.order, pack) {
		return nil
	}
	waiting = append(waiting, pack.Name)
	for _, dep := range pack.Dependencies {
		if err := o.check(pack, dep, waiting); err != nil {
			return fmt.Errorf("%s: %w", dep.spot, err)
		}
		if err := o.add(o.packs[dep.Name], waiting); err != nil {
			return err
		}
	}
	o.order = append(o.order, pack)
	return nil
}

func (o *ordering) check(pack *Pack, dep Dependency, waiting []string) error {
	needed := o.packs[dep.Name]
	switch start := slices.Index(waiting, dep.Name); {
	case pack.Name == corePack:
		return fmt.Errorf("core cannot need %s, since every pack needs core", dep.Name)
	case needed == nil:
		return fmt.Errorf("pack %s needs pack %s %s, which is missing", pack.Name, dep.Name, dep.Versions)
	case start >= 0:
		return fmt.Errorf("packs depend on each other in a cycle: %s -> %s", strings.Join(waiting[start:], " -> "), dep.Name)
	case !dep.accepts.Check(semver.MustParse(needed.Version)):
		return fmt.Errorf("pack %s needs pack %s %s, but its version is %s", pack.Name, dep.Name, dep.Versions, needed.Version)
	}
	return nil
}

// reachable returns, for each of some packs in load order, those whose named rows it
// may use: its own, the built-in packs' and, at any remove, its dependencies'.
func reachable(packs []*Pack) map[string]map[string]bool {
	all := map[string]map[string]bool{}
	for _, pack := range packs {
		own := map[string]bool{pack.Name: true, corePack: true, starterPack: all[starterPack] != nil || pack.Name == starterPack}
		for _, dep := range pack.Dependencies {
			for name, reached := range all[dep.Name] {
				own[name] = own[name] || reached
			}
		}
		all[pack.Name] = own
	}
	return all
}
