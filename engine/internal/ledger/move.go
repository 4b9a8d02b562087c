package ledger

import "realmsmith/engine/internal/saved"

// Move puts a stack somewhere else, merging with or swapping for what is there. A count below the
// stack's size splits it; 0 means all of it.
func (d *Draft) Move(id uint64, to Position, count uint32) Failure {
	item := d.find(id)
	if item == nil || count > item.Count {
		return MissingItem
	}
	from := positionOf(item)
	if from == to {
		return OK
	}
	if !d.accepts(to, item.Entry) || from.holdsBag() && to.Bag == from.Slot {
		return BadSlot
	}
	split, there := count > 0 && count < item.Count, d.at(to)
	if d.overLimitOnReturn(item, to) || there != nil && d.overLimitOnReturn(there, from) {
		return TooMany
	}
	maxStack := d.ledger.Template(item.Entry).MaxStack
	stacks := there != nil && there.Entry == item.Entry && there.Count < maxStack
	switch {
	case split && there == nil:
		item.Count -= count
		d.addStack(item.Entry, count, to, item.Fields)
		return OK
	case split && (!stacks || count > maxStack-there.Count):
		return NoRoom
	case split:
		return d.merge(item, there, count)
	case stacks:
		return d.merge(item, there, min(item.Count, maxStack-there.Count))
	}
	return d.swap(item, there, to)
}

// overLimitOnReturn is for an item that leaves buy-back, where it did not count as owned.
func (d *Draft) overLimitOnReturn(item *saved.Item, to Position) bool {
	return positionOf(item).sold() && !to.sold() && d.exceedsLimit(item.Entry, item.Count)
}

func (d *Draft) merge(item, onto *saved.Item, count uint32) Failure {
	onto.Count += count
	return d.TakeFrom(item.ID, count)
}

// swap exchanges the places of item and there, which may be nil. Bags keep their contents, except that
// a bag which leaves the bag slots hands them to the bag that takes its place.
func (d *Draft) swap(item, there *saved.Item, to Position) Failure {
	from := positionOf(item)
	if there != nil && !d.accepts(from, there.Entry) {
		return BadSlot
	}
	if there != nil && to.holdsBag() && from.Bag == to.Slot {
		return BagNotEmpty
	}
	item.Bag, item.Slot = to.Bag, to.Slot
	if there != nil {
		there.Bag, there.Slot = from.Bag, from.Slot
	}
	switch {
	case from.holdsBag() && to.holdsBag():
		d.swapContents(from.Slot, to.Slot)
	case from.holdsBag():
		return d.repack(from.Slot)
	case to.holdsBag():
		return d.repack(to.Slot)
	}
	return OK
}

func (d *Draft) swapContents(a, b uint8) {
	for i := range d.inventory.Items {
		switch inside := &d.inventory.Items[i]; inside.Bag {
		case a:
			inside.Bag = b
		case b:
			inside.Bag = a
		}
	}
}

// repack lays what was in a bag slot's last bag into the first slots of the one that is there now.
func (d *Draft) repack(bag uint8) Failure {
	next := Position{bag, 0}
	for i := range d.inventory.Items {
		if inside := &d.inventory.Items[i]; inside.Bag == bag {
			if !d.accepts(next, inside.Entry) {
				return BagNotEmpty
			}
			inside.Slot = next.Slot
			next.Slot++
		}
	}
	return OK
}
