package content

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"realmsmith/content/internal/schema"
)

// Match is a row that a search found.
type Match struct {
	Kind Kind `json:"kind"`
	ID   ID   `json:"id"`
	// Key is "pack:name", or "".
	Key  string `json:"key"`
	Name string `json:"name"`
	// Exact is set when the text is the row's number, key or whole name.
	Exact bool `json:"exact"`
}

// KindNamed returns a kind by its name in data files or scripts, in any letter case.
func KindNamed(name string) (Kind, error) {
	var choices []string
	for _, info := range kinds {
		if strings.EqualFold(name, string(info.Kind)) || strings.EqualFold(name, info.ScriptName) {
			return info.Kind, nil
		}
		choices = append(choices, string(info.Kind))
	}
	return "", fmt.Errorf("there is no kind %q; %s", name, suggest(name, choices))
}

// Search finds the rows, of one kind or with "" of all, that have a number or have a text in their name or key,
// whatever its letter case and accents. Exact matches come first. A spawn goes by the name of what it spawns.
func (c *Catalog) Search(only Kind, text string) []Match {
	text = strings.TrimSpace(text)
	number, err := strconv.ParseUint(text, 10, 32)
	isNumber, pattern := err == nil, search.New(language.Und, search.Loose).CompileString(text)
	var matches []Match
	for _, info := range kinds {
		if only != "" && only != info.Kind || text == "" {
			continue
		}
		// There are too many imported spawns to list beside their creatures, unless they are asked for.
		byName := info.Kind != KindSpawn || only != ""
		for _, id := range c.IDs(info.Kind) {
			if isNumber && id != ID(number) || !isNumber && !byName && id < FirstPackID {
				continue
			}
			match := c.Describe(info.Kind, id)
			match.Exact = isNumber || strings.EqualFold(match.Key, text) || strings.EqualFold(match.Name, text)
			if match.Exact || contains(pattern, match.Key) || byName && contains(pattern, match.Name) {
				matches = append(matches, match)
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(rank(a), rank(b)) })
	return matches
}

func contains(pattern *search.Pattern, text string) bool {
	start, _ := pattern.IndexString(text)
	return start >= 0
}

func rank(m Match) int {
	if m.Exact {
		return 0
	}
	return 1
}

// Describe gives the key and name of a row, which are empty if there is none.
func (c *Catalog) Describe(kind Kind, id ID) Match {
	row, match := c.Row(kind, id), Match{Kind: kind, ID: id}
	if row == nil {
		return match
	}
	value := reflect.ValueOf(row).Elem()
	match.Key = value.Field(schema.KeyField).String()
	if spawn, isSpawn := row.(*Spawn); isSpawn {
		match.Name = c.Describe(KindCreature, spawn.Creature).Name + c.Describe(KindGameObject, spawn.GameObject).Name
	}
	for _, field := range Fields(value.Type()) {
		if match.Name == "" && field.Type.Kind() == reflect.String && (field.TOMLKey == "name" || field.TOMLKey == "title") {
			match.Name = value.Field(field.Index).String()
		}
	}
	return match
}
