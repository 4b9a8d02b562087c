// Package edition is a realm's own packs at one moment, in the form in which its nodes share them.
package edition

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"realmsmith/content"
	"realmsmith/engine/internal/archive"
)

// Edition holds the archive of each pack that is not built in, by name.
type Edition map[string][]byte

// Of archives packs, and has them read their files from those archives from then on. What a node loads is therefore
// what the others get, whatever happens to its folder meanwhile.
func Of(packs []*content.Pack) (Edition, error) {
	e := Edition{}
	for _, pack := range packs {
		if pack.Origin == "" {
			continue
		}
		var zipped bytes.Buffer
		if err := archive.Write(&zipped, pack.Files); err != nil {
			return nil, fmt.Errorf("%s: %w", pack.Origin, err)
		}
		e[pack.Name] = zipped.Bytes()
		files, err := e.open(pack.Name)
		if err != nil {
			return nil, err
		}
		pack.Files = files
	}
	return e, nil
}

func (e Edition) open(name string) (*zip.Reader, error) {
	return zip.NewReader(bytes.NewReader(e[name]), int64(len(e[name])))
}

// Checksum depends on a pack's files and not on how they were compressed. It is "" for a pack that is not there.
func (e Edition) Checksum(name string) string {
	files, err := e.open(name)
	if err != nil {
		return ""
	}
	return files.Comment
}

// Digest is "" for no packs.
func (e Edition) Digest() string {
	if len(e) == 0 {
		return ""
	}
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(e)) {
		fmt.Fprintln(digest, name, e.Checksum(name))
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// HoldsAllOf reports whether a pack's folder has no file but those that were archived from it.
func (e Edition) HoldsAllOf(pack *content.Pack) bool {
	files, err := e.open(pack.Name)
	if err != nil {
		return false
	}
	return fs.WalkDir(os.DirFS(pack.Origin), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			_, err = fs.Stat(files, name)
		}
		return err
	}) == nil
}

// Unpack writes each pack to a folder of its name.
func (e Edition) Unpack(dir string) error {
	for name, zipped := range e {
		if err := content.CheckPackName(name); err != nil {
			return err
		}
		folder := filepath.Join(dir, name)
		if err := os.Mkdir(folder, 0o700); err != nil {
			return err
		}
		if err := archive.Unpack(bytes.NewReader(zipped), int64(len(zipped)), folder); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// Encode is the reverse of Decode.
func (e Edition) Encode() ([]byte, error) { return json.Marshal(e) }

// Decode reads what Encode wrote.
func Decode(data []byte) (e Edition, err error) {
	err = json.Unmarshal(data, &e)
	return e, err
}
