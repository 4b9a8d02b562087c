package ledger

import (
	"maps"
	"slices"

	"realmsmith/engine/internal/saved"
)

// Draft is an inventory being changed. After any Failure it must be dropped.
type Draft struct {
	ledger    *Ledger
	inventory saved.Inventory
	created   []uint64
}

// Draft starts a change. The inventory itself is never touched.
func (l *Ledger) Draft(inventory saved.Inventory) *Draft {
	inventory.Items = slices.Clone(inventory.Items)
	inventory.Revision++
	return &Draft{ledger: l, inventory: inventory}
}

// Inventory is the result.
func (d *Draft) Inventory() saved.Inventory { return d.inventory }

// Created lists the stacks that Give and GiveAt began.
func (d *Draft) Created() []uint64 { return d.created }

// AddMoney adds copper, or takes it when negative.
func (d *Draft) AddMoney(copper int64) Failure {
	money := int64(d.inventory.Money)
	switch {
	case copper < -money:
		return NoMoney
	case copper > MaxMoney-money:
		return TooMuchMoney
	}
	d.inventory.Money = uint32(money + copper)
	return OK
}

// Take destroys carried items of a kind, worn ones last.
func (d *Draft) Take(entry, count uint32) Failure {
	for _, stowed := range []bool{true, false} {
		for i := len(d.inventory.Items) - 1; i >= 0 && count > 0; i-- {
			item := &d.inventory.Items[i]
			if position := positionOf(item); item.Entry != entry || !position.carried() || position.stowed() != stowed {
				continue
			}
			part := min(count, item.Count)
			if failure := d.TakeFrom(item.ID, part); failure != OK {
				return failure
			}
			count -= part
		}
	}
	if count > 0 {
		return MissingItem
	}
	return OK
}

// TakeFrom destroys some or all of one stack.
func (d *Draft) TakeFrom(id uint64, count uint32) Failure {
	item := d.find(id)
	if item == nil || count > item.Count {
		return MissingItem
	}
	if count < item.Count {
		item.Count -= count
		return OK
	}
	_, failure := d.remove(id)
	return failure
}

// Give makes new items, filling stacks before free slots. It returns the last stack that they went to.
func (d *Draft) Give(entry, count uint32) (uint64, Failure) {
	if d.exceedsLimit(entry, count) {
		return 0, TooMany
	}
	last, count := d.topUp(entry, count)
	maxStack := d.ledger.Template(entry).MaxStack
	for position := range d.freePositions(entry) {
		if count == 0 {
			break
		}
		part := min(count, maxStack)
		last = d.create(entry, part, position)
		count -= part
	}
	if count > 0 {
		return 0, NoRoom
	}
	return last, OK
}

// topUp adds to the stowed stacks of a kind. It returns the last of them, and how many did not fit.
func (d *Draft) topUp(entry, count uint32) (last uint64, left uint32) {
	maxStack := d.ledger.Template(entry).MaxStack
	for i := range d.inventory.Items {
		if item := &d.inventory.Items[i]; count > 0 && item.Entry == entry && item.Count < maxStack && positionOf(item).stowed() {
			part := min(count, maxStack-item.Count)
			item.Count += part
			count -= part
			last = item.ID
		}
	}
	return last, count
}

// GiveAt makes new items in one slot, which is empty or has room on a stack of the same.
func (d *Draft) GiveAt(entry, count uint32, position Position) (uint64, Failure) {
	maxStack, there := d.ledger.Template(entry).MaxStack, d.at(position)
	switch {
	case !d.accepts(position, entry):
		return 0, BadSlot
	case d.exceedsLimit(entry, count):
		return 0, TooMany
	case count > maxStack, there != nil && (there.Entry != entry || there.Count > maxStack-count):
		return 0, NoRoom
	case there != nil:
		there.Count += count
		return there.ID, OK
	}
	return d.create(entry, count, position), OK
}

// SetFields changes a run of the fields that are saved with an item.
func (d *Draft) SetFields(id uint64, first uint16, values ...uint32) Failure {
	item := d.find(id)
	if item == nil {
		return MissingItem
	}
	fields := map[uint16]uint32{}
	maps.Copy(fields, item.Fields)
	for i, value := range values {
		fields[first+uint16(i)] = value
	}
	maps.DeleteFunc(fields, func(_ uint16, value uint32) bool { return value == 0 })
	item.Fields = fields
	return OK
}

func (d *Draft) create(entry, count uint32, position Position) uint64 {
	id := d.addStack(entry, count, position, d.ledger.NewFields(entry))
	d.created = append(d.created, id)
	return id
}

func (d *Draft) addStack(entry, count uint32, position Position, fields map[uint16]uint32) uint64 {
	id := d.ledger.Store.NewItemID()
	d.inventory.Items = append(d.inventory.Items,
		saved.Item{ID: id, Entry: entry, Count: count, Bag: position.Bag, Slot: position.Slot, Fields: fields})
	return id
}

// remove takes a whole stack out, to destroy it or to hand it on.
func (d *Draft) remove(id uint64) (saved.Item, Failure) {
	index := d.index(id)
	if index < 0 {
		return saved.Item{}, MissingItem
	}
	item := d.inventory.Items[index]
	if d.hasContents(&item) {
		return saved.Item{}, BagNotEmpty
	}
	d.inventory.Items = slices.Delete(d.inventory.Items, index, index+1)
	return item, OK
}

// insert stows a stack that comes from another owner. What does not join other stacks keeps its id.
func (d *Draft) insert(item saved.Item) Failure {
	if d.exceedsLimit(item.Entry, item.Count) {
		return TooMany
	}
	if _, item.Count = d.topUp(item.Entry, item.Count); item.Count == 0 {
		return OK
	}
	for position := range d.freePositions(item.Entry) {
		item.Bag, item.Slot = position.Bag, position.Slot
		d.inventory.Items = append(d.inventory.Items, item)
		return OK
	}
	return NoRoom
}

func (d *Draft) exceedsLimit(entry, more uint32) bool {
	limit, owned := d.ledger.Template(entry).MaxCount, uint64(more)
	for i := range d.inventory.Items {
		if item := &d.inventory.Items[i]; item.Entry == entry && !positionOf(item).sold() {
			owned += uint64(item.Count)
		}
	}
	return limit > 0 && owned > uint64(limit)
}

func (d *Draft) hasContents(bag *saved.Item) bool {
	return positionOf(bag).holdsBag() &&
		slices.ContainsFunc(d.inventory.Items, func(item saved.Item) bool { return item.Bag == bag.Slot })
}

func (d *Draft) index(id uint64) int {
	return slices.IndexFunc(d.inventory.Items, func(item saved.Item) bool { return item.ID == id })
}

func (d *Draft) find(id uint64) *saved.Item {
	if index := d.index(id); index >= 0 {
		return &d.inventory.Items[index]
	}
	return nil
}

func (d *Draft) at(position Position) *saved.Item {
	for i := range d.inventory.Items {
		if item := &d.inventory.Items[i]; positionOf(item) == position {
			return item
		}
	}
	return nil
}
