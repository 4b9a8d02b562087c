package mpq_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"realmsmith/dbc/internal/mpq"
	"realmsmith/dbc/internal/mpqtest"
	"realmsmith/internal/sharedtest"
)

// Other programs wrote these: one in encrypted sectors with zlib, and one in single units with bzip2.
func TestReadsTheArchivesOfOtherGames(t *testing.T) {
	for name, known := range map[string]struct{ file, text string }{
		"normalMap.w3x":  {"WAR3MAP.J", "function main takes nothing returns nothing"},
		"test.SC2Replay": {"replay.details", "Minimap.tga"},
	} {
		data, err := os.ReadFile(filepath.Join(sharedtest.Dir(t), "data", "mpq", name))
		if err != nil {
			t.Fatal(err)
		}
		archive, err := mpq.Open(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(name, err)
		}
		read := func(file string) string {
			contents, err := archive.ReadFile(file)
			if err != nil {
				t.Fatal(name, file, err)
			}
			return string(contents)
		}
		for listed := range strings.FieldsSeq(read("(listfile)")) {
			read(listed)
		}
		if !strings.Contains(read(known.file), known.text) {
			t.Errorf("%s of %s lacks %q", known.file, name, known.text)
		}
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(mpqtest.Archive(map[string][]byte{"a": bytes.Repeat([]byte("reed"), 300)}))
	f.Add(mpqtest.Archive(map[string][]byte{"a": []byte("short"), "b": nil}))
	f.Fuzz(func(t *testing.T, data []byte) {
		archive, err := mpq.Open(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		first, firstErr := archive.ReadFile("a")
		again, againErr := archive.ReadFile("A")
		if !bytes.Equal(first, again) || (firstErr == nil) != (againErr == nil) {
			t.Errorf("a second read gave %q, %v after %q, %v", again, againErr, first, firstErr)
		}
	})
}
