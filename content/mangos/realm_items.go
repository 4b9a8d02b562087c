package mangos

import (
	"cmp"

	"realmsmith/content"
)

// Item is a stack that a character of a MaNGOS realm holds.
type Item struct {
	Entry content.ID
	Count uint32
	// Bag and Slot are as the protocol numbers them.
	Bag, Slot uint8
	// Creator is a [Character.ID], or 0.
	Creator                         content.ID
	Duration, Flags, RandomProperty uint32
	Durability, MaxDurability       uint32
	// Charges are by the item's spells. Enchantments has a number, a duration and charges for each.
	Charges, Enchantments []uint32
}

const spellsOfItem, enchantmentWords = 5, 21

// The places among a character's own slots.
const (
	ownSlots                 = 255
	firstBuyBack, firstKey   = 69, 81
	ownSlotCount, largestBag = 113, 36
)

// holding is a row of an inventory. Its bag is the guid of another.
type holding struct {
	character *Character
	bag       content.ID
	slot      uint32
}

func (m *migration) readItems() {
	holdings := m.readHoldings()
	// A gift comes unwrapped, since what it holds is kept apart from it.
	gifts := map[content.ID][2]uint32{}
	m.scan("character_gifts", func(r *record) { gifts[r.id("item_guid")] = [2]uint32{r.uint("entry"), r.uint("flags")} })
	m.scan("item_instance", func(r *record) {
		held, found := holdings[r.id("guid")]
		if !found {
			r.skip("no character holds it")
			return
		}
		item := itemInstance(r)
		if gift, wrapped := gifts[r.id("guid")]; wrapped {
			item.Entry, item.Flags = content.ID(gift[0]), gift[1]
		}
		if item.Bag, item.Slot = ownSlots, uint8(held.slot); held.bag != 0 {
			bag := holdings[held.bag]
			r.refuseIf(bag.character != held.character || bag.bag != 0, "its bag is missing")
			item.Bag = uint8(bag.slot)
		}
		if r.refuseIf(item.Count == 0, "its count is 0"); r.ok() {
			template := m.catalog.Item(item.Entry)
			if template == nil {
				m.report.simplify("items that the world lacks are parked until it has them")
			}
			item.MaxDurability = cmp.Or(template, &content.Item{MaxDurability: item.Durability}).MaxDurability
			item.Durability = min(item.Durability, item.MaxDurability)
			held.character.Items = append(held.character.Items, item)
		}
	})
}

// readHoldings returns them by their items' guids.
func (m *migration) readHoldings() map[content.ID]holding {
	holdings, taken := map[content.ID]holding{}, map[holding]bool{}
	m.scan("character_inventory", func(r *record) {
		held := holding{owner(r, m.characters, "guid", "character"), r.id("bag"), r.uint("slot")}
		r.refuseIf(held.bag == 0 && held.slot >= firstBuyBack && held.slot < firstKey, "it was sold")
		r.refuseIf(held.slot >= ownSlotCount || held.bag != 0 && held.slot >= largestBag, "no such slot")
		if r.refuseIf(taken[held], "its slot is taken"); r.ok() {
			holdings[r.id("item")], taken[held] = held, true
		}
	})
	return holdings
}

func itemInstance(r *record) Item {
	if r.has("data") {
		return itemFromFields(r, convert[uint32](r.numbers("data")))
	}
	charges, enchantments := convert[uint32](r.numbers("charges")), convert[uint32](r.numbers("enchantments"))
	return Item{
		Entry: r.id("itementry"), Count: r.uint("count"), Creator: r.id("creatorguid"), Duration: r.uint("duration"), Flags: r.uint("flags"),
		RandomProperty: r.uint("randompropertyid"), Durability: r.uint("durability"),
		Charges: charges[:min(len(charges), spellsOfItem)], Enchantments: enchantments[:min(len(enchantments), enchantmentWords)],
	}
}

// itemFromFields reads MaNGOS Zero's form, which is the item's update fields.
func itemFromFields(r *record, fields []uint32) Item {
	const entry, creator, count, duration, charges, flags, enchantments, property, durability = 3, 10, 14, 15, 16, 21, 22, 44, 46
	if len(fields) <= durability {
		r.skip("its data is cut short")
		return Item{}
	}
	return Item{
		Entry: content.ID(fields[entry]), Count: fields[count], Creator: content.ID(fields[creator]), Duration: fields[duration],
		Flags: fields[flags], RandomProperty: fields[property], Durability: fields[durability],
		Charges: fields[charges:][:spellsOfItem], Enchantments: fields[enchantments:][:enchantmentWords],
	}
}
