package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")
	fileName  = regexp.MustCompile(`^(?:#|//) (\S+/\S+)\n`)
)

func TestTheDesignersPageWorksAsWritten(t *testing.T) {
	// One of the tests comes with a new pack.
	follow(t, "designers.md", "4 passed, 0 failed, 0 skipped", "ogres 0.1.0 has no problems")
}

func TestTheModdersPageWorksAsWritten(t *testing.T) {
	follow(t, "modders.md", "bounty 0.1.0 has no problems", "tokens ^0.1", "Installed tokens 1.0.0", "It replaces 0.1.0",
		"Removed tokens 1.0.0", `[creature."starter:boar"]`)
}

// follow saves each of a page's blocks that begins with a file's name, and runs each line of its sh blocks.
func follow(t *testing.T, page string, wanted ...string) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/" + page)
	check(t, err)
	folder := t.TempDir()
	var transcript strings.Builder
	for _, block := range codeBlock.FindAllStringSubmatch(string(manual), -1) {
		language, text := block[1], block[2]
		if name := fileName.FindStringSubmatch(text); name != nil {
			check(t, os.WriteFile(filepath.Join(folder, name[1]), []byte(text), 0o600))
		}
		if language != "sh" {
			continue
		}
		for line := range strings.Lines(text) {
			command := product(t, "realm-data", strings.Fields(strings.TrimPrefix(line, "realmsmith "))...)
			command.Dir, command.Stdout, command.Stderr = folder, &transcript, &transcript
			if err := command.Run(); err != nil {
				t.Fatalf("%s%v\n%s", line, err, &transcript)
			}
		}
	}
	for _, want := range wanted {
		if !strings.Contains(transcript.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &transcript)
		}
	}
}
