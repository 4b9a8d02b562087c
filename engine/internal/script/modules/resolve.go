package modules

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

const (
	// publicName is what designers import. It stands for the index of corePack.
	publicName = "realmsmith"
	corePack   = "core"
)

// resolve finds the module that an import names: a relative path within the pack, or a pack that it
// depends on and a path under that pack's scripts.
func (b *Bundle) resolve(importer, specifier string) (*Module, error) {
	own := PackOf(importer)
	if specifier != publicName && PackOf(specifier) == publicName {
		return nil, fmt.Errorf("cannot import %q: the engine has no such module here", specifier)
	}
	var name string
	if strings.HasPrefix(specifier, ".") {
		name = path.Join(path.Dir(importer), specifier)
		if !strings.HasPrefix(name+"/", own+"/"+scriptsFolder+"/") {
			return nil, fmt.Errorf("cannot import %q: it is outside the scripts of pack %s", specifier, own)
		}
	} else {
		pack, rest, _ := strings.Cut(specifier, "/")
		if specifier == publicName {
			pack = corePack
		}
		if pack != own && pack != corePack && !slices.Contains(b.packs[b.Rank(own)].Dependencies, pack) {
			return nil, fmt.Errorf("cannot import %q: %s is not among the [dependencies] of %s/pack.toml", specifier, pack, own)
		}
		name = path.Join(pack, scriptsFolder, path.Clean("/"+rest))
	}
	// TypeScript has its users write x.js for x.ts.
	asTypeScript := strings.TrimSuffix(name, ".js") + ".ts"
	for _, candidate := range []string{name, name + ".js", asTypeScript, name + "/index.js", name + "/index.ts"} {
		if module := b.byName[candidate]; module != nil {
			return module, nil
		}
	}
	return nil, fmt.Errorf("cannot import %q: there is no %s%s", specifier, name, b.otherCase(name))
}

func (b *Bundle) otherCase(name string) string {
	for known := range b.byName {
		if strings.EqualFold(known, name) {
			return fmt.Sprintf(" (%s differs in letter case)", known)
		}
	}
	return ""
}
