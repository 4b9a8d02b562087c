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
	fileName  = regexp.MustCompile(`^(?:#|//) (realm-data/\S+)\n`)
)

// The test saves each block that begins with a file's name, and runs each line of the sh blocks.
func TestTheTutorialWorksAsWritten(t *testing.T) {
	page, err := os.ReadFile("../../docs/tutorial.md")
	check(t, err)
	folder := t.TempDir()
	var transcript strings.Builder
	for _, block := range codeBlock.FindAllStringSubmatch(string(page), -1) {
		language, text := block[1], block[2]
		if name := fileName.FindStringSubmatch(text); name != nil {
			check(t, os.WriteFile(filepath.Join(folder, name[1]), []byte(text), 0o600))
			continue
		}
		if language == "console" {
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
	// One of the tests comes with a new pack.
	for _, want := range []string{"4 passed, 0 failed, 0 skipped", "ogres 0.1.0 has no problems", "Built ogres 0.1.0"} {
		if !strings.Contains(transcript.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &transcript)
		}
	}
}
