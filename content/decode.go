package content

import (
	"fmt"
	"reflect"
	"slices"

	"realmsmith/content/internal/schema"
	"realmsmith/content/internal/tomlfile"
)

// decoder writes the TOML values of one declaration over the fields of its row.
type decoder struct {
	build *builder
	*declaration
}

// finisher is a struct that checks or completes itself once a pack has written to it.
type finisher interface{ finish() error }

// structure patches target. A blank target first gets its defaults, and must be given its required fields.
func (d decoder) structure(target reflect.Value, value any, at tomlfile.Spot, blank bool) error {
	fields := Fields(target.Type())
	given, isTable := value.(map[string]any)
	if !isTable {
		// A short form stands for the whole value, so nothing is kept of the old one.
		var err error
		if given, err = spellOut(target.Type(), value, at); err != nil {
			return err
		}
		for _, field := range fields {
			target.Field(field.Index).SetZero()
		}
		blank = true
	}
	if blank {
		schema.SetDefaults(target)
	}
	if err := unknownKeys(given, fields, at); err != nil {
		return err
	}
	for _, key := range sortedKeys(given) {
		i := slices.IndexFunc(fields, func(f Field) bool { return f.TOMLKey == key })
		if err := d.field(target.Field(fields[i].Index), fields[i], given[key], at.In(key)); err != nil {
			return err
		}
	}
	return finish(target, given, at, blank)
}

func finish(target reflect.Value, given map[string]any, at tomlfile.Spot, blank bool) error {
	for _, field := range Fields(target.Type()) {
		if _, has := given[field.TOMLKey]; blank && field.Required && !has {
			return at.Errorf("needs %q%s", field.TOMLKey, notAPatch(target))
		}
	}
	if f, ok := reflect.TypeAssert[finisher](target.Addr()); ok {
		if err := f.finish(); err != nil {
			return at.Errorf("%w", err)
		}
	}
	return nil
}

// notAPatch explains a missing field to whoever meant to patch a numbered row.
func notAPatch(target reflect.Value) string {
	kind, isRow := kindsByType[target.Type()]
	if !isRow || target.Field(schema.KeyField).String() != "" {
		return ""
	}
	return fmt.Sprintf(": there is no %s %d to patch, so this defines it", kind, target.Field(schema.IDField).Uint())
}

// spellOut turns a struct's short form into a table. A list gives its fields in
// order; a lone value gives its first field, or both ends of a range.
func spellOut(t reflect.Type, value any, at tomlfile.Spot) (map[string]any, error) {
	keys := tomlKeys(Fields(t))
	list, isList := value.([]any)
	switch {
	case !isList && (t == reflect.TypeFor[Range]() || t == reflect.TypeFor[FloatRange]()):
		list = []any{value, value}
	case !isList || fillsFirstField(t, list):
		list = []any{value}
	case len(list) > len(keys):
		return nil, at.Errorf("has %d values, but takes at most %d: %v", len(list), len(keys), keys)
	}
	table := map[string]any{}
	for i, element := range list {
		table[keys[i]] = element
	}
	return table, nil
}

// fillsFirstField is true of a waypoint's [x, y, z], and of any list for a struct of one field.
func fillsFirstField(t reflect.Type, list []any) bool {
	fields := Fields(t)
	if len(fields) == 1 {
		return true
	}
	return fields[0].Type == reflect.TypeFor[Position]() && len(list) > 0 && reflect.TypeOf(list[0]).Kind() != reflect.Slice
}

func tomlKeys(fields []Field) []string {
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = field.TOMLKey
	}
	return keys
}

// element decodes a field that is not a list, or one entry of a field that is.
func (d decoder) element(target reflect.Value, field Field, value any, at tomlfile.Spot, blank bool) error {
	if target.Kind() == reflect.Struct {
		return d.structure(target, value, at, blank)
	}
	if err := d.scalar(target, field, value); err != nil {
		return at.Errorf("%w", err)
	}
	if field.Display != "" {
		d.displays = append(d.displays, namedDisplay{field.Display, ID(target.Uint()), at})
	}
	return nil
}
