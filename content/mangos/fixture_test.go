package mangos_test

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"realmsmith/content"
	"realmsmith/content/mangos"
	"realmsmith/internal/dbctest"
)

// clientTables has the number of words in each table's records.
var clientTables = map[string]int{
	"AreaTable": 25, "AreaTrigger": 10, "CharStartOutfit": 38, "ChrClasses": 17, "ChrRaces": 29, "CreatureDisplayInfo": 12,
	"CreatureFamily": 18, "CreatureSpellData": 9, "Emotes": 7, "EmotesText": 19, "Faction": 37, "FactionTemplate": 14,
	"GameObjectDisplayInfo": 12, "ItemDisplayInfo": 23, "ItemSet": 45, "Map": 42, "SkillLine": 22, "SkillLineAbility": 15, "SkillRaceClassInfo": 8, "Spell": 173,
	"SpellCastTimes": 4, "SpellDuration": 4, "SpellItemEnchantment": 24, "SpellRadius": 4, "SpellRange": 22,
	"SpellShapeshiftForm": 14, "BankBagSlotPrices": 2, "DurabilityCosts": 30, "DurabilityQuality": 2, "ItemRandomProperties": 16, "Lock": 33,
	"MailTemplate": 10, "StableSlotPrices": 2, "TaxiNodes": 16, "TaxiPath": 4, "TaxiPathNode": 9,
	"Talent": 21, "TalentTab": 15, "WMOAreaTable": 20, "WorldSafeLocs": 14,
}

var clientRecords = map[string][]dbctest.Record{
	"Map":              {{4: "Fenland"}},
	"FactionTemplate":  {{0: 1}, {0: 14}},
	"ChrRaces":         {{0: 1, 2: 1, 8: 7}},
	"ChrClasses":       {{0: 8}},
	"CharStartOutfit":  {{0: 1, 1: 0x0801, 2: -1, 3: 5}},
	"SkillLine":        {{0: 98, 1: 10}},
	"SkillLineAbility": {{0: 1, 1: 98, 2: 10, 8: 11, 9: 2}},
	"SpellCastTimes":   {{0: 2, 1: 1500}},
	"Spell":            {{0: 10, 18: 2, 62: 2, 65: 9, 68: 1, 77: 13, 120: "Spark"}, {0: 11}, {0: 12}},
}

// fixture writes the test world as a converter might: with one type for every column, and names in some letter case.
func fixture(t *testing.T, columnType string, spell func(string) string) mangos.Options {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my world #1")
	options := mangos.Options{Sources: []string{filepath.Join(dir, "world.sqlite")}, DBC: dir, Output: filepath.Join(dir, "out", "content.db")}
	must(t, os.Mkdir(dir, 0o750))
	for name, words := range clientTables {
		must(t, os.WriteFile(filepath.Join(dir, spell(name+".dbc")), dbctest.File(words, clientRecords[name]...), 0o600))
	}
	script := []string{"BEGIN"}
	for table := range strings.SplitSeq(spell(read(t, "testdata/columns.txt")), "\n\n") {
		names := strings.Fields(table)
		script = append(script, "CREATE TABLE "+names[0]+" (`"+strings.Join(names[1:], "` "+columnType+", `")+"` "+columnType+")")
	}
	execute(t, options.Sources[0], strings.Join(script, ";")+";"+read(t, "testdata/world.sql")+"COMMIT")
	return options
}

func plainFixture(t *testing.T) mangos.Options {
	t.Helper()
	return fixture(t, "NUMERIC", strings.Clone)
}

func execute(t *testing.T, path, script string) {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	must(t, err)
	_, err = db.Exec(script)
	must(t, errors.Join(err, db.Close()))
}

// read unpacks a file whose name ends in .gz.
func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	if filepath.Ext(path) == ".gz" {
		plain, err := gzip.NewReader(bytes.NewReader(data))
		must(t, err)
		data, err = io.ReadAll(plain)
		must(t, err)
	}
	return string(data)
}

func runImport(t testing.TB, options mangos.Options) (*content.Catalog, mangos.Report) {
	t.Helper()
	report, err := mangos.Import(t.Context(), options)
	must(t, err)
	base, err := content.Open(options.Output)
	must(t, err)
	catalog, err := content.Build(base, nil, nil)
	must(t, err)
	return catalog, report
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

type list = []any
