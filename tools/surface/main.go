// Surface records every public name in surface.txt, and fails if one that is listed there has gone. It runs in the
// repository's top folder, after the other generators.
//
//	go run ./tools/surface
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

const header = `# What a release promises to keep: on each line an owner, a colon and its names.
# "go run ./tools/surface" adds to this file and never takes away. Breaking a promise takes an edit by hand.
`

// surface is the set of names of each owner, such as "flag realmsmith serve".
type surface map[string]map[string]bool

func (s surface) add(owner string, names ...string) {
	for _, name := range names {
		if s[owner] == nil {
			s[owner] = map[string]bool{}
		}
		s[owner][name] = true
	}
}

func (s surface) addLines(text string) {
	for line := range strings.Lines(text) {
		if owner, names, _ := strings.Cut(line, ": "); !strings.HasPrefix(line, "#") {
			s.add(owner, strings.Fields(names)...)
		}
	}
}

func (s surface) String() string {
	var text strings.Builder
	for _, owner := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintf(&text, "%s: %s\n", owner, strings.Join(slices.Sorted(maps.Keys(s[owner])), " "))
	}
	return text.String()
}

func main() {
	log.SetFlags(0)
	now, repository := surface{}, os.DirFS(".")
	now.addContent()
	err := errors.Join(now.addScriptAPI(), now.addProgram(), now.addGoNames(repository), now.addLiterals(repository))
	if err == nil {
		err = now.record("surface.txt")
	}
	if err != nil {
		log.Fatal("surface: ", err)
	}
}

// record writes the list, unless that would drop a name from it.
func (s surface) record(file string) error {
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	promised, gone := surface{}, surface{}
	promised.addLines(string(text))
	for owner, names := range promised {
		for name := range names {
			if !s[owner][name] {
				gone.add(owner, name)
			}
		}
	}
	if len(gone) > 0 {
		return fmt.Errorf("these are gone, and users may depend on them:\n%sPut them back, or take them out of %s for a new major release", gone, file)
	}
	return os.WriteFile(file, []byte(header+s.String()), 0o644)
}
