package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// copyManual keeps the repository's paths, and takes the examples along, so that the pages' links to them work.
func copyManual(folder string) error {
	for _, name := range []string{"docs", "scripts/examples"} {
		if err := os.CopyFS(filepath.Join(folder, name), os.DirFS(name)); err != nil {
			return err
		}
	}
	for _, name := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), text, 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func writeZip(output io.Writer, files fs.FS) error {
	archive := zip.NewWriter(output)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeTar(output io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(output)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
