package archive_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"realmsmith/engine/internal/archive"
)

var ogres = map[string]string{"pack.toml": "name = 'ogres'", "data/été.toml": "# é\r\n", "scripts/lair/chief.js": "1", "README.md": "Hi"}

func built(t testing.TB, files map[string]string, modified time.Time) []byte {
	pack := fstest.MapFS{}
	for name, text := range files {
		pack[name] = &fstest.MapFile{Data: []byte(text), ModTime: modified}
	}
	var output bytes.Buffer
	if err := archive.Write(&output, pack); err != nil {
		t.Fatal(err)
	}
	return output.Bytes()
}

// zipped is what another tool would write. Each file holds its own name.
func zipped(t testing.TB, headers ...*zip.FileHeader) []byte {
	var output bytes.Buffer
	writer := zip.NewWriter(&output)
	for _, header := range headers {
		create := writer.CreateHeader
		if header.UncompressedSize64 > 0 {
			create = writer.CreateRaw
		}
		file, err := create(header)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(header.Name, "/") {
			fmt.Fprint(file, header.Name)
		}
	}
	if writer.Close() != nil {
		t.Fatal("cannot finish the zip")
	}
	return output.Bytes()
}

// unpacked fails the test if anything is written beside the folder.
func unpacked(t testing.TB, data []byte) (map[string]string, error) {
	parent := t.TempDir()
	if err := os.Mkdir(filepath.Join(parent, "pack"), 0o700); err != nil {
		t.Fatal(err)
	}
	failure := archive.Unpack(bytes.NewReader(data), int64(len(data)), filepath.Join(parent, "pack"))
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(parent), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name, inside := strings.CutPrefix(path, "pack/")
		if !inside || !entry.Type().IsRegular() {
			return fmt.Errorf("it wrote %s", path)
		}
		text, err := os.ReadFile(filepath.Join(parent, path))
		files[name] = string(text)
		return err
	})
	if err != nil && failure == nil || err != nil && strings.HasPrefix(err.Error(), "it wrote") {
		t.Fatal(err)
	}
	return files, failure
}

func TestTheSameFilesGiveTheSameArchiveAndComeBack(t *testing.T) {
	littered := maps.Clone(ogres)
	for _, name := range []string{".git/HEAD", "types/host.d.ts", "jsconfig.json", "ogres.zip", "scripts/a.js~", "scripts/node_modules/a.js"} {
		littered[name] = "litter"
	}
	data := built(t, ogres, time.Unix(1, 0))
	if !bytes.Equal(data, built(t, littered, time.Now())) {
		t.Error("times or litter changed the archive")
	}
	if files, err := unpacked(t, data); err != nil || !maps.Equal(files, ogres) {
		t.Errorf("got %v, %v", files, err)
	}
}

func TestAFolderZippedByAnotherToolUnpacks(t *testing.T) {
	files, err := unpacked(t, zipped(t, &zip.FileHeader{Name: "ogres/"}, &zip.FileHeader{Name: `ogres\pack.toml`},
		&zip.FileHeader{Name: "ogres/data/a.toml"}, &zip.FileHeader{Name: "__MACOSX/ogres/._pack.toml"}))
	if want := map[string]string{"pack.toml": `ogres\pack.toml`, "data/a.toml": "ogres/data/a.toml"}; err != nil || !maps.Equal(files, want) {
		t.Errorf("got %v, %v", files, err)
	}
}

func TestBadArchivesAreRefusedByCause(t *testing.T) {
	whole := built(t, ogres, time.Time{})
	link := &zip.FileHeader{Name: "data"}
	link.SetMode(fs.ModeSymlink)
	var many []*zip.FileHeader
	for i := range archive.MaxFiles + 1 {
		many = append(many, &zip.FileHeader{Name: fmt.Sprint(i)})
	}
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"upwards":     {zipped(t, &zip.FileHeader{Name: "data/../../x"}), "outside the pack's folder"},
		"backslashes": {zipped(t, &zip.FileHeader{Name: `..\x`}), "outside the pack's folder"},
		"absolute":    {zipped(t, &zip.FileHeader{Name: "/x"}), "outside the pack's folder"},
		"drive":       {zipped(t, &zip.FileHeader{Name: `C:\x`}), "outside the pack's folder"},
		"link":        {zipped(t, link), "is a link"},
		"twice":       {zipped(t, &zip.FileHeader{Name: "pack.toml"}, &zip.FileHeader{Name: "Pack.toml"}), "twice"},
		"huge":        {zipped(t, &zip.FileHeader{Name: "x", UncompressedSize64: 1 << 63}), "at most 128 MB"},
		"understated": {zipped(t, &zip.FileHeader{Name: "longer", UncompressedSize64: 1, CompressedSize64: 6}), "damaged"},
		"many":        {zipped(t, many...), "at most 10000 files"},
		"cut short":   {whole[:len(whole)/2], "cut short"},
		"renamed":     {bytes.ReplaceAll(whole, []byte("chief.js"), []byte("thief.js")), "do not match its checksum"},
	} {
		if _, err := unpacked(t, c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(built(f, ogres, time.Time{}))
	f.Add(zipped(f, &zip.FileHeader{Name: "a/../b"}, &zip.FileHeader{Name: "c/d"}))
	f.Fuzz(func(t *testing.T, data []byte) { _, _ = unpacked(t, data) })
}
