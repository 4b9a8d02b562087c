package dbc

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"realmsmith/internal/dbctest"
	"realmsmith/internal/sharedtest"
)

func sample() []byte {
	return dbctest.File(13, dbctest.Record{0: 7, 1: -2, 2: 1.5, 3: 0x04030201, 4: "plain", 8: "Über"})
}

func TestReadsEachTypeOfField(t *testing.T) {
	table, err := clientOf(t, files{"SAMPLE.DBC": sample()}).Table("Sample")
	if err != nil {
		t.Fatal(err)
	}
	var got [6]any
	err = table.Each(func(r *Record) {
		got = [6]any{r.Uint(0), r.Int(1), r.Float(2), r.Bytes(3), r.String(4), r.Localized(5)}
	})
	want := [6]any{uint32(7), int32(-2), float32(1.5), [4]byte{1, 2, 3, 4}, "plain", "Über"}
	if err != nil || got != want {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestSaysWhyAFileIsRefused(t *testing.T) {
	whole := sample()
	for name, test := range map[string]struct {
		data []byte
		want error
	}{
		"empty":         {nil, errEmpty},
		"another kind":  {[]byte("SQLite format 3\x00 and more"), errForeign},
		"half a header": {whole[:10], errTruncated},
		"a byte short":  {whole[:len(whole)-1], errTruncated},
		"a byte over":   {append(sample(), 0), errDamaged},
		"huge counts":   {[]byte("WDBC" + strings.Repeat("\xff", 16)), errTruncated},
	} {
		_, err := clientOf(t, files{"Spell.dbc": test.data}).Table("Spell")
		if !errors.Is(err, test.want) || !strings.Contains(err.Error(), "Spell.dbc") {
			t.Errorf("%s: got %v, want %v and the file's name", name, err, test.want)
		}
	}
	if _, err := clientOf(t, nil).Table("Spell"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: got %v", err)
	}
}

func TestReportsFieldsThatAreNotThere(t *testing.T) {
	table, err := parse(sample())
	if err != nil {
		t.Fatal(err)
	}
	if err := table.Each(func(r *Record) { r.Uint(13) }); err == nil {
		t.Error("read a word past the record")
	}
	if err := table.Each(func(r *Record) { r.String(3) }); !errors.Is(err, errDamaged) {
		t.Errorf("a string past the block: got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(), 4)
	f.Add(dbctest.File(0), 0)
	f.Fuzz(func(t *testing.T, data []byte, word int) {
		table, err := parse(data)
		if err != nil {
			return
		}
		visits := 0
		err = table.Each(func(r *Record) {
			visits++
			r.Localized(word)
		})
		if table.Len() > len(data) || err == nil && visits != table.Len() {
			t.Errorf("%d visits to %d records in %d bytes", visits, table.Len(), len(data))
		}
	})
}

type layout struct {
	Name       string
	Columns    int
	RecordSize int `json:"record_size"`
	Fields     []struct {
		Offset int
		Type   string
	}
}

func TestReadsEveryTableOfTheClient(t *testing.T) {
	shared := sharedtest.Dir(t)
	text, err := os.ReadFile(filepath.Join(shared, "protocol", "dbc_layouts.json"))
	if err != nil {
		t.Fatal(err)
	}
	var layouts []layout
	if err := json.Unmarshal(text, &layouts); err != nil {
		t.Fatal(err)
	}
	client, err := Open(filepath.Join(shared, "data", "dbc"))
	if err != nil {
		t.Fatal(err)
	}
	read := 0
	for _, want := range layouts {
		table, err := client.Table(want.Name)
		if errors.Is(err, errEmpty) {
			continue
		}
		if err != nil {
			t.Fatal(err)
		}
		read++
		if table.Fields != want.Columns || table.RecordSize != want.RecordSize {
			t.Errorf("%s has %d fields in %d bytes, want %d in %d", want.Name, table.Fields, table.RecordSize, want.Columns, want.RecordSize)
		}
		err = table.Each(func(r *Record) {
			for _, field := range want.Fields {
				if field.Type == "localized_string" {
					r.Localized(field.Offset / 4)
				}
			}
		})
		if err != nil {
			t.Errorf("%s: %v", want.Name, err)
		}
	}
	if read != 154 {
		t.Errorf("read %d tables, want the 154 that are not empty", read)
	}
}
