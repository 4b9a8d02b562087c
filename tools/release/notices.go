package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const preface = `The realmsmith program holds the following works of others, unchanged.

The source of each Go module, those under the Mozilla Public License included, is published under its path and version
below: "go mod download PATH@VERSION" fetches it. SQLite is in the public domain.
`

var (
	noticeName   = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|attrib)([-_]\w+)?(\.txt|\.md)?$`)
	zigLibraries = regexp.MustCompile(`lib_dir"?\s*[:=]\s*"(.+)"`)
)

// notices returns the licences of all that is compiled in.
func (t target) notices() ([]byte, error) {
	const format = "{{if and .Module (not .Module.Main)}}{{.Module}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"
	packages, err := t.goCommand("list", "-deps", "-f", format, mainPackage).Output()
	if err != nil {
		return nil, err
	}
	files, err := noticeFiles(string(packages))
	if err != nil {
		return nil, err
	}
	root, err := goRoot()
	if err != nil {
		return nil, err
	}
	files["Go: LICENSE"] = filepath.Join(root, "LICENSE")
	if t.system == "windows" {
		settings, err := exec.Command("zig", "env").Output()
		folder := zigLibraries.FindSubmatch(settings)
		if folder == nil {
			return nil, cmp.Or(err, errors.New("zig env names no lib_dir"))
		}
		files["mingw-w64: COPYING"] = filepath.Join(string(folder[1]), "libc", "mingw", "COPYING")
	}
	notices := []byte(preface)
	for _, title := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[title])
		if err != nil {
			return nil, err
		}
		notices = fmt.Appendf(notices, "\n==== %s\n\n%s", title, text)
	}
	return notices, nil
}

// noticeFiles takes a line for each package: its module, the module's folder and its own. It returns the notices in
// those folders and the ones between, by title.
func noticeFiles(packages string) (map[string]string, error) {
	files := map[string]string{}
	for line := range strings.Lines(packages) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module, top, found := fields[0], fields[1], false
		for folder := fields[2]; strings.HasPrefix(folder, top); folder = filepath.Dir(folder) {
			entries, err := os.ReadDir(folder)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if file := filepath.Join(folder, entry.Name()); noticeName.MatchString(entry.Name()) {
					files[module+": "+filepath.ToSlash(file[len(top)+1:])], found = file, true
				}
			}
		}
		if !found {
			return nil, fmt.Errorf("%s has no licence file, so it cannot be shipped", module)
		}
	}
	return files, nil
}

func goRoot() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	return strings.TrimSpace(string(root)), err
}
