package mangos

import (
	"reflect"

	"realmsmith/content"
	"realmsmith/content/internal/schema"
	"realmsmith/dbc"
)

// importer is one import under way.
type importer struct {
	reader
	options Options
	dialect *dialect

	// equipment is by the database's number, which both creatures and their spawns use.
	equipment map[content.ID]content.Equipment
	// patrols are the spawns that walk a path, their own or else their creature's.
	patrols []*content.Spawn
	// lines are what scripts and waypoints say, by the database's number.
	lines         map[content.ID]content.SpokenLine
	randomChoices randomChoices
	client        *dbc.Client
}

// essentialTables make a database a world. Any other table may be missing.
var essentialTables = []string{
	"creature_template", "item_template", "playercreateinfo", "player_classlevelstats", "player_levelstats", "player_xp_for_level",
}

// withDefaults returns a struct as it is when a pack leaves all its fields out.
func withDefaults[T any]() (value T) {
	schema.SetDefaults(reflect.ValueOf(&value).Elem())
	return value
}

func find[T any](rows content.Rows, id content.ID) *T {
	row, _ := rows[content.KindOf[T]()][id].(*T)
	return row
}

// present returns a number if there is such a row, and otherwise 0.
func present[T any](rows content.Rows, id content.ID) content.ID {
	if find[T](rows, id) == nil {
		return 0
	}
	return id
}

// slots gathers those of a row's numbered slots, from 1, that are in use.
func slots[T any](count int, read func(n int) (T, bool)) []T {
	var used []T
	for n := 1; n <= count; n++ {
		if element, ok := read(n); ok {
			used = append(used, element)
		}
	}
	return used
}
