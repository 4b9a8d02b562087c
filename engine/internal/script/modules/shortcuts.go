package modules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// goja finds a property by hashing its name, and a variable by its place. Rules are mostly small calls between
// modules, so each imported name gets a variable, which the linker fills if the export is a constant:
//
//	import_life.isAlive  ->  ($$c??$_2.isAlive)
//
// The new text is padded to the length of the old, which keeps the source map true.
const variablePrefix, aliasPrefix = "$$", "$_"

// shortcut is an imported name that has a variable.
type shortcut struct{ specifier, name string }

var importStatement = regexp.MustCompile(`(?m)^var (import_[\w$]+) = require\("([^"]+)"\);$`)

func numbered(prefix string, number int) string {
	return prefix + strconv.FormatInt(int64(number), 36)
}

// withShortcuts rewrites a module's function so that it returns another, which takes the values of m.shortcuts.
func (m *Module) withShortcuts(code string) string {
	// The module's own names might clash, and a failing test quotes its source.
	if strings.Contains(code, variablePrefix) || strings.Contains(code, aliasPrefix) || strings.Contains(m.Name, ".test.") {
		return code
	}
	type source struct{ specifier, alias string }
	sources := map[string]source{}
	code = importStatement.ReplaceAllStringFunc(code, func(line string) string {
		match := importStatement.FindStringSubmatch(line)
		alias := numbered(aliasPrefix, len(sources))
		sources[match[1]] = source{match[2], alias}
		return fmt.Sprintf("%s var %s = %s;", line, alias, match[1])
	})
	variables := map[shortcut]string{}
	var declarations, assignments strings.Builder
	code = importedName.ReplaceAllStringFunc(code, func(use string) string {
		object, name, _ := strings.Cut(use, ".")
		from, imported := sources[object]
		if !imported {
			return use
		}
		wanted := shortcut{from.specifier, name}
		if variables[wanted] == "" {
			variables[wanted] = numbered(variablePrefix, len(m.shortcuts))
			fmt.Fprintf(&declarations, "var %s;", variables[wanted])
			fmt.Fprintf(&assignments, "%s = values[%d];", variables[wanted], len(m.shortcuts))
			m.shortcuts = append(m.shortcuts, wanted)
		}
		if short := fmt.Sprintf("%*s", len(use), "("+variables[wanted]+"??"+from.alias+"."+name+")"); len(short) == len(use) {
			return short
		}
		return use
	})
	end := strings.LastIndex(code, footer)
	return fmt.Sprintf("%s%s return (values) => {%s};%s", code[:end], &declarations, &assignments, code[end:])
}
