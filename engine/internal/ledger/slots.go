package ledger

import (
	"iter"

	"realmsmith/engine/internal/saved"
)

// The character's own slots, as the client lays them out.
const (
	firstBagSlot      = saved.EquipmentSlots
	firstBackpackSlot = 23
	firstBankSlot     = 39
	firstBankBagSlot  = 63
	firstBuyBackSlot  = 69
	firstKeySlot      = 81
	ownSlotCount      = 113
)

// Position is where an item sits: a slot of the character's own, or one in the bag at an own slot.
type Position struct{ Bag, Slot uint8 }

func positionOf(item *saved.Item) Position { return Position{item.Bag, item.Slot} }

// ownSlot is the character's slot that the position is, or is inside.
func (p Position) ownSlot() uint8 {
	if p.Bag == saved.OwnSlots {
		return p.Slot
	}
	return p.Bag
}

func (p Position) holdsBag() bool {
	return p.Bag == saved.OwnSlots && (p.Slot >= firstBagSlot && p.Slot < firstBackpackSlot ||
		p.Slot >= firstBankBagSlot && p.Slot < firstBuyBackSlot)
}

func (p Position) carried() bool {
	return p.ownSlot() < firstBankSlot || p.ownSlot() >= firstKeySlot
}

func (p Position) sold() bool {
	return p.ownSlot() >= firstBuyBackSlot && p.ownSlot() < firstKeySlot
}

// stowed is true in the backpack and the bags that are worn: where new items go.
func (p Position) stowed() bool {
	if p.Bag == saved.OwnSlots {
		return p.Slot >= firstBackpackSlot && p.Slot < firstBankSlot
	}
	return p.Bag < firstBackpackSlot
}

// Count is how many of an item are worn or carried, which leaves out the bank and buy-back.
func Count(inventory saved.Inventory, entry uint32) uint32 {
	var count uint32
	for i := range inventory.Items {
		if item := &inventory.Items[i]; item.Entry == entry && positionOf(item).carried() {
			count += item.Count
		}
	}
	return count
}

// accepts reports whether a position exists and can hold this kind of item.
func (d *Draft) accepts(position Position, entry uint32) bool {
	template := d.ledger.Template(entry)
	if position.Bag == saved.OwnSlots {
		return position.Slot < ownSlotCount && (!position.holdsBag() || template.Slots > 0)
	}
	at := Position{saved.OwnSlots, position.Bag}
	bag := d.at(at)
	if bag == nil || !at.holdsBag() {
		return false
	}
	holder := d.ledger.Template(bag.Entry)
	return position.Slot < holder.Slots && (holder.Family == 0 || holder.Family == template.Family)
}

// freePositions yields where a new stack could go: bags made for it, then the backpack, then other bags.
func (d *Draft) freePositions(entry uint32) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		offer := func(bag, from, to uint8) bool {
			for slot := from; slot < to; slot++ {
				position := Position{bag, slot}
				if d.at(position) == nil && d.accepts(position, entry) && !yield(position) {
					return false
				}
			}
			return true
		}
		offerBags := func(special bool) bool {
			for slot := uint8(firstBagSlot); slot < firstBackpackSlot; slot++ {
				bag := d.at(Position{saved.OwnSlots, slot})
				if bag == nil {
					continue
				}
				if holder := d.ledger.Template(bag.Entry); (holder.Family != 0) == special && !offer(slot, 0, holder.Slots) {
					return false
				}
			}
			return true
		}
		_ = offerBags(true) && offer(saved.OwnSlots, firstBackpackSlot, firstBankSlot) && offerBags(false)
	}
}
