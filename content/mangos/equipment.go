package mangos

import "realmsmith/content"

// equipmentSets reads both forms of equipment: by item, and the older one of packed bytes.
func (im *importer) equipmentSets() map[content.ID]content.Equipment {
	sets := scanLookup(im, "creature_equip_template_raw", "entry", func(r *record) content.Equipment {
		return equipment(func(n int) content.HeldItem {
			info := r.uint(nth("equipinfo#", n))
			return content.HeldItem{
				Display: r.uint(nth("equipmodel#", n)), Class: info & 0xff, Subclass: info >> 8 & 0xff,
				Material: info >> 16 & 0xff, InventoryType: info >> 24, Sheath: r.uint(nth("equipslot#", n)) & 0xff,
			}
		})
	})
	items := scanLookup(im, "creature_item_template", "entry", func(r *record) content.HeldItem {
		return content.HeldItem{
			Display: r.uint("displayid"), Class: r.uint("class"), Subclass: r.uint("subclass"),
			Material: r.uint("material") & 0xff, InventoryType: r.uint("inventory_type"), Sheath: r.uint("sheath_type"),
		}
	})
	im.scan("creature_equip_template", func(r *record) {
		sets[r.id("entry")] = equipment(func(n int) content.HeldItem {
			id := r.id(nth("equipentry#", n))
			held, known := items[id]
			if item := find[content.Item](im.rows, id); !known && item != nil {
				held = heldItem(item)
			} else if id != 0 && !known {
				im.report.clear("creature.equipment")
			}
			return held
		})
	})
	return sets
}

func equipment(hand func(n int) content.HeldItem) content.Equipment {
	return content.Equipment{MainHand: hand(1), OffHand: hand(2), Ranged: hand(3)}
}

func heldItem(item *content.Item) content.HeldItem {
	return content.HeldItem{
		Display: item.Display, Class: item.Class, Subclass: item.Subclass,
		Material: uint32(item.Material) & 0xff, InventoryType: item.InventoryType, Sheath: item.Sheath,
	}
}
