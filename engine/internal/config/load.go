package config

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Load reads a file over the defaults. Relative paths in it start at dataFolder.
func Load(path, dataFolder string) (Config, error) {
	document, err := readText(path)
	if err != nil {
		return Config{}, err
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
	if line, err := apply(document, values, config.keys(dataFolder)); err != nil {
		return Config{}, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	if t := config.TLS; (t.Login || t.World || t.HTTP) && (t.Certificate == "" || t.Key == "") {
		return Config{}, fmt.Errorf("%s: TLS needs both tls_certificate and tls_key", path)
	}
	return config, nil
}

func readText(path string) ([]byte, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	document, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return document, nil
}

// apply walks a valid document for the lines of its keys, which decoding does not keep.
func apply(document []byte, values map[string]any, keys []key) (line int, err error) {
	var parser unstable.Parser
	seen := map[string]int{}
	for parser.Reset(document); parser.NextExpression(); {
		expression := parser.Expression()
		parts := expression.Key()
		parts.Next()
		written := string(parts.Node().Data)
		name := strings.ToLower(written)
		known := slices.IndexFunc(keys, func(k key) bool { return k.name == name })
		line = parser.Shape(parts.Node().Raw).Start.Line
		switch {
		case expression.Kind != unstable.KeyValue:
			return line, fmt.Errorf("unknown section [%s]: this file has no sections", written)
		case known < 0:
			return line, fmt.Errorf("unknown key %q; did you mean %s?", written, nearest(keys, name))
		case seen[name] != 0:
			return line, fmt.Errorf("%s is already set on line %d", name, seen[name])
		}
		seen[name] = line
		if err := keys[known].set(values[written]); err != nil {
			return line, fmt.Errorf("%s %w", name, err)
		}
	}
	return line, parser.Error()
}

func nearest(keys []key, name string) string {
	return slices.MinFunc(keys, func(a, b key) int {
		return levenshtein.ComputeDistance(a.name, name) - levenshtein.ComputeDistance(b.name, name)
	}).name
}
