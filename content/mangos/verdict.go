package mangos

import (
	"fmt"

	"realmsmith/content"
)

// verdict is whether the source row being read is kept, and if not, why.
type verdict struct {
	rows  content.Rows
	cause string
}

// skip refuses the row. The first cause is the one that is counted.
func (v *verdict) skip(cause string) {
	if v.cause == "" {
		v.cause = cause
	}
}

func (v *verdict) refuseIf(unusable bool, cause string) {
	if unusable {
		v.skip(cause)
	}
}

func (v *verdict) ok() bool { return v.cause == "" }

// existing returns a number, and skips the row if nothing of the kind has it.
func (v *verdict) existing(kind content.Kind, id content.ID) content.ID {
	if v.rows[kind][id] == nil {
		v.skip("no such " + string(kind))
	}
	return id
}

// put adds a row to the content, unless the source row is skipped.
func (v *verdict) put(row any) {
	kind, id := content.Identify(row)
	if err := content.CheckNumber(kind, id); err != nil {
		v.skip(err.Error())
	}
	if v.rows[kind][id] != nil {
		v.skip("its number is taken")
	}
	if v.ok() {
		v.rows.Put(row)
	}
}

// optional is like existing, but takes 0 for none.
func (v *verdict) optional(kind content.Kind, id content.ID) content.ID {
	if id == 0 {
		return 0
	}
	return v.existing(kind, id)
}

// parent returns the row that a source row adds to. If there is none, it skips the
// source row and returns a spare, so that callers need not check.
func parent[T any](v *verdict, id content.ID) *T {
	if row := find[T](v.rows, v.existing(content.KindOf[T](), id)); row != nil {
		return row
	}
	return new(T)
}

// ensure returns the row that has the number of a blank one, which is put in its place if there is none yet.
func ensure[T any](v *verdict, blank *T) *T {
	_, id := content.Identify(blank)
	if row := find[T](v.rows, id); row != nil {
		return row
	}
	v.put(blank)
	return blank
}

// add appends to a list, unless the source row is skipped.
func add[T any](v *verdict, list *[]T, element T) {
	if v.ok() {
		*list = append(*list, element)
	}
}

// set assigns to a field, unless the source row is skipped.
func set[T any](v *verdict, field *T, value T) {
	if v.ok() {
		*field = value
	}
}

// word returns our word for one of the source's numbers, and skips the row if there is none.
func word[K comparable](v *verdict, what string, words map[K]string, number K) string {
	if words[number] == "" {
		v.skip(fmt.Sprintf("unknown %s %v", what, number))
	}
	return words[number]
}
