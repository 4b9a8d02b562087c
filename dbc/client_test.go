package dbc

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"realmsmith/dbc/internal/mpqtest"
	"realmsmith/internal/dbctest"
)

type files = map[string][]byte

func folderOf(t *testing.T, contents files) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range contents {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func clientOf(t *testing.T, contents files) *Client {
	t.Helper()
	client, err := Open(folderOf(t, contents))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// archiveOf has tables that are told apart by their number of records.
func archiveOf(records int, tables ...string) []byte {
	contents := files{}
	for _, name := range tables {
		contents[`DBFilesClient\`+name+".dbc"] = dbctest.File(100, make([]dbctest.Record, records)...)
	}
	return mpqtest.Archive(contents)
}

func TestTheLatestPatchWins(t *testing.T) {
	for _, folder := range []string{"Data/", "DATA/", ""} {
		client := clientOf(t, files{
			folder + "dbc.MPQ":     archiveOf(1, "A", "B", "C", "D"),
			folder + "Patch.mpq":   archiveOf(2, "B", "C", "D"),
			folder + "patch-2.MPQ": archiveOf(3, "c", "D"),
			folder + "patch-A.MPQ": archiveOf(4, "D"),
			folder + "sound.MPQ":   []byte("never opened"),
		})
		for i, name := range []string{"A", "B", "C", "D"} {
			if table, err := client.Table(name); err != nil || table.Len() != i+1 {
				t.Errorf("%s in %q is %v, %v; want %d records", name, folder, table, err, i+1)
			}
		}
	}
}

func TestATruncatedArchiveIsNamed(t *testing.T) {
	whole := archiveOf(3, "Spell")
	for _, length := range []int{10, 40, len(whole) - 1} {
		_, err := Open(folderOf(t, files{"Data/patch.MPQ": whole[:length]}))
		if err == nil || !strings.Contains(err.Error(), "patch.MPQ: the archive is cut short") {
			t.Errorf("cut to %d bytes: %v", length, err)
		}
	}
}
