package ledger

import (
	"slices"

	"realmsmith/engine/internal/saved"
)

// NeedsParking reports whether Park could move anything.
func NeedsParking(inventory saved.Inventory, known func(entry uint32) bool) bool {
	return slices.ContainsFunc(inventory.Items, func(item saved.Item) bool { return !known(item.Entry) }) ||
		slices.ContainsFunc(inventory.Parked, func(item saved.Item) bool { return known(item.Entry) })
}

// Park sets aside the items that have no template, with the contents of such a bag, and brings back those set aside
// earlier that have one again, as far as there is room. It reports whether anything moved.
func (d *Draft) Park(known func(entry uint32) bool) (moved bool) {
	lostBags := map[uint8]bool{}
	for i := range d.inventory.Items {
		if item := &d.inventory.Items[i]; !known(item.Entry) && positionOf(item).holdsBag() {
			lostBags[item.Slot] = true
		}
	}
	waiting := slices.Clone(d.inventory.Parked)
	d.inventory.Parked = nil
	d.inventory.Items = slices.DeleteFunc(d.inventory.Items, func(item saved.Item) bool {
		if known(item.Entry) && !lostBags[item.Bag] {
			return false
		}
		waiting, moved = append(waiting, item), true
		return true
	})
	// Bags come back before what was in them.
	slices.SortStableFunc(waiting, func(a, b saved.Item) int { return int(b.Bag) - int(a.Bag) })
	for _, item := range waiting {
		if known(item.Entry) && d.restore(item) {
			moved = true
		} else {
			d.inventory.Parked = append(d.inventory.Parked, item)
		}
	}
	return moved
}

// restore puts an item where it was, or else stows it. What was worn is stowed, as the rules must say what fits.
func (d *Draft) restore(item saved.Item) bool {
	position := positionOf(&item)
	if position.ownSlot() >= saved.EquipmentSlots && d.at(position) == nil && d.accepts(position, item.Entry) {
		d.inventory.Items = append(d.inventory.Items, item)
		return true
	}
	// A failed insert may have topped up other stacks, and this draft is kept.
	before := slices.Clone(d.inventory.Items)
	if d.insert(item) != OK {
		d.inventory.Items = before
		return false
	}
	return true
}
