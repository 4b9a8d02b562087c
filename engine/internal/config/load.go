package config

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Load reads a file over the defaults. Relative paths in it start at dataFolder.
func Load(path, dataFolder string) (Config, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return Config{}, err
	}
	document, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	var values map[string]any
	if err := toml.Unmarshal(document, &values); err != nil {
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := located.Position()
			return Config{}, fmt.Errorf("%s:%d: %w", path, line, err)
		}
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	config := Default()
	if line, err := apply(document, values, config.setters(dataFolder)); err != nil {
		return Config{}, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	return config, nil
}

// apply walks a valid document for the lines of its keys, which decoding does not keep.
func apply(document []byte, values map[string]any, setters map[string]setter) (line int, err error) {
	var parser unstable.Parser
	seen := map[string]int{}
	for parser.Reset(document); parser.NextExpression(); {
		expression := parser.Expression()
		parts := expression.Key()
		parts.Next()
		written := string(parts.Node().Data)
		key := strings.ToLower(written)
		line = parser.Shape(parts.Node().Raw).Start.Line
		switch {
		case expression.Kind != unstable.KeyValue:
			return line, fmt.Errorf("unknown section [%s]: this file has no sections", written)
		case setters[key] == nil:
			return line, fmt.Errorf("unknown key %q; the keys are %s", written, strings.Join(slices.Sorted(maps.Keys(setters)), ", "))
		case seen[key] != 0:
			return line, fmt.Errorf("%s is already set on line %d", key, seen[key])
		}
		seen[key] = line
		if err := setters[key](values[written]); err != nil {
			return line, fmt.Errorf("%s %w", key, err)
		}
	}
	return line, parser.Error()
}
