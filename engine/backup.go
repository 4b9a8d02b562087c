package engine

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/flate"

	"realmsmith/engine/internal/store"
)

// stamp sorts by time, and is a file's name on every system.
const stamp = "2006-01-02T150405Z"

// backedUp is what a backup holds of a data folder. Terrain is left out: it is large, and players do not change it.
func (f folder) backedUp() []string {
	return append([]string{f.database()}, f.besideDatabase()...)
}

func (f folder) besideDatabase() []string { return []string{f.settings(), f.content(), f.packs()} }

// Backup writes a data folder's players, settings, import and packs to a zip file, also while a server runs.
func Backup(dataFolder, file string, output io.Writer) error {
	if exists(file) {
		return fmt.Errorf("%s exists already; a backup replaces nothing", file)
	}
	databaseURL, err := folder(dataFolder).databaseURL()
	if err != nil {
		return err
	}
	if err := folder(dataFolder).backUp(databaseURL, file); err != nil {
		return err
	}
	fmt.Fprintf(output, "Backed up %s to %s.\n", dataFolder, file)
	if databaseURL != "" && folder(dataFolder).lacksContentInUse(databaseURL) {
		fmt.Fprintln(output, "Warning: it has the players, but not the packs or the import that the realm runs. Back up a running node that has content.")
	}
	return nil
}

// backUp gives the file its name only once it is whole. Its database is SQLite, whatever the realm runs on.
func (f folder) backUp(databaseURL, file string) error {
	if databaseURL == "" && !exists(f.database()) {
		return fmt.Errorf("the data folder %s has no realm to back up", f)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(file), ".backup-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	defer os.RemoveAll(scratch)
	copied := folder(scratch).database()
	if err := f.withDatabase(databaseURL, func(db *store.Store) error { return db.CopyTo(copied) }); err != nil {
		return fmt.Errorf("copying the database: %w", err)
	}
	partial := filepath.Join(scratch, "partial")
	if err := writeZip(partial, append([]string{copied}, f.besideDatabase()...)); err != nil {
		return err
	}
	return os.Rename(partial, file)
}

// writeZip stores files and folders under their last names. Those that do not exist are passed over.
func writeZip(file string, sources []string) error {
	output, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(output)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	for _, source := range sources {
		err = errors.Join(err, addToZip(archive, source, filepath.Base(source)))
	}
	return errors.Join(err, archive.Close(), output.Sync(), output.Close())
}

// addToZip follows links, since a pack may be one. It leaves out what the server ignores too.
func addToZip(archive *zip.Writer, source, name string) error {
	info, err := os.Stat(source)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if info.IsDir() {
		entries, err := os.ReadDir(source)
		for _, entry := range entries {
			if !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "node_modules" && err == nil {
				err = addToZip(archive, filepath.Join(source, entry.Name()), path.Join(name, entry.Name()))
			}
		}
		return err
	}
	contents, err := os.Open(source)
	if err != nil {
		return err
	}
	defer contents.Close()
	member, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: info.ModTime()})
	if err == nil {
		_, err = io.Copy(member, contents)
	}
	return err
}

// keepBackups makes one whenever the newest is too old, so that restarts do not put it off.
func (s *server) keepBackups(ctx context.Context) {
	const retry = 10 * time.Minute
	for wait := time.Duration(0); s.settings.BackupEvery > 0; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		var err error
		if wait, err = s.backUpIfDue(); err != nil {
			s.log.Error("the scheduled backup failed", "error", err)
			wait = retry
		}
	}
}

func (s *server) backUpIfDue() (wait time.Duration, err error) {
	const pattern = "realm-" + stamp + ".zip"
	dir := filepath.Join(string(s.data), "backups")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return 0, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return 0, err
	}
	var newest time.Time
	earlier := slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		made, notOurs := time.Parse(pattern, entry.Name())
		if notOurs == nil {
			newest = made
		}
		return notOurs != nil
	})
	if wait := time.Until(newest.Add(s.settings.BackupEvery)); wait > 0 {
		return wait, nil
	}
	file := filepath.Join(dir, time.Now().UTC().Format(pattern))
	if err := s.data.backUp(s.settings.DatabaseURL, file); err != nil {
		return 0, err
	}
	s.log.Info("backed up", "file", file)
	for _, entry := range earlier[:max(0, len(earlier)+1-s.settings.BackupsKept)] {
		err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
	}
	return s.settings.BackupEvery, err
}
