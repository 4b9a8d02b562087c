package mangos

import (
	"maps"
	"math"
	"slices"
	"strings"

	"realmsmith/content/mangos/internal/source"
)

// dialect is how one family of servers keeps its world. The importer asks for tables and columns by
// MaNGOS Zero's names, and looks up here what numbers mean.
type dialect struct {
	name   string
	tables tableForms
	traits traitBits
	// statsByLevel is set if a creature's health, mana and armor come from its level and multipliers.
	statsByLevel bool
	// procSecondsUpTo is the largest cooldown of a proc that is in seconds, and not in milliseconds.
	procSecondsUpTo float64
	conditions      map[int32]conditionType
	ai              aiForm
	scripts         scriptForm
}

// recognise goes by tables that only one dialect has.
func recognise(database *source.Database) *dialect {
	switch {
	case slices.ContainsFunc([]string{"creature_ai_events", "map_template", "quest_start_scripts"}, database.Has):
		return vmangos
	case slices.ContainsFunc([]string{"dbscripts_on_gossip", "creature_spawn_entry", "spawn_group"}, database.Has):
		return cmangos
	default:
		return mangosZero
	}
}

var mangosZero = &dialect{
	name:   "MaNGOS Zero",
	tables: tableForms{"db_scripts": {order: "script_guid"}},
	traits: traitBits{
		bindsInstance: extraFlag(0x1), noAggro: extraFlag(0x2), noParry: extraFlag(0x4), noParryHaste: extraFlag(0x8),
		noBlock: extraFlag(0x10), noCrush: extraFlag(0x20), noExperience: extraFlag(0x40), invisible: extraFlag(0x80),
		noTaunt: extraFlag(0x100), pullsZone: extraFlag(0x200), guard: extraFlag(0x400), noCallForHelp: extraFlag(0x800),
		noHealthRegeneration: bit{"regeneratestats", 0x1, true}, noManaRegeneration: bit{"regeneratestats", 0x2, true},
	},
	procSecondsUpTo: math.MaxFloat64,
	conditions:      conditionTypes,
	ai:              aiForm{events: aiEvents, actions: aiActions, targets: aiTargets, pickOne: 0x20, debugOnly: 0x80},
	scripts:         scriptForm{commands: scriptCommands, delayUnit: second, parties: (*stepDraft).castParties},
}

const millisecond, second = 1, 1000

// amended returns a copy of another dialect's table, with some entries changed and some taken out.
func amended[K comparable, V any](base, changes map[K]V, without ...K) map[K]V {
	table := maps.Clone(base)
	maps.Copy(table, changes)
	for _, key := range without {
		delete(table, key)
	}
	return table
}

// lacking adds the names of columns that a dialect does not have.
func lacking(names string, renamed renames) renames {
	all := renames{}
	maps.Copy(all, renamed)
	for name := range strings.FieldsSeq(names) {
		all[name] = ""
	}
	return all
}

// with gives some tables one form.
func (t tableForms) with(names string, form tableForm) tableForms {
	for name := range strings.FieldsSeq(names) {
		t[name] = form
	}
	return t
}

// translateBits returns our bits for those of the source's that are set.
func translateBits(bits uint32, ours map[uint32]uint32) (translated uint32) {
	for bit, meaning := range ours {
		if bits&bit != 0 {
			translated |= meaning
		}
	}
	return translated
}

// What CMaNGOS and VMaNGOS have in common.
var (
	plainWaypoints = lacking("textid# emote spell model#", nil)
	stepOrder      = "id delay priority"
	questRelations = "creature_questrelation creature_involvedrelation gameobject_questrelation gameobject_involvedrelation " +
		"areatrigger_involvedrelation"
	onlyInMangosZero = "creature_ai_texts creature_equip_template_raw creature_item_template db_script_string db_scripts " +
		"quest_relations script_binding"
)
