package source_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"realmsmith/content/mangos/internal/source"
)

const (
	schema = "CREATE TABLE `T` (`id` int unsigned NOT NULL, `name` text, `size` float NOT NULL DEFAULT '1.5', PRIMARY KEY (`id`)) ENGINE=MyISAM;\n"
	rows   = "-- Rows\nLOCK TABLES `T` WRITE;\nINSERT INTO `T` VALUES (2,'Flûte; \\'old\\'',-2.5),\n('1',NULL,3e2);\nUNLOCK TABLES;\n"
	loaded = "1,,300|2,Flûte; 'old',-2.5"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// write takes names and contents in turn, and returns their folder.
func write(t testing.TB, files ...string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "mes données")
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(folder, files[i])
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(files[i+1]), 0o600))
	}
	return folder
}

// load returns the rows of the table t in one line, and what was left out.
func load(ctx context.Context, path string) (string, source.Omissions, error) {
	db, err := source.Open(ctx, []string{path})
	if err != nil {
		return "", nil, err
	}
	var lines []string
	err = db.Scan("t", []string{"id"}, func(values []any) error {
		texts := make([]string, len(values))
		for i, value := range values {
			texts[i] = source.Text(value)
		}
		lines = append(lines, strings.Join(texts, ","))
		return nil
	})
	return strings.Join(lines, "|"), db.Omitted, errors.Join(err, db.Close())
}

// packed returns a dump in each compressed form, by file name.
func packed(t testing.TB, dump string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for name, open := range map[string]func(io.Writer) (io.WriteCloser, error){
		"a.sql.gz":  func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriter(w), nil },
		"a.SQL.XZ":  func(w io.Writer) (io.WriteCloser, error) { return xz.NewWriter(w) },
		"a.sql.zst": func(w io.Writer) (io.WriteCloser, error) { return zstd.NewWriter(w) },
	} {
		var file bytes.Buffer
		writer, err := open(&file)
		must(t, err)
		_, err = io.WriteString(writer, dump)
		must(t, errors.Join(err, writer.Close()))
		files[name] = file.String()
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	must(t, errors.Join(archive.AddFS(os.DirFS(write(t, "sql/a.sql", dump))), archive.Close()))
	files["a.zip"] = file.String()
	return files
}

func TestEveryFormOfADumpGivesTheSameRows(t *testing.T) {
	files := packed(t, schema+rows)
	files["plain.sql"] = schema + rows
	files["bom and crlf.sql"] = "\uFEFF" + strings.ReplaceAll(schema+rows, "\n", "\r\n")
	files["cr.sql"] = strings.ReplaceAll(schema+rows, "\n", "\r")
	files["utf16.sql"], _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(schema + rows)
	files["latin1.sql"], _ = charmap.Windows1252.NewEncoder().String("/*!40101 SET NAMES latin1 */;" + schema + rows)
	paths := []string{write(t, "a rows.sql", rows, "z/schema.sql", schema, "notes.txt", "not SQL")}
	for name, contents := range files {
		paths = append(paths, filepath.Join(write(t, name, contents), name))
	}
	for _, path := range paths {
		if got, _, err := load(t.Context(), path); got != loaded || err != nil {
			t.Errorf("%s gave %q, %v", path, got, err)
		}
	}
}

func TestATruncatedFileIsNamed(t *testing.T) {
	files := map[string]string{"a.sqlite": "SQLite format 3\x00\x10\x00"}
	for name, contents := range packed(t, schema+rows) {
		files[name] = contents[:len(contents)-9]
	}
	for _, end := range []string{"Flû", "-2.5),", "3e2)", "3e2);\n"} {
		before, _, _ := strings.Cut(rows, end)
		files["after "+strings.TrimSpace(end)+".sql"] = schema + before + end
	}
	for name, contents := range files {
		_, _, err := load(t.Context(), filepath.Join(write(t, name, contents), name))
		if err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

var statements = map[string]string{
	"SET @id := 6; INSERT INTO t (id) VALUES (@id + 1);":                          loaded + "|7,,1.5",
	"REPLACE INTO t SET id = 1, name = \"a\"\"b\";":                               "1,a\"b,1.5|2,Flûte; 'old',-2.5",
	"INSERT INTO t (id) VALUES (1) ON DUPLICATE KEY UPDATE size = size / 8;":      "1,,37.5|2,Flûte; 'old',-2.5",
	"UPDATE t SET size = id | 0x10 WHERE name IS NULL; DELETE FROM t WHERE id=2;": "1,,17",
	"ALTER TABLE t DROP COLUMN name, ADD COLUMN n int DEFAULT 4 AFTER id;":        "1,4,300|2,4,-2.5",
	"RENAME TABLE t TO u; CREATE TABLE t LIKE u; INSERT INTO t SELECT * FROM u;":  loaded,
	"# gone\nTRUNCATE t; /* INSERT INTO t VALUES (1,'',1); */":                    "",
}

func TestUpdatesAreRun(t *testing.T) {
	for update, want := range statements {
		got, omitted, err := load(t.Context(), write(t, "1.sql", schema+rows, "2.sql", update))
		if got != want || omitted != nil || err != nil {
			t.Errorf("%s\ngave %q, %v, %v", update, got, omitted, err)
		}
	}
}

func TestWhatIsNotRunIsCounted(t *testing.T) {
	const procedure = "DELIMITER $$\nCREATE PROCEDURE p() BEGIN DELETE FROM t; END $$\nDELIMITER ;\nCALL p();\nCALL p();\n"
	folder := write(t, "a.sql", schema+rows+procedure, "b.sql", "")
	got, omitted, err := load(t.Context(), folder)
	must(t, err)
	call := source.Omission{Cause: "statements not run: CALL", Count: 2, First: filepath.Join(folder, "a.sql") + ":10"}
	if got != loaded || len(omitted) != 3 || omitted[2].Cause != "empty files" || omitted[0].Cause != "statements not run: CREATE PROCEDURE" || omitted[1] != call {
		t.Errorf("got %q and %v", got, omitted)
	}
}

func TestABadDumpSaysWhereAndWhy(t *testing.T) {
	for dump, want := range map[string]string{
		rows:                                   "there is no table t; add the file with its CREATE TABLE",
		schema + "INSERT INTO t VALUES (1,2);": "a.sql:2: a row of t does not have 3 values",
		"<html>":                               "a.sql:1",
	} {
		if _, _, err := load(t.Context(), write(t, "a.sql", dump)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v, want %s", dump, err, want)
		}
	}
}

func FuzzDump(f *testing.F) {
	f.Add(rows)
	for update := range statements {
		f.Add(update)
	}
	f.Fuzz(func(t *testing.T, dump string) {
		// A dump may ask for a join that takes for ever.
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		db, err := source.Open(ctx, []string{write(t, "a.sql", schema+dump)})
		if err == nil {
			must(t, db.Close())
		} else if ctx.Err() == nil && !strings.Contains(err.Error(), "a.sql") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
