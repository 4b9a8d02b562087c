// Package sharedtest finds the real game data that some tests run on. The data
// is not part of the repository; tests that need it are skipped without it.
package sharedtest

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
)

const variable = "REALMSMITH_SHARED"

// Dir returns the folder that REALMSMITH_SHARED names, or skips the test.
func Dir(t testing.TB) string {
	t.Helper()
	dir := os.Getenv(variable)
	if dir == "" {
		t.Skipf("skipped: set %s to the folder of shared test data", variable)
	}
	if _, err := os.Stat(dir); err != nil {
		t.Fatalf("%s: %v", variable, err)
	}
	return dir
}

// World returns the path of the MaNGOS Zero world as a SQLite file, or skips the test,
// as it does under -short. The file is unpacked once for all test processes, so do not write to it.
func World(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: the real world is too large for -short")
	}
	packed := filepath.Join(Dir(t), "data", "mangoszero.sqlite.gz")
	info, err := os.Stat(packed)
	if err != nil {
		t.Fatal(err)
	}
	name := fmt.Sprintf("realmsmith-world-%d-%d.sqlite", info.Size(), info.ModTime().Unix())
	path := filepath.Join(os.TempDir(), name)
	if _, err := os.Stat(path); err == nil {
		return path
	}
	if err := unpack(packed, path); err != nil {
		t.Fatalf("unpacking %s: %v", packed, err)
	}
	return path
}

// Imported returns the content.db that REALMSMITH_IMPORTED names, or "". It must have been made from [World] by the
// code under test, and spares each test an import of its own.
func Imported() string { return os.Getenv("REALMSMITH_IMPORTED") }

// unpack renames its result into place, since packages are tested in parallel.
func unpack(packed, path string) error {
	in, err := os.Open(packed)
	if err != nil {
		return err
	}
	defer in.Close()
	plain, err := gzip.NewReader(in)
	if err != nil {
		return err
	}
	out, err := os.CreateTemp(filepath.Dir(path), "realmsmith-unpacking-*")
	if err != nil {
		return err
	}
	defer os.Remove(out.Name())
	_, err = io.Copy(out, plain)
	if err := errors.Join(err, out.Close()); err != nil {
		return err
	}
	return os.Rename(out.Name(), path)
}
