package modules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"realmsmith/internal/typo"
)

const publicModule = corePack + "/" + scriptsFolder + "/index.js"

var (
	notDefined  = regexp.MustCompile(`^ReferenceError: (\S+) is not defined$`)
	notExported = regexp.MustCompile(`^TypeError: (\S+) has no export named "(.*)"$`)
	notAPack    = regexp.MustCompile(`^TypeError: cannot import ".*": (\S+) is not among`)
)

// fixedAdvice is by a part of the message.
var fixedAdvice = [][2]string{
	{"setTimeout is not defined", `use a timer, self.after("name", delay), or await self.wait(delay)`},
	{"setInterval is not defined", `use a timer, self.every("name", delay)`},
	{"after: name must be a string", `a timer has a name and a handler under timers: self.after("name", delay)`},
	{"every: name must be a string", `a timer has a name and a handler under timers: self.every("name", delay)`},
	{"declares no timer", "add a handler of that name under timers, in the declaration"},
	{": x must be a finite number, not undefined", "in a script a place is { x, y, z }, or an entity"},
	{"Object has no member", "check the method's spelling, and that no await is missing before it"},
}

// WithAdvice adds to an error's message what to do about it, if it is one that newcomers meet.
func (l *Linker) WithAdvice(message string) string {
	if advice := l.advice(message); advice != "" {
		return strings.Replace(message, publicModule, `"`+publicName+`"`, 1) + "; " + advice
	}
	return message
}

func (l *Linker) advice(message string) string {
	for _, fixed := range fixedAdvice {
		if strings.Contains(message, fixed[0]) {
			return fixed[1]
		}
	}
	if match := notDefined.FindStringSubmatch(message); match != nil {
		return l.howToImport(match[1], "")
	}
	if match := notExported.FindStringSubmatch(message); match != nil {
		return l.howToImport(match[2], match[1])
	}
	if match := notAPack.FindStringSubmatch(message); match != nil {
		if typo.Meant(match[1], []string{publicName}) != "" {
			return fmt.Sprintf("did you mean %q?", publicName)
		}
		return `add it there, or begin the path of one of your own files with "./"`
	}
	return ""
}

// howToImport looks for a name in the API's modules, and then for one like it in the module that was asked.
func (l *Linker) howToImport(name, asked string) string {
	for _, module := range []string{publicModule, publicName + "/test", publicName + "/host", publicName + "/protocol"} {
		if slices.Contains(l.exportNames(module), name) {
			return fmt.Sprintf("add: import { %s } from %q", name, strings.Replace(module, publicModule, publicName, 1))
		}
	}
	if meant := typo.Meant(name, l.exportNames(asked)); meant != "" {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	return ""
}

func (l *Linker) exportNames(module string) []string {
	if exports := l.exports[module]; exports != nil {
		return exports.Keys()
	}
	return nil
}
