package mangos

import (
	"fmt"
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

// clientRecord is a row of one of the client's tables.
type clientRecord struct {
	*dbc.Record
	verdict
}

// scanClient visits the rows of a client table that has so many words in each, and counts them.
func (im *importer) scanClient(name string, words int, visit func(*clientRecord)) {
	if im.stopped() {
		return
	}
	table, err := im.client.Table(name)
	if err != nil {
		im.err = fmt.Errorf("%s: %w", im.options.DBC, err)
		return
	}
	tally := TableReport{Name: name + ".dbc"}
	if table.RecordSize != words*4 {
		err = fmt.Errorf("it is from another client build: its records have %d bytes, where those of 1.12.1 have %d", table.RecordSize, words*4)
	} else {
		err = table.Each(func(raw *dbc.Record) {
			r := clientRecord{raw, verdict{rows: im.rows}}
			visit(&r)
			tally.count(r.cause)
		})
	}
	if err != nil {
		im.err = fmt.Errorf("%s: %s: %w", im.options.DBC, tally.Name, err)
	}
	im.report.Tables = append(im.report.Tables, tally)
}

func (r *clientRecord) id(word int) content.ID { return content.ID(r.Uint(word)) }

// ids returns those of some words in a row that are not 0.
func (r *clientRecord) ids(first, count int) []content.ID {
	return slots(count, func(n int) (content.ID, bool) { return r.id(first + n - 1), r.Int(first+n-1) > 0 })
}

func (r *clientRecord) position(word int) content.Position {
	return content.Position{X: r.Float(word), Y: r.Float(word + 1), Z: r.Float(word + 2)}
}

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

// word returns our word for one of the source's numbers, and skips the row if there is none.
func word[K comparable](v *verdict, what string, words map[K]string, number K) string {
	if words[number] == "" {
		v.skip(fmt.Sprintf("unknown %s %v", what, number))
	}
	return words[number]
}
