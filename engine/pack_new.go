package engine

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"realmsmith/content"
	"realmsmith/scripts"
)

// NewPack writes a small working pack, named after its folder, which must be missing or empty.
func NewPack(path string, output io.Writer) error {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	name := strings.Join(strings.Fields(strings.ToLower(filepath.Base(absolute))), "-")
	if err := content.CheckPackName(name); err != nil {
		return fmt.Errorf("a pack is named after its folder, and cannot be %q: %w", name, err)
	}
	if isBuiltin(name) {
		return fmt.Errorf("%s is a built-in pack; to edit it, run: realmsmith pack eject %[1]s", name)
	}
	entries, err := os.ReadDir(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return fmt.Errorf("%s is not empty", path)
		}
	}
	const placeholder = "template"
	template, err := fs.Sub(scripts.Template, placeholder)
	if err != nil {
		return err
	}
	rename := func(text []byte) []byte { return bytes.ReplaceAll(text, []byte(placeholder), []byte(name)) }
	if err := errors.Join(writeFiles(path, template, rename), writeFiles(path, scripts.Types, bytes.Clone)); err != nil {
		return err
	}
	fmt.Fprintf(output, "Made pack %s in %s. Its test runs with: realmsmith pack test %[2]q\n", name, path)
	fmt.Fprintf(output, "On a realm that has it, a game master can type .%s to summon its greeter.\n", name)
	return nil
}

func writeFiles(folder string, files fs.FS, edit func([]byte) []byte) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(folder, name), 0o755)
		}
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(folder, name), edit(text), 0o644)
	})
}

func isBuiltin(name string) bool {
	_, err := fs.Stat(scripts.Builtin, name+"/pack.toml")
	return err == nil
}
