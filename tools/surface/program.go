package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	// In the help of a command that holds others, they come between the examples and the flags.
	commandSection = regexp.MustCompile(`(?ms)^Usage:.*?\[command\]\n.*?^Examples:.*?\n\n(.*?)^Flags:`)
	commandLine    = regexp.MustCompile(`(?m)^  (\S+) `)
	flagLine       = regexp.MustCompile(`(?m)^  (?:(-\w),|   ) (--[\w-]+)`)
	settingLine    = regexp.MustCompile(`(?m)^(\w+) = `)
)

// addProgram builds the program, and asks it for its commands, flags and settings as a user would.
func (s surface) addProgram() error {
	scratch, err := os.MkdirTemp("", "surface")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "realmsmith.exe")
	if _, err := outputOf("go", "build", "-ldflags=-s -w", "-o", program, "./cmd/realmsmith"); err != nil {
		return err
	}
	settings, err := outputOf(program, "config", "--data", scratch)
	if err != nil {
		return err
	}
	s.add("setting", captures(settingLine, settings)...)
	return s.addCommand(program)
}

func (s surface) addCommand(program string, path ...string) error {
	help, err := outputOf(program, append(path, "--help")...)
	if err != nil {
		return err
	}
	owner := strings.Join(append([]string{"command realmsmith"}, path...), " ")
	s.add(owner, captures(flagLine, help)...)
	for _, member := range captures(commandLine, strings.Join(captures(commandSection, help), "")) {
		s.add(owner, member)
		if err := s.addCommand(program, append(path, member)...); err != nil {
			return err
		}
	}
	return nil
}

func (s surface) addScriptAPI() error {
	lines, err := outputOf("node", "tools/surface/script-api.js")
	s.addLines(lines)
	return err
}

func outputOf(program string, arguments ...string) (string, error) {
	command := exec.Command(program, arguments...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return string(output), err
}

// captures returns the groups of every match that are not empty.
func captures(pattern *regexp.Regexp, text string) (groups []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		for _, group := range match[1:] {
			if group != "" {
				groups = append(groups, group)
			}
		}
	}
	return groups
}
