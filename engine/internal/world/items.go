package world

import (
	"realmsmith/content"
	"realmsmith/engine/internal/saved"
	"realmsmith/netcore/msg"
	"realmsmith/netcore/update"
)

// The layout of one worn item among a player's visible items.
const (
	visibleItemSlots        = 12
	visibleEntry            = 2
	visibleEnchantments     = 3
	visibleEnchantmentCount = 7
	visibleRandomProperty   = 10
	visibleSuffixFactor     = 11
	slotsPerEnchantment     = 3
)

// Item is the object on a client that stands for a stack of the player's inventory. The ledger owns
// the stack; this only mirrors it.
type Item struct {
	saved.Item
	GUID  uint64
	Owner *Player
	// Script belongs to the script host.
	Script any

	values update.Values
}

// Get returns one slot of the item's update fields.
func (i *Item) Get(slot uint16) uint32 { return i.values.Get(slot) }

// Inventory returns what the player holds.
func (p *Player) Inventory() saved.Inventory { return p.Character.Inventory }

// Item returns a stack by its id, or nil.
func (p *Player) Item(id uint64) *Item { return p.items[id] }

// ItemByGUID returns a stack by the guid that the client knows it by, or nil.
func (p *Player) ItemByGUID(guid uint64) *Item {
	return p.items[guid^guidPrefixes[update.Item]<<48]
}

// ItemAt returns the stack in a slot, or nil.
func (p *Player) ItemAt(bag, slot uint8) *Item {
	for i := range p.Character.Inventory.Items {
		if item := &p.Character.Inventory.Items[i]; item.Bag == bag && item.Slot == slot {
			return p.items[item.ID]
		}
	}
	return nil
}

// Items lists every stack.
func (p *Player) Items() []*Item {
	items := make([]*Item, len(p.Character.Inventory.Items))
	for i, item := range p.Character.Inventory.Items {
		items[i] = p.items[item.ID]
	}
	return items
}

// SetInventory makes the client's objects and fields match an inventory that the ledger made, and
// reports whether anything worn changed.
func (p *Player) SetInventory(inventory saved.Inventory) (equipmentChanged bool) {
	wornBefore := p.worn()
	p.Character.Inventory = inventory
	p.Set(update.PlayerMoney, inventory.Money)

	previous := p.items
	p.items = make(map[uint64]*Item, len(inventory.Items))
	var created []*Item
	for _, stack := range inventory.Items {
		item := previous[stack.ID]
		if item == nil {
			item = p.newItem(stack)
			created = append(created, item)
		}
		delete(previous, stack.ID)
		p.items[stack.ID] = item
		equipmentChanged = item.update(stack) && isWorn(stack) || equipmentChanged
	}
	p.linkItems()
	for _, item := range previous {
		p.destroyItem(item)
	}
	if p.cell != nil {
		for _, item := range created {
			p.createItem(item)
		}
	}
	p.itemsChanged = true
	return equipmentChanged || p.worn() != wornBefore
}

func isWorn(stack saved.Item) bool {
	return stack.Bag == saved.OwnSlots && stack.Slot < saved.EquipmentSlots
}

func (p *Player) worn() (items [saved.EquipmentSlots]*Item) {
	for _, item := range p.items {
		if isWorn(item.Item) {
			items[item.Slot] = item
		}
	}
	return items
}

func (p *Player) newItem(stack saved.Item) *Item {
	item := &Item{GUID: guidPrefixes[update.Item]<<48 | stack.ID, Owner: p}
	if template := p.World.env.Catalog.Item(content.ID(stack.Entry)); template != nil && template.ContainerSlots > 0 {
		item.values = update.NewValues(update.Container, item.GUID)
		item.values.Set(update.ContainerSize, template.ContainerSlots)
	} else {
		item.values = update.NewValues(update.Item, item.GUID)
	}
	item.values.Set(update.ObjectEntry, stack.Entry)
	item.values.SetGUID(update.ItemOwner, p.GUID)
	return item
}

// update copies a stack into the mirror, and reports whether any of its saved fields changed.
func (i *Item) update(stack saved.Item) (changed bool) {
	for slot := range i.Fields {
		changed = i.values.Set(slot, stack.Fields[slot]) || changed
	}
	for slot, value := range stack.Fields {
		changed = i.values.Set(slot, value) || changed
	}
	i.values.Set(update.ItemStackCount, stack.Count)
	i.Item = stack
	return changed
}

// linkItems fills the fields that say what is where.
func (p *Player) linkItems() {
	type position struct{ bag, slot uint8 }
	const ownSlots, bagSlots = 113, 36
	guids := make(map[position]uint64, len(p.items))
	for _, item := range p.items {
		guids[position{item.Bag, item.Slot}] = item.GUID
	}
	for slot := range uint8(ownSlots) {
		p.SetGUID(update.PlayerInventory+2*uint16(slot), guids[position{saved.OwnSlots, slot}])
	}
	for _, item := range p.items {
		holder := p.GUID
		if item.Bag != saved.OwnSlots {
			holder = guids[position{saved.OwnSlots, item.Bag}]
		}
		item.values.SetGUID(update.ItemContainer, holder)
		if item.values.Kind() != update.Container {
			continue
		}
		for slot := range uint8(bagSlots) {
			var inside uint64
			if item.Bag == saved.OwnSlots {
				inside = guids[position{item.Slot, slot}]
			}
			item.values.SetGUID(update.ContainerSlots+2*uint16(slot), inside)
		}
	}
	for slot, item := range p.worn() {
		p.showWorn(update.PlayerVisibleItems+uint16(slot)*visibleItemSlots, item)
	}
}

func (p *Player) showWorn(first uint16, item *Item) {
	var shown [visibleItemSlots]uint32
	if item != nil {
		shown[0], shown[1] = item.Get(update.ItemCreator), item.Get(update.ItemCreator+1)
		shown[visibleEntry] = item.Entry
		for i := range uint16(visibleEnchantmentCount) {
			shown[visibleEnchantments+i] = item.Get(update.ItemEnchantments + i*slotsPerEnchantment)
		}
		shown[visibleRandomProperty], shown[visibleSuffixFactor] = item.Get(update.ItemRandomProperty), item.Get(update.ItemSuffixFactor)
	}
	for i, value := range shown {
		p.Set(first+uint16(i), value)
	}
}

func (p *Player) createItem(item *Item) {
	env := p.World.env
	env.block = item.values.AppendCreate(env.block[:0], update.Owner, &msg.MovementBlock{Flags: msg.UpdateFlagsAll}, false, nil)
	p.blocks.Add(env.block)
	item.values.Clean()
}

func (p *Player) destroyItem(item *Item) {
	if p.cell != nil {
		p.SendMessage(&msg.ServerDestroyObject{GUID: item.GUID})
	}
	p.World.env.Rules.Gone(item.Script)
}

func (p *Player) replicateItems() {
	if !p.itemsChanged || p.cell == nil {
		return
	}
	p.itemsChanged = false
	env := p.World.env
	for _, item := range p.Items() {
		env.block = item.values.AppendChanges(env.block[:0], update.Owner, nil)
		p.blocks.Add(env.block)
		item.values.Clean()
	}
}
