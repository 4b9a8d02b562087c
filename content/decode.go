package content

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"realmsmith/content/internal/schema"
	"realmsmith/content/internal/tomlfile"
)

// decoder writes one pack's TOML values over the fields of rows.
type decoder struct {
	build *builder
	pack  *Pack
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
	for _, key := range sortedKeys(given) {
		i := slices.IndexFunc(fields, func(f Field) bool { return f.TOMLKey == key })
		if i < 0 {
			return at.In(key).Errorf("unknown key; %s", suggest(key, tomlKeys(fields)))
		}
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

func (d decoder) field(target reflect.Value, field Field, value any, at tomlfile.Spot) error {
	if target.Kind() != reflect.Slice && target.Kind() != reflect.Array {
		return d.element(target, field, value, at, target.IsZero())
	}
	limit := field.Max
	if target.Kind() == reflect.Array {
		limit = target.Len()
	}
	field.Max = 0 // It limits the list, not the numbers in it.
	if table, ok := value.(map[string]any); ok && slices.ContainsFunc(sortedKeys(table), isNumber) {
		return d.patchList(target, field, table, at, limit)
	}
	list, ok := value.([]any)
	if !ok {
		list = []any{value}
	}
	return d.replaceList(target, field, list, at, limit)
}

func (d decoder) replaceList(target reflect.Value, field Field, list []any, at tomlfile.Spot, limit int) error {
	if limit > 0 && len(list) > limit {
		return at.Errorf("has %d entries, but can have at most %d", len(list), limit)
	}
	target.SetZero()
	if target.Kind() == reflect.Slice && len(list) > 0 {
		target.Set(reflect.MakeSlice(target.Type(), len(list), len(list)))
	}
	for i, value := range list {
		if err := d.element(target.Index(i), field, value, at.In(strconv.Itoa(i)), true); err != nil {
			return err
		}
	}
	return nil
}

// patchList changes entries by their position; the one after the last adds an entry.
func (d decoder) patchList(target reflect.Value, field Field, table map[string]any, at tomlfile.Spot, limit int) error {
	if target.Kind() == reflect.Slice {
		target.Set(reflect.AppendSlice(reflect.Zero(target.Type()), target))
	}
	keys := sortedKeys(table)
	slices.SortStableFunc(keys, func(a, b string) int { return len(a) - len(b) })
	for _, key := range keys {
		i, err := strconv.Atoi(key)
		if err != nil || i < 0 || i > target.Len() || limit > 0 && i >= limit {
			return at.In(key).Errorf("is not a position in a list of %d, which counts from 0", target.Len())
		}
		added := i == target.Len()
		if added {
			target.Set(reflect.Append(target, reflect.Zero(target.Type().Elem())))
		}
		if err := d.element(target.Index(i), field, table[key], at.In(key), added); err != nil {
			return err
		}
	}
	return nil
}

// element decodes a field that is not a list, or one entry of a field that is.
func (d decoder) element(target reflect.Value, field Field, value any, at tomlfile.Spot, blank bool) error {
	if target.Kind() == reflect.Struct {
		return d.structure(target, value, at, blank)
	}
	if err := d.scalar(target, field, value); err != nil {
		return at.Errorf("%w", err)
	}
	return nil
}
