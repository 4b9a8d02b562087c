package content_test

import (
	"database/sql"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"realmsmith/content"
)

func TestLookupsFollowPatches(t *testing.T) {
	c := build(t, tinyImport(), ogres(`
spawn.1.position = [500, 500, 0]
quest.7.givers = "starter:sheep"
quest.new = { title = "New", givers = [6, 6] }
`))
	equal(t, c.SpawnsIn(0, 0, 0, 25, 25), nil)
	equal(t, c.SpawnsIn(0, 500, 500, 525, 525), []content.ID{1})
	equal(t, c.Find("questsStartedByCreature", 6), []content.ID{named[content.Quest](t, c, "ogres:new").ID})
	equal(t, c.Find("questsStartedByCreature", named[content.Creature](t, c, "starter:sheep").ID), []content.ID{7})
	if c.Row(content.KindItem, 1) != nil || c.Item(1) != nil {
		t.Error("a missing row is not nil")
	}
}

func TestSpawnsInAgreesWithAScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// Steps of 5 put many spawns right on the edges.
	coordinate := func() float32 { return float32(random.IntN(60)*5 - 150) }
	var spawns []any
	for id := range content.ID(2000) {
		spawns = append(spawns, &content.Spawn{ID: id + 1, Map: id % 3, Position: content.Position{X: coordinate(), Y: coordinate()}})
	}
	c := build(t, baseOf(spawns...), nil)
	for range 300 {
		minX, minY := coordinate(), coordinate()
		maxX, maxY := minX+float32(random.IntN(20)*5), minY+float32(random.IntN(20)*5)
		var want []content.ID
		for _, row := range spawns {
			s := row.(*content.Spawn)
			if p := s.Position; s.Map == 1 && p.X >= minX && p.X < maxX && p.Y >= minY && p.Y < maxY {
				want = append(want, s.ID)
			}
		}
		if got := c.SpawnsIn(1, minX, minY, maxX, maxY); !slices.Equal(got, want) {
			t.Fatalf("(%v, %v) to (%v, %v): got %v, want %v", minX, minY, maxX, maxY, got, want)
		}
	}
}

func TestChangesAreByValueAndSayWhatClientsCache(t *testing.T) {
	base, numbers := tinyImport(), content.NewScratchNumbers()
	old, err := tryBuild(t, base, numbers, ogres("creature.6.name = 'Sneak'\nitem.gone.name = 'Gone'\nquest.7.experience = 1"))
	must(t, err)
	c, err := tryBuild(t, base, numbers, ogres("spell.133.cast_time = 1500\nquest.7.experience = 2"))
	must(t, err)
	equal(t, c.Changes(old), []content.Change{
		{Kind: content.KindCreature, ID: 6, Cached: true},
		{Kind: content.KindItem, ID: content.FirstPackID},
		{Kind: content.KindQuest, ID: 7},
	})
}

func fillAtRandom(v reflect.Value, random *rand.Rand) {
	if random.IntN(4) == 0 {
		return
	}
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.String:
		v.SetString("né"[:random.IntN(2)*2+1])
	case reflect.Struct:
		for _, field := range v.Fields() {
			fillAtRandom(field, random)
		}
	case reflect.Slice, reflect.Array:
		if n := 1 + random.IntN(3); v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), n, n))
		}
		for i := range v.Len() {
			fillAtRandom(v.Index(i), random)
		}
	default:
		v.Set(reflect.ValueOf(int32(random.Uint32()) >> random.IntN(32)).Convert(v.Type()))
	}
}

func TestEveryKindSurvivesSavingAndOpening(t *testing.T) {
	random, rows := rand.New(rand.NewPCG(3, 4)), content.Rows{}
	for _, kind := range content.Kinds() {
		for range 20 {
			row := reflect.New(kind.Type)
			fillAtRandom(row.Elem(), random)
			rows.Put(row.Interface())
		}
	}
	path := filepath.Join(t.TempDir(), "100% #1?", "content.db")
	must(t, content.NewBase(rows).Save(path))
	base, err := content.Open(path)
	must(t, err)
	c, err := content.Build(base, nil, nil)
	must(t, err)
	for kind, byID := range rows {
		for id, want := range byID {
			equal(t, c.Row(kind, id), want)
		}
	}
}

func TestOpenSaysWhatIsWrongWithAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "content.db")
	if _, err := content.Open(path); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("no file: got %v", err)
	}
	for statement, want := range map[string]string{
		"PRAGMA user_version = 1":                                    "another version",
		"UPDATE parts SET data = x'00' WHERE name = 'creature rows'": "damaged",
		"DELETE FROM parts WHERE name = 'quest rows'":                "lacks the quest rows",
		"DROP TABLE parts":                                           "not the result of an import",
	} {
		must(t, tinyImport().Save(path))
		db, err := sql.Open("sqlite3", path)
		must(t, err)
		_, err = db.Exec(statement)
		must(t, errors.Join(err, db.Close()))
		_, err = content.Open(path)
		mentions(t, err, path, want)
	}
}

func TestTheModelsTagsNameThingsThatExist(t *testing.T) {
	var check func(reflect.Type)
	check = func(owner reflect.Type) {
		for _, field := range content.Fields(owner) {
			isKind := slices.ContainsFunc(content.Kinds(), func(k content.KindInfo) bool { return string(k.Kind) == field.Ref })
			if field.Ref != "" && !isKind || field.Names != "" && content.Names(field.Names).Names == nil {
				t.Errorf("%s.%s refers to the kind %q or the names %q", owner, field.GoName, field.Ref, field.Names)
			}
			inner := field.Type
			if inner.Kind() == reflect.Slice {
				inner = inner.Elem()
			}
			if inner.Kind() == reflect.Struct {
				check(inner)
			}
		}
	}
	for _, kind := range content.Kinds() {
		check(kind.Type)
	}
}
