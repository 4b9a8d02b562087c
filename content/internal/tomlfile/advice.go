package tomlfile

import (
	"regexp"
	"strings"
)

// commonSlips are lines that people write who are new to TOML, with what to write instead.
var commonSlips = []struct {
	line   *regexp.Regexp
	advice string
}{
	{regexp.MustCompile(`^\[[^"']*:`), `a name with a colon needs quotes, as in [creature."starter:boar"]`},
	{regexp.MustCompile(`^//`), "a comment begins with #"},
	{regexp.MustCompile(`^\w+ *:|\{ *\w+ *:`), `write = between a key and its value, as in name = "Chief"`},
	{regexp.MustCompile(`^[\w.]+ *= *(True|False)\b`), "true and false are in lower case"},
	{regexp.MustCompile(`^[\w.]+ *= *[\p{L}“‘]`), `text goes in straight quotes, as in name = "Chief"`},
}

// advice follows the parser's message about a line, counted from 1. It may be empty.
func advice(text []byte, line int) string {
	lines := strings.Split(string(text), "\n")
	for _, slip := range commonSlips {
		if line >= 1 && line <= len(lines) && slip.line.MatchString(strings.TrimSpace(lines[line-1])) && !isBoolean.MatchString(lines[line-1]) {
			return "; " + slip.advice
		}
	}
	return ""
}

// isBoolean matches a line that is right in itself, and so is wrong for another reason, such as a repeated key.
var isBoolean = regexp.MustCompile(`^\s*[\w.]+ *= *(true|false)\b`)
