package content

import (
	"reflect"
	"slices"
	"strconv"

	"realmsmith/content/internal/tomlfile"
)

func (d decoder) field(target reflect.Value, field Field, value any, at tomlfile.Spot) error {
	if target.Kind() != reflect.Slice && target.Kind() != reflect.Array {
		return d.element(target, field, value, at, target.IsZero())
	}
	limit := field.Max
	if target.Kind() == reflect.Array {
		limit = target.Len()
	}
	field.Max = 0 // It limits the list, not the numbers in it.
	switch table, _ := value.(map[string]any); {
	case slices.ContainsFunc(sortedKeys(table), isNumber):
		return d.patchList(target, field, table, at, limit)
	case target.Kind() == reflect.Slice && isEdit(target.Type().Elem(), table):
		return d.editList(target, field, table, at, limit)
	}
	return d.replaceList(target, field, asList(value), at, limit)
}

func asList(value any) []any {
	if list, isList := value.([]any); isList || value == nil {
		return list
	}
	return []any{value}
}

// isEdit tells a table of additions and removals from a lone entry that has fields of those names.
func isEdit(entry reflect.Type, table map[string]any) bool {
	return slices.ContainsFunc([]string{addKey, removeKey}, func(key string) bool {
		return table[key] != nil && (entry.Kind() != reflect.Struct || !slices.Contains(tomlKeys(Fields(entry)), key))
	})
}

// editList removes entries by their first field and adds others, so that several packs can change one list.
func (d decoder) editList(target reflect.Value, field Field, table map[string]any, at tomlfile.Spot, limit int) error {
	if others := sortedKeys(withoutKey(withoutKey(table, addKey), removeKey).(map[string]any)); len(others) > 0 {
		return at.In(others[0]).Errorf("unknown key; %s", suggest(others[0], []string{addKey, removeKey}))
	}
	removed, first, err := d.removals(target.Type().Elem(), field, asList(table[removeKey]), at.In(removeKey))
	if err != nil {
		return err
	}
	edited := reflect.Zero(target.Type())
	for _, entry := range target.Seq2() {
		if !slices.ContainsFunc(removed, first(entry).Equal) {
			edited = reflect.Append(edited, entry)
		}
	}
	if err := d.replaceList(target, field, asList(table[addKey]), at.In(addKey), 0); err != nil {
		return err
	}
	if target.Set(reflect.AppendSlice(edited, target)); limit > 0 && target.Len() > limit {
		return at.In(addKey).Errorf("makes %d entries, but there can be at most %d", target.Len(), limit)
	}
	return nil
}

// removals decodes what names the entries to remove, and returns the function that finds that in an entry.
func (d decoder) removals(entry reflect.Type, field Field, list []any, at tomlfile.Spot) ([]reflect.Value, func(reflect.Value) reflect.Value, error) {
	first := func(v reflect.Value) reflect.Value { return v }
	if entry.Kind() == reflect.Struct {
		field = Fields(entry)[0]
		entry, first = field.Type, func(v reflect.Value) reflect.Value { return v.Field(field.Index) }
	}
	if len(list) > 0 && !entry.Comparable() {
		return nil, nil, at.Errorf("these entries have nothing to be named by; write the whole list")
	}
	names := reflect.New(reflect.SliceOf(entry)).Elem()
	err := d.replaceList(names, field, list, at, 0)
	var values []reflect.Value
	for _, name := range names.Seq2() {
		values = append(values, name)
	}
	return values, first, err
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
