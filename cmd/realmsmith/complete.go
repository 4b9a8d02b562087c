package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"realmsmith/engine"
)

// completionExamples are for the commands that cobra makes, by shell.
var completionExamples = map[string]string{
	"bash":       "  source <(realmsmith completion bash)",
	"zsh":        "  source <(realmsmith completion zsh)",
	"fish":       "  realmsmith completion fish | source",
	"powershell": "  realmsmith completion powershell | Out-String | Invoke-Expression",
}

// addCompletionCommand adds cobra's, which writes the script for a shell.
func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	root.RemoveCommand(completion)
	shells := completion.Commands()
	for _, shell := range shells {
		shell.Example = completionExamples[shell.Name()]
	}
	root.AddCommand(group("completion", "Write the script with which a shell completes these commands", shells...))
}

// addCompletion has the shell complete each argument and flag by the word that stands for it in the help.
func addCompletion(command *cobra.Command, data *string) {
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		placeholder, _ := pflag.UnquoteUsage(flag)
		// This fails only for a flag that has its own completion, or that two commands share.
		_ = command.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(choices(placeholder)))
	})
	for _, member := range command.Commands() {
		addCompletion(member, data)
	}
	if command.HasSubCommands() {
		return
	}
	command.ValidArgsFunction = func(_ *cobra.Command, earlier []string, _ string) ([]string, cobra.ShellCompDirective) {
		switch placeholder := placeholderAt(command.Use, len(earlier)); {
		case placeholder == "NAME" && command.Parent().Name() == "pack":
			return engine.InstalledPacks(*data), cobra.ShellCompDirectiveNoFileComp
		case placeholder == "[KIND]":
			return engine.ContentKinds(), cobra.ShellCompDirectiveNoFileComp
		default:
			return choices(placeholder)
		}
	}
}

// placeholderAt reads a line such as "build PATH --output FILE". It returns nothing past the last argument.
func placeholderAt(use string, position int) string {
	arguments, _, _ := strings.Cut(use, " --")
	words := strings.Fields(arguments)[1:]
	if position < len(words) {
		return words[position]
	}
	if strings.HasSuffix(arguments, "...") {
		return words[len(words)-1]
	}
	return ""
}

// choices are the lower-case alternatives of a placeholder, and whether folders or files will do.
func choices(placeholder string) (words []string, paths cobra.ShellCompDirective) {
	paths = cobra.ShellCompDirectiveNoFileComp
	for word := range strings.SplitSeq(strings.TrimSuffix(placeholder, "..."), "|") {
		switch {
		case word == "DIR" || word == "PATH":
			paths = cobra.ShellCompDirectiveFilterDirs
		case word == "FILE" || word == "SOURCE" || word == "SCRIPT":
			paths = cobra.ShellCompDirectiveDefault
		case strings.Contains(placeholder, "|") && word == strings.ToLower(word):
			words = append(words, word)
		}
	}
	return words, paths
}
