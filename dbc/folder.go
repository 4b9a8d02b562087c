package dbc

import (
	"fmt"
	"io/fs"
	"strings"
)

// Read parses the table with a name such as "Spell" from a folder of extracted
// files, whose names may be in any letter case.
func Read(folder fs.FS, name string) (*Table, error) {
	name += ".dbc"
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !strings.EqualFold(entry.Name(), name) {
			continue
		}
		data, err := fs.ReadFile(folder, entry.Name())
		if err != nil {
			return nil, err
		}
		table, err := Parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
		return table, nil
	}
	return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
}
