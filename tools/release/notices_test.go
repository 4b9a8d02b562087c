package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestNoticesAreThoseOfThePackagesInUse(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"a/License.txt": {}, "a/NOTICE": {}, "a/notice.go": {}, "a/used/LICENSE_V8": {}, "a/used/deep/x.go": {}, "a/unused/LICENSE": {},
		"bare/x.go": {}, "LICENSE": {},
	}); err != nil {
		t.Fatal(err)
	}
	line := func(module, folder string) string {
		return module + " v1\t" + filepath.Join(dir, module) + "\t" + filepath.Join(dir, module, folder) + "\n"
	}
	files, err := noticeFiles(line("a", "used/deep") + line("a", ""))
	want := []string{"a v1: License.txt", "a v1: NOTICE", "a v1: used/LICENSE_V8"}
	if got := slices.Sorted(maps.Keys(files)); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := noticeFiles(line("bare", "")); err == nil || !strings.Contains(err.Error(), "bare v1 has no licence") {
		t.Errorf("a module with no licence gave %v", err)
	}
}
