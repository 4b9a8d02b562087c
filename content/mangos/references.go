package mangos

import (
	"reflect"

	"realmsmith/content"
)

// keptDangling are the requirements that would make a spell free, or open a lock, if they were taken out.
var keptDangling = map[string]bool{"spell.reagents": true, "spell.tools": true, "lock.keys.item": true}

// clearDanglingReferences follows the model's ref tags, so that rules never meet a number with no row.
func (im *importer) clearDanglingReferences() {
	for kind, rows := range im.rows {
		for _, row := range rows {
			im.sweepStruct(reflect.ValueOf(row).Elem(), string(kind))
		}
	}
	im.settleConditions()
}

// sweepStruct reports whether the struct has lost something that it requires.
func (im *importer) sweepStruct(v reflect.Value, path string) (broken bool) {
	for _, field := range content.Fields(v.Type()) {
		value := v.Field(field.Index)
		mayRefer := field.Ref != "" || value.Kind() == reflect.Struct || value.Kind() == reflect.Slice
		if !mayRefer || value.IsZero() {
			continue
		}
		switch path := path + "." + field.TOMLKey; {
		case keptDangling[path]:
		case value.Kind() == reflect.Slice:
			im.sweepList(value, field, path)
		case im.dangles(value, field, path):
			value.SetZero()
			broken = broken || field.Required
		}
	}
	return broken
}

// sweepList makes a new list if it drops anything, since rows share lists.
func (im *importer) sweepList(list reflect.Value, field content.Field, path string) {
	for i := list.Len() - 1; i >= 0; i-- {
		element := reflect.New(list.Type().Elem()).Elem()
		if element.Set(list.Index(i)); im.dangles(element, field, path) {
			list.Set(reflect.AppendSlice(list.Slice3(0, i, i), list.Slice(i+1, list.Len())))
		} else {
			list.Index(i).Set(element)
		}
	}
}

func (im *importer) dangles(v reflect.Value, field content.Field, path string) bool {
	if v.Kind() == reflect.Struct {
		return im.sweepStruct(v, path)
	}
	if field.Ref == "" || im.rows[content.Kind(field.Ref)][content.ID(v.Uint())] != nil {
		return false
	}
	im.report.clear(path)
	return true
}
