// Package tomlfile reads a TOML file that a person wrote, and can say on which line a value is.
package tomlfile

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is a parsed TOML file.
type File struct {
	// Name is the file's name in messages.
	Name string
	// Root holds tables as map[string]any, arrays as []any, and int64, float64, string and bool.
	Root map[string]any
	// lines is by joined path, and is built when it is first needed.
	lines func() map[string]int
}

// Read parses the file at path in files, which messages will call name.
func Read(files fs.FS, path, name string) (*File, error) {
	raw, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	f := &File{Name: name, lines: sync.OnceValue(func() map[string]int { return findLines(text) })}
	err = toml.Unmarshal(text, &f.Root)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		return nil, fmt.Errorf("%s:%d: %s%s", name, line, strings.TrimPrefix(syntax.Error(), "toml: "), advice(text, line))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return f, nil
}

// Spot is the place of a value in a file.
type Spot struct {
	file *File
	path []string
}

// At returns the place of the value under the given keys.
func (f *File) At(path ...string) Spot { return Spot{f, path} }

// In returns the place of a table's key, or of an array's element by its index.
func (s Spot) In(key string) Spot {
	return Spot{s.file, append(slices.Clip(s.path), key)}
}

// String gives "file:line". A value that is not there gets the line of what would hold it.
func (s Spot) String() string {
	for n := len(s.path); n > 0; n-- {
		if line, ok := s.file.lines()[join(s.path[:n])]; ok {
			return fmt.Sprintf("%s:%d", s.file.Name, line)
		}
	}
	return s.file.Name + ":1"
}

// Keys returns the keys that lead to the value.
func (s Spot) Keys() []string { return s.path }

// Errorf returns an error that begins with the file, the line and the keys.
func (s Spot) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %s: %w", s, strings.Join(s.path, "."), fmt.Errorf(format, args...))
}
