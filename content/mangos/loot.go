package mangos

import (
	"math"
	"slices"

	"realmsmith/content"
)

var (
	creatureLoot   = stretch(0)
	gameObjectLoot = stretch(1)
	itemLoot       = stretch(2)
	pickpocketLoot = stretch(3)
	skinningLoot   = stretch(4)
	disenchantLoot = stretch(5)
	referenceLoot  = stretch(6)
	fishingLoot    = stretch(7)
	mailLoot       = stretch(8)
)

var lootTables = []struct {
	name string
	stretch
}{
	{"creature", creatureLoot}, {"gameobject", gameObjectLoot}, {"item", itemLoot}, {"pickpocketing", pickpocketLoot},
	{"skinning", skinningLoot}, {"disenchant", disenchantLoot}, {"reference", referenceLoot}, {"fishing", fishingLoot}, {"mail", mailLoot},
}

func (im *importer) loot() {
	for _, source := range lootTables {
		im.scan(source.name+"_loot_template", func(r *record) {
			entry := lootEntry(r)
			add(&r.verdict, &ensure(&r.verdict, &content.Loot{ID: source.id(r.id("entry"))}).Entries, entry)
		})
	}
	for _, item := range all[content.Item](im.rows) {
		item.Loot = present[content.Loot](im.rows, itemLoot.id(item.ID))
	}
	for _, area := range all[content.Area](im.rows) {
		area.FishingLoot = present[content.Loot](im.rows, fishingLoot.id(area.ID))
	}
	for _, letter := range all[content.Letter](im.rows) {
		letter.Loot = present[content.Loot](im.rows, mailLoot.id(letter.ID))
	}
	done := map[content.ID]bool{}
	for _, table := range all[content.Loot](im.rows) {
		im.dropBadTables(table, done)
	}
}

func lootEntry(r *record) content.LootEntry {
	chance, least, most := r.number("chanceorquestchance"), r.int("mincountorref"), r.int("maxcount")
	entry := content.LootEntry{
		Chance: float32(min(math.Abs(chance), 100)), QuestOnly: chance < 0, Group: r.uint("groupid"), Condition: r.condition(),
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
