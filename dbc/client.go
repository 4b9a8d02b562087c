package dbc

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"realmsmith/dbc/internal/mpq"
)

// Client is where a game client's tables are: extracted files, or the client's own archives.
type Client struct {
	// loose has the paths of extracted tables by their names in lower case.
	loose map[string]string
	// archives have the latest patch first.
	archives []archive
}

type archive struct {
	*mpq.Archive
	file *os.File
}

// Open takes a folder of .dbc files, or else a client's folder or its Data folder. Names may be in any letter case.
func Open(folder string) (*Client, error) {
	files, err := list(folder)
	if err != nil {
		return nil, err
	}
	if files["spell.dbc"] != "" {
		return &Client{loose: files}, nil
	}
	packed := files
	if data := files["data"]; data != "" {
		if packed, err = list(data); err != nil {
			return nil, err
		}
	}
	c := &Client{loose: files}
	for _, name := range inPatchOrder(packed) {
		if err := c.add(packed[name]); err != nil {
			return nil, errors.Join(err, c.Close())
		}
	}
	return c, nil
}

func list(folder string) (map[string]string, error) {
	entries, err := os.ReadDir(folder)
	paths := map[string]string{}
	for _, entry := range entries {
		paths[strings.ToLower(entry.Name())] = filepath.Join(folder, entry.Name())
	}
	return paths, err
}

// inPatchOrder returns the archives that can hold tables: patch-z down to patch-2, patch, and last dbc.
func inPatchOrder(files map[string]string) (names []string) {
	for name := range files {
		if numbered, _ := filepath.Match("patch-?.mpq", name); numbered || name == "patch.mpq" || name == "dbc.mpq" {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Compare(strings.TrimSuffix(b, ".mpq"), strings.TrimSuffix(a, ".mpq"))
	})
	return names
}

func (c *Client) add(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	c.archives = append(c.archives, archive{file: file})
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if c.archives[len(c.archives)-1].Archive, err = mpq.Open(file, info.Size()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Close closes the archives.
func (c *Client) Close() (err error) {
	for _, a := range c.archives {
		err = errors.Join(err, a.file.Close())
	}
	return err
}

// Table parses the table with a name such as "Spell".
func (c *Client) Table(name string) (*Table, error) {
	name += ".dbc"
	for _, a := range c.archives {
		data, err := a.ReadFile(`DBFilesClient\` + name)
		if !errors.Is(err, fs.ErrNotExist) {
			return parseNamed(filepath.Base(a.file.Name())+": "+name, data, err)
		}
	}
	path := c.loose[strings.ToLower(name)]
	if path == "" {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	data, err := os.ReadFile(path)
	return parseNamed(filepath.Base(path), data, err)
}

func parseNamed(name string, data []byte, err error) (table *Table, _ error) {
	if err == nil {
		table, err = parse(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return table, nil
}
