package archive

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// member is a file of an archive.
type member struct {
	*zip.File
	path string
}

// Unpack writes the files of an archive into an empty folder, and nowhere else. It also takes a zip that another
// tool made of a pack's folder, which has no checksum. After an error the folder may hold a part.
func Unpack(input io.ReaderAt, length int64, folder string) error {
	archive, err := zip.NewReader(input, length)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fmt.Errorf("it is not a pack's archive, or is cut short (%w)", err)
	}
	members, err := list(archive)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	digest, outer := sha256.New(), outerFolder(members)
	for _, file := range members {
		contents, err := read(file.File)
		if err != nil {
			return fmt.Errorf("it is damaged at %q: %w", file.path, err)
		}
		addToDigest(digest, file.path, contents)
		name := strings.TrimPrefix(file.path, outer)
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(name, contents, 0o644)); err != nil {
			return err
		}
	}
	if strings.HasPrefix(archive.Comment, checksumLabel) && archive.Comment != checksum(digest) {
		return errors.New("its files do not match its checksum: it was damaged or changed after it was built")
	}
	return nil
}

// list goes by the sizes that the archive declares, so a refusal costs nothing. The zip reader holds each file to its own.
func list(archive *zip.Reader) ([]member, error) {
	var members []member
	var total size
	seen := map[string]bool{}
	for _, file := range archive.File {
		// Windows' own tools write backslashes.
		name := strings.TrimPrefix(strings.ReplaceAll(file.Name, `\`, "/"), "./")
		if err := total.add(file.UncompressedSize64); err != nil {
			return nil, err
		}
		switch folded := strings.ToLower(name); {
		case name == "" || strings.HasSuffix(name, "/") || file.Mode().IsDir():
		case !fs.ValidPath(name) || !filepath.IsLocal(name) || strings.Contains(name, ":"):
			return nil, fmt.Errorf("%q would be outside the pack's folder", file.Name)
		case !file.Mode().IsRegular():
			return nil, fmt.Errorf("%q is a link or a device, which a pack cannot hold", file.Name)
		case seen[folded]:
			return nil, fmt.Errorf("it has %q twice", name)
		case !slices.ContainsFunc(strings.Split(name, "/"), litter.MatchString):
			seen[folded], members = true, append(members, member{file, name})
		}
	}
	return members, nil
}

// outerFolder is the "name/" that every path begins with, or "".
func outerFolder(members []member) string {
	if len(members) == 0 {
		return ""
	}
	first, _, _ := strings.Cut(members[0].path, "/")
	if slices.ContainsFunc(members, func(m member) bool { return !strings.HasPrefix(m.path, first+"/") }) {
		return ""
	}
	return first + "/"
}

func read(file *zip.File) ([]byte, error) {
	contents, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer contents.Close()
	return io.ReadAll(contents)
}
