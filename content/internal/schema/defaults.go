package schema

import (
	"fmt"
	"reflect"
	"strconv"
)

// SetDefaults gives the fields of a zero struct the values of their default tags.
func SetDefaults(v reflect.Value) {
	for _, field := range Fields(v.Type()) {
		switch target := v.Field(field.Index); {
		case field.Default != "":
			setDefault(target, field.Default)
		case target.Kind() == reflect.Struct:
			SetDefaults(target)
		}
	}
}

// setDefault gives a list one entry, and a range the same value at both ends.
func setDefault(target reflect.Value, text string) {
	switch target.Kind() {
	case reflect.String:
		target.SetString(text)
	case reflect.Slice:
		target.Set(reflect.MakeSlice(target.Type(), 1, 1))
		setDefault(target.Index(0), text)
	case reflect.Struct:
		for _, end := range target.Fields() {
			setDefault(end, text)
		}
	default:
		n, err := strconv.ParseFloat(text, 64)
		if err != nil {
			panic(fmt.Sprintf("schema: the default of a %s: %v", target.Type(), err))
		}
		target.Set(reflect.ValueOf(n).Convert(target.Type()))
	}
}
