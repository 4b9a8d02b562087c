package engine

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"realmsmith/engine/internal/store"
)

// Restore puts a backup in place of what a data folder holds, once it has found the backup sound. What was there is
// moved aside, not deleted. It refuses a folder that a server is using.
func Restore(dataFolder, file string, output io.Writer) error {
	archive, err := zip.OpenReader(file)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no file %s", file)
	} else if err != nil {
		return fmt.Errorf("%s is not a backup, or is cut short: %w", file, err)
	}
	defer archive.Close()
	data := folder(dataFolder)
	if err := data.create(); err != nil {
		return err
	}
	lock, err := data.lock()
	if err != nil {
		return err
	}
	defer lock.Close()
	scratch, err := os.MkdirTemp(dataFolder, ".restore-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := folder(scratch).unpackBackup(archive); err != nil {
		return fmt.Errorf("%s cannot be restored, and nothing was changed: %w", file, err)
	}
	aside, err := os.MkdirTemp(dataFolder, "before-restore-"+time.Now().UTC().Format(stamp)+"-*")
	if err != nil {
		return err
	}
	old := append(data.backedUp(), data.database()+"-wal", data.database()+"-shm")
	if _, err := moveAll(append(movesInto(aside, old), movesInto(dataFolder, folder(scratch).backedUp())...)); err != nil {
		return errors.Join(err, os.Remove(aside))
	}
	fmt.Fprintf(output, "Restored %s.\n", file)
	// A folder can be removed only if it is empty.
	if os.Remove(folder(aside).packs()) != nil || os.Remove(aside) != nil {
		fmt.Fprintf(output, "What the folder held is in %s.\n", aside)
	}
	if exists(data.content()) && !exists(data.terrain()) {
		fmt.Fprintln(output, "A backup holds no terrain. If the realm had some, copy its terrain folder here.")
	}
	return nil
}

func (f folder) unpackBackup(archive *zip.ReadCloser) error {
	if err := os.CopyFS(string(f), archive); err != nil {
		return err
	}
	if info, err := os.Stat(f.database()); err != nil || info.Size() == 0 {
		return errors.New("it holds no realm.db")
	}
	if _, err := f.openImport(); err != nil {
		return err
	}
	return errors.Join(f.withDatabase("", (*store.Store).Verify), f.create())
}

func movesInto(destination string, paths []string) (moves []move) {
	for _, path := range paths {
		if exists(path) {
			moves = append(moves, move{path, filepath.Join(destination, filepath.Base(path))})
		}
	}
	return moves
}
