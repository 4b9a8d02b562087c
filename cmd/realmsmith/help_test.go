package main

import (
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func run(t *testing.T, args ...string) string {
	var output strings.Builder
	root := rootCommand()
	root.SetArgs(args)
	root.SetOut(&output)
	root.SetErr(io.Discard)
	check(t, root.Execute())
	return output.String()
}

var (
	invocation = regexp.MustCompile(`(?m)realmsmith (.*?)(?: [#<>|]|\)|$)`)
	shellWord  = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
)

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		if !command.Hidden && !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("%s has no example", command.CommandPath())
		}
		for _, example := range invocation.FindAllStringSubmatch(command.Example, -1) {
			root := rootCommand()
			root.InitDefaultHelpCmd()
			named, rest, err := root.Find(shellWord.FindAllString(example[1], -1))
			if err == nil {
				err = named.ParseFlags(rest)
			}
			if err == nil {
				err = named.ValidateArgs(named.Flags().Args())
			}
			if err != nil || named.HasSubCommands() {
				t.Errorf("%s does not run: %v", example[0], err)
			}
		}
		for _, member := range command.Commands() {
			visit(member)
		}
	}
	visit(rootCommand())
}

func TestCompletion(t *testing.T) {
	const files, nothing, folders = ":0", ":4", ":16"
	data := t.TempDir()
	run(t, "pack", "new", filepath.Join(data, "packs", "ogres"))
	for line, want := range map[string]string{
		"pack remove":           "ogres " + nothing,
		"pack remove ogres":     nothing,
		"pack eject":            "core starter " + nothing,
		"pack test":             folders,
		"pack install":          files,
		"pack build a --output": files,
		"import a.sql":          files,
		"import --terrain":      folders,
		"serve --data":          folders,
		"serve --login-addr":    nothing,
		"serve --role":          "login gateway realm world " + nothing,
		"account ban":           nothing,
		"account access anna":   "player gm admin " + nothing,
		"hammer":                "login crowd spread fight " + files,
		"content show":          "creature game_object ",
	} {
		args := append([]string{cobra.ShellCompNoDescRequestCmd, "--data", data}, append(strings.Fields(line), "")...)
		if got := strings.Join(strings.Fields(run(t, args...)), " "); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %.80q, want %q", line, got, want)
		}
	}
}
