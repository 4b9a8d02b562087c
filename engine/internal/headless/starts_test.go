package headless

import (
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"realmsmith/dbc"
	"realmsmith/internal/sharedtest"
	"realmsmith/netcore/update"
)

// TestNewCharactersAreAsInMaNGOS reads the sources by itself, so that it checks the importer and the rules together.
func TestNewCharactersAreAsInMaNGOS(t *testing.T) {
	starts := startsInTables(t)
	if len(starts) != 40 {
		t.Fatalf("the tables have %d pairs of race and class, not 40", len(starts))
	}
	recordings := []any{recordedStart(t, "warrior", 1), recordedStart(t, "mage", 8)}
	sources, err := json.Marshal(map[string]any{"starts": starts, "recordings": recordings})
	succeed(t, err)
	pack := filepath.Join(t.TempDir(), "starts")
	succeed(t, os.CopyFS(pack, os.DirFS("testdata/starts")))
	module := fmt.Appendf(nil, "export const { starts, recordings } = %s;", sources)
	succeed(t, os.WriteFile(filepath.Join(pack, "scripts", "sources.js"), module, 0o600))
	runPack(t, Options{Path: pack, Base: importedBase(t), Seed: 1})
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startsInTables(t *testing.T) []map[string]any {
	db, err := sql.Open("sqlite3", "file:"+sharedtest.World(t)+"?mode=ro")
	succeed(t, err)
	defer db.Close()
	var text string
	succeed(t, db.QueryRowContext(t.Context(), `
		WITH RECURSIVE bar(button) AS (SELECT 0 UNION ALL SELECT button + 1 FROM bar WHERE button < 119)
		SELECT json_group_array(json_object(
			'race', s.race, 'class', s.class, 'health', basehp, 'mana', basemana,
			'stats', json_array(str, agi, sta, inte, spi),
			'spells', json((SELECT json_group_array(spell) FROM playercreateinfo_spell WHERE race = s.race AND class = s.class)),
			'buttons', json((SELECT json_group_array(coalesce(action + (type << 24), 0) ORDER BY bar.button) FROM bar
				LEFT JOIN playercreateinfo_action a ON a.button = bar.button AND a.race = s.race AND a.class = s.class))))
		FROM playercreateinfo s JOIN player_levelstats USING (race, class) JOIN player_classlevelstats USING (class, level)
		WHERE level = 1`).Scan(&text))
	var starts []map[string]any
	succeed(t, json.Unmarshal([]byte(text), &starts))

	tables, err := dbc.Open(filepath.Join(sharedtest.Dir(t), "data", "dbc"))
	succeed(t, err)
	outfits, err := tables.Table("CharStartOutfit")
	succeed(t, err)
	succeed(t, outfits.Each(func(r *dbc.Record) {
		who := r.Bytes(1)
		var items []int32
		for word := 2; word < 14; word++ {
			if r.Int(word) > 0 {
				items = append(items, r.Int(word))
			}
		}
		for _, start := range starts {
			if start["race"] == float64(who[0]) && start["class"] == float64(who[1]) && who[2] == 0 {
				start["outfit"] = items
			}
		}
	}))
	return starts
}

// tracedPacket has the parts of a trace's lines that describe a new character.
type tracedPacket struct {
	Scene, User, Name string
	Fields            json.RawMessage
}

type tracedFields struct {
	Data   []uint32
	Spells []struct {
		ID uint32 `json:"spell_id"`
	} `json:"initial_spells"`
	Objects []struct {
		Type string `json:"object_type"`
		Mask struct{ Values map[uint16]uint32 }
	}
}

func recordedStart(t *testing.T, trace string, class int) map[string]any {
	file, err := os.Open(filepath.Join(sharedtest.Dir(t), "traces", trace+".jsonl.gz"))
	succeed(t, err)
	defer file.Close()
	plain, err := gzip.NewReader(file)
	succeed(t, err)
	start := map[string]any{"class": class}
	var spells, outfit []uint32
	for lines := json.NewDecoder(plain); start["fields"] == nil; {
		var packet tracedPacket
		succeed(t, lines.Decode(&packet))
		wanted := packet.Name == "SMSG_INITIAL_SPELLS" || packet.Name == "SMSG_ACTION_BUTTONS" || strings.HasSuffix(packet.Name, "UPDATE_OBJECT")
		if packet.Scene != "enter_world" || packet.User != "GM1" || !wanted {
			continue
		}
		var fields tracedFields
		succeed(t, json.Unmarshal(packet.Fields, &fields))
		if fields.Data != nil {
			start["buttons"] = fields.Data
		}
		for _, spell := range fields.Spells {
			spells = append(spells, spell.ID)
		}
		for _, object := range fields.Objects {
			switch object.Type {
			case "ITEM":
				outfit = append(outfit, object.Mask.Values[update.ObjectEntry])
			case "PLAYER":
				start["fields"], start["skills"] = sheetIn(object.Mask.Values)
			}
		}
	}
	start["spells"], start["outfit"] = spells, outfit
	return start
}

func sheetIn(values map[uint16]uint32) (fields []map[string]any, skills []uint16) {
	sheet := strings.Fields(`health maxHealth power maxPower baseHealth baseMana stats resistances attackTime rangedAttackTime
		attackPower rangedAttackPower minDamage maxDamage minRangedDamage maxRangedDamage
		critChance dodgeChance parryChance blockChance`)
	const slotsPerSkill = 3
	for _, field := range update.Fields {
		if !update.Player.Has(&field) {
			continue
		}
		for index := range field.Size {
			raw := values[field.Slot+index]
			var value any = raw
			if field.Type == update.Float {
				value = math.Float32frombits(raw)
			}
			if slices.Contains(sheet, field.Name) {
				fields = append(fields, map[string]any{"name": field.Name, "index": index, "value": value})
			} else if field.Name == "skills" && index%slotsPerSkill == 0 && raw != 0 {
				skills = append(skills, uint16(raw))
			}
		}
	}
	return fields, skills
}
