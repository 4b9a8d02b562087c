package source

import (
	"archive/zip"
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bodgit/sevenzip"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

// decompressors and archives are by the ending of a file's name.
var decompressors = map[string]func(io.Reader) (io.Reader, error){
	".gz":  func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	".bz2": func(r io.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil },
	".xz":  func(r io.Reader) (io.Reader, error) { return xz.NewReader(r) },
	".zst": func(r io.Reader) (io.Reader, error) { return zstd.NewReader(r, zstd.WithDecoderConcurrency(1)) },
}

type archive interface {
	fs.FS
	io.Closer
}

var archives = map[string]func(path string) (archive, error){
	".zip": func(path string) (archive, error) { return zip.OpenReader(path) },
	".7z":  func(path string) (archive, error) { return sevenzip.OpenReader(path) },
}

func ending(name string) string { return strings.ToLower(path.Ext(name)) }

func isDump(name string) bool {
	if decompressors[ending(name)] != nil {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return ending(name) == ".sql"
}

func unreadable(name string, err error) error {
	return fmt.Errorf("%s: the file is cut short or damaged: %w", name, err)
}

// file is a source on the disk or in an archive.
type file struct {
	// name is for messages. It is also the path, if plain is set.
	name string
	open func() (fs.File, error)
	// plain is set for a file on the disk that is not compressed.
	plain bool
}

func (db *Database) addPath(name string) error {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return db.addFolder(name, os.DirFS(name))
	}
	if open := archives[ending(name)]; open != nil {
		contents, err := open(name)
		if err != nil {
			return unreadable(name, err)
		}
		db.closers = append(db.closers, contents.Close)
		return db.addFolder(name, contents)
	}
	return db.addFile(file{name, func() (fs.File, error) { return os.Open(name) }, decompressors[ending(name)] == nil})
}

// addFolder takes the dumps of a folder by name, and then those of its subfolders.
func (db *Database) addFolder(root string, folder fs.FS) error {
	var dumps []string
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.IsDir():
		case isDump(name):
			dumps = append(dumps, name)
		default:
			db.Omitted.add("files passed over, since their names do not end in .sql", 1, filepath.Join(root, name))
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("%s: %w", root, err)
	}
	if len(dumps) == 0 {
		return fmt.Errorf("%s holds no .sql files, plain or compressed", root)
	}
	slices.SortStableFunc(dumps, func(a, b string) int { return strings.Compare(path.Dir("/"+a), path.Dir("/"+b)) })
	for _, name := range dumps {
		if err := db.addFile(file{name: filepath.Join(root, name), open: func() (fs.File, error) { return folder.Open(name) }}); err != nil {
			return err
		}
		if err := db.resumeWaiting(); err != nil {
			return err
		}
	}
	return nil
}

func (db *Database) addFile(f file) error {
	opened, err := f.open()
	if err != nil {
		return err
	}
	defer opened.Close()
	var unpacked io.Reader = bufio.NewReader(opened)
	if decompress := decompressors[ending(f.name)]; decompress != nil {
		if unpacked, err = decompress(unpacked); err != nil {
			return unreadable(f.name, err)
		}
	}
	contents := bufio.NewReader(unpacked)
	switch start, err := contents.Peek(len(sqliteMagic)); {
	case err != nil && !errors.Is(err, io.EOF):
		return unreadable(f.name, err)
	case len(start) == 0:
		db.Omitted.add("empty files", 1, f.name)
		return nil
	case string(start) != sqliteMagic:
		return db.addDump(f, contents)
	case f.plain:
		return db.addSQLite(f.name, f.name)
	default:
		return db.addPackedSQLite(f.name, contents)
	}
}

// waitingDump begins with a table that no earlier source has created.
type waitingDump struct {
	file
	table string
	// err is for when no later one does either.
	err error
}

func (db *Database) addDump(f file, contents io.Reader) error {
	d := newDump(db, f.name, contents)
	err := d.run()
	if missing, ok := errors.AsType[missingTableError](err); ok && !d.touched {
		db.waiting = append(db.waiting, waitingDump{f, string(missing), err})
		return nil
	}
	for _, o := range d.omitted {
		db.Omitted.add(o.Cause, o.Count, o.First)
	}
	return err
}

func (db *Database) resumeWaiting() error {
	for {
		i := slices.IndexFunc(db.waiting, func(w waitingDump) bool { return db.Has(w.table) })
		if i < 0 {
			return nil
		}
		ready := db.waiting[i].file
		db.waiting = slices.Delete(db.waiting, i, i+1)
		if err := db.addFile(ready); err != nil {
			return err
		}
	}
}
