// Release builds the archives of a release into dist/. It runs in the repository's top folder, and needs zig,
// which compiles SQLite for every system.
//
//	go run ./tools/release [SYSTEM/PROCESSOR...]
package main

import (
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"realmsmith/internal/release"
)

const mainPackage = "./cmd/realmsmith"

// zigTargets also name the oldest system that a binary runs on.
var zigTargets = map[target]string{
	{"linux", "amd64"}:   "x86_64-linux-gnu.2.28",
	{"darwin", "arm64"}:  "aarch64-macos.12.0",
	{"windows", "amd64"}: "x86_64-windows-gnu",
}

type target struct{ system, processor string }

func (t target) String() string { return t.system + "/" + t.processor }

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("release: ", err)
	}
}

func run(names []string) error {
	targets, err := choose(names)
	if err != nil {
		return err
	}
	if _, err := exec.LookPath("zig"); err != nil {
		return fmt.Errorf("install zig, which compiles SQLite for each system: %w", err)
	}
	for _, t := range targets {
		archive, err := t.release()
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		fmt.Println(archive)
	}
	return nil
}

func choose(names []string) ([]target, error) {
	all := slices.SortedFunc(maps.Keys(zigTargets), func(a, b target) int { return strings.Compare(a.String(), b.String()) })
	if len(names) == 0 {
		return all, nil
	}
	var chosen []target
	for _, name := range names {
		i := slices.IndexFunc(all, func(t target) bool { return t.String() == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no target %q; there are %v", name, all)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

func (t target) release() (archive string, err error) {
	scratch, err := os.MkdirTemp("", "release")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	name := strings.Join([]string{"realmsmith", release.Number, t.system, t.processor}, "-")
	folder := filepath.Join(scratch, name)
	if err := errors.Join(copyManual(folder), os.MkdirAll("dist", 0o755)); err != nil {
		return "", fmt.Errorf("run this in the repository's top folder: %w", err)
	}
	notices, err := t.notices()
	if err != nil {
		return "", err
	}
	if err := errors.Join(os.WriteFile(filepath.Join(folder, "NOTICES"), notices, 0o644), t.build(folder)); err != nil {
		return "", err
	}
	extension, write := ".tar.gz", writeTar
	if t.system == "windows" {
		extension, write = ".zip", writeZip
	}
	archive = filepath.Join("dist", name+extension)
	file, err := os.Create(archive)
	if err != nil {
		return "", err
	}
	return archive, errors.Join(write(file, os.DirFS(scratch)), file.Close())
}

func (t target) build(folder string) error {
	linkerFlags, environment := "-s -w", []string(nil)
	if t.system == "darwin" {
		stubs, err := os.MkdirTemp("", "stubs")
		if err != nil {
			return err
		}
		defer os.RemoveAll(stubs)
		if err := writeAppleStubs(stubs); err != nil {
			return err
		}
		// In cgo's flags, a new folder each time would keep Go from using its cache.
		linkerFlags += fmt.Sprintf(` -extldflags '"-L%s" "-F%[1]s"'`, stubs)
		environment = []string{"CPATH=" + stubs}
	}
	command := t.goCommand("build", "-buildvcs=auto", "-trimpath", "-ldflags", linkerFlags, "-o", folder, mainPackage)
	command.Env = append(command.Env, environment...)
	return command.Run()
}

func (t target) goCommand(arguments ...string) *exec.Cmd {
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.processor,
		"CGO_ENABLED=1", "CGO_CFLAGS=-O2", "CC=zig cc -target "+zigTargets[t])
	command.Stderr = os.Stderr
	return command
}
