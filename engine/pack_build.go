package engine

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"realmsmith/content"
	"realmsmith/engine/internal/archive"
	"realmsmith/engine/internal/game"
)

// BuildPack writes a pack as one archive. It checks only syntax, as the pack may be meant for another realm's content.
func BuildPack(path, file string, output io.Writer) error {
	pack, err := content.ReadPack(path)
	if err != nil {
		return err
	}
	_, err = game.Compile([]*content.Pack{pack}, true, nil)
	if err := errors.Join(pack.CheckSyntax(), err); err != nil {
		return err
	}
	var built bytes.Buffer
	if err := archive.Write(&built, pack.Files); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(file, built.Bytes(), 0o644); err != nil {
		return err
	}
	fmt.Fprintf(output, "Built %s %s. Its SHA-256:\n%x  %s\n", pack.Name, pack.Version, sha256.Sum256(built.Bytes()), file)
	return nil
}
