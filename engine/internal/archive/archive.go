// Package archive writes a pack as one zip file, and unpacks such a file from anybody.
package archive

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"time"
)

// The most that an archive may unpack to.
const (
	maxBytes = 128 << 20
	MaxFiles = 10_000
)

// checksumLabel begins the zip's comment, which ends with a digest of every file's name and contents.
const checksumLabel = "realmsmith pack, contents sha256:"

var (
	// shipped matches what is taken from the top of a pack's folder. Its types and editor settings stay behind.
	shipped = regexp.MustCompile(`(?i)^(pack\.toml|data|scripts|(readme|licen[cs]e|copying|notice).*|.*\.md)$`)
	// litter matches what editors, file managers and package managers leave.
	litter = regexp.MustCompile(`(?i)^[.#~]|(~|\.(sw.|bak|orig|tmp)|^(node_modules|__macosx|thumbs\.db|desktop\.ini))$`)
	// stamp is the time of every file, so that the same files always give the same bytes.
	stamp = time.Date(2006, time.August, 22, 0, 0, 0, 0, time.UTC)
)

// Write archives a pack's manifest, data, scripts and notes.
func Write(output io.Writer, pack fs.FS) error {
	archive, digest := zip.NewWriter(output), sha256.New()
	var total size
	err := fs.WalkDir(pack, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if litter.MatchString(entry.Name()) || !strings.Contains(name, "/") && !shipped.MatchString(name) {
			return skip(entry)
		}
		if entry.IsDir() {
			return nil
		}
		info, err := fs.Stat(pack, name)
		if err != nil {
			return err
		}
		if err := total.add(uint64(info.Size())); err != nil {
			return err
		}
		contents, err := fs.ReadFile(pack, name)
		if err != nil {
			return err
		}
		addToDigest(digest, name, contents)
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: stamp})
		if err == nil {
			_, err = file.Write(contents)
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := archive.SetComment(checksum(digest)); err != nil {
		return err
	}
	return archive.Close()
}

func skip(entry fs.DirEntry) error {
	if entry.IsDir() {
		return fs.SkipDir
	}
	return nil
}

func addToDigest(digest hash.Hash, name string, contents []byte) {
	fmt.Fprintf(digest, "%x  %s\n", sha256.Sum256(contents), name)
}

func checksum(digest hash.Hash) string { return fmt.Sprintf("%s%x", checksumLabel, digest.Sum(nil)) }

type size struct{ files, bytes uint64 }

func (s *size) add(bytes uint64) error {
	if s.files++; s.files > MaxFiles {
		return fmt.Errorf("a pack can have at most %d files", MaxFiles)
	}
	if bytes > maxBytes-s.bytes {
		return fmt.Errorf("a pack can hold at most %d MB", maxBytes>>20)
	}
	s.bytes += bytes
	return nil
}
