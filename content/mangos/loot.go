package mangos

import (
	"math"
	"slices"

	"realmsmith/content"
)

// lootSource is one of the database's loot tables. Each numbers its lists from 1, so
// each is moved into a stretch of our numbers of its own.
type lootSource struct {
	table  string
	offset content.ID
}

const lootStretch = 100_000_000

var (
	creatureLoot   = lootSource{"creature_loot_template", 0}
	gameObjectLoot = lootSource{"gameobject_loot_template", 1 * lootStretch}
	itemLoot       = lootSource{"item_loot_template", 2 * lootStretch}
	pickpocketLoot = lootSource{"pickpocketing_loot_template", 3 * lootStretch}
	skinningLoot   = lootSource{"skinning_loot_template", 4 * lootStretch}
	disenchantLoot = lootSource{"disenchant_loot_template", 5 * lootStretch}
	referenceLoot  = lootSource{"reference_loot_template", 6 * lootStretch}
)

func (s lootSource) id(entry content.ID) content.ID {
	if entry == 0 || entry >= lootStretch {
		return 0
	}
	return s.offset + entry
}

func (im *importer) loot() {
	for _, source := range []lootSource{creatureLoot, gameObjectLoot, itemLoot, pickpocketLoot, skinningLoot, disenchantLoot, referenceLoot} {
		im.scan(source.table, func(r *record) {
			id, entry := source.id(r.id("entry")), lootEntry(r)
			if table := find[content.Loot](im.rows, id); table != nil {
				add(&r.verdict, &table.Entries, entry)
			} else {
				r.put(&content.Loot{ID: id, Entries: []content.LootEntry{entry}})
			}
		})
	}
	for _, item := range all[content.Item](im.rows) {
		if id := itemLoot.id(item.ID); find[content.Loot](im.rows, id) != nil {
			item.Loot = id
		}
	}
	done := map[content.ID]bool{}
	for _, table := range all[content.Loot](im.rows) {
		im.dropBadTables(table, done)
	}
}

func lootEntry(r *record) content.LootEntry {
	chance, least, most := r.number("chanceorquestchance"), r.int("mincountorref"), r.int("maxcount")
	entry := content.LootEntry{
		Chance: float32(min(math.Abs(chance), 100)), QuestOnly: chance < 0, Group: r.uint("groupid"), Conditional: r.flag("condition_id"),
	}
	if least < 0 {
		entry.Table, entry.Count = referenceLoot.id(unsigned(least)), span(most, most)
	} else {
		entry.Item, entry.Count = r.ref("item", content.KindItem), span(max(least, 1), most)
	}
	return entry
}

// dropBadTables takes out the entries that roll a missing table, or one that is being
// rolled already. done has false for the latter.
func (im *importer) dropBadTables(table *content.Loot, done map[content.ID]bool) {
	if done[table.ID] {
		return
	}
	done[table.ID] = false
	table.Entries = slices.DeleteFunc(table.Entries, func(entry content.LootEntry) bool {
		if entry.Item != 0 {
			return false
		}
		inner := find[content.Loot](im.rows, entry.Table)
		if finished, begun := done[entry.Table]; inner == nil || begun && !finished {
			im.report.clear("loot.entries.table")
			return true
		}
		im.dropBadTables(inner, done)
		return false
	})
	done[table.ID] = true
}
