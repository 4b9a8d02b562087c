package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"realmsmith/content"
	"realmsmith/scripts"
)

// WritePackTypes writes or renews what an editor needs in a pack's folder: the declarations of the script API, the way
// to its dependencies' modules and, if it has no settings, those of a new pack.
func WritePackTypes(dataFolder, path string, output io.Writer) error {
	pack, packs, err := folder(dataFolder).packsWith(path)
	if err != nil {
		return err
	}
	if err := writeFiles(path, scripts.Types, bytes.Clone); err != nil {
		return err
	}
	if err := errors.Join(writeImportPaths(pack, packs), writeEditorSettings(path)); err != nil {
		return err
	}
	fmt.Fprintf(output, "Wrote the API's types to %s.\n", filepath.Join(path, "types"))
	return nil
}

// writeImportPaths writes the file that jsconfig.json extends. The template's knows only the index of a pack beside it.
func writeImportPaths(pack *content.Pack, packs content.PackSet) error {
	paths := map[string][]string{"*": {"../../*/scripts/index"}}
	for _, dependency := range pack.Dependencies {
		origin := packs[dependency.Name].Origin
		if origin == "" {
			continue
		}
		modules, err := relativePath(filepath.Join(pack.Origin, "types"), filepath.Join(origin, "scripts"))
		if err != nil {
			return err
		}
		paths[dependency.Name], paths[dependency.Name+"/*"] = []string{modules + "/index"}, []string{modules + "/*"}
	}
	text, err := json.MarshalIndent(map[string]any{"compilerOptions": map[string]any{"paths": paths}}, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(pack.Origin, "types", "paths.json"), append(text, '\n'), 0o644)
}

func relativePath(from, to string) (string, error) {
	from, fromErr := filepath.Abs(from)
	to, toErr := filepath.Abs(to)
	relative, err := filepath.Rel(from, to)
	return filepath.ToSlash(relative), errors.Join(fromErr, toErr, err)
}

func writeEditorSettings(path string) error {
	if exists(filepath.Join(path, "jsconfig.json")) || exists(filepath.Join(path, "tsconfig.json")) {
		return nil
	}
	text, err := fs.ReadFile(scripts.Template, "template/jsconfig.json")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(path, "jsconfig.json"), text, 0o644)
}
