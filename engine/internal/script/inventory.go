package script

import (
	"math"
	"slices"

	"realmsmith/content"
	"realmsmith/engine/internal/ledger"
	"realmsmith/engine/internal/saved"
	"realmsmith/netcore/update"
)

// journalEntry is a player's inventory before a change, kept until the event has ended well.
type journalEntry struct {
	player *handle
	before saved.Inventory
}

type touchedInventory struct {
	player    *handle
	equipment bool
}

// change makes a ledger change to one player, all or nothing.
func (o *handle) change(edit func(*ledger.Draft) ledger.Failure, keep bool) ledger.Failure {
	h, p := o.host, o.player()
	if p.Reserved {
		return ledger.Busy
	}
	draft := h.ledger.Draft(p.Inventory())
	failure := edit(draft)
	if failure == ledger.OK && keep {
		h.journal = append(h.journal, journalEntry{o, p.Inventory()})
		o.Apply(draft.Inventory())
	}
	return failure
}

// rollBack undoes the changes of a handler that failed, so that it cannot take a price and give nothing.
func (h *Host) rollBack(mark int) {
	for _, entry := range slices.Backward(h.journal[mark:]) {
		// What a transfer is already writing has to stand.
		if !entry.player.Reserved() {
			entry.player.Apply(entry.before)
		}
	}
	h.journal = h.journal[:mark]
}

// A player's handle is a ledger.Party.

func (o *handle) Inventory() saved.Inventory { return o.player().Inventory() }
func (o *handle) Reserved() bool             { return o.player().Reserved }

func (o *handle) Reserve(reserved bool) {
	o.player().Reserved = reserved
	if !reserved {
		// If the commit failed, nothing of its snapshot was written.
		o.player().ForgetSnapshot()
	}
}

func (o *handle) Snapshot(inventory saved.Inventory) *saved.Character {
	o.collect(true)
	snapshot := o.host.Snapshot(o.player())
	snapshot.Inventory = inventory
	return snapshot
}

func (o *handle) Apply(inventory saved.Inventory) {
	h, equipment := o.host, o.player().SetInventory(inventory)
	if index := slices.IndexFunc(h.touched, func(t touchedInventory) bool { return t.player == o }); index >= 0 {
		h.touched[index].equipment = h.touched[index].equipment || equipment
		return
	}
	h.touched = append(h.touched, touchedInventory{o, equipment})
}

// park sets aside a player's items whose pack is gone, and returns those whose pack is back.
func (o *handle) park() {
	known := func(entry uint32) bool { return o.host.catalog().Item(content.ID(entry)) != nil }
	if o.Reserved() || !ledger.NeedsParking(o.Inventory(), known) {
		return
	}
	if draft := o.host.ledger.Draft(o.Inventory()); draft.Park(known) {
		o.Apply(draft.Inventory())
	}
}

// itemTemplate treats an item whose pack is gone as one that does not stack, so that it can still leave an escrow.
func (h *Host) itemTemplate(entry uint32) ledger.Template {
	item := h.catalog().Item(content.ID(entry))
	if item == nil {
		return ledger.Template{MaxStack: 1}
	}
	return ledger.Template{
		MaxStack: max(item.MaxStack, 1), MaxCount: item.MaxCount,
		Slots: uint8(min(item.ContainerSlots, math.MaxUint8)), Family: item.BagFamily,
	}
}

func (h *Host) newItemFields(entry uint32) map[uint16]uint32 {
	item := h.catalog().Item(content.ID(entry))
	fields := map[uint16]uint32{}
	if item.MaxDurability > 0 {
		fields[update.ItemDurability], fields[update.ItemMaxDurability] = item.MaxDurability, item.MaxDurability
	}
	for i, spell := range item.Spells {
		if spell.Charges != 0 {
			fields[update.ItemCharges+uint16(i)] = uint32(spell.Charges)
		}
	}
	return fields
}
