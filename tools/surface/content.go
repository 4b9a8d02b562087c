package main

import (
	"reflect"

	"realmsmith/content"
)

// addContent adds what a pack's data files may hold: kinds, keys and the words that stand for values.
func (s surface) addContent() {
	for _, kind := range content.Kinds() {
		s.add("content", string(kind.Kind))
		s.addKeys("content "+string(kind.Kind), kind.Type)
	}
}

func (s surface) addKeys(owner string, row reflect.Type) {
	for _, field := range content.Fields(row) {
		s.add(owner, field.TOMLKey)
		path, value := owner+"."+field.TOMLKey, field.Type
		s.add(path, field.TOMLWords()...)
		s.add(path, content.Names(field.Names).Words()...)
		if value.Kind() == reflect.Slice || value.Kind() == reflect.Array {
			value = value.Elem()
		}
		if value.Kind() == reflect.Struct {
			s.addKeys(path, value)
		}
	}
}
