package modules

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
)

const (
	scriptsFolder = "scripts"
	// maxSourceBytes refuses what can only be a mistake before esbuild spends seconds on it.
	maxSourceBytes   = 4 << 20
	usualSourceBytes = 4 << 10
)

// Pack is a pack's scripts, and the packs that it may import from.
type Pack struct {
	Name         string
	Dependencies []string
	// Scripts is its folder of that name, or nil.
	Scripts fs.FS
	// Tests makes its *.test.js files importable.
	Tests bool
}

// Bundle is the compiled code of every pack. It never changes.
type Bundle struct {
	// Modules is what a load evaluates, in order: pack by pack and by name, each after what it imports.
	Modules []*Module

	// tests are evaluated only when asked for, or imported by another test.
	tests  []*Module
	packs  []Pack
	byName map[string]*Module
	// resolved spares each runtime the work of following the imports.
	resolved map[importOf]*Module
}

type importOf struct {
	importer  *Module
	specifier string
}

// Build compiles the packs, which are in load order. What has not changed since previous, which may be
// nil, is not compiled again.
func Build(packs []Pack, previous *Bundle) (*Bundle, error) {
	var files []sourceFile
	for _, pack := range packs {
		found, err := listSources(pack)
		if err != nil {
			return nil, fmt.Errorf("the scripts of pack %s: %w", pack.Name, err)
		}
		files = append(files, found...)
	}
	compiled, err := compileAll(files, previous)
	if err != nil {
		return nil, err
	}
	bundle := &Bundle{packs: packs, byName: map[string]*Module{}, resolved: map[importOf]*Module{}}
	for _, module := range compiled {
		bundle.byName[module.Name] = module
		if isTest(module.Name) {
			bundle.tests = append(bundle.tests, module)
		} else {
			bundle.Modules = append(bundle.Modules, module)
		}
	}
	bundle.Modules = bundle.importsFirst(bundle.Modules)
	return bundle, nil
}

// Core returns the modules of the built-in rules, which come first.
func (b *Bundle) Core() []*Module {
	if end := slices.IndexFunc(b.Modules, func(module *Module) bool { return PackOf(module.Name) != corePack }); end >= 0 {
		return b.Modules[:end]
	}
	return b.Modules
}

// TestsOf returns a pack's test files.
func (b *Bundle) TestsOf(pack string) []*Module {
	return slices.DeleteFunc(slices.Clone(b.tests), func(test *Module) bool { return PackOf(test.Name) != pack })
}

// SameCode reports whether loading either bundle would come to the same.
func (b *Bundle) SameCode(other *Bundle) bool {
	return slices.Equal(b.Modules, other.Modules) && slices.EqualFunc(b.packs, other.packs, func(x, y Pack) bool {
		return x.Name == y.Name && slices.Equal(x.Dependencies, y.Dependencies)
	})
}

// SourceLine returns the text of a line, or "" if the bundle has no such line.
func (b *Bundle) SourceLine(at Location) string {
	if module := b.byName[at.File]; module != nil {
		if lines := strings.Split(module.source, "\n"); at.Line > 0 && at.Line <= len(lines) {
			return lines[at.Line-1]
		}
	}
	return ""
}

// Source returns the text that a module was compiled from, and false if the bundle has no such module.
func (b *Bundle) Source(name string) (string, bool) {
	if module := b.byName[name]; module != nil {
		return module.source, true
	}
	return "", false
}

// Rank is a pack's place in the load order, or -1.
func (b *Bundle) Rank(pack string) int {
	return slices.IndexFunc(b.packs, func(p Pack) bool { return p.Name == pack })
}

type sourceFile struct {
	pack Pack
	path string
}

func listSources(pack Pack) ([]sourceFile, error) {
	if pack.Scripts == nil {
		return nil, nil
	}
	var files []sourceFile
	err := fs.WalkDir(pack.Scripts, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (isHidden(entry.Name()) || entry.Name() == "node_modules"):
			return fs.SkipDir
		case !entry.IsDir() && isSource(entry.Name()) && (pack.Tests || !isTest(name)):
			files = append(files, sourceFile{pack, name})
		}
		return nil
	})
	return files, err
}

func (s sourceFile) compile(previous *Bundle) (*Module, error) {
	name := s.pack.Name + "/" + scriptsFolder + "/" + s.path
	text, err := s.read()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if previous != nil {
		if known := previous.byName[name]; known != nil && known.source == string(text) {
			return known, nil
		}
	}
	if known, found := latest.Load(name); found && known.(*Module).source == string(text) {
		return known.(*Module), nil
	}
	module, err := Compile(name, text)
	if err == nil {
		latest.Store(name, module)
	}
	return module, err
}

// latest holds each name's last module, so that a process compiles the rules once, however many worlds it tries.
var latest sync.Map

func (s sourceFile) read() ([]byte, error) {
	file, err := s.pack.Scripts.Open(s.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var text bytes.Buffer
	text.Grow(usualSourceBytes)
	if size, err := text.ReadFrom(io.LimitReader(file, maxSourceBytes+1)); err != nil || size <= maxSourceBytes {
		return text.Bytes(), err
	}
	return nil, fmt.Errorf("it is larger than %d MB", maxSourceBytes>>20)
}

func compileAll(files []sourceFile, previous *Bundle) ([]*Module, error) {
	compiled, failures := make([]*Module, len(files)), make([]error, len(files))
	var group sync.WaitGroup
	threads := runtime.GOMAXPROCS(0)
	for thread := range threads {
		group.Go(func() {
			for i := thread; i < len(files); i += threads {
				compiled[i], failures[i] = files[i].compile(previous)
			}
		})
	}
	group.Wait()
	// In file order, not in the order that they happened to fail.
	return compiled, errors.Join(failures...)
}

// isHidden covers what editors leave beside a file: .name.swp, .#name, #name# and ~name.
func isHidden(base string) bool { return strings.ContainsAny(base[:1], ".#~") }

func isSource(base string) bool {
	base = strings.ToLower(base)
	_, known := loaders[path.Ext(base)]
	return known && !isHidden(base) && !strings.HasSuffix(base, ".d.ts")
}

func isTest(name string) bool {
	return strings.EqualFold(path.Ext(strings.TrimSuffix(name, path.Ext(name))), ".test")
}
