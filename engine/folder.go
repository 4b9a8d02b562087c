// Package engine is the server and the commands that manage it, about one function for each.
package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/store"
)

// folder is a realm's data folder.
type folder string

func (f folder) settings() string { return filepath.Join(string(f), "realmsmith.toml") }
func (f folder) database() string { return filepath.Join(string(f), "realm.db") }
func (f folder) content() string  { return filepath.Join(string(f), "content.db") }
func (f folder) terrain() string  { return filepath.Join(string(f), "terrain") }
func (f folder) packs() string    { return filepath.Join(string(f), "packs") }

// packsDigest notes which packs the folder had when it last agreed with its cluster.
func (f folder) packsDigest() string { return filepath.Join(string(f), "packs.digest") }

// create makes the folder if need be. Only its owner may read a new one, since it holds the password verifiers.
func (f folder) create() error {
	if f == "" {
		return errors.New("the data folder's name is empty")
	}
	if err := os.MkdirAll(f.packs(), 0o700); err != nil {
		return fmt.Errorf("make the data folder: %w", err)
	}
	return nil
}

func (f folder) serverLock() string { return filepath.Join(string(f), "server.lock") }

// lock claims the folder for one server. The system releases the claim when the process ends.
func (f folder) lock() (*flock.Flock, error) {
	lock := flock.New(f.serverLock())
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the data folder: %w", err)
	}
	if !locked {
		return nil, fmt.Errorf("the data folder %s is in use by another server; realmsmith stop ends that one", f)
	}
	return lock, nil
}

// databaseURL returns that of the folder's settings. It is empty for SQLite.
func (f folder) databaseURL() (string, error) {
	settings, err := config.Load(f.settings(), string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return settings.DatabaseURL, err
}

// openStore opens the PostgreSQL database of a URL, or with none the folder's own.
func (f folder) openStore(databaseURL, applicationName string) (*store.Store, error) {
	if databaseURL == "" {
		return store.Open(f.database())
	}
	return store.OpenPostgresAs(databaseURL, applicationName)
}

// hasRealm is false only if the folder's settings are sound and opening its store would make a realm.db.
func (f folder) hasRealm() bool {
	databaseURL, err := f.databaseURL()
	return err != nil || databaseURL != "" || exists(f.database())
}

// withStore opens the database that the folder's settings name, for a command.
func withStore(data folder, use func(*store.Store) error) error {
	databaseURL, err := data.databaseURL()
	if err != nil {
		return err
	}
	return data.withDatabase(databaseURL, use)
}

func (f folder) withDatabase(databaseURL string, use func(*store.Store) error) error {
	db, err := f.openStore(databaseURL, "")
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

// awaitRelease returns when no server claims the folder.
func (f folder) awaitRelease() error {
	lock := flock.New(f.serverLock())
	return errors.Join(lock.Lock(), lock.Close())
}

// openImport returns the imported content, or nil when there is none.
func (f folder) openImport() (*content.Base, error) {
	base, err := content.Open(f.content())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return base, err
}

// openTerrain returns the imported terrain, or nil when there is none.
func (f folder) openTerrain(options terrain.Options) (*terrain.Terrain, error) {
	if _, err := os.Lstat(f.terrain()); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return terrain.Open(f.terrain(), options)
}
