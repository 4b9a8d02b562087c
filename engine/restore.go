package engine

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/store"
)

// Restore puts a backup in place of what a data folder holds, once it has found the backup sound. What was there is
// moved aside, not deleted. The folder stays on the database that its settings name. Restore refuses a folder or a
// database that a server is using.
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
	databaseURL, err := data.databaseURL()
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(dataFolder, ".restore-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	unpacked := folder(scratch)
	var redirected bool
	if err = unpacked.unpackBackup(archive); err == nil {
		redirected, err = config.SetDatabaseURL(unpacked.settings(), databaseURL)
	}
	if err != nil {
		return fmt.Errorf("%s cannot be restored, and nothing was changed: %w", file, err)
	}
	aside, err := os.MkdirTemp(dataFolder, "before-restore-"+time.Now().UTC().Format(stamp)+"-*")
	if err != nil {
		return err
	}
	if databaseURL == "" {
		err = data.replaceFiles(unpacked, folder(aside))
	} else {
		err = data.replaceInPostgres(databaseURL, unpacked, folder(aside))
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(output, "Restored %s.\n", file)
	if redirected {
		fmt.Fprintf(output, "The backup's settings name another database. This realm stays on %s.\n",
			cmp.Or(config.WithoutPassword(databaseURL), data.database()))
	}
	// A folder can be removed only if it is empty.
	if os.Remove(folder(aside).packs()) != nil || os.Remove(aside) != nil {
		fmt.Fprintf(output, "What it replaced is in %s.\n", aside)
	}
	if exists(data.content()) && !exists(data.terrain()) {
		fmt.Fprintln(output, "A backup holds no terrain. If the realm had some, copy its terrain folder here.")
	}
	return nil
}

func (f folder) replaceFiles(unpacked, aside folder) error {
	old := append(f.backedUp(), f.database()+"-wal", f.database()+"-shm")
	if _, err := moveAll(append(movesInto(aside, old), movesInto(f, unpacked.backedUp())...)); err != nil {
		return errors.Join(err, os.Remove(string(aside)))
	}
	return nil
}

// replaceInPostgres moves the files first, since that can be undone. A realm.db in the folder is not in use, and stays.
func (f folder) replaceInPostgres(databaseURL string, unpacked, aside folder) error {
	old := append(f.besideDatabase(), f.packsDigest())
	undo, err := moveAll(append(movesInto(aside, old), movesInto(f, unpacked.besideDatabase())...))
	if err != nil {
		return errors.Join(err, os.Remove(string(aside)))
	}
	_, err = unpacked.copyToPostgres(databaseURL, aside.database())
	if err == nil {
		return nil
	}
	if undoErr := undo(); undoErr != nil || errors.Is(err, store.ErrInDoubt) {
		return fmt.Errorf("restore again; what was there before is kept in %s: %w", aside, errors.Join(err, undoErr))
	}
	return errors.Join(fmt.Errorf("nothing was changed: %w", err), os.RemoveAll(string(aside)))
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

func movesInto(destination folder, paths []string) (moves []move) {
	for _, path := range paths {
		if exists(path) {
			moves = append(moves, move{path, filepath.Join(string(destination), filepath.Base(path))})
		}
	}
	return moves
}
