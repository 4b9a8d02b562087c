package engine

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"realmsmith/scripts"
)

// EjectPack copies a built-in pack into the data folder, where it overrides the built-in one.
func EjectPack(dataFolder, name string, output io.Writer) error {
	name = strings.ToLower(name)
	if !isBuiltin(name) {
		return fmt.Errorf("%q is not a built-in pack; those are core and starter", name)
	}
	data := folder(dataFolder)
	if err := data.create(); err != nil {
		return err
	}
	target := filepath.Join(data.packs(), name)
	if exists(target) {
		return fmt.Errorf("%s already exists; move it away to get a fresh copy", target)
	}
	if err := copyPack(name, dataFolder, target); err != nil {
		return err
	}
	fmt.Fprintf(output, "Copied %s to %s. It overrides the built-in pack until you run: realmsmith pack remove %[1]s\n", name, target)
	return nil
}

// copyPack copies by way of a staging folder, so that a running server never loads half a pack.
func copyPack(name, stagingParent, target string) error {
	files, err := fs.Sub(scripts.Builtin, name)
	if err != nil {
		return err
	}
	staging, err := os.MkdirTemp(stagingParent, "eject")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	staged := filepath.Join(staging, name)
	if err := os.CopyFS(staged, files); err != nil {
		return err
	}
	return os.Rename(staged, target)
}
